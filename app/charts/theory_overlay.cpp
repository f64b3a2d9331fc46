#include "app/charts/theory_overlay.h"

#include "app/charts/curve_reduction.h"
#include "app/look/pane_style.h"
#include "core/analysis/energy_theory.h"
#include "core/base/numbers.h"
#include "core/base/words.h"

namespace driftlab {
namespace {

/// One line of energies, on whichever energy axis the chart has.
class EnergyLine {
public:
    EnergyLine(const ChartContent& content, const Plot& plot, const ChartKind& kind)
        : content_(content), plot_(plot), kind_(kind) {}

    /// On a logarithmic axis, whichever of the two energies is farther from the truth counts.
    void add(double time, double energy, double other) {
        const Experiment& experiment = *plot_.experiment;
        double value = energy;
        if (kind_.isError) {
            const double truth = experiment.solution().energyForm().value_or(QuadraticForm())(
                experiment.solution().at(time).value_or(State()));
            value = (kind_.isLogarithmic ? std::max(std::abs(energy - truth), std::abs(other - truth))
                                         : energy - truth) /
                    experiment.energyScale().divisor.value_or(1);
        }
        if (const double y = content_.y.positionOf(value); !std::isnan(y)) {
            columns_.push_back({content_.x.positionOf(time), {y, y}});
        }
    }

    [[nodiscard]] Curve curve(double width, const QColor& colour, Qt::PenStyle style) const {
        Curve reduced = reduceToPixels(columns_, width);
        return {reduced.points, {}, colour, style == Qt::DotLine ? 1.8 : 1.3, style, style == Qt::DotLine};
    }

private:
    const ChartContent& content_;
    const Plot& plot_;
    const ChartKind& kind_;
    std::vector<Column> columns_;
};

} // namespace

void addTheoryCurves(ChartContent& content, const Plot& plot, const ChartKind& kind, double width) {
    constexpr int samples = 200;
    const Experiment& experiment = *plot.experiment;
    const Summary& summary = *plot.summary;
    for (std::size_t pane = 0; pane < experiment.panes().size(); ++pane) {
        const std::optional<EnergyTheory> theory = predictEnergy(experiment, pane);
        if (!theory) {
            continue;
        }
        const QColor colour = styleOf(experiment, pane).colour;
        EnergyLine lower(content, plot, kind);
        EnergyLine upper(content, plot, kind);
        for (int i = 0; i <= samples; ++i) {
            const double time = content.x.valueAt(static_cast<double>(i) / samples);
            const Extent band = theory->after(time / experiment.panes()[pane].h);
            lower.add(time, band.least, band.most);
            upper.add(time, band.most, band.least);
        }
        content.curves.push_back(upper.curve(
            width, theory->isSharp() ? colours::ink : mixed(colour, colours::ink, 0.45), Qt::DotLine));
        if (!theory->isSharp() && !kind.isLogarithmic) {
            content.curves.push_back(lower.curve(width, mixed(colour, colours::ink, 0.45), Qt::DotLine));
        }
        if (experiment.forecast(pane).modifiedEnergy && !kind.isLogarithmic) {
            EnergyLine modified(content, plot, kind);
            for (std::size_t bucket = 0; bucket < summary.bucketCount();
                 bucket += 1 + summary.bucketCount() / samples) {
                const double measured = summary.at(bucket, pane, Quantity::ModifiedEnergy).most;
                modified.add(experiment.scene().timeOf(summary.framesIn(bucket).first), measured, measured);
            }
            content.curves.push_back(
                modified.curve(width, mixed(colour, colours::ink, 0.28), Qt::DashDotLine));
        }
    }
}

QString theoryText(const Experiment& experiment, std::size_t pane) {
    const std::optional<EnergyTheory> theory = predictEnergy(experiment, pane);
    if (!theory) {
        return Tr::tr("no prediction");
    }
    const QString growth = factorText(theory->factor) + u'ⁿ';
    if (theory->isSharp()) {
        return theory->factor == 1 ? QStringLiteral("E = E₀") : Tr::tr("E = E₀ · %1 at step n").arg(growth);
    }
    const int digits = std::clamp(
        2 - static_cast<int>(std::floor(std::log10(theory->band.size() / theory->band.most))), 3, 12);
    return QStringLiteral("%1 ≤ %2 ≤ %3")
        .arg(readableText(theory->band.least, digits), theory->factor == 1 ? "E" : "E / " + growth,
             readableText(theory->band.most, digits));
}

} // namespace driftlab

#include "app/charts/convergence_chart.h"

#include "core/base/numbers.h"
#include "core/base/words.h"
#include "core/timeline/summary.h"

namespace driftlab {
namespace {

const ConvergenceCurve& curveOf(const PaneConvergence& pane, ConvergenceKind kind, Precision precision) {
    return (kind == ConvergenceKind::Local ? pane.local : pane.global)
        .at(static_cast<std::size_t>(precision));
}

QPolygonF valuesOf(const Convergences& convergence, std::size_t pane, ConvergenceKind kind,
                   Precision precision) {
    const ConvergenceCurve& curve = curveOf(convergence.panes[pane], kind, precision);
    QPolygonF values;
    for (const auto& [h, error] : curve.points) {
        values << QPointF(kind == ConvergenceKind::GlobalByCost ? curve.costs.at(values.size()) : h, error);
    }
    return values;
}

Scale logScale(const Extent& extent) {
    return extent.isEmpty() ? Scale{1e-3, 1, true} : Scale{extent.least / 1.5, extent.most * 1.5, true};
}

} // namespace

QString slopeNote(const PaneConvergence& pane, ConvergenceKind kind) {
    const ConvergenceCurve& curve = curveOf(pane, kind, Precision::Float64);
    const std::optional<double> slope =
        kind == ConvergenceKind::GlobalByCost ? curve.slopeByCost : curve.slope;
    if (!slope) {
        return Tr::tr("no slope");
    }
    const QString digits = QString::number(*slope, 'f', 2).replace(u'-', u'−');
    return kind == ConvergenceKind::GlobalByCost
               ? Tr::tr("slope %1, %2 a step").arg(digits).arg(pane.forceCost)
               : Tr::tr("slope %1").arg(digits);
}

QString convergenceTitle(ConvergenceKind kind) {
    return QStringList{Tr::tr("Global error"), Tr::tr("Global error by cost"), Tr::tr("Local error")}.at(
        static_cast<int>(kind));
}

Legend convergenceLegend(const Convergences& convergence) {
    const bool isFromCpu = std::ranges::any_of(convergence.panes, &PaneConvergence::isFloat64FromCpu);
    return {{isFromCpu ? "float64 (CPU)" : "float64", colours::ink, 2},
            {"float32", colours::ink, 1.3, Qt::DashLine}};
}

void paintConvergence(QPainter& painter, const QRectF& area, const Look& look,
                      const Convergences& convergence, ConvergenceKind kind) {
    ChartContent content;
    content.xTitle = kind == ConvergenceKind::GlobalByCost ? Tr::tr("force evaluations") : Tr::tr("step h");
    content.yTitle =
        kind == ConvergenceKind::Local
            ? Tr::tr("error of one step")
            : Tr::tr("error at t = %1").arg(readableText(convergenceTime(*convergence.experiment), 3));
    Extent across;
    Extent up;
    QStringList notes;
    for (const PaneConvergence& pane : convergence.panes) {
        notes << slopeNote(pane, kind);
    }
    for (const Precision precision : {Precision::Float64, Precision::Float32}) {
        for (std::size_t pane = 0; pane < convergence.panes.size(); ++pane) {
            const QPolygonF values = valuesOf(convergence, pane, kind, precision);
            const QColor colour = styleOf(*convergence.experiment, pane).colour;
            content.curves.push_back(
                precision == Precision::Float64
                    ? Curve{values, {}, colour, pane == 0 ? 4.5 : 2.2}
                    : Curve{values, {}, mixed(colour, colours::ink, 0.45), 1.5, Qt::DashLine});
            for (const QPointF value : values) {
                across.include(value.x());
                up.include(value.y());
            }
        }
    }
    content.x = logScale(across);
    content.y = logScale(up);
    for (Curve& curve : content.curves) {
        for (QPointF& point : curve.points) {
            point = {content.x.positionOf(point.x()), content.y.positionOf(point.y())};
        }
    }
    const ChartFigure figure(content, area, look);
    figure.paintAxes(painter);
    figure.paintCurves(painter);

    const QRectF plot = plotAreaOf(content, area, look);
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t pane = 0; pane < convergence.panes.size(); ++pane) {
        const QPolygonF& points = content.curves[pane].points;
        for (auto i = static_cast<qsizetype>(pane % 3); i < points.size(); i += 3) {
            drawPaneMarker(painter, styleOf(*convergence.experiment, pane), placeIn(plot, points[i]),
                           look.px(3));
        }
    }
    // The curves run from corner to corner, and leave the other two free.
    const bool falls = kind == ConvergenceKind::GlobalByCost;
    paintPaneNotes(painter, falls ? plot.adjusted(0, 0, look.px(180) - plot.width(), 0) : plot,
                   Qt::AlignBottom, look, *convergence.experiment, notes);
}

} // namespace driftlab

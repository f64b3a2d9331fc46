#include "app/inspector/step_view.h"

#include "app/inspector/step_diagram.h"
#include "app/panes/pane_painter.h"
#include "core/base/numbers.h"
#include "core/base/words.h"
#include "core/rule/printer.h"

namespace driftlab {
namespace {

constexpr int wrapped = Qt::TextWordWrap | Qt::AlignLeft | Qt::AlignTop;

std::size_t comparedWith(const Experiment& experiment, std::size_t pane, std::size_t selected) {
    return pane == selected ? (pane + 1) % experiment.panes().size() : selected;
}

/// The lines of a rule, each above the same line with its numbers.
class Listing {
public:
    Listing(const PaneContext& context, const WorkedStep& step, const QRectF& area)
        : context_(context), step_(step), look_(context.look), area_(area),
          texts_(printLines(context.setup().rule)) {
        for (const double size : {1.0, 0.92, 0.85}) {
            layOut(size);
            if (tops_.back() <= area.height()) {
                break;
            }
        }
    }

    /// When the lines do not all fit, those up to the one being walked are in view.
    /// Returns how many are out of view.
    std::size_t paint(QPainter& painter, std::size_t linesDone, bool isWalking) const {
        const std::vector<bool> differs =
            differingLines(context_.experiment(), context_.pane, context_.selected);
        std::size_t first = 0;
        std::size_t hidden = differs.size();
        while (isWalking && first + 1 < linesDone && tops_[linesDone] - tops_[first] > area_.height()) {
            ++first;
        }
        const PainterScope scope(painter);
        painter.setClipRect(area_, Qt::IntersectClip);
        for (std::size_t line = first;
             line < differs.size() && (line == first || tops_[line + 1] - tops_[first] <= area_.height());
             ++line) {
            const QRectF row(area_.left(), area_.top() + tops_[line] - tops_[first], area_.width(),
                             tops_[line + 1] - tops_[line]);
            if (isWalking && line + 1 == linesDone) {
                painter.fillRect(row, faded(paneColour(context_.pane), 0.13));
            }
            paintRow(painter, row, line, line < linesDone, differs[line]);
            --hidden;
        }
        return hidden;
    }

private:
    [[nodiscard]] double textWidth() const { return area_.width() - look_.px(46); }

    void layOut(double size) {
        code_ = look_.codeFont(size);
        numbers_ = look_.font(size);
        tops_ = {0};
        for (const WorkedLine& line : step_.lines) {
            const double working =
                QFontMetricsF(numbers_).boundingRect({0, 0, textWidth(), 0}, wrapped, line.numbers).height();
            tops_.push_back(tops_.back() + QFontMetricsF(code_).height() + working +
                            look_.px(7 * size * size));
        }
    }

    void paintRow(QPainter& painter, const QRectF& row, std::size_t line, bool isDone, bool differs) const {
        const QFontMetricsF metrics(code_);
        const QRectF text(row.left() + look_.px(28), row.top() + look_.px(2), textWidth(), metrics.height());
        const State& before = line == 0 ? step_.before : step_.lines[line - 1].after;
        const QColor badge = step_.lines[line].after == before ? colours::accent : paneColour(context_.pane);
        drawLineBadge(painter, {row.left() + look_.px(16), text.center().y()}, line,
                      isDone ? badge : mixed(colours::hairline, colours::ink, 0.15), look_);
        const QString code =
            metrics.elidedText(texts_[static_cast<qsizetype>(line)], Qt::ElideRight, text.width());
        if (differs) {
            painter.fillRect(QRectF(text.topLeft(), QSizeF(metrics.horizontalAdvance(code), text.height()))
                                 .adjusted(-2, 0, 2, 0),
                             colours::caution);
            painter.setFont(look_.font(1, QFont::Bold));
            drawLabel(painter, {row.right() - look_.px(5), text.center().y()},
                      Qt::AlignRight | Qt::AlignVCenter, QStringLiteral("≠"), colours::muted);
        }
        painter.setFont(code_);
        drawLabel(painter, text.topLeft(), Qt::AlignLeft | Qt::AlignTop, code,
                  isDone ? colours::ink : colours::muted);
        if (isDone) {
            painter.setFont(numbers_);
            painter.setPen(paneTextColour(context_.pane));
            painter.drawText(QRectF(text.bottomLeft(), QSizeF(text.width(), row.height())), wrapped,
                             step_.lines[line].numbers);
        }
    }

    const PaneContext& context_;
    const WorkedStep& step_;
    Look look_;
    QRectF area_;
    QStringList texts_;
    QFont code_;
    QFont numbers_;
    std::vector<double> tops_; ///< Of each row, and then the bottom of the last.
};

QString energyHeadline(const WorkedStep& step) {
    const auto signedText = [](double value) { return (value > 0 ? "+" : "") + readableText(value, 3); };
    if (std::isnan(step.energyChange)) {
        return {};
    }
    const QString change = "ΔE = " + signedText(step.energyChange);
    return step.trueEnergyChange == 0 || std::isnan(step.trueEnergyChange)
               ? change
               : Tr::tr("%1 (truly %2)").arg(change, signedText(step.trueEnergyChange));
}

} // namespace

std::vector<bool> differingLines(const Experiment& experiment, std::size_t pane, std::size_t selected) {
    const Rule& own = experiment.panes()[pane].rule;
    const Rule& other = experiment.panes()[comparedWith(experiment, pane, selected)].rule;
    std::vector<bool> differs(own.size());
    for (std::size_t line = 0; line < own.size(); ++line) {
        differs[line] = line >= other.size() || own[line] != other[line];
    }
    return differs;
}

void StepView::paint(QPainter& painter, const PaneContext& context) const {
    const PaneMoment& moment = context.moment();
    const Look& look = context.look;
    if (!moment.sample.isLive()) {
        paintReadout(painter, context, energyReadout(context.snapshot, context.pane), {});
        return;
    }
    const WorkedStep step =
        workStep(context.experiment(), context.pane, moment.sample.body.state, moment.time);
    const std::size_t done = std::min(linesWalked.value_or(step.lines.size()), step.lines.size());
    const QString span =
        QStringLiteral("t = %1 → %2")
            .arg(readableText(moment.time, 8), readableText(moment.time + context.setup().h, 8));
    const QRectF area =
        paintReadout(painter, context, done == step.lines.size() ? energyHeadline(step) : QString(), span);

    PaneContext closeUp = context;
    closeUp.area = {area.topLeft(), QSizeF(area.width(), std::round(area.height() * 0.52))};
    paintStepDiagram(painter, closeUp, step, done);

    const QRectF note(area.left(), area.bottom() - look.px(14), area.width() - look.px(10), look.px(14));
    const Listing listing(
        context, step,
        {closeUp.area.bottomLeft() + QPointF(0, look.px(3)), QPointF(area.right(), note.top())});
    if (const std::size_t hidden = listing.paint(painter, done, linesWalked.has_value()); hidden > 0) {
        painter.setFont(look.font(0.85, QFont::Bold));
        drawLabel(painter, note.bottomRight(), Qt::AlignRight | Qt::AlignBottom,
                  Tr::tr("%1 more: L walks the lines").arg(hidden), colours::muted);
    } else if (std::ranges::count(differingLines(context.experiment(), context.pane, context.selected),
                                  true) > 0) {
        painter.setFont(look.font(0.8));
        const QString other = context.experiment().distinctTitle(
            comparedWith(context.experiment(), context.pane, context.selected));
        drawLabel(painter, note.bottomRight(), Qt::AlignRight | Qt::AlignBottom,
                  Tr::tr("≠ differs from %1").arg(other), colours::muted);
    }
}

} // namespace driftlab

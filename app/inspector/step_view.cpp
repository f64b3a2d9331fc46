#include "app/inspector/step_view.h"

#include "app/inspector/slope_diagram.h"
#include "app/inspector/step_diagram.h"
#include "app/inspector/working.h"
#include "app/panes/mark_painter.h"
#include "app/panes/pane_title.h"
#include "app/panes/readout.h"
#include "core/base/numbers.h"
#include "core/base/words.h"

namespace driftlab {
namespace {

std::size_t comparedWith(const Experiment& experiment, std::size_t pane, std::size_t selected) {
    return pane == selected ? (pane + 1) % experiment.panes().size() : selected;
}

/// The lines of a rule, each above the same line with its numbers.
class Listing {
public:
    Listing(const PaneContext& context, const WorkedStep& step, const QRectF& area)
        : context_(context), step_(step), look_(context.look), area_(area), code_(look_.codeFont()) {
        for (const WorkedLine& line : step.lines) {
            const double working = workings_.emplace_back(line, look_, textWidth()).height();
            const QStringList rows =
                wrappedLines(context.setup().lines[std::ssize(rows_)], code_, textWidth());
            rows_.push_back(rows);
            tops_.push_back(tops_.back() + static_cast<double>(rows.size()) * QFontMetricsF(code_).height() +
                            working + look_.px(4));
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
                painter.fillRect(row, faded(context_.style().colour, 0.13));
            }
            paintRow(painter, row, line, line < linesDone, differs[line]);
            --hidden;
        }
        return hidden;
    }

private:
    [[nodiscard]] double textWidth() const { return area_.width() - look_.px(46); }

    void paintRow(QPainter& painter, const QRectF& row, std::size_t line, bool isDone, bool differs) const {
        const QFontMetricsF metrics(code_);
        const QRectF text(row.left() + look_.px(28), row.top() + look_.px(2), textWidth(), metrics.height());
        const State& before = line == 0 ? step_.before : step_.lines[line - 1].after;
        const QColor badge = step_.lines[line].after == before ? colours::accent : context_.style().colour;
        drawLineBadge(painter, {row.left() + look_.px(16), text.center().y()}, line,
                      isDone ? badge : mixed(colours::hairline, colours::ink, 0.15), look_);
        const QSizeF size = metrics.size(0, rows_[line].join(u'\n'));
        if (const bool isPointedAt = isMarked(context_, line); differs || isPointedAt) {
            painter.fillRect(QRectF(text.topLeft(), size).adjusted(-2, 0, 2, 0),
                             mixed(colours::caution, colours::star, isPointedAt ? 0.3 : 0));
        }
        if (differs) {
            painter.setFont(look_.font(1, QFont::Bold));
            drawLabel(painter, {row.right() - look_.px(5), text.center().y()},
                      Qt::AlignRight | Qt::AlignVCenter, QStringLiteral("≠"), colours::muted);
        }
        painter.setFont(code_);
        QPointF start = text.topLeft();
        for (const QString& code : rows_[line]) {
            drawLabel(painter, start, Qt::AlignLeft | Qt::AlignTop, code,
                      isDone ? colours::ink : colours::muted);
            start.ry() += metrics.height();
        }
        if (isDone) {
            workings_[line].paint(painter, start, context_.style().text());
        }
    }

    const PaneContext& context_;
    const WorkedStep& step_;
    Look look_;
    QRectF area_;
    QFont code_;
    std::vector<QStringList> rows_; ///< Of each line, as it wraps.
    std::vector<Working> workings_;
    std::vector<double> tops_{0}; ///< Of each row, and then the bottom of the last.
};

/// Of the longest rule, if no working has to wrap. All panes give it that room, so that they share a scale.
double unwrappedHeight(const Experiment& experiment, const Look& look) {
    const double row = QFontMetricsF(look.font()).height();
    double most = 0;
    for (const Pane& pane : experiment.panes()) {
        const double numbers = callsSlope(pane.rule)
                                   ? static_cast<double>(experiment.dynamics().layout.slotsOfY().size())
                                   : experiment.dynamics().dimension;
        most = std::max(most, static_cast<double>(pane.rule.size()) *
                                      (QFontMetricsF(look.codeFont()).height() + look.px(6) + numbers * row) +
                                  (pane.compiled.solves ? 5 * row : 0));
    }
    return most;
}

QString energyHeadline(const WorkedStep& step, const Experiment& experiment) {
    const auto signedText = [](double value) { return (value > 0 ? "+" : "") + readableText(value, 3); };
    if (std::isnan(step.energyChange)) {
        return {};
    }
    const QString change = experiment.model().energyWords().change + " = " + signedText(step.energyChange);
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
    if (!canWorkStep(context.experiment(), context.pane)) {
        painter.setFont(look.font());
        painter.setPen(colours::muted);
        painter.drawText(context.area, Qt::AlignCenter | Qt::TextWordWrap,
                         Tr::tr("There are too many bodies to work a step out by hand."));
        return;
    }
    const WorkedStep step = workStep(context.experiment(), context.pane, moment.next);
    const std::optional<std::size_t>& walked = context.views.linesWalked;
    const std::size_t done = std::min(walked.value_or(step.lines.size()), step.lines.size());
    const QString span =
        QStringLiteral("t = %1 → %2").arg(readableText(step.time, 8), readableText(step.time + step.h, 8));
    const QRectF area = paintReadout(
        painter, context, done == step.lines.size() ? energyHeadline(step, context.experiment()) : QString(),
        span);

    // In a wide pane the lines stand beside the close-up.
    const bool isBeside = area.width() > std::max(1.3 * area.height(), look.px(600));
    QRectF lines = area.adjusted(0, 0, isBeside ? -std::round(0.55 * area.width()) : 0, -look.px(16));

    PaneContext closeUp = context;
    closeUp.area = area;
    if (isBeside) {
        closeUp.area.setLeft(lines.right());
    } else {
        const double most = 0.54 * lines.height();
        lines.setTop(lines.bottom() -
                     std::round(area.width() > look.px(400)
                                    ? std::min(most, unwrappedHeight(context.experiment(), look))
                                    : most));
        closeUp.area.setBottom(lines.top() - look.px(3));
    }
    const Listing listing(context, step, lines);
    (context.experiment().dynamics().hasVelocity() ? paintStepDiagram : paintSlopeDiagram)(painter, closeUp,
                                                                                           step, done);
    const QRectF note(lines.bottomLeft(), QSizeF(lines.width() - look.px(10), look.px(16)));
    if (const std::size_t hidden = listing.paint(painter, done, walked.has_value()); hidden > 0) {
        painter.setFont(look.font(1, QFont::Bold));
        drawLabel(painter, note.bottomRight(), Qt::AlignRight | Qt::AlignBottom,
                  Tr::tr("%1 more: L walks the lines").arg(hidden), colours::muted);
    } else if (std::ranges::count(differingLines(context.experiment(), context.pane, context.selected),
                                  true) > 0) {
        painter.setFont(look.font());
        const QString other = paneName(context.experiment(),
                                       comparedWith(context.experiment(), context.pane, context.selected));
        drawLabel(painter, note.bottomRight(), Qt::AlignRight | Qt::AlignBottom,
                  Tr::tr("≠ differs from %1").arg(other), colours::muted);
    }
}

} // namespace driftlab

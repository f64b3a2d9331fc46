#include "app/panes/notices.h"

#include "app/panes/pane_title.h"
#include "core/base/words.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace driftlab {
namespace {

constexpr double noticeIndent = 26;
constexpr double noticePadding = 4;

double heightOf(const Notice& notice, double width, const Look& look) {
    return QFontMetricsF(look.font())
        .boundingRect({0, 0, width - look.px(noticeIndent + noticePadding), 0}, Qt::TextWordWrap, notice.text)
        .height();
}

} // namespace

std::vector<Notice> noticesOf(const Snapshot& snapshot, const Part& enlarged, bool hasWarnings) {
    const Experiment& experiment = *snapshot.experiment;
    std::vector<Notice> notices;
    if (hasWarnings && !experiment.warning().isEmpty()) {
        notices.push_back({experiment.warning()});
    }
    if (const QString end = endOfReference(experiment, snapshot.panes.front().truth); !end.isEmpty()) {
        notices.push_back({end});
    }
    for (std::size_t pane = 0; pane < snapshot.panes.size(); ++pane) {
        if (enlarged.isOtherPaneThan(pane)) {
            continue;
        }
        if (const QString cause = explainEnding(experiment, pane, snapshot.panes[pane].sample.run);
            !cause.isEmpty()) {
            notices.push_back(
                {Tr::tr("%1: %2").arg(paneName(experiment, pane), cause), styleOf(experiment, pane)});
        }
    }
    for (std::size_t pane = 0; pane < experiment.panes().size() && hasWarnings; ++pane) {
        if (enlarged.isOtherPaneThan(pane)) {
            continue;
        }
        QString warning = experiment.warningOf(pane);
        if (warning.isEmpty()) {
            warning = snapshot.panes[pane].sample.warning;
        }
        if (warning.isEmpty()) {
            continue;
        }
        if (std::ranges::all_of(std::views::iota(std::size_t{0}, experiment.panes().size()),
                                [&](std::size_t other) { return experiment.warningOf(other) == warning; })) {
            notices.push_back({warning});
            break;
        }
        notices.push_back(
            {Tr::tr("%1: %2").arg(paneName(experiment, pane), warning), styleOf(experiment, pane)});
    }
    return notices;
}

double noticesHeight(const std::vector<Notice>& notices, double width, double limit, const Look& look) {
    double height = 0;
    for (const Notice& notice : notices) {
        height += heightOf(notice, width, look);
    }
    return notices.empty() ? 0 : std::ceil(std::min(height + look.px(2 * noticePadding), limit));
}

void paintNotices(QPainter& painter, const QRectF& area, const Look& look,
                  const std::vector<Notice>& notices) {
    const PainterScope scope(painter);
    const double line = QFontMetricsF(look.font()).height();
    QRectF rest = area.adjusted(look.px(noticeIndent), look.px(noticePadding), -look.px(noticePadding), 0);
    painter.fillRect(area, colours::caution);
    painter.setClipRect(area, Qt::IntersectClip);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(look.font());
    for (const Notice& notice : notices) {
        const double height = heightOf(notice, area.width(), look);
        const auto left = notices.data() + notices.size() - &notice;
        if (&notice != notices.data() && height + (left > 1 ? line : 0) > rest.height()) {
            drawLabel(painter, rest.topLeft(), Qt::AlignLeft | Qt::AlignTop,
                      Tr::tr("… and %1 more warnings").arg(left), colours::muted);
            break;
        }
        if (notice.style) {
            drawPaneMarker(painter, *notice.style, rest.topLeft() + QPointF(-look.px(11), line / 2),
                           look.px(4.5));
        }
        painter.setPen(colours::ink);
        painter.drawText(rest, Qt::TextWordWrap, notice.text);
        rest.setTop(rest.top() + height);
    }
}

} // namespace driftlab

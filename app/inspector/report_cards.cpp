#include "app/inspector/report_cards.h"

#include "app/look/drawing.h"
#include "core/analysis/report_rows.h"
#include "core/base/numbers.h"
#include "core/base/words.h"

namespace driftlab {
ReportCards::ReportCards(const ReportAnalysis& analysis)
    : PaintedWidget(Tr::tr("Report cards")), analysis_(analysis) {
    connect(&analysis, &Analysis::changed, this, qOverload<>(&QWidget::update));
}

QString ReportCards::accessibleValue() const {
    QStringList lines;
    for (const RuleReport& report : analysis_.result().panes) {
        lines << report.likeness.sentence();
        for (const auto& [name, value] : reportRows(report)) {
            lines << name + ": " + value;
        }
    }
    return lines.join(u'\n');
}

void ReportCards::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintReportCards(painter, rect(), Look(font()), analysis_.result());
}

void paintReportCards(QPainter& painter, const QRectF& area, const Look& look,
                      const PerPane<RuleReport>& reports) {
    const PainterScope scope(painter);
    const auto names = reportRows({});
    const auto count = static_cast<double>(names.size());
    const QRectF inside = area.adjusted(look.px(10), look.px(6), -look.px(10), -look.px(4));
    const double line = QFontMetricsF(look.font()).height();
    const double pitch = std::clamp((inside.height() - 2 * line) / count, line, look.px(30));
    const double heading = std::clamp(inside.height() - count * pitch, line, 3 * line);
    double nameWidth = 0;
    for (const auto& row : names) {
        nameWidth =
            std::max(nameWidth, QFontMetricsF(look.font()).horizontalAdvance(row.first) + look.px(16));
    }
    const double width =
        (inside.width() - nameWidth) / static_cast<double>(std::max<std::size_t>(reports.panes.size(), 1));
    const auto cell = [&](double left, std::size_t row, double cellWidth) {
        return QRectF(left, inside.top() + heading + static_cast<double>(row) * pitch, cellWidth, pitch);
    };
    painter.fillRect(area, colours::paper);
    painter.setClipRect(area, Qt::IntersectClip);
    for (std::size_t row = 0; row < names.size(); ++row) {
        const QRectF place = cell(inside.left(), row, inside.width());
        painter.setPen(QPen(colours::grid, 1));
        painter.drawLine(place.topLeft(), place.topRight());
        drawFitted(painter, place, look.font(), names[row].first, colours::muted);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t pane = 0; pane < reports.panes.size(); ++pane) {
        const PaneStyle style = styleOf(*reports.experiment, pane);
        const double left = inside.left() + nameWidth + static_cast<double>(pane) * width + look.px(16);
        drawMarker(painter, style, {left - look.px(11), inside.top() + line / 2}, look.px(5), style.colour);
        painter.setFont(look.font(1, QFont::Bold));
        painter.setPen(style.text());
        painter.drawText(QRectF(left, inside.top(), width - look.px(24), heading), Qt::TextWordWrap,
                         reports.panes[pane].likeness.identity());
        std::size_t row = 0;
        for (const auto& [name, value] : reportRows(reports.panes[pane])) {
            drawFitted(painter, cell(left, row++, width - look.px(16)), look.font(1, QFont::Bold), value,
                       colours::ink);
        }
    }
}

} // namespace driftlab

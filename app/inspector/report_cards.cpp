#include "app/inspector/report_cards.h"

#include "app/look/drawing.h"
#include "core/base/numbers.h"
#include "core/base/words.h"

namespace driftlab {
namespace {

QString orderText(std::optional<double> order) {
    if (!converges(order)) {
        return Tr::tr("does not converge");
    }
    return order && std::isfinite(*order) ? QString::number(*order, 'f', 2) : Tr::tr("not measurable");
}

QString limitText(std::optional<double> limit) {
    if (!limit) {
        return Tr::tr("not measurable");
    }
    if (std::isinf(*limit)) {
        return Tr::tr("every ωh tried");
    }
    return *limit == 0 ? Tr::tr("no step") : "ωh < " + readableText(*limit, 4);
}

QString areaText(std::optional<double> factor) {
    if (!factor) {
        return Tr::tr("not measurable");
    }
    return std::abs(*factor - 1) < 1e-13 ? Tr::tr("×1, kept") : u'×' + factorText(*factor);
}

void paintCard(QPainter& painter, const QRectF& card, const Look& look, const RuleReport& report,
               std::size_t pane) {
    const auto rows = reportRows(report);
    const auto count = static_cast<double>(rows.size());
    const double size = std::clamp(
        std::min(card.height() / look.px(60 + 24 * count), card.width() / look.px(270)), 0.55, 1.1);
    const QRectF inside =
        card.adjusted(look.px(10 * size), look.px(10 * size), -look.px(10 * size), -look.px(6));
    QRectF heading(inside.topLeft() + QPointF(look.px(16 * size), 0),
                   QPointF(inside.right(), inside.top() + look.px(42 * size)));
    painter.fillRect(card, colours::paper);
    drawMarker(painter, pane, inside.topLeft() + QPointF(5, 9) * look.px(size), look.px(5 * size),
               paneColour(pane));
    painter.setFont(look.font(1.08 * size, QFont::Bold));
    painter.setPen(paneTextColour(pane));
    heading |= painter.boundingRect(heading, Qt::TextWordWrap, report.likeness.identity());
    painter.drawText(heading, Qt::TextWordWrap | Qt::TextDontClip, report.likeness.identity());

    const double pitch = std::min((inside.bottom() - heading.bottom()) / count, look.px(30));
    double y = heading.bottom();
    for (const auto& [name, value] : rows) {
        painter.setPen(QPen(colours::grid, 1));
        painter.drawLine(QLineF(inside.left(), y, inside.right(), y));
        const double valueWidth =
            QFontMetricsF(look.font(size, QFont::Bold)).horizontalAdvance(value) + look.px(8);
        drawFitted(painter, {inside.left(), y, inside.width() - valueWidth, pitch}, look.font(0.95 * size),
                   name, colours::muted);
        painter.setFont(look.font(size, QFont::Bold));
        drawLabel(painter, {inside.right(), y + pitch / 2}, Qt::AlignRight | Qt::AlignVCenter, value,
                  colours::ink);
        y += pitch;
    }
}

} // namespace

std::vector<std::pair<QString, QString>> reportRows(const RuleReport& report) {
    return {{Tr::tr("Order, measured"), orderText(report.order)},
            {Tr::tr("Order with drag"), orderText(report.orderWithDrag)},
            {Tr::tr("Holds a spring at"), limitText(report.stabilityLimit)},
            {Tr::tr("Area, at ωh = 0.1"), areaText(report.areaFactor)},
            {Tr::tr("Time-reversible"), report.isReversible.value_or(false) ? Tr::tr("yes") : Tr::tr("no")},
            {Tr::tr("Force evaluations, as written"), QString::number(report.forceEvaluations)}};
}

ReportCards::ReportCards(const ReportAnalysis& analysis)
    : Drawing(Tr::tr("Report cards")), analysis_(analysis) {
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
    paintReportCards(painter, rect(), Look(font()), analysis_.result().panes);
}

void paintReportCards(QPainter& painter, const QRectF& area, const Look& look,
                      const std::vector<RuleReport>& reports) {
    constexpr double gap = 8;
    painter.setRenderHint(QPainter::Antialiasing);
    const double pitch = (area.width() + gap) / static_cast<double>(std::max<std::size_t>(reports.size(), 1));
    for (std::size_t pane = 0; pane < reports.size(); ++pane) {
        const QRectF card(area.left() + std::round(static_cast<double>(pane) * pitch), area.top(),
                          std::round(pitch - gap), area.height());
        paintCard(painter, card, look, reports[pane], pane);
    }
}

} // namespace driftlab

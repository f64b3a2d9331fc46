#include "app/charts/chart_figure.h"

#include "app/look/drawing.h"

#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QtCharts/QAreaSeries>
#include <QtCharts/QCategoryAxis>
#include <QtCharts/QChart>
#include <QtCharts/QLineSeries>

namespace driftlab {
namespace {

constexpr double labelSize = 0.88;

std::vector<Scale::Tick> yTicks(const ChartContent& content, double height, const Look& look) {
    return content.y.ticks(height / look.px(24));
}

/// Axes span the unit square and carry their own labels: Qt Charts' value axes blank a series at a zero on a
/// logarithmic scale, and lay out no range under 1e-12.
QCategoryAxis* makeAxis(const std::vector<Scale::Tick>& ticks, const Look& look) {
    auto* axis = new QCategoryAxis;
    axis->setRange(0, 1);
    axis->setStartValue(-1);
    axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    axis->setTruncateLabels(false);
    for (const Scale::Tick& tick : ticks) {
        axis->append(tick.label, std::clamp(tick.position, 1e-6, 1 - 1e-6));
    }
    axis->setLabelsFont(look.font(labelSize));
    axis->setLabelsColor(colours::muted);
    axis->setLinePen(QPen(colours::ghost, 1));
    axis->setGridLinePen(QPen(colours::grid, 1));
    return axis;
}

QAbstractSeries* makeSeries(const Curve& curve, const Look& look) {
    auto* line = new QLineSeries;
    line->replace(curve.points);
    QPen pen = look.pen(curve.colour, curve.width, curve.style);
    if (curve.floor.isEmpty()) {
        // Qt Charts draws a solid line a segment at a time, and flat ends would leave notches.
        pen.setCapStyle(curve.style == Qt::SolidLine ? Qt::RoundCap : Qt::FlatCap);
        line->setPen(pen);
        return line;
    }
    auto* floor = new QLineSeries;
    floor->replace(curve.floor);
    auto* band = new QAreaSeries(line, floor);
    line->setParent(band);
    floor->setParent(band);
    band->setPen(pen);
    band->setBrush(faded(curve.colour, 0.22));
    return band;
}

} // namespace

QRectF plotAreaOf(const ChartContent& content, const QRectF& area, const Look& look) {
    QRectF plot = area.adjusted(0, look.px(8), -look.px(24), -look.px(40));
    plot.setHeight(std::max(plot.height(), 1.0));
    const QFontMetricsF metrics(look.font(labelSize));
    double widest = look.px(24);
    for (const Scale::Tick& tick : yTicks(content, plot.height(), look)) {
        widest = std::max(widest, metrics.horizontalAdvance(tick.label));
    }
    plot.setLeft(std::min(area.left() + widest + look.px(28) + 8, plot.right() - 1));
    return plot.toRect();
}

void paintPaneNotes(QPainter& painter, QRectF plotArea, Qt::Alignment corner, const Look& look,
                    const QStringList& notes) {
    const double rows = static_cast<double>(notes.size());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(look.font(std::clamp(plotArea.height() / (rows * look.px(19)), 0.6, 0.92)));
    if (corner.testFlag(Qt::AlignBottom)) {
        plotArea.setTop(plotArea.bottom() - 2 - rows * 1.15 * QFontMetricsF(painter.font()).height());
    }
    for (qsizetype pane = 0; pane < notes.size(); ++pane) {
        plotArea.setTop(drawPaneTag(painter, pane,
                                    corner.testFlag(Qt::AlignLeft) ? plotArea.topLeft() : plotArea.topRight(),
                                    plotArea, notes[pane])
                            .bottom());
    }
}

void paintChart(QPainter& painter, const QRectF& area, const Look& look, const ChartContent& content) {
    const QRectF plot = plotAreaOf(content, area, look);
    QGraphicsScene scene;
    scene.setItemIndexMethod(QGraphicsScene::NoIndex);
    auto* chart = new QChart;
    scene.addItem(chart);
    chart->legend()->hide();
    chart->setBackgroundVisible(false);
    chart->setMargins({});
    chart->layout()->setContentsMargins(0, 0, 0, 0);

    const double labelWidth =
        QFontMetricsF(look.font(labelSize)).horizontalAdvance(content.x.text(content.x.most, 7));
    QCategoryAxis* across = makeAxis(
        content.x.ticks(plot.width() /
                        (content.x.isLogarithmic ? look.px(45) : std::max(look.px(60), 1.5 * labelWidth))),
        look);
    QCategoryAxis* up = makeAxis(yTicks(content, plot.height(), look), look);
    chart->addAxis(across, Qt::AlignBottom);
    chart->addAxis(up, Qt::AlignLeft);
    for (const Curve& curve : content.curves) {
        if (curve.points.size() < 2) {
            continue;
        }
        QAbstractSeries* series = makeSeries(curve, look);
        chart->addSeries(series);
        series->attachAxis(across);
        series->attachAxis(up);
    }
    const QRectF whole(QPointF(), area.size());
    chart->setPlotArea(plot.translated(-area.topLeft()));
    chart->setGeometry(whole);
    chart->layout()->invalidate();
    chart->layout()->activate();

    const PainterScope scope(painter);
    painter.fillRect(area, colours::paper);
    painter.setRenderHint(QPainter::Antialiasing);
    // Qt Charts fills a dashed or rounded line with whatever brush the painter comes with.
    painter.setBrush(Qt::NoBrush);
    scene.render(&painter, area, whole);

    // Qt Charts reads titles as HTML, and drops them when room is short.
    painter.setFont(look.font(0.92));
    drawLabel(painter, {plot.center().x(), area.bottom() - look.px(3)}, Qt::AlignHCenter | Qt::AlignBottom,
              content.xTitle, colours::ink);
    painter.translate(area.left() + look.px(7), plot.center().y());
    painter.rotate(-90);
    const double room = area.height() - look.px(6);
    const double length = std::min(room, QFontMetricsF(painter.font()).horizontalAdvance(content.yTitle) + 1);
    // A long title starts lower, rather than running into the heading.
    const double start = std::min(-length / 2, plot.center().y() - area.top() - length);
    drawFitted(painter, {start, 0, length, look.px(14)}, painter.font(), content.yTitle, colours::ink);
}

} // namespace driftlab

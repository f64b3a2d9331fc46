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

/// A low chart has the title of its time axis at the end of that axis.
bool isLow(const ChartContent& content, const QRectF& area, const Look& look) {
    return content.xTitle.isEmpty() || (content.mayCoverCurves && area.height() < look.px(175));
}

std::vector<Scale::Tick> yTicks(const ChartContent& content, double height, const Look& look) {
    return content.y.ticks(height / look.px(26));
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
    axis->setLabelsFont(look.font());
    axis->setLabelsColor(colours::muted);
    axis->setLinePen(QPen(colours::ghost, look.hairline()));
    axis->setGridLinePen(QPen(colours::grid, look.hairline()));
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
    QRectF plot = area.adjusted(0, look.px(8), -look.px(20), -look.px(isLow(content, area, look) ? 25 : 42));
    plot.setHeight(std::max(plot.height(), 1.0));
    if (isLow(content, area, look) && !content.xTitle.isEmpty()) {
        plot.setRight(area.right() -
                      std::min(widthOf(content.xTitle, look.font()) + look.px(16), area.width() / 3));
    }
    const QFontMetricsF metrics(look.font());
    double widest = look.px(24);
    for (const Scale::Tick& tick : yTicks(content, plot.height(), look)) {
        widest = std::max(widest, metrics.horizontalAdvance(tick.label));
    }
    plot.setLeft(std::min(area.left() + widest + look.px(28) + 8, plot.right() - 1));
    return plot.toRect();
}

void paintPaneNotes(QPainter& painter, QRectF plotArea, Qt::Alignment corner, const Look& look,
                    const Experiment& experiment, const QStringList& notes) {
    const double rows = static_cast<double>(notes.size());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(look.font());
    if (corner.testFlag(Qt::AlignBottom)) {
        plotArea.setTop(std::max(plotArea.top(), plotArea.bottom() - 2 -
                                                     rows * 1.15 * QFontMetricsF(painter.font()).height()));
    }
    for (qsizetype pane = 0; pane < notes.size(); ++pane) {
        if (notes[pane].isEmpty()) {
            continue;
        }
        plotArea.setTop(drawPaneTag(painter, styleOf(experiment, pane),
                                    corner.testFlag(Qt::AlignLeft) ? plotArea.topLeft() : plotArea.topRight(),
                                    plotArea, notes[pane])
                            .bottom());
    }
}

struct ChartFigure::Chart {
    QGraphicsScene scene;
    QChart* chart = new QChart;
    std::vector<QAbstractSeries*> measured;
};

ChartFigure::~ChartFigure() = default;

ChartFigure::ChartFigure(const ChartContent& content, const QRectF& area, const Look& look)
    : chart_(std::make_unique<Chart>()), xTitle_(content.xTitle), yTitle_(content.yTitle), area_(area),
      plot_(plotAreaOf(content, area, look)), look_(look), isLow_(isLow(content, area, look)) {
    QChart* chart = chart_->chart;
    chart_->scene.setItemIndexMethod(QGraphicsScene::NoIndex);
    chart_->scene.addItem(chart);
    chart->legend()->hide();
    chart->setBackgroundVisible(false);
    chart->setMargins({});
    chart->layout()->setContentsMargins(0, 0, 0, 0);

    const double labelWidth = QFontMetricsF(look.font()).horizontalAdvance(content.x.text(content.x.most, 7));
    QCategoryAxis* across = makeAxis(
        content.x.ticks(plot_.width() /
                        (content.x.isLogarithmic ? look.px(55) : std::max(look.px(60), 1.5 * labelWidth))),
        look);
    std::vector<Scale::Tick> ticks = yTicks(content, plot_.height(), look);
    // Qt Charts leaves a few pixels beside a label, which is too little for large type.
    for (Scale::Tick& tick : ticks) {
        tick.label += QString(static_cast<int>(look.px(0.4)), u'\u2009');
    }
    QCategoryAxis* up = makeAxis(ticks, look);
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
        if (!curve.isPrediction) {
            chart_->measured.push_back(series);
        }
    }
    chart->setPlotArea(plot_.translated(-area.topLeft()));
    chart->setGeometry(QRectF(QPointF(), area.size()));
    chart->layout()->invalidate();
    chart->layout()->activate();
}

void ChartFigure::render(QPainter& painter, bool isOfAxes) const {
    const PainterScope scope(painter);
    for (QAbstractAxis* axis : chart_->chart->axes()) {
        axis->setVisible(isOfAxes);
    }
    for (QAbstractSeries* series : chart_->measured) {
        series->setVisible(!isOfAxes);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    // Qt Charts fills a dashed or rounded line with whatever brush the painter comes with.
    painter.setBrush(Qt::NoBrush);
    chart_->scene.render(&painter, area_, QRectF(QPointF(), area_.size()));
}

void ChartFigure::paintCurves(QPainter& painter) const {
    render(painter, false);
}

void ChartFigure::paintAxes(QPainter& painter) const {
    const PainterScope scope(painter);
    painter.fillRect(area_, colours::paper);
    render(painter, true);
    // Qt Charts reads titles as HTML, and drops them when room is short.
    painter.setFont(look_.font());
    if (isLow_) {
        painter.setPen(colours::muted);
        painter.drawText(
            QRectF(plot_.topRight() + QPointF(look_.px(8), 0), QPointF(area_.right(), plot_.bottom())),
            Qt::AlignLeft | Qt::AlignBottom | Qt::TextWordWrap, xTitle_);
    } else {
        drawLabel(painter, {plot_.center().x(), area_.bottom() - look_.px(3)},
                  Qt::AlignHCenter | Qt::AlignBottom, xTitle_, colours::ink);
    }
    painter.translate(area_.left() + look_.px(7), plot_.center().y());
    painter.rotate(-90);
    const double room = area_.height() - look_.px(6);
    const double length = widthOf(yTitle_, painter.font()) + 1;
    // A long title starts lower, rather than running into the heading. Without room, the heading says it.
    if (length <= room) {
        const double start = std::min(-length / 2, plot_.center().y() - area_.top() - length);
        drawFitted(painter, {start, 0, length, look_.px(14)}, painter.font(), yTitle_, colours::ink);
    }
}

} // namespace driftlab

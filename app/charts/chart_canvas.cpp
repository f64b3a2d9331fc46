#include "app/charts/chart_canvas.h"

#include "core/base/words.h"

#include <QMouseEvent>

namespace driftlab {

ChartCanvas::ChartCanvas(Timeline& timeline, ChartData& chartData, QString kindId)
    : PaintedWidget(Tr::tr("Chart")), timeline_(timeline), chartData_(chartData),
      options_{.kindId = std::move(kindId)} {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setCursor(Qt::CrossCursor);

    connect(&chartData, &ChartData::swarmChanged, this, [this] {
        if (chart_ && chart_->kind().isOfSwarm) {
            invalidate();
        }
    });
    connect(&timeline, &Timeline::shown, this, &ChartCanvas::updateNearCursor);
    connect(&chartData, &ChartData::changed, this, &ChartCanvas::invalidate);
    connect(&chartData, &ChartData::zoomReset, this, [this] {
        options_.valueZoom.reset();
        invalidate();
    });
}

void ChartCanvas::setKind(const QString& id) {
    options_.kindId = id;
    options_.valueZoom.reset();
    invalidate();
}

void ChartCanvas::setTheoryShown(bool shown) {
    if (std::exchange(options_.showsTheory, shown) != shown) {
        invalidate();
    }
}

void ChartCanvas::setFutureShown(bool shown) {
    if (std::exchange(showsFuture_, shown) != shown) {
        invalidate();
    }
}

void ChartCanvas::setConcealing(bool conceals) {
    if (std::exchange(conceals_, conceals) != conceals) {
        update();
    }
}

void ChartCanvas::setRecorded(const ComparisonPtr& comparison) {
    if (std::exchange(options_.recorded, comparison) != comparison) {
        invalidate();
    }
}

QString ChartCanvas::accessibleValue() const {
    const Snapshot& snapshot = timeline_.snapshot();
    return chart_ ? (QStringList(chart_->kind().title) +
                     chart_->valuesAt(snapshot.cursor.frame - snapshot.restartFrame()))
                        .join(u'\n')
                  : QString();
}

void ChartCanvas::updateNearCursor() {
    const bool wasAtGoal = std::exchange(isAtGoal_, timeline_.snapshot().isAtGoal);
    if (conceals_ || pointer_ || wasAtGoal || isAtGoal_ || (chart_ && chart_->kind().hasFit)) {
        update();
    }
    if (!chart_) {
        return;
    }
    // Far enough for a tag that the edge of the plot has pushed wholly to one side.
    const double reach = Look(font()).px(150);
    const double x = chart_->cursorX(timeline_.snapshot());
    update(QRectF(QPointF(std::min(x, cursorX_) - reach, 0), QPointF(std::max(x, cursorX_) + reach, height()))
               .toAlignedRect());
}

void ChartCanvas::invalidate() {
    past_ = {};
    update();
    Q_EMIT reshaped();
}

Legend ChartCanvas::legend() const {
    return chartData_.plot().summary ? legendOf(*chartData_.plot().experiment, options_) : Legend();
}

void ChartCanvas::layOut() {
    chart_ = std::make_unique<TimeChart>(chartData_.plot(), options_, rect(), Look(font()));
    future_ = QPixmap(size() * devicePixelRatioF());
    future_.setDevicePixelRatio(devicePixelRatioF());
    QPainter painter(&future_);
    chart_->paintAxes(painter);
    painter.end();
    past_ = future_;
    painter.begin(&past_);
    chart_->paintCurves(painter);
    painter.end();
    if (showsFuture_) {
        painter.begin(&future_);
        painter.setOpacity(TimeChart::futureOpacity);
        painter.drawPixmap(0, 0, past_);
    }
}

void ChartCanvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (!chartData_.plot().summary) {
        painter.fillRect(rect(), colours::paper);
        return;
    }
    if (past_.isNull() || past_.devicePixelRatio() != devicePixelRatioF()) {
        layOut();
    }
    // The last scene's curves stay until the new ones arrive, but it may not have this kind of chart.
    if (chart_->kind().id != options_.kindId && chartData_.plot().experiment != timeline_.experiment()) {
        painter.fillRect(rect(), colours::paper);
        return;
    }
    cursorX_ = chart_->cursorX(timeline_.snapshot());
    const int split = static_cast<int>(cursorX_) + 1;
    painter.setClipRect(0, 0, split, height());
    painter.drawPixmap(0, 0, past_);
    painter.setClipRect(split, 0, width() - split, height());
    painter.drawPixmap(0, 0, future_);
    painter.setClipping(false);
    chart_->paintCursor(painter, timeline_.snapshot(), conceals_);
    if (const std::optional<QRectF> box = selection()) {
        painter.fillRect(*box, faded(colours::accent, 0.15));
    } else if (pointer_ && (showsFuture_ || pointer_->x() <= cursorX_ + 1) &&
               chart_->plotArea().contains(*pointer_)) {
        chart_->paintHover(painter, *pointer_);
    }
}

void ChartCanvas::resizeEvent(QResizeEvent* /*event*/) {
    invalidate();
}

void ChartCanvas::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange) {
        invalidate();
    }
}

std::optional<QRectF> ChartCanvas::selection() const {
    if (!chart_ || !pressPoint_ || !pointer_ || std::abs(pointer_->x() - pressPoint_->x()) < 6) {
        return std::nullopt;
    }
    QRectF box = QRectF(*pressPoint_, *pointer_).normalized();
    if (box.height() < Look(font()).px(14)) {
        box.setTop(0);
        box.setBottom(height());
    }
    return box & chart_->plotArea();
}

void ChartCanvas::mousePressEvent(QMouseEvent* event) {
    pointer_ = event->position();
    if (event->button() == Qt::RightButton) {
        chartData_.resetZoom();
    } else if (event->button() == Qt::LeftButton && chart_ &&
               chart_->plotArea().contains(event->position())) {
        pressPoint_ = event->position();
    }
}

void ChartCanvas::mouseMoveEvent(QMouseEvent* event) {
    pointer_ = event->position();
    update();
}

void ChartCanvas::mouseReleaseEvent(QMouseEvent* event) {
    pointer_ = event->position();
    if (const std::optional<QRectF> box = selection()) {
        const Extent values{chart_->valueAt(box->bottom()), chart_->valueAt(box->top())};
        if (box->height() < chart_->plotArea().height() && values.size() > 1e-11 * std::abs(values.most)) {
            options_.valueZoom = values;
        }
        chartData_.setZoom({chart_->frameAt(box->left()), chart_->frameAt(box->right())});
        invalidate();
    } else if (pressPoint_) {
        timeline_.seek({timeline_.snapshot().restartFrame() + chart_->frameAt(pressPoint_->x())});
    }
    pressPoint_.reset();
    update();
}

void ChartCanvas::wheelEvent(QWheelEvent* event) {
    if (!chart_ || event->angleDelta().y() == 0) {
        return;
    }
    // Reckoned from the axis that was asked for, so that quick turns add up before their data arrive.
    const FrameRange axis = chartData_.axis();
    const QRectF& plot = chart_->plotArea();
    const double fraction = std::clamp((event->position().x() - plot.left()) / plot.width(), 0.0, 1.0);
    const auto length = static_cast<double>(axis.last - axis.first);
    const double scaled = length * std::pow(0.7, std::clamp(event->angleDelta().y() / 120.0, -10.0, 10.0));
    const auto zoomed = static_cast<qint64>(scaled > length ? std::ceil(scaled) : std::floor(scaled));
    const qint64 first = axis.first + std::llround(fraction * (length - static_cast<double>(zoomed)));
    chartData_.setZoom({first, first + zoomed});
}

void ChartCanvas::leaveEvent(QEvent* /*event*/) {
    pointer_.reset();
    update();
}

} // namespace driftlab

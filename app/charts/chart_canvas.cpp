#include "app/charts/chart_canvas.h"

#include <QMouseEvent>

namespace driftlab {

ChartCanvas::ChartCanvas(Timeline& timeline, PlotFeed& feed, QString kindId)
    : timeline_(timeline), feed_(feed), kindId_(std::move(kindId)) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setCursor(Qt::CrossCursor);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(&timeline, &Timeline::changed, this, qOverload<>(&QWidget::update));
    connect(&feed, &PlotFeed::changed, this, &ChartCanvas::invalidate);
    connect(&feed, &PlotFeed::zoomReset, this, [this] {
        valueZoom_.reset();
        invalidate();
    });
}

void ChartCanvas::setKind(const QString& id) {
    kindId_ = id;
    valueZoom_.reset();
    invalidate();
}

void ChartCanvas::invalidate() {
    curves_ = {};
    update();
    Q_EMIT reshaped();
}

std::optional<ChartKind> ChartCanvas::shownKind() const {
    return feed_.plot().summary ? std::optional(chartKind(*feed_.plot().experiment, kindId_)) : std::nullopt;
}

void ChartCanvas::layOut() {
    chart_ = std::make_unique<TimeChart>(feed_.plot(), kindId_, rect(), Look(font()), valueZoom_);
    curves_ = QPixmap(size() * devicePixelRatioF());
    curves_.setDevicePixelRatio(devicePixelRatioF());
    QPainter painter(&curves_);
    chart_->paintCurves(painter);
}

void ChartCanvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (!feed_.plot().summary) {
        painter.fillRect(rect(), colours::paper);
        return;
    }
    if (curves_.isNull() || curves_.devicePixelRatio() != devicePixelRatioF()) {
        layOut();
    }
    painter.drawPixmap(0, 0, curves_);
    chart_->paintCursor(painter, timeline_.snapshot());
    if (const std::optional<QRectF> box = selection()) {
        painter.fillRect(*box, faded(colours::accent, 0.15));
    } else if (pointer_ && chart_->plotArea().contains(*pointer_)) {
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
        feed_.resetZoom();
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
            valueZoom_ = values;
        }
        feed_.setZoom({chart_->frameAt(box->left()), chart_->frameAt(box->right())});
        invalidate();
    } else if (pressPoint_) {
        timeline_.seek({timeline_.snapshot().restartFrame() + chart_->frameAt(pressPoint_->x())});
    }
    pressPoint_.reset();
}

void ChartCanvas::wheelEvent(QWheelEvent* event) {
    if (!chart_ || event->angleDelta().y() == 0) {
        return;
    }
    // Reckoned from the axis that was asked for, so that quick turns add up before their data arrive.
    const FrameRange axis = feed_.axis();
    const QRectF& plot = chart_->plotArea();
    const double share = std::clamp((event->position().x() - plot.left()) / plot.width(), 0.0, 1.0);
    const auto length = static_cast<double>(axis.last - axis.first);
    const double scaled = length * std::pow(0.7, std::clamp(event->angleDelta().y() / 120.0, -10.0, 10.0));
    const auto zoomed = static_cast<qint64>(scaled > length ? std::ceil(scaled) : std::floor(scaled));
    const qint64 first = axis.first + std::llround(share * (length - static_cast<double>(zoomed)));
    feed_.setZoom({first, first + zoomed});
}

void ChartCanvas::leaveEvent(QEvent* /*event*/) {
    pointer_.reset();
    update();
}

} // namespace driftlab

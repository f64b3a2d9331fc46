#include "app/look/stamp.h"

#include "app/look/drawing.h"

#include <QCache>
#include <QCoreApplication>
#include <QPaintEngine>
#include <QThread>

namespace driftlab {
namespace {

constexpr double phases = 4; ///< Places within a pixel, each way.
constexpr qsizetype keptPixels = 2'000'000;
constexpr int overheadPixels = 100; ///< What an image takes beside its pixels.

} // namespace

void drawStamp(QPainter& painter, QPointF origin, const QRectF& bounds, std::size_t key,
               const std::function<void(QPainter&)>& paint) {
    const QTransform toPixels = painter.deviceTransform();
    const double scale = toPixels.m11();
    if (painter.paintEngine()->type() != QPaintEngine::Raster ||
        painter.worldTransform().type() > QTransform::TxTranslate) {
        const PainterScope scope(painter);
        painter.translate(origin);
        paint(painter);
        return;
    }
    const QPointF exact = QPointF((toPixels.map(origin) * phases).toPoint()) / phases;
    const QRect pixels = QRectF(exact + bounds.topLeft() * scale, bounds.size() * scale).toAlignedRect();
    const QPointF offset = exact - pixels.topLeft();
    key = qHashMulti(key, offset.x(), offset.y(), pixels.width(), pixels.height(), scale);

    Q_ASSERT(QThread::currentThread() == qApp->thread());
    static QCache<std::size_t, QImage> kept(keptPixels);
    QImage image = kept.contains(key) ? *kept[key] : QImage();
    if (image.isNull() && !pixels.isEmpty()) {
        image = makeImage(pixels.size(), QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        image.setDevicePixelRatio(scale);
        QPainter own(&image);
        own.setRenderHint(QPainter::Antialiasing);
        own.translate(offset / scale);
        paint(own);
        own.end();
        kept.insert(key, new QImage(image), pixels.width() * pixels.height() + overheadPixels);
    }
    painter.drawImage(origin + (pixels.topLeft() - toPixels.map(origin)) / scale, image);
}

void drawDot(QPainter& painter, QPointF centre, double radius, const QColor& colour) {
    drawStamp(painter, centre, {-radius, -radius, 2 * radius, 2 * radius},
              qHashMulti(0, radius, colour.rgba()), [&](QPainter& own) {
                  own.setPen(Qt::NoPen);
                  own.setBrush(colour);
                  own.drawEllipse(QPointF(), radius, radius);
              });
}

} // namespace driftlab

#include "app/export/clipped_svg.h"

#include <QBuffer>
#include <QPaintEngine>
#include <QPainterPath>
#include <QRegularExpression>
#include <QSvgGenerator>

namespace driftlab {
namespace {

/// Passes drawing on to another painter, less what lies outside the clip.
class ClippingEngine : public QPaintEngine {
public:
    explicit ClippingEngine(QPainter& target) : QPaintEngine(AllFeatures), target_(target) {}

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    [[nodiscard]] Type type() const override { return User; }
    /// The painter is asked for its state as each shape comes.
    void updateState(const QPaintEngineState& /*state*/) override {}

    void drawPath(const QPainterPath& path) override { draw(path, painter()->brush()); }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
        QPainterPath path;
        path.addPolygon(QPolygonF(QList<QPointF>(points, points + count)));
        if (mode != PolylineMode) {
            path.closeSubpath();
        }
        draw(path, mode == PolylineMode ? QBrush() : painter()->brush());
    }

    void drawTextItem(const QPointF& baseline, const QTextItem& item) override {
        if (prepare().intersects({baseline.x(), baseline.y() - item.ascent(), item.width(), item.ascent()})) {
            // Or the target would take what the font does not set itself from its own.
            QFont font = item.font();
            font.setResolveMask(QFont::AllPropertiesResolved);
            target_.setFont(font);
            static const QRegularExpression notInXml(
                R"([\x{0}-\x{8}\x{b}\x{c}\x{e}-\x{1f}\x{fffe}\x{ffff}])");
            target_.drawText(baseline, item.text().replace(notInXml, QChar(QChar::ReplacementCharacter)));
        }
    }

    void drawPixmap(const QRectF& area, const QPixmap& pixmap, const QRectF& source) override {
        prepare();
        target_.drawPixmap(area, pixmap, source);
    }

private:
    /// Returns the clip, in the painter's coordinates.
    QRectF prepare() {
        target_.setTransform(painter()->combinedTransform());
        target_.setOpacity(painter()->opacity());
        target_.setPen(painter()->pen());
        return painter()->hasClipping() ? painter()->clipBoundingRect() : QRectF(-1e6, -1e6, 2e6, 2e6);
    }

    void draw(const QPainterPath& path, const QBrush& brush) {
        const QRectF clip = prepare();
        const QPen pen = painter()->pen();
        const double reach = pen.style() == Qt::NoPen ? 0 : pen.widthF() / 2;
        const QRectF bounds = path.boundingRect().adjusted(-reach, -reach, reach, reach);
        if (clip.adjusted(-1, -1, 1, 1).contains(bounds)) {
            target_.setBrush(brush);
            target_.drawPath(path);
        } else if (clip.intersects(bounds)) {
            QPainterPath window;
            window.addRect(clip);
            if (brush.style() != Qt::NoBrush) {
                target_.fillPath(path.intersected(window), brush);
            }
            if (pen.style() != Qt::NoPen) {
                QPainterPath outline = QPainterPathStroker(pen).createStroke(path).intersected(window);
                outline.setFillRule(Qt::WindingFill);
                target_.fillPath(outline, pen.brush());
            }
        }
    }

    QPainter& target_;
};

class ClippingDevice : public QPaintDevice {
public:
    ClippingDevice(QPainter& target, QSize size) : engine_(target), size_(size) {}

    [[nodiscard]] QPaintEngine* paintEngine() const override { return &engine_; }

protected:
    [[nodiscard]] int metric(PaintDeviceMetric metric) const override {
        switch (metric) {
        case PdmWidth: return size_.width();
        case PdmHeight: return size_.height();
        case PdmDepth: return 32;
        case PdmDpiX:
        case PdmDpiY:
        case PdmPhysicalDpiX:
        case PdmPhysicalDpiY: return 96;
        case PdmDevicePixelRatio: return 1;
        case PdmDevicePixelRatioScaled: return static_cast<int>(devicePixelRatioFScale());
        default: return 0;
        }
    }

private:
    mutable ClippingEngine engine_;
    QSize size_;
};

} // namespace

QByteArray svgOf(QSize size, int density, const std::function<void(QPainter&)>& paint) {
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(density);
    generator.setSize(size);
    generator.setViewBox(QRect(QPoint(), size));
    generator.setTitle("Driftlab");
    generator.setDescription({});
    QPainter target(&generator);
    {
        ClippingDevice device(target, size);
        QPainter painter(&device);
        paint(painter);
    }
    target.end();
    return buffer.data();
}

} // namespace driftlab

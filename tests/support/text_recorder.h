#pragma once

#include <QImage>
#include <QPaintEngine>
#include <vector>

namespace driftlab::testing {

/// A picture that keeps nothing but the text that is drawn on it, and where.
class TextRecorder : public QImage {
public:
    struct Text {
        QString words;
        QRectF place; ///< Round its letters.
        bool isClipped = false;
        int pixelSize = 0;
    };

    explicit TextRecorder(QSize size) : QImage(size, QImage::Format_RGB32) {}

    [[nodiscard]] int devType() const override { return QInternal::UnknownDevice; }
    [[nodiscard]] QPaintEngine* paintEngine() const override { return &engine_; }
    [[nodiscard]] const std::vector<Text>& texts() const { return engine_.texts; }

    /// Each text that is cut short, runs out of its room, or lies on another.
    [[nodiscard]] QStringList faults() const;

private:
    class Engine : public QPaintEngine {
    public:
        Engine() : QPaintEngine(AllFeatures) {}

        bool begin(QPaintDevice* /*device*/) override { return true; }
        bool end() override { return true; }
        [[nodiscard]] Type type() const override { return User; }
        void updateState(const QPaintEngineState& /*state*/) override {}
        void drawPath(const QPainterPath& /*path*/) override {}
        using QPaintEngine::drawPolygon;
        void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
        void drawPixmap(const QRectF& /*area*/, const QPixmap& /*pixmap*/,
                        const QRectF& /*source*/) override {}
        void drawImage(const QRectF& /*area*/, const QImage& /*image*/, const QRectF& /*source*/,
                       Qt::ImageConversionFlags /*flags*/) override {}
        void drawTextItem(const QPointF& baseline, const QTextItem& item) override;

        std::vector<Text> texts;
    };

    mutable Engine engine_;
};

} // namespace driftlab::testing

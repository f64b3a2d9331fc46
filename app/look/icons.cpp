#include "app/look/icons.h"

#include "app/look/look.h"

#include <QPainter>

#include <cmath>

namespace driftlab {
namespace {

/// Glyphs are drawn in the square from −1 to 1.
void drawTriangle(QPainter& painter, double base, double tip, double halfHeight) {
    painter.drawPolygon(QPolygonF{{base, -halfHeight}, {tip, 0}, {base, halfHeight}});
}

void drawLogo(QPainter& painter) {
    painter.setBrush(colours::paper);
    painter.drawEllipse(QPointF(), 1, 1);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(paletteColour(1), 0.12));
    painter.drawEllipse(QPointF(), 0.3, 0.3);
    QPolygonF spiral;
    for (int i = 0; i <= 90; ++i) {
        spiral << 0.3 * std::exp(i * 0.012) * QPointF(std::cos(i * 0.1), -std::sin(i * 0.1));
    }
    painter.setPen(QPen(paletteColour(0), 0.12, Qt::SolidLine, Qt::RoundCap));
    painter.drawPolyline(spiral);
}

void drawGlyph(QPainter& painter, Glyph glyph) {
    if (glyph == Glyph::FrameBack || glyph == Glyph::SubstepBack) {
        painter.scale(-1, 1);
    }
    switch (glyph) {
    case Glyph::Reset:
        painter.drawRect(QRectF(-0.85, -0.55, 0.2, 1.1));
        drawTriangle(painter, 0.1, -0.65, 0.55);
        drawTriangle(painter, 0.85, 0.1, 0.55);
        break;
    case Glyph::FrameBack:
    case Glyph::FrameForward:
        painter.drawRect(QRectF(-0.6, -0.55, 0.22, 1.1));
        drawTriangle(painter, -0.18, 0.7, 0.55);
        break;
    case Glyph::SubstepBack:
    case Glyph::SubstepForward:
        painter.drawEllipse(QPointF(-0.36, 0), 0.13, 0.13);
        drawTriangle(painter, -0.08, 0.5, 0.36);
        break;
    case Glyph::Play: drawTriangle(painter, -0.55, 0.8, 0.8); break;
    case Glyph::Pause:
        painter.drawRect(QRectF(-0.6, -0.72, 0.42, 1.44));
        painter.drawRect(QRectF(0.18, -0.72, 0.42, 1.44));
        break;
    case Glyph::Close:
        painter.setPen(QPen(colours::muted, 0.16));
        painter.drawLine(QPointF(-0.45, -0.45), QPointF(0.45, 0.45));
        painter.drawLine(QPointF(-0.45, 0.45), QPointF(0.45, -0.45));
        break;
    case Glyph::Logo: drawLogo(painter); break;
    }
}

} // namespace

QIcon icon(Glyph glyph) {
    constexpr int size = 128;
    QPixmap pixmap(size, size);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(size / 2.0, size / 2.0);
    painter.scale(size / 2.0, size / 2.0);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours::ink);
    drawGlyph(painter, glyph);
    painter.end();
    return pixmap;
}

} // namespace driftlab

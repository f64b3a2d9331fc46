#pragma once

#include "app/look/look.h"
#include "app/look/pane_style.h"

#include <QPainter>

namespace driftlab {

void drawMarker(QPainter& painter, const PaneStyle& style, QPointF centre, double radius, const QColor& fill);

/// The marker in the pane's colour, with a rim of paper that lifts it off a curve.
void drawPaneMarker(QPainter& painter, const PaneStyle& style, QPointF centre, double radius);

void drawArrow(QPainter& painter, QPointF from, QPointF to, const QPen& pen);

/// Of one line of text. It is remembered, since shaping text is slow.
double widthOf(const QString& text, const QFont& font);

/// One line of text, placed so that `anchor` lies on the given sides of it.
void drawLabel(QPainter& painter, QPointF anchor, Qt::Alignment sides, const QString& text,
               const QColor& colour);

/// One line at the left of `area`, cut short if it would not fit.
void drawFitted(QPainter& painter, const QRectF& area, const QFont& font, const QString& text,
                const QColor& colour);

/// Text on a plate of paper, centred on `centre` as nearly as `bounds` allow. Returns the plate.
QRectF drawTag(QPainter& painter, QPointF centre, const QRectF& bounds, const QString& text,
               const QColor& colour);

/// The same with the pane's marker before the text, in its colour.
QRectF drawPaneTag(QPainter& painter, const PaneStyle& style, QPointF centre, const QRectF& bounds,
                   const QString& text);

/// Wrapped text on a coloured band across the top of `area`. Returns the band.
QRectF drawNotice(QPainter& painter, const QRectF& area, const QString& text, const Look& look);

/// The point of `bounds` on the way from its centre to `point`; `point` itself when that is inside.
QPointF pulledInto(const QRectF& bounds, QPointF point);

/// Draws what lies in `bounds` of a line, since QPainter promises nothing for coordinates far outside.
/// A point that is not finite makes a gap.
void drawClipped(QPainter& painter, const QPolygonF& line, const QRectF& bounds, const QPen& pen);

/// For long lines in the background.
QPen thinPen(const Look& look, const QColor& colour);

/// For the path of the true motion.
QPen truePen(const Look& look);

/// The round length that a scale bar has.
double scaleBarLength(double pixelsPerUnit, const Look& look);
/// A bar of that length, in the bottom left corner of `area`.
void drawScaleBar(QPainter& painter, const QRectF& area, double pixelsPerUnit, const Look& look);

/// Unlike QRectF::contains, false for NaN.
inline bool isInside(const QRectF& bounds, QPointF point) {
    return std::isfinite(point.x() + point.y()) && bounds.contains(point);
}

void drawStar(QPainter& painter, QPointF centre, const Look& look);

void drawCross(QPainter& painter, QPointF centre, double reach, const QPen& pen);

/// Where the user's own recording is: a cross, labelled.
void drawRecordedMark(QPainter& painter, QPointF centre, const QRectF& bounds, const Look& look);

inline double lengthOf(QPointF offset) {
    return std::hypot(offset.x(), offset.y());
}

/// Saves a painter's state for a scope.
class PainterScope {
public:
    explicit PainterScope(QPainter& painter) : painter_(painter) { painter_.save(); }
    PainterScope(const PainterScope&) = delete;
    PainterScope& operator=(const PainterScope&) = delete;
    ~PainterScope() { painter_.restore(); }

private:
    QPainter& painter_;
};

/// Throws std::bad_alloc, where Qt would return a null image.
QImage makeImage(QSize size, QImage::Format format);

/// The lines into which a text breaks at a width. A word may stand out by `overhang` before it is broken.
QStringList wrappedLines(const QString& text, const QFont& font, double width, double overhang = 0);

/// An arrow that would leave `bounds` ends at their edge, and is dashed to show that it is longer.
void drawArrowWithin(QPainter& painter, const QLineF& arrow, const QRectF& bounds, QPen pen);

} // namespace driftlab

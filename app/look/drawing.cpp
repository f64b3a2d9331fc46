#include "app/look/drawing.h"

#include "core/base/numbers.h"
#include "core/base/words.h"

#include <QCache>
#include <QCoreApplication>
#include <QFontMetricsF>
#include <QPaintEngine>
#include <QThread>

#include <QRadialGradient>
#include <QTextLayout>
#include <array>
#include <numbers>
#include <optional>

namespace driftlab {
namespace {

struct Shape {
    int corners;
    double turn;  ///< Of the first corner from straight up, in corners.
    double reach; ///< So that all look about as large.
    double notch; ///< How far every second corner reaches, for stars.
};

constexpr std::array<Shape, 8> shapes{{{3, 0, 1.35, 1},
                                       {4, 0.5, 1.25, 1},
                                       {20, 0, 1, 1},
                                       {4, 0, 1.25, 1},
                                       {3, 0.5, 1.35, 1},
                                       {10, 0, 1.4, 0.5},
                                       {8, 1, 1.45, 0.42},
                                       {5, 0, 1.15, 1}}};

/// An end outside a side is moved onto that side exactly, which stays right when it was 1e100 away.
std::optional<QLineF> clipped(const QLineF& line, const QRectF& bounds) {
    using Point = std::array<double, 2>;
    if (isInside(bounds, line.p1()) && isInside(bounds, line.p2())) {
        return line;
    }
    std::array ends{Point{line.x1(), line.y1()}, Point{line.x2(), line.y2()}};
    if (!std::isfinite(line.dx() + line.dy())) {
        return std::nullopt;
    }
    for (const auto& [axis, side, outward] :
         {std::tuple(0, bounds.left(), -1), std::tuple(0, bounds.right(), 1), std::tuple(1, bounds.top(), -1),
          std::tuple(1, bounds.bottom(), 1)}) {
        const bool firstIsOut = (ends[0].at(axis) - side) * outward > 0;
        const bool secondIsOut = (ends[1].at(axis) - side) * outward > 0;
        if (firstIsOut && secondIsOut) {
            return std::nullopt;
        }
        if (firstIsOut || secondIsOut) {
            Point& out = ends.at(firstIsOut ? 0 : 1);
            const Point& in = ends.at(firstIsOut ? 1 : 0);
            out.at(1 - axis) = std::lerp(in.at(1 - axis), out.at(1 - axis),
                                         (side - in.at(axis)) / (out.at(axis) - in.at(axis)));
            out.at(axis) = side;
        }
    }
    return QLineF(ends[0][0], ends[0][1], ends[1][0], ends[1][1]);
}

/// Qt fills a wide line's whole outline nine times more slowly than its segments one by one. Their ends
/// overlap to close the joins, which only a solid and opaque pen hides.
void drawLine(QPainter& painter, const QPolygonF& line) {
    const QPen& pen = painter.pen();
    if (pen.widthF() <= 1 || pen.style() != Qt::SolidLine || pen.color().alpha() < 255 ||
        painter.paintEngine()->type() != QPaintEngine::Raster) {
        painter.drawPolyline(line);
        return;
    }
    QList<QLineF> segments;
    for (qsizetype i = 1; i < line.size(); ++i) {
        const QPointF overlap =
            (line[i] - line[i - 1]) * std::min(0.3 * pen.widthF() / lengthOf(line[i] - line[i - 1]), 1.0);
        segments << QLineF(line[i - 1] - overlap, line[i] + overlap);
    }
    painter.drawLines(segments);
}

} // namespace

void drawMarker(QPainter& painter, const PaneStyle& style, QPointF centre, double radius,
                const QColor& fill) {
    const Shape& shape = shapes.at(style.marker);
    QPolygonF outline;
    for (int corner = 0; corner < shape.corners; ++corner) {
        const double angle = 2 * std::numbers::pi * (corner + shape.turn) / shape.corners;
        outline << centre + radius * shape.reach * (corner % 2 == 1 ? shape.notch : 1) *
                                QPointF(std::sin(angle), -std::cos(angle));
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.drawPolygon(outline);
}

void drawPaneMarker(QPainter& painter, const PaneStyle& style, QPointF centre, double radius) {
    drawMarker(painter, style, centre, radius * 1.35, colours::paper);
    drawMarker(painter, style, centre, radius, style.colour);
}

void drawArrow(QPainter& painter, QPointF from, QPointF to, const QPen& pen) {
    const double length = lengthOf(to - from);
    if (!(length > 0.5)) {
        return;
    }
    const QPointF along = (to - from) / length;
    const QPointF across(-along.y(), along.x());
    const double head = std::min(length, 4.5 * pen.widthF());
    const QPointF neck = to - along * head;
    painter.setPen(pen);
    painter.drawLine(from, neck + along * 0.5);
    painter.setPen(Qt::NoPen);
    painter.setBrush(pen.color());
    painter.drawPolygon(QPolygonF{to, neck + across * head * 0.45, neck - across * head * 0.45});
}

double widthOf(const QString& text, const QFont& font) {
    Q_ASSERT(QThread::currentThread() == qApp->thread());
    static QCache<std::size_t, double> widths(512);
    const std::size_t key = qHashMulti(0, text, font);
    if (!widths.contains(key)) {
        widths.insert(key, new double(QFontMetricsF(font).horizontalAdvance(text)));
    }
    return *widths[key];
}

void drawLabel(QPainter& painter, QPointF anchor, Qt::Alignment sides, const QString& text,
               const QColor& colour) {
    painter.setPen(colour);
    painter.drawText(QRectF(anchor, QSizeF(0, 0)),
                     static_cast<int>(sides) | Qt::TextDontClip | Qt::TextSingleLine, text);
}

void drawFitted(QPainter& painter, const QRectF& area, const QFont& font, const QString& text,
                const QColor& colour) {
    painter.setFont(font);
    drawLabel(painter, {area.left(), area.center().y()}, Qt::AlignLeft | Qt::AlignVCenter,
              widthOf(text, font) <= area.width() + 1
                  ? text
                  : QFontMetricsF(font).elidedText(text, Qt::ElideRight, area.width() + 1),
              colour);
}

QRectF drawTag(QPainter& painter, QPointF centre, const QRectF& bounds, const QString& text,
               const QColor& colour) {
    const QFontMetricsF metrics(painter.font());
    const double padding = metrics.height() * 0.3;
    QRectF plate(0, 0, widthOf(text, painter.font()) + 2 * padding, metrics.height() + padding / 2);
    plate.moveCenter(centre);
    plate.moveLeft(std::max(bounds.left(), std::min(plate.left(), bounds.right() - plate.width())));
    plate.moveTop(std::max(bounds.top(), std::min(plate.top(), bounds.bottom() - plate.height())));
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(colours::paper, 0.88));
    painter.drawRoundedRect(plate, padding, padding);
    drawLabel(painter, plate.center(), Qt::AlignCenter, text, colour);
    return plate;
}

QRectF drawPaneTag(QPainter& painter, const PaneStyle& style, QPointF centre, const QRectF& bounds,
                   const QString& text) {
    const QRectF plate = drawTag(painter, centre, bounds, "    " + text, style.text());
    drawMarker(painter, style, {plate.left() + 0.62 * plate.height(), plate.center().y()},
               0.23 * plate.height(), style.colour);
    return plate;
}

QRectF drawNotice(QPainter& painter, const QRectF& area, const QString& text, const Look& look) {
    const QMarginsF padding(look.px(7), look.px(3), look.px(7), look.px(3));
    constexpr int flags = Qt::TextWordWrap | Qt::AlignTop | Qt::AlignLeft;
    painter.setFont(look.font());
    painter.setPen(colours::ink);
    QRectF words = area.marginsRemoved(padding);
    words.setHeight(std::min(words.height(), painter.boundingRect(words, flags, text).height()));
    painter.fillRect(words.marginsAdded(padding), faded(colours::caution, 0.92));
    painter.drawText(words, flags, text);
    return words.marginsAdded(padding);
}

QPointF pulledInto(const QRectF& bounds, QPointF point) {
    const QPointF offset = point - bounds.center();
    const double excess = std::max(std::abs(offset.x()) / std::max(bounds.width() / 2, 1.0),
                                   std::abs(offset.y()) / std::max(bounds.height() / 2, 1.0));
    if (!std::isfinite(excess)) {
        return bounds.topRight();
    }
    return excess > 1 ? bounds.center() + offset / excess : point;
}

void drawClipped(QPainter& painter, const QPolygonF& line, const QRectF& bounds, const QPen& pen) {
    std::vector<QPolygonF> pieces;
    for (qsizetype i = 1; i < line.size(); ++i) {
        // A line of no length would make Qt close a path in a PDF that it never opened.
        if (const std::optional<QLineF> part = clipped({line[i - 1], line[i]}, bounds);
            part && !part->isNull()) {
            if (pieces.empty() || pieces.back().back() != part->p1()) {
                pieces.push_back({part->p1()});
            }
            pieces.back() << part->p2();
        }
    }
    painter.setPen(pen);
    for (const QPolygonF& piece : pieces) {
        drawLine(painter, piece);
    }
}

void drawCross(QPainter& painter, QPointF centre, double reach, const QPen& pen) {
    painter.setPen(pen);
    painter.drawLine(centre - QPointF(reach, reach), centre + QPointF(reach, reach));
    painter.drawLine(centre - QPointF(reach, -reach), centre + QPointF(reach, -reach));
}

void drawRecordedMark(QPainter& painter, QPointF centre, const QRectF& bounds, const Look& look) {
    painter.setFont(look.font(1, QFont::Bold));
    drawTag(painter, centre - QPointF(look.px(42), 0), bounds, Tr::tr("yours"), colours::ink);
    drawCross(painter, centre, look.px(6.5), look.pen(colours::paper, 4.5));
    drawCross(painter, centre, look.px(6), look.pen(colours::ink, 2.2));
}

QPen thinPen(const Look& look, const QColor& colour) {
    QPen pen = look.pen(colour, 1);
    // Qt draws a line of one pixel several times faster than one that is a little wider.
    pen.setWidthF(pen.widthF() < 1.5 ? std::min(pen.widthF(), 1.0) : pen.widthF());
    return pen;
}

QPen truePen(const Look& look) {
    return thinPen(look, colours::ghost);
}

double scaleBarLength(double pixelsPerUnit, const Look& look) {
    return roundUpToNice(look.px(32) / pixelsPerUnit);
}

void drawScaleBar(QPainter& painter, const QRectF& area, double pixelsPerUnit, const Look& look) {
    const double length = scaleBarLength(pixelsPerUnit, look);
    const QPointF start = area.bottomLeft() + QPointF(look.px(10), -look.px(6));
    const QPointF end = start + QPointF(length * pixelsPerUnit, 0);
    const QPointF serif(0, -look.px(4));
    painter.setPen(look.pen(colours::muted, 1));
    painter.drawPolyline(QPolygonF{start + serif, start, end, end + serif});
    painter.setFont(look.font());
    drawLabel(painter, start + serif, Qt::AlignLeft | Qt::AlignBottom, readableText(length), colours::muted);
}

QImage makeImage(QSize size, QImage::Format format) {
    QImage image(size, format);
    if (image.isNull()) {
        throw std::bad_alloc();
    }
    return image;
}

void drawStar(QPainter& painter, QPointF centre, const Look& look) {
    // Rings of plain colour, since PDF readers differ on a gradient that fades out.
    constexpr int rings = 10;
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(colours::star, 0.04));
    for (int ring = rings; ring > 0; --ring) {
        const double radius = look.px(8.5 + ring);
        painter.drawEllipse(centre, radius, radius);
    }
    QRadialGradient light(centre, look.px(8.5));
    light.setStops({{0, colours::star.lighter(135)}, {1, colours::star}});
    painter.setBrush(light);
    painter.drawEllipse(centre, light.radius(), light.radius());
}

QStringList wrappedLines(const QString& text, const QFont& font, double width, double overhang) {
    if (widthOf(text, font) <= width) {
        return {text};
    }
    QTextLayout layout(text, font);
    QTextOption option;
    const bool wordsFit = std::ranges::all_of(
        text.split(u' '), [&](const QString& word) { return widthOf(word, font) <= width + overhang; });
    option.setWrapMode(wordsFit ? QTextOption::WordWrap : QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    QStringList lines;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        lines << text.mid(line.textStart(), line.textLength()).trimmed();
    }
    layout.endLayout();
    return lines;
}

void drawArrowWithin(QPainter& painter, const QLineF& arrow, const QRectF& bounds, QPen pen) {
    const std::optional<QLineF> part = clipped(arrow, bounds.adjusted(3, 3, -3, -3));
    if (part) {
        pen.setStyle(part->p2() == arrow.p2() ? pen.style() : Qt::DashLine);
        drawArrow(painter, part->p1(), part->p2(), pen);
    }
}

} // namespace driftlab

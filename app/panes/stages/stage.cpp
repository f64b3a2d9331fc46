#include "app/panes/stages/stage.h"

#include "core/base/extent.h"
#include "core/base/numbers.h"
#include "core/base/words.h"

#include <numbers>

namespace driftlab {
namespace {

/// Where a unit of z lands in the picture, whose y runs down.
constexpr QPointF depthSlant(-0.42, 0.3);

/// The radius of the scene's ring, if its swarm is one.
std::optional<double> ringRadius(const Scene& scene) {
    return scene.swarm && scene.swarm->shape == SwarmSetup::Shape::Ring
               ? std::optional(std::hypot(scene.system.initial.x.x, scene.system.initial.x.y))
               : std::nullopt;
}

} // namespace

QPointF project(const Vector& vector) {
    return QPointF(vector.x, -vector.y) + vector.z * depthSlant;
}

Stage::Stage(const StageSetup& setup) : setup_(setup) {
    Extent across{0, 0};
    Extent down{0, 0};
    for (const State& state : experiment().outline()) {
        across.include(project(state.x).x());
        down.include(project(state.x).y());
    }
    if (const std::optional<double> radius = ringRadius(experiment().scene())) {
        // With the headroom, this shows the circle beyond which a particle has escaped.
        const double reach = std::max({1.45 * *radius, -across.least, across.most, -down.least, down.most});
        across = down = {-reach, reach};
    }
    const double halfHeight = framed(std::max(down.size(), across.size() / 2) / 2);
    const double halfWidth = framed(std::max(across.size(), down.size() / 2) / 2);
    pixelsPerUnit_ = std::min(area().width() / halfWidth, area().height() / halfHeight) / (2 * headroom);
    origin_ =
        area().center() - pixelsPerUnit_ * QPointF(across.least + across.most, down.least + down.most) / 2;
}

double Stage::framed(double size) {
    if (!(size > 1e-200) || !std::isfinite(size)) {
        return 1;
    }
    const double decade = std::pow(10.0, std::floor(std::log10(size)));
    for (const double factor : {1.0, 1.2, 1.5, 2.0, 3.0, 4.0, 5.0, 7.0}) {
        if (factor * decade * 1.02 >= size) {
            return factor * decade;
        }
    }
    return 10 * decade;
}

double Stage::snapped(double value, double pixelsPerUnit) {
    const double grain = std::pow(10.0, std::floor(std::log10(2 / pixelsPerUnit)));
    return QString::number(std::round(value / grain) * grain, 'g', 12).toDouble() + 0.0;
}

double Stage::arrowTime() const {
    return 0.5 * experiment().solution().period() / (2 * std::numbers::pi);
}

QPointF Stage::place(const Vector& position) const {
    return origin_ + pixelsPerUnit_ * project(position);
}

glm::dmat4 Stage::projection() const {
    const QPointF depth = pixelsPerUnit_ * depthSlant;
    return {pixelsPerUnit_, 0,         0, 0, 0,           -pixelsPerUnit_, 0, 0,
            depth.x(),      depth.y(), 0, 0, origin_.x(), origin_.y(),     0, 1};
}

QPointF Stage::bodyAt(const Vector& position) const {
    const double inset = bodyRadius() + look().px(2);
    return pulledInto(area().adjusted(inset, inset, -inset, -inset), place(position));
}

// The arrow starts at the body's rim, so that its tip can be grabbed apart from the body, even at rest.
QLineF Stage::velocityArrow(const State& state) const {
    const QPointF offset = project(state.v) * pixelsPerUnit_ * arrowTime();
    const double length = lengthOf(offset);
    const QPointF direction = length > 0 && std::isfinite(length) ? offset / length : QPointF(0, -1);
    const QPointF base = bodyAt(state.x) + direction * (bodyRadius() + look().px(2));
    return {base, base + direction * std::min(length, area().width() + area().height())};
}

Vector Stage::unproject(QPointF offset, double pixelsPerUnit, const Vector& current) const {
    const QPointF flat = offset / pixelsPerUnit - current.z * depthSlant;
    return {snapped(flat.x(), pixelsPerUnit),
            experiment().scene().system.dimension > 1 ? snapped(-flat.y(), pixelsPerUnit) : 0, current.z};
}

Vector Stage::positionAt(QPointF point, const State& state) const {
    return unproject(point - origin_, pixelsPerUnit_, state.x);
}

Vector Stage::velocityAt(QPointF arrowTip, const State& state) const {
    const QPointF offset = arrowTip - bodyAt(state.x);
    const double beyondRim =
        std::max(0.0, 1 - (bodyRadius() + look().px(2)) / std::max(lengthOf(offset), 1.0));
    return unproject(offset * beyondRim, pixelsPerUnit_ * arrowTime(), state.v);
}

void Stage::paint(QPainter& painter, const PaneMoment& moment, std::size_t pane) const {
    const PainterScope scope(painter);
    painter.setClipRect(area(), Qt::IntersectClip);
    if (moment.ghost && !experiment().solution().isExact() && !experiment().scene().swarm) {
        painter.setFont(look().font(0.8));
        drawLabel(painter, area().bottomRight() - QPointF(look().px(10), 0), Qt::AlignRight | Qt::AlignBottom,
                  Tr::tr("ghost: fine float64 reference"), colours::muted);
    }
    drawFadingTrail(painter, trailOf(moment), area(), look().pen(paneColour(pane), 2));

    const QPointF body = bodyAt(moment.drawn.x);
    if (moment.sample.isLive()) {
        paintLink(painter, body);
    }
    if (moment.ghost && isInside(area(), place(moment.ghost->x))) {
        const PainterScope ghostScope(painter);
        painter.translate(place(moment.ghost->x));
        painter.scale(1.3, 1.3);
        painter.setPen(look().pen(colours::ghost, 1.1, Qt::DashLine));
        painter.setBrush(faded(colours::ghost, 0.12));
        paintBody(painter, {});
    }
    if (!moment.sample.isLive()) {
        return;
    }

    const bool isOutside = lengthOf(body - place(moment.drawn.x)) > 0.01;
    painter.setPen(isOutside ? look().pen(paneColour(pane), 2) : Qt::NoPen);
    painter.setBrush(isOutside ? colours::paper : paneColour(pane));
    paintBody(painter, body);
    drawMarker(painter, pane, body, bodyRadius() * 0.38, isOutside ? paneColour(pane) : colours::paper);
    if (isOutside) {
        paintDistance(painter, moment.drawn.x, pane);
        return;
    }
    const QLineF arrow = velocityArrow(moment.drawn);
    drawArrow(painter, arrow.p1(), arrow.p2(), look().pen(colours::ink, 1.8));
    if (arrow.length() < look().px(4)) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(colours::ink);
        painter.drawEllipse(arrow.p2(), look().px(2.5), look().px(2.5));
    }
}

/// The words lie along the edge that the body left by, where they do not cover the ghost.
void Stage::paintDistance(QPainter& painter, const Vector& x, std::size_t pane) const {
    painter.setFont(look().font(0.95));
    const QString text = Tr::tr("out of view, %1 away").arg(readableText(glm::length(x), 2));
    const QPointF body = bodyAt(x);
    const QPointF beyond = place(x) - body;
    const QPointF inward = area().center() - body;
    const double gap = bodyRadius() + look().px(14);
    const double width = QFontMetricsF(painter.font()).horizontalAdvance(text);
    const bool isBeside = std::abs(beyond.y()) > std::abs(beyond.x()) &&
                          gap + width < std::abs(inward.x()) + area().width() / 2;
    const QPointF offset = isBeside ? QPointF(std::copysign(gap + width / 2, inward.x()), 0)
                                    : QPointF(0, std::copysign(gap, inward.y()));
    drawTag(painter, body + offset, area(), text, paneTextColour(pane));
}

void Stage::paintRecorded(QPainter& painter, const PaneMoment& recorded) const {
    QPointF last;
    for (const QPointF point : trailOf(recorded)) {
        if (isInside(area(), point) && lengthOf(point - last) > look().px(9)) {
            drawCross(painter, last = point, look().px(2.5), look().pen(colours::ink, 1.1));
        }
    }
    if (const QPointF body = place(recorded.drawn.x); isInside(area(), body)) {
        drawRecordedMark(painter, body, area(), look());
    }
}

void Stage::paintScenery(QPainter& painter) const {
    const QPointF origin = place(Vector(0));
    const double reach = area().width() + area().height();
    painter.setPen(look().pen(colours::grid, 1));
    for (int axis = 0; axis < experiment().scene().system.dimension; ++axis) {
        Vector unit(0);
        unit[axis] = reach;
        painter.drawLine(origin - project(unit), origin + project(unit));
    }
    if (const std::optional<double> radius = ringRadius(experiment().scene())) {
        painter.setPen(QPen(colours::ghost, 1, Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(origin, 2 * *radius * pixelsPerUnit_, 2 * *radius * pixelsPerUnit_);
    }
    paintTruePath(painter);
    drawScaleBar(painter, area(), pixelsPerUnit_, look());
}

void Stage::paintTruePath(QPainter& painter) const {
    QPolygonF path;
    for (const State& state : experiment().outline()) {
        path << place(state.x);
    }
    // A line one pixel wide takes Qt's fast path, and will do on all but the finest screens.
    drawClipped(painter, path, area(),
                QPen(faded(colours::ghost, 0.7), std::max(1.0, std::floor(look().px(0.8)))));
}

void Stage::paintLink(QPainter& /*painter*/, QPointF /*body*/) const {}

void Stage::paintBody(QPainter& painter, QPointF centre) const {
    painter.drawEllipse(centre, bodyRadius(), bodyRadius());
}

QPolygonF Stage::trailOf(const PaneMoment& moment) const {
    QPolygonF line;
    line.reserve(std::ssize(moment.trail) + 1);
    for (const State& state : moment.trail) {
        line << place(state.x);
    }
    return line << place(moment.drawn.x);
}

void drawFadingTrail(QPainter& painter, const QPolygonF& line, const QRectF& bounds, const QPen& pen) {
    const qsizetype shades = std::min<qsizetype>(16, line.size() - 1);
    const double margin = 2 * pen.widthF();
    QPen shaded = pen;
    for (qsizetype shade = 0; shade < shades; ++shade) {
        const qsizetype first = shade * (line.size() - 1) / shades;
        const qsizetype last = (shade + 1) * (line.size() - 1) / shades;
        QPolygonF stretch{line[first]};
        for (qsizetype i = first + 1; i <= last; ++i) {
            if (i == last || !((line[i] - stretch.back()).manhattanLength() <= 3)) {
                stretch << line[i];
            }
        }
        shaded.setColor(
            faded(pen.color(), 0.9 * static_cast<double>(shade + 1) / static_cast<double>(shades)));
        drawClipped(painter, stretch, bounds.adjusted(-margin, -margin, margin, margin), shaded);
    }
}

} // namespace driftlab

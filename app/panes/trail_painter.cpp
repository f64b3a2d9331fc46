#include "app/panes/trail_painter.h"

#include "app/look/stamp.h"

#include <algorithm>
#include <cmath>

namespace driftlab {
namespace {

constexpr double paleness = 0.45; ///< How far the oldest part of a trail has faded.

/// Without the points that lie on a straight stretch, to within a sixth of a pixel (Reumann and Witkam's
/// method).
QPolygonF thinned(const QPolygonF& line) {
    QPolygonF kept = line.mid(0, 1);
    QPointF
        heading; // Of the stretch since the last point kept. It is null while that is too short to have one.
    for (qsizetype i = 1; i < line.size(); ++i) {
        const QPointF offset = line[i] - kept.back();
        if (!heading.isNull() && !(std::abs(heading.x() * offset.y() - heading.y() * offset.x()) <= 0.6 &&
                                   QPointF::dotProduct(heading, line[i] - line[i - 1]) >= 0)) {
            kept << line[i - 1];
            heading = {};
        }
        if (const QPointF way = line[i] - kept.back(); heading.isNull() && !(way.manhattanLength() <= 1.5)) {
            // Not a division, which Qt refuses for the NaN of a gap.
            heading = way * (1 / lengthOf(way));
        }
    }
    return line.size() > 1 ? kept << line.back() : kept;
}

/// Between 0 and 1, in few enough levels that dots repeat.
double inEighths(double fraction) {
    return std::round(8 * std::clamp(fraction, 0.0, 1.0)) / 8;
}

/// Of the points in view.
double meanSpacing(const QPolygonF& line, const QRectF& bounds) {
    double sum = 0;
    int count = 0;
    for (qsizetype i = 1; i < line.size(); ++i) {
        if (const double length = lengthOf(line[i] - line[i - 1]);
            isInside(bounds, line[i - 1]) && std::isfinite(length)) {
            sum += length;
            ++count;
        }
    }
    return sum / std::max(count, 1);
}

/// A dot for each accepted step, and a cross where each rejected one would have landed. Returns whether there
/// are any.
bool paintTries(QPainter& painter, const Scenery& scenery, const Trail& trail, double oldest,
                const QColor& colour) {
    const Look& look = scenery.look();
    const auto fresh =
        std::ranges::find_if(trail.accepted, [&](const Trail::Point& point) { return point.age <= oldest; });
    QPointF last;
    for (const QPointF point : scenery.lineOf({fresh, trail.accepted.end()})) {
        if (isInside(scenery.field(), point) && lengthOf(point - last) > look.px(2)) {
            drawDot(painter, last = point, look.px(2.8), mixed(colour, colours::ink, 0.25));
        }
    }
    for (std::size_t i = 0; i < trail.rejected.size(); i += 2) {
        const QPolygonF chord = trail.rejected[i].age <= oldest
                                    ? scenery.lineOf(std::span(trail.rejected).subspan(i, 2))
                                    : QPolygonF();
        if (!chord.isEmpty() && isInside(scenery.field(), chord.back()) &&
            lengthOf(chord.back() - last) > look.px(14)) {
            drawClipped(painter, chord, scenery.field(), look.pen(colours::ghost, 1, Qt::DotLine));
            drawCross(painter, last = chord.back(), look.px(3.5), look.pen(colours::ink, 1.4));
        }
    }
    return !trail.accepted.empty();
}

/// A line of the last points of a trail. Returns whether it has dots.
bool paintFading(QPainter& painter, const Scenery& scenery, const QPolygonF& line, const Trail& trail,
                 double fadingAge, const QPen& pen) {
    const double dot = trail.hasEveryStep
                           ? scenery.look().px(2.6) *
                                 inEighths(meanSpacing(line, scenery.field()) / scenery.look().px(3) - 2.5)
                           : 0;
    const bool hasDots = dot > 0.6 * pen.widthF();
    const qsizetype shades = std::min<qsizetype>(8, line.size() - 1);
    for (qsizetype shade = 0; shade < shades; ++shade) {
        const qsizetype from = shade * (line.size() - 1) / shades;
        const qsizetype to = (shade + 1) * (line.size() - 1) / shades;
        const double age = (trail.points.end() - line.size() + to)->age / fadingAge;
        QPen shaded = pen;
        shaded.setColor(mixed(pen.color(), colours::paper, paleness * inEighths(age)));
        drawClipped(painter, thinned(line.sliced(from, to - from + 1)), scenery.field(), shaded);

        for (qsizetype i = from; i < to && hasDots; ++i) {
            if (isInside(scenery.field(), line[i])) {
                drawDot(painter, line[i], dot, shaded.color());
            }
        }
    }
    return hasDots;
}

} // namespace

bool paintTrail(QPainter& painter, const Scenery& scenery, const Snapshot& snapshot, std::size_t pane,
                const QPen& pen) {
    const Experiment& experiment = *snapshot.experiment;
    const Trail& trail = snapshot.trails.at(pane);
    // Where a trail lasts, one lap in full colour is enough.
    const double oldest = scenery.traits().keepsTrail
                              ? std::max(48.0, experiment.solution().period() / experiment.scene().frame)
                              : maxFrames;
    const auto first =
        std::ranges::find_if(trail.points, [&](const Trail::Point& point) { return point.age <= oldest; });
    const double fadingAge = std::min(oldest, static_cast<double>(trailFrames(experiment)));
    const std::vector<QPolygonF> lines = scenery.linesOf({first, trail.points.end()});
    bool hasDots = false;
    for (const QPolygonF& line : lines) {
        hasDots = paintFading(painter, scenery, line, trail, fadingAge, pen) || hasDots;
    }
    return paintTries(painter, scenery, trail, oldest, pen.color()) || hasDots;
}

void paintTrueTrail(QPainter& painter, const Scenery& scenery, const Snapshot& snapshot) {
    for (const QPolygonF& line : scenery.linesOf(snapshot.trails.back().points)) {
        drawClipped(painter, thinned(line), scenery.field(),
                    scenery.look().pen(mixed(colours::ghost, colours::paper, 0.2), 1.4));
    }
}

void paintLastingTrail(QPainter& painter, const Scenery& scenery, const Snapshot& snapshot, std::size_t track,
                       FrameRange frames) {
    const QPen pen =
        track < snapshot.panes.size()
            ? thinPen(scenery.look(), mixed(styleOf(*snapshot.experiment, track).colour, colours::paper,
                                            scenery.traits().hangs ? 0 : 0.7 * paleness))
            : truePen(scenery.look());
    std::vector<Trail::Point> points;
    for (const PathPtr& path : snapshot.paths) {
        points.clear();
        for (const auto& [time, state] : path->pointsWithin(track, frames)) {
            points.push_back({*state});
        }
        for (const QPolygonF& line : scenery.linesOf(points)) {
            drawClipped(painter, thinned(line), scenery.field(), pen);
        }
    }
}

} // namespace driftlab

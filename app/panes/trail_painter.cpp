#include "app/panes/trail_painter.h"

#include <algorithm>
#include <cmath>

namespace driftlab {
namespace {

constexpr double paleness = 0.45; ///< How far the oldest part of a trail has faded.

/// Without points that are too close together to matter.
QPolygonF thinned(const QPolygonF& line) {
    QPolygonF kept;
    for (const QPointF& point : line) {
        if (kept.isEmpty() || &point == &line.back() || !((point - kept.back()).manhattanLength() <= 3)) {
            kept << point;
        }
    }
    return kept;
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

} // namespace

bool paintTrail(QPainter& painter, const Stage& stage, const Snapshot& snapshot, std::size_t pane,
                const QPen& pen) {
    const Experiment& experiment = *snapshot.experiment;
    const Trail& trail = snapshot.trails.at(pane);
    const Look& look = stage.look();
    // Where a trail lasts, one lap in full colour is enough.
    const double oldest = stage.traits().keepsTrail
                              ? std::max(48.0, experiment.solution().period() / experiment.scene().frame)
                              : maxFrames;
    const auto first =
        std::ranges::find_if(trail.points, [&](const Trail::Point& point) { return point.age <= oldest; });
    const QPolygonF line = stage.lineOf({first, trail.points.end()});
    const double dot =
        trail.hasEveryStep
            ? look.px(2.6) * std::clamp(meanSpacing(line, stage.field()) / look.px(3) - 2.5, 0.0, 1.0)
            : 0;
    const bool hasDots = dot > 0.6 * pen.widthF();
    const qsizetype shades = std::min<qsizetype>(8, line.size() - 1);
    for (qsizetype shade = 0; shade < shades; ++shade) {
        const qsizetype from = shade * (line.size() - 1) / shades;
        const qsizetype to = (shade + 1) * (line.size() - 1) / shades;
        const double age = (first + to)->age / std::min(oldest, static_cast<double>(trailFrames(experiment)));
        QPen shaded = pen;
        shaded.setColor(mixed(pen.color(), colours::paper, paleness * std::clamp(age, 0.0, 1.0)));
        drawClipped(painter, thinned(line.sliced(from, to - from + 1)), stage.field(), shaded);
        painter.setPen(Qt::NoPen);
        painter.setBrush(shaded.color());
        for (qsizetype i = from; i < to && hasDots; ++i) {
            if (isInside(stage.field(), line[i])) {
                painter.drawEllipse(line[i], dot, dot);
            }
        }
    }
    return hasDots;
}

void paintTrueTrail(QPainter& painter, const Stage& stage, const Snapshot& snapshot) {
    drawClipped(painter, thinned(stage.lineOf(snapshot.trails.back().points)), stage.field(),
                truePen(stage.look()));
}

void paintLastingTrail(QPainter& painter, const Stage& stage, const Snapshot& snapshot, std::size_t track,
                       FrameRange frames) {
    const QPen pen =
        track < snapshot.panes.size()
            ? stage.look().pen(mixed(styleOf(*snapshot.experiment, track).colour, colours::paper, paleness),
                               1.15)
            : truePen(stage.look());
    std::vector<Trail::Point> points;
    for (const PathPtr& path : snapshot.paths) {
        points.clear();
        for (const State& state : path->within(track, frames)) {
            points.push_back({state});
        }
        drawClipped(painter, thinned(stage.lineOf(points)), stage.field(), pen);
    }
}

} // namespace driftlab

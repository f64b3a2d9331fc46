#include "app/scenery/body_painter.h"

#include "app/look/stamp.h"
#include "core/base/words.h"

#include <cmath>

namespace driftlab {
namespace {

void sayOutOfView(QPainter& painter, const Scenery& scenery, const State& state, const PaneStyle& style) {
    const QPointF body = scenery.bodyAt(state);
    painter.setFont(scenery.look().font());
    scenery.labels().draw(painter, body, 1.4 * scenery.bodyRadius(), Tr::tr("out of view"), style.text(),
                          {scenery.field().center().x() - body.x(), 0});
}

} // namespace

void paintGhost(QPainter& painter, const Scenery& scenery, const State& truth) {
    if (isInside(scenery.field(), scenery.place(truth))) {
        const double reach = 2 * scenery.bodyRadius();
        const QPen pen = scenery.look().pen(colours::ghost, 1.1, Qt::DashLine);
        drawStamp(painter, scenery.place(truth), {-reach, -reach, 2 * reach, 2 * reach},
                  qHashMulti(typeid(scenery).hash_code(), reach, pen.widthF(), pen.color().rgba()),
                  [&](QPainter& own) {
                      own.scale(1.35, 1.35);
                      own.setPen(pen);
                      own.setBrush(faded(colours::ghost, 0.12));
                      scenery.paintBody(own, {});
                  });
    }
}

void paintBody(QPainter& painter, const Scenery& scenery, const PaneContext& context) {
    const State& state = context.moment().drawn;
    const PaneStyle style = context.style();
    const Look& look = scenery.look();
    const QPointF body = scenery.bodyAt(state);
    const bool isOutside = !(lengthOf(body - scenery.place(state)) < scenery.bodyRadius());
    if (isOutside && !context.views.sharesPicture() && !context.moment().isLastPicture) {
        sayOutOfView(painter, scenery, state, style);
    }
    painter.setPen(isOutside ? look.pen(style.colour, 2) : Qt::NoPen);
    painter.setBrush(isOutside ? colours::paper : style.colour);
    scenery.paintBody(painter, body);
    drawMarker(painter, style, body, scenery.bodyRadius() * 0.38, isOutside ? style.colour : colours::paper);
    if (isOutside || !scenery.hasArrow()) {
        return;
    }
    const QLineF arrow = scenery.velocityArrow(state);
    drawArrowWithin(painter, arrow, scenery.field(), look.pen(colours::ink, 1.8));
    if (arrow.length() < look.px(4)) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(colours::ink);
        painter.drawEllipse(arrow.p2(), look.px(2.5), look.px(2.5));
    }
}

void paintRecorded(QPainter& painter, const Scenery& scenery, const PaneContext& context) {
    const Look& look = scenery.look();
    const Comparison& comparison = *context.comparison;
    const Scene& scene = context.experiment().scene();
    const double frameTime = scene.timeOf(context.snapshot.cursor.frame);
    const double now = frameTime + static_cast<double>(context.moment().substep) * context.setup().h;
    const qint64 frames = scenery.traits().keepsTrail
                              ? context.snapshot.localFrame()
                              : std::min(trailFrames(context.experiment()), context.snapshot.localFrame());
    const auto [first, end] = comparison.rowsBetween(frameTime - scene.timeOf(frames), now);
    std::vector<Trail::Point> points;
    for (std::size_t row = first; row < end; row += (end - first) / 2000 + 1) {
        points.push_back(
            {comparison.stateOf(row), (frameTime - comparison.diagnosis.times[row]) / scene.frame});
    }
    std::vector<QPolygonF> lines = scenery.linesOf(points);
    // Bodies that leave no trails still have the one point that the picture follows.
    if (lines.empty()) {
        lines.push_back(scenery.lineOf(points));
    }
    for (const QPolygonF& line : lines) {
        QPointF last;
        for (const QPointF point : line) {
            if (isInside(scenery.field(), point) && lengthOf(point - last) > look.px(9)) {
                drawCross(painter, last = point, look.px(2.5), look.pen(colours::ink, 1.1));
            }
        }
    }
    if (first < end && now - comparison.diagnosis.times[end - 1] < 0.999 * scene.frame) {
        if (const QPointF point = scenery.place(comparison.stateOf(end - 1));
            isInside(scenery.field(), point)) {
            drawRecordedMark(painter, point, scenery.field(), look);
        }
    }
}

} // namespace driftlab

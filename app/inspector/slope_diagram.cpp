#include "app/inspector/slope_diagram.h"

#include "app/inspector/step_diagram.h"
#include "core/base/numbers.h"
#include "core/base/words.h"

namespace driftlab {
namespace {

/// What there is to draw, in the variables' own units.
struct Sketch {
    struct Stroke {
        Vector from;
        Vector to;
        std::size_t line;
        bool isSlope;
    };
    std::vector<Vector> truth;
    std::vector<Stroke> arrows;
    Box extent;
};

Sketch sketchOf(const Experiment& experiment, const WorkedStep& step) {
    constexpr int samples = 24;
    const auto pointOf = [&](const Vector& x, double time) {
        return experiment.dynamics().dimension == 1 ? Vector(time, x.x, 0) : Vector(x.x, x.y, 0);
    };
    Sketch sketch{{pointOf(step.before.x, step.time)}};
    std::optional<State> state = step.before;
    for (int i = 0; i < samples && step.truth && state; ++i) {
        state = experiment.solution().flow(*state, step.time + step.h * i / samples, step.h / samples);
        sketch.truth.push_back(
            pointOf(state.value_or(*step.truth).x, step.time + step.h * (i + 1) / samples));
    }

    for (std::size_t line = 0; line < step.lines.size(); ++line) {
        const WorkedLine& worked = step.lines[line];
        for (const auto& [at, time, slope] : worked.forces) {
            sketch.arrows.push_back(
                {pointOf(at.x, time), pointOf(at.x + slope * (step.h / 4), time + step.h / 4), line, true});
        }
        if (worked.after != (line == 0 ? step.before : step.lines[line - 1].after)) {
            sketch.arrows.push_back(
                {sketch.truth.front(), pointOf(worked.after.x, step.time + step.h), line, false});
        }
    }
    for (const Vector& point : sketch.truth) {
        sketch.extent.include(point);
    }
    for (const Sketch::Stroke& arrow : sketch.arrows) {
        sketch.extent.include(arrow.from);
        sketch.extent.include(arrow.to);
    }
    return sketch;
}

} // namespace

void paintSlopeDiagram(QPainter& painter, const PaneContext& context, const WorkedStep& step,
                       std::size_t linesDone) {
    const PainterScope scope(painter);
    const Look& look = context.look;
    const Sketch sketch = sketchOf(context.experiment(), step);
    const QRectF room = context.area.adjusted(look.px(34), look.px(20), -look.px(34), -look.px(52));
    const QPointF size(std::max(sketch.extent.half().x, 1e-300), std::max(sketch.extent.half().y, 1e-300));
    const auto place = [&](const Vector& point) {
        const Vector offset = point - sketch.extent.centre();
        return room.center() +
               QPointF(offset.x / size.x() * room.width(), -offset.y / size.y() * room.height()) / 2;
    };
    painter.setClipRect(context.area, Qt::IntersectClip);

    QPolygonF truth;
    std::ranges::transform(sketch.truth, std::back_inserter(truth), place);
    drawClipped(painter, truth, context.area, look.pen(colours::ink, 1.2, Qt::DashLine));
    if (step.truth) {
        painter.setPen(look.pen(colours::ghost, 1.4));
        painter.setBrush(faded(colours::ghost, 0.15));
        painter.drawEllipse(truth.back(), look.px(6.5), look.px(6.5));
    }
    for (const auto& [from, to, line, isSlope] : sketch.arrows) {
        if (const QLineF arrow(place(from), place(to));
            line < linesDone && isInside(context.area, arrow.p1()) && isInside(context.area, arrow.p2())) {
            const QColor colour = isSlope ? colours::accent : context.style().colour;
            drawArrow(painter, arrow.p1(), arrow.p2(), look.pen(colour, isSlope ? 1.3 : 2.6));
            drawLineBadge(painter,
                          (isSlope ? arrow.p2() : arrow.center()) + QPointF(0, look.px(isSlope ? -13 : 13)),
                          line, colour, look);
        }
    }
    painter.setPen(look.pen(colours::ink, 1.5));
    painter.setBrush(colours::paper);
    painter.drawEllipse(truth.front(), look.px(3), look.px(3));

    const Dynamics& dynamics = context.experiment().dynamics();
    painter.setFont(look.font());
    drawLabel(painter, context.area.bottomRight() - QPointF(look.px(10), look.px(3)),
              Qt::AlignRight | Qt::AlignBottom,
              Tr::tr("%1 across, %2 up")
                  .arg(dynamics.dimension == 1 ? "t" : dynamics.layout.axisName(0),
                       dynamics.layout.axisName(dynamics.dimension == 1 ? 0 : 1)),
              colours::muted);
    if (linesDone == step.lines.size() && step.truth) {
        painter.setFont(look.font(1, QFont::Bold));
        drawTag(painter, {room.center().x(), room.bottom() + look.px(24)}, context.area,
                Tr::tr("this step misses by %1").arg(readableText(distance(step.after(), *step.truth), 2)),
                colours::ink);
    }
}

} // namespace driftlab

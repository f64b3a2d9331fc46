#include "app/models/equations/curves_scenery.h"

#include "app/look/drawing.h"
#include "app/scenery/pane_context.h"

namespace driftlab {

Scenery::Traits CurvesScenery::traits() const {
    Traits traits = TraceScenery::traits();
    traits.isDraggable = false;
    traits.hasDrawings = false;
    return traits;
}

std::vector<double> CurvesScenery::valuesOf(const State& state) const {
    const Layout& layout = experiment().dynamics().layout;
    std::vector<double> values;
    for (const int slot : layout.slotsOfY()) {
        // A track that has ended has no further variables.
        values.push_back(std::isnan(state.x.x) ? notANumber : state.at(slot, layout.dimension()));
    }
    return values;
}

Box CurvesScenery::boxOf(const State& state) const {
    Box box;
    for (const double value : valuesOf(state)) {
        box.include(Vector(0, value, 0));
    }
    return box;
}

std::vector<QPolygonF> CurvesScenery::linesOf(std::span<const Trail::Point> trail) const {
    std::vector<QPolygonF> lines(experiment().dynamics().layout.slotsOfY().size());
    for (const auto& [state, age] : trail) {
        if (age > setup().traceFrames + 1e-6) {
            continue;
        }
        for (auto line = lines.begin(); const double value : valuesOf(state)) {
            *line++ << QPointF(head() - age * pixelsPerFrame(), heightOf(value));
        }
    }
    return lines;
}

void CurvesScenery::paintTruth(QPainter& painter, const State& truth) const {
    painter.setPen(look().pen(colours::ghost, 1.1, Qt::DashLine));
    painter.setBrush(Qt::NoBrush);
    for (const double value : valuesOf(truth)) {
        if (const QPointF place(head(), heightOf(value)); isInside(field(), place)) {
            painter.drawEllipse(place, 1.6 * bodyRadius(), 1.6 * bodyRadius());
        }
    }
}

void CurvesScenery::paintElements(QPainter& painter, const PaneContext& context) const {
    const QStringList names = experiment().dynamics().layout.namesOf(Layout::Role::Variable);
    const std::vector<double> values = valuesOf(context.moment().drawn);
    const QRectF room = plot();
    painter.setFont(look().font(1.1, QFont::Bold));
    for (qsizetype i = 0; i < names.size(); ++i) {
        const double height = heightOf(values[i]);
        const QPointF place(head(), std::clamp(height, room.top(), std::max(room.top(), room.bottom())));
        if (std::isnan(height)) {
            continue;
        }
        drawPaneMarker(painter, context.style(), place, bodyRadius());
        if (!context.views.sharesPicture() || context.pane == context.selected) {
            labels().draw(painter, place, 1.6 * bodyRadius(), names[i].left(24), colours::ink, {1, 0});
        }
    }
}

} // namespace driftlab

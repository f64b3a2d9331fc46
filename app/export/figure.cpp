#include "app/export/figure.h"

#include "app/panes/pane_painter.h"
#include "app/panes/swarm_painter.h"

namespace driftlab {

ChartOptions FigureSource::optionsOf(const QString& chart) const {
    return {.kindId = chart,
            .showsTheory = explainer.views().showsTheory,
            .valueZoom = valueAxes.contains(chart) ? std::optional(valueAxes.at(chart)) : std::nullopt,
            .lastFrame = snapshot.localFrame(),
            .recorded = comparison};
}

Projection projectionIn(const PaneArrangement& panes, const PaneContext& context, double density) {
    if (!context.views.hasScenery()) {
        return {};
    }
    const QRectF picture =
        context.views.sharesPicture()
            ? panes.picture
            : PaneLayout(context.experiment(), context.views, context.area, context.look).picture;
    return swarmProjection(*sceneryFor(context, picture), density);
}

} // namespace driftlab

#include "app/panes/stages/fountain_stage.h"
#include "app/panes/stages/landscape_stage.h"
#include "app/panes/stages/orbit_stage.h"
#include "app/panes/stages/pendulum_stage.h"
#include "app/panes/stages/spring_stage.h"

namespace driftlab {

std::unique_ptr<Stage> makeStage(const StageSetup& setup) {
    const QString& painter = setup.experiment->system().painter;
    if (painter == u"spring" && setup.experiment->scene().system.dimension == 1) {
        return std::make_unique<HangingSpringStage>(setup);
    }
    if (painter == u"spring") {
        return std::make_unique<SpringStage>(setup);
    }
    if (painter == u"fountain") {
        return std::make_unique<FountainStage>(setup);
    }
    if (painter == u"orbit") {
        return std::make_unique<OrbitStage>(setup);
    }
    if (painter == u"pendulum") {
        return std::make_unique<PendulumStage>(setup);
    }
    if (painter == u"landscape" && setup.experiment->scene().system.dimension == 1) {
        return std::make_unique<LandscapeStage>(setup);
    }
    return std::make_unique<Stage>(setup);
}

} // namespace driftlab

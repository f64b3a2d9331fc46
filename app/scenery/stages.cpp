#include "app/scenery/double_pendulum_stage.h"
#include "app/scenery/field_stage.h"
#include "app/scenery/fountain_stage.h"
#include "app/scenery/landscape_stage.h"
#include "app/scenery/orbit_stage.h"
#include "app/scenery/pendulum_stage.h"
#include "app/scenery/phase_stage.h"
#include "app/scenery/spring_stage.h"
#include "core/swarm/landmarks.h"

#include "app/scenery/bodies_stage.h"
#include <typeinfo>

namespace driftlab {

std::unique_ptr<Stage> makeStage(const Experiment& experiment, View view) {
    const System& system = experiment.system();
    const bool isLine = experiment.dynamics().dimension == 1;
    if (system.painter == u"bodies") {
        return std::make_unique<BodiesStage>(experiment);
    }
    // The picture of first-order equations is their phase portrait already.
    if (system.painter == u"field" && !isLine) {
        return std::make_unique<FieldStage>(experiment);
    }
    if (system.painter == u"field" && !needsPhasePlane(experiment)) {
        return std::make_unique<SlopeTraceStage>(experiment);
    }
    if (view == View::Phase || needsPhasePlane(experiment)) {
        return std::make_unique<PhaseStage>(experiment);
    }
    // A swarm is binned by x, and so lies in the plane of the two angles.
    if (system.painter == u"double-pendulum" && !experiment.scene().swarm) {
        return std::make_unique<DoublePendulumStage>(experiment);
    }
    if (system.painter == u"spring" && isLine) {
        return std::make_unique<HangingSpringStage>(experiment);
    }
    if (system.painter == u"spring") {
        return std::make_unique<SpringStage>(experiment);
    }
    if (system.painter == u"fountain") {
        return std::make_unique<FountainStage>(experiment);
    }
    if (system.painter == u"orbit" && !isLine) {
        return std::make_unique<OrbitStage>(experiment);
    }
    if (system.painter == u"pendulum") {
        return std::make_unique<PendulumStage>(experiment);
    }
    // The potential of a force that is the same everywhere is a plain slope, and no landscape.
    if (system.painter == u"landscape" && isLine && system.hasEnergy &&
        system.acceleration.names().contains("x") && experiment.dynamics().walls.empty()) {
        return std::make_unique<LandscapeStage>(experiment);
    }
    return isLine ? std::make_unique<TraceStage>(experiment) : std::make_unique<Stage>(experiment);
}

QString subjectOf(const Experiment& experiment, View view) {
    const std::unique_ptr<Stage> stage = makeStage(experiment, view);
    const Stage& kind = *stage;
    return typeid(kind).name() + experiment.system().id + QString::number(experiment.dynamics().dimension) +
           experiment.scene().system.variables.join(u' ') +
           (experiment.bodies() != nullptr
                ? QString::number(experiment.scene().system.bodies->centre.value_or(-1))
                : QString());
}

} // namespace driftlab

#include "app/scenery/double_pendulum_scenery.h"
#include "app/scenery/field_scenery.h"
#include "app/scenery/fountain_scenery.h"
#include "app/scenery/landscape_scenery.h"
#include "app/scenery/orbit_scenery.h"
#include "app/scenery/pendulum_scenery.h"
#include "app/scenery/phase_scenery.h"
#include "app/scenery/spring_scenery.h"
#include "core/swarm/landmarks.h"

#include "app/scenery/bodies_scenery.h"
#include <typeinfo>

namespace driftlab {

std::unique_ptr<Scenery> makeScenery(const Experiment& experiment, View view) {
    const System& system = experiment.system();
    const bool isLine = experiment.dynamics().dimension == 1;
    if (system.painter == u"bodies") {
        return std::make_unique<BodiesScenery>(experiment);
    }
    // The picture of first-order equations is their phase portrait already.
    if (system.painter == u"field" && !isLine) {
        return std::make_unique<FieldScenery>(experiment);
    }
    if (system.painter == u"field" && !needsPhasePlane(experiment)) {
        return std::make_unique<SlopeTraceScenery>(experiment);
    }
    if (view == View::Phase || needsPhasePlane(experiment)) {
        return std::make_unique<PhaseScenery>(experiment);
    }
    // A swarm is binned by x, and so lies in the plane of the two angles.
    if (system.painter == u"double-pendulum" && !experiment.scene().swarm) {
        return std::make_unique<DoublePendulumScenery>(experiment);
    }
    if (system.painter == u"spring" && isLine) {
        return std::make_unique<HangingSpringScenery>(experiment);
    }
    if (system.painter == u"spring") {
        return std::make_unique<SpringScenery>(experiment);
    }
    if (system.painter == u"fountain") {
        return std::make_unique<FountainScenery>(experiment);
    }
    if (system.painter == u"orbit" && !isLine) {
        return std::make_unique<OrbitScenery>(experiment);
    }
    if (system.painter == u"pendulum") {
        return std::make_unique<PendulumScenery>(experiment);
    }
    // The potential of a force that is the same everywhere is a plain slope, and no landscape.
    if (system.painter == u"landscape" && isLine && system.hasEnergy && experiment.dynamics().reads("x") &&
        experiment.dynamics().walls.empty()) {
        return std::make_unique<LandscapeScenery>(experiment);
    }
    return isLine ? std::make_unique<TraceScenery>(experiment) : std::make_unique<Scenery>(experiment);
}

QString subjectOf(const Experiment& experiment, View view) {
    const std::unique_ptr<Scenery> scenery = makeScenery(experiment, view);
    const Scenery& kind = *scenery;
    return typeid(kind).name() + experiment.system().id + QString::number(experiment.dynamics().dimension) +
           experiment.scene().system.variables.join(u' ') +
           (experiment.bodies() != nullptr
                ? QString::number(experiment.scene().system.bodies->centre.value_or(-1))
                : QString());
}

} // namespace driftlab

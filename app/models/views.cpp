#include "app/models/bodies/bodies_view.h"
#include "app/models/equations/equations_view.h"
#include "app/models/particle/particle_view.h"

namespace driftlab {

const ModelView& viewOf(const Experiment& experiment) {
    static const ParticleView particle;
    static const EquationsView equations;
    static const BodiesView bodies;
    static const std::map<QString, const ModelView*> views{
        {"particle", &particle}, {"equations", &equations}, {"bodies", &bodies}};
    return *views.at(experiment.system().model);
}

} // namespace driftlab

#include "core/models/bodies/bodies_model.h"
#include "core/models/equations/equations_model.h"
#include "core/models/particle/particle_model.h"

namespace driftlab {

const Model& modelOf(const System& system) {
    static const ParticleModel particle;
    static const EquationsModel equations;
    static const BodiesModel bodies;
    static const std::map<QString, const Model*> models{
        {"particle", &particle}, {"equations", &equations}, {"bodies", &bodies}};
    return *models.at(system.model);
}

const SystemForm& formOf(const System& system) {
    return modelOf(system);
}

} // namespace driftlab

#include "core/model/solution.h"

#include "core/base/words.h"
#include "core/model/kepler_solution.h"
#include "core/model/spring_solution.h"

namespace driftlab {

std::vector<State> Solution::outline() const {
    std::vector<State> states;
    for (int i = 0; i <= outlinePoints; ++i) {
        if (const std::optional<State> state = at(period() * i / outlinePoints)) {
            states.push_back(*state);
        }
    }
    return states;
}

QString Solution::warning(double /*frame*/, int /*substeps*/) const {
    return {};
}

std::unique_ptr<Solution> makeSolution(const System& system, const SystemSetup& setup) {
    const auto& values = setup.parameters;
    if (system.solver == u"spring") {
        return std::make_unique<SpringSolution>(setup.initial, values.at("k"), values.at("mass"),
                                                values.at("damping"));
    }
    if (system.solver == u"kepler") {
        return std::make_unique<KeplerSolution>(setup.initial, values.at("gm"));
    }
    throw InputError(unknownWordMessage(system.solver, {"spring", "kepler"}));
}

} // namespace driftlab

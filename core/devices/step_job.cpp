#include "core/devices/step_job.h"

#include "core/compiler/interpreter.h"
#include "core/coupling/passes.h"

namespace driftlab {

Record recordOf(const StepJob& job, const StateVector& state, double time) {
    const Layout& layout = job.step->layout;
    const auto& [every, element, summed] = job.sampling;
    Record record{state};
    if (element) {
        const double* first = &state[layout.indexOf(0, *element)];
        record.state = {first, first + layout.motionSize()};
    }
    if (summed != nullptr) {
        const StateVector motion(state.begin(),
                                 state.begin() + qsizetype{layout.motionSize()} * layout.elements());
        const StateVector shares = job.state->shape().precision == Precision::Float32
                                       ? Interpreter<float>(*summed, job.parameters).step(motion, time)
                                       : Interpreter<double>(*summed, job.parameters).step(motion, time);
        record.sums = outputLayout(*summed).sumsIn(shares);
    }
    return record;
}

} // namespace driftlab

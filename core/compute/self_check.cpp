#include "core/compute/self_check.h"

#include "core/compute/cpu_device.h"
#include "core/rule/compiler.h"
#include "core/rule/parser.h"

namespace driftlab {

bool passesSelfCheck(Device& device, Precision precision) {
    const Program program = compileRule(parseRule("v -= x*h/length(x)^3; x += v*h"), {.dimension = 3}).step;
    const Leg leg{.program = &program,
                  .precision = precision,
                  .start = {{1, 0.1, 0.2}, {0.1, 0.9, -0.3}},
                  .stride = {.interval = 0.05, .steps = 20}};
    try {
        const double error =
            distance(device.dispatch({&leg, 1})[0].end, CpuDevice().dispatch({&leg, 1})[0].end);
        return error < (precision == Precision::Float64 ? 1e-13 : 1e-5);
    } catch (const DeviceError&) {
        return false;
    }
}

} // namespace driftlab

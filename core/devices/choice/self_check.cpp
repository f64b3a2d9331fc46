#include "core/devices/choice/self_check.h"

#include "core/compiler/compiler.h"
#include "core/compiler/fusion.h"
#include "core/devices/cpu/cpu_device.h"
#include "core/language/parser.h"

namespace driftlab {

bool passesSelfCheck(Device& device, Precision precision) {
    const Step step =
        compileRule(parseRule("v -= x*h/length(x)^3; x += v*h"), {Layout::ofBodies(3)}).asStep();
    const auto endOn = [&](Device& runner) {
        const std::unique_ptr<StateBuffer> state =
            runner.makeState(step, precision, {1, 0.1, 0.2, 0.1, 0.9, -0.3});
        const StepJob job{.step = &step, .state = state.get(), .range = {.interval = 0.05, .steps = 20}};
        runner.advance({&job, 1});
        return step.layout.motionOf(runner.stateIn(*state));
    };
    CpuDevice cpu;
    return distance(endOn(device), endOn(cpu)) < (precision == Precision::Float64 ? 1e-13 : 1e-5);
}

bool replaysExactly(Device& device, Precision precision) {
    // Verlet's second force serves the next step, so a run's first step is compiled apart from its others.
    const Rule verlet = parseRule("a = accel(x, v); x += v*h + a*(h*h/2); v += (a + accel(x, v))*(h/2)");
    const CompiledMethod method =
        fuse(compileRule(verlet, {Layout::ofBodies(2), {}, ratesOf(parseFormula("-x/length(x)^3"))}), {});
    const BufferShape shape{method.layout, precision, 64};
    QByteArray start;
    for (int i = 0; i < shape.count * shape.columns(); ++i) {
        const double value = 1 + std::sin(i) / 4;
        const auto single = static_cast<float>(value);
        start.append(precision == Precision::Float32 ? reinterpret_cast<const char*>(&single)
                                                     : reinterpret_cast<const char*>(&value),
                     bytesPerReal(precision));
    }
    const auto run = [&](std::initializer_list<qint64> pieces) {
        const std::unique_ptr<StateBuffer> buffer = device.makeCopies(shape, start);
        std::vector<StepJob> jobs;
        for (const qint64 steps : pieces) {
            jobs.push_back(
                {.step = &method, .state = buffer.get(), .range = {.interval = 0.05, .steps = steps}});
        }
        device.advance(jobs);
        return device.read(*buffer);
    };
    // A kernel may take 64 steps at a time, and the rest one by one.
    const QByteArray whole = run({140});
    return whole != start && whole == run({1, 65, 2, 72});
}

} // namespace driftlab

#include "core/compiler/carry.h"
#include "core/compiler/reuse.h"
#include <set>

namespace driftlab {

namespace {

/// The last results on the way from the state that the step before also has.
std::vector<Reuse::Carry> carriesOf(const Program& step) {
    const std::vector<std::optional<Register>> next = successors(step, false);
    std::set<Register> read(step.outputs.begin(), step.outputs.end());
    for (Register result = input::count; result < next.size(); ++result) {
        if (!next[result]) {
            std::ranges::copy(step.instructions[result - input::count].operands(),
                              std::inserter(read, read.end()));
        }
    }
    std::vector<Reuse::Carry> carries;
    for (const Register result : read) {
        if (result >= input::count && next[result].value_or(result) != result &&
            step.instructions[result - input::count].operation != Operation::Argument) {
            carries.push_back({result, *next[result]});
        }
    }
    return carries;
}

} // namespace

CompiledMethod carryingForces(CompiledMethod method, int mostSlots) {
    const int size = method.layout.size();
    const std::vector<Reuse::Carry> carries =
        method.checkedStep.hasLoops() ? std::vector<Reuse::Carry>() : carriesOf(method.checkedStep);
    if (carries.empty() || size + std::ssize(carries) > mostSlots) {
        return method;
    }
    Program first = method.checkedStep;
    Program later = method.checkedStep;
    first.outputs.clear();
    std::map<Register, Register> slotOf;
    for (const auto& [target, source] : carries) {
        slotOf[target] = static_cast<Register>(input::state + size + first.outputs.size());
        later.outputs.insert(later.outputs.begin() + slotOf[target], source);
        first.outputs.push_back(target);
    }
    const auto redirect = [&](Register& source) {
        source = slotOf.contains(source) ? slotOf.at(source) : source;
    };
    std::ranges::for_each(later.outputs, redirect);
    for (Instruction& instruction : later.instructions) {
        redirect(instruction.a);
        redirect(instruction.b);
        redirect(instruction.c);
    }

    ProgramBuilder builder;
    Symbols start = symbolsOf(builder, builder.splice(method.start, programInputs()));
    std::ranges::copy(stepFrom(builder, first, start, {builder, input::t}, {builder, input::h}),
                      std::back_inserter(start));
    method.start = builder.finish(valueOf(start), method.layout.dimension());
    method.layout.add(field::carriedForce, static_cast<int>(carries.size()), Layout::Role::Memory);
    ProgramBuilder stepBuilder;
    setStep(method, stepBuilder, stepBuilder.splice(later, programInputs()));
    return method;
}

} // namespace driftlab

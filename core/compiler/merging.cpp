#include "core/compiler/merging.h"

#include "core/compiler/fusion.h"
#include "core/compiler/symbol.h"
#include <bit>

namespace driftlab {
namespace {

/// A slot goes out as `sum`, which is a product added to something, and comes in only to have the same
/// product added in `reader`.
struct HalfSteps {
    Register sum;
    Register reader;
};

std::optional<HalfSteps> halfStepsOf(const Program& step, Register slot,
                                     std::span<const std::optional<Register>> next) {
    const auto readsSlot = [slot](const Instruction& instruction) {
        return std::ranges::count(instruction.operands(), slot) > 0;
    };
    const Register sum = step.outputs[slot - input::state];
    if (sum < input::count || std::ranges::count_if(step.instructions, readsSlot) != 1 ||
        std::ranges::count(step.outputs, slot) > 0) {
        return std::nullopt;
    }
    const auto first = std::ranges::find_if(step.instructions, readsSlot);
    const Instruction& last = step.instructions[sum - input::count];
    if (first->operation != Operation::MultiplyAdd || last.operation != Operation::MultiplyAdd ||
        first->c != slot || next[first->a] != last.a || next[first->b] != last.b) {
        return std::nullopt;
    }
    return HalfSteps{sum, static_cast<Register>(input::count + (first - step.instructions.begin()))};
}

/// The step with each reader taken from its slot of `keptIn`, and the next values of those as further
/// outputs.
Program withDoubledTerms(const Program& step, const std::vector<HalfSteps>& found,
                         const std::map<Register, Register>& keptIn) {
    ProgramBuilder builder;
    Value moved = programInputs();
    for (const auto& [operation, a, b, c, bits] : step.instructions) {
        if (const auto kept = keptIn.find(static_cast<Register>(moved.size())); kept != keptIn.end()) {
            moved.push_back(kept->second);
        } else if (operation == Operation::Constant) {
            moved.push_back(builder.constant(std::bit_cast<double>(bits)));
        } else {
            moved.push_back(builder.apply(operation, moved[a], moved[b], moved[c]));
        }
    }
    Value outputs;
    for (const Register output : step.outputs) {
        outputs.push_back(moved[output]);
    }
    for (const HalfSteps& halves : found) {
        const Instruction& last = step.instructions[halves.sum - input::count];
        const Symbol twice = Symbol(builder, moved[last.a]) * 2.0 * Symbol(builder, moved[last.b]);
        outputs.push_back((Symbol(builder, moved[last.c]) + twice).id());
    }
    return builder.finish(outputs, step.dimension);
}

} // namespace

Step mergingHalfSteps(const Step& step, std::span<const double> parameters) {
    const Program& program = step.advance;
    if (program.hasLoops()) {
        return step;
    }
    const std::vector<std::optional<Register>> next = successors(program, true);
    std::vector<HalfSteps> found;
    for (int slot = 0; slot < step.layout.size(); ++slot) {
        if (const std::optional<HalfSteps> halves = halfStepsOf(program, input::state + slot, next)) {
            found.push_back(*halves);
        }
    }
    if (found.empty() || step.layout.size() + std::ssize(found) > maxStateSize) {
        return step;
    }

    Step merged{step.layout};
    auto kept = static_cast<Register>(input::state + merged.layout.add(field::halfStep,
                                                                       static_cast<int>(found.size()),
                                                                       Layout::Role::Memory));
    Program first = program;
    first.outputs.clear();
    std::map<Register, Register> keptIn;
    for (const HalfSteps& halves : found) {
        first.outputs.push_back(halves.reader);
        keptIn[halves.reader] = kept++;
    }
    // Fusing again puts the 2 among the factors that no step changes.
    merged.advance = fuse(withDoubledTerms(program, found, keptIn), parameters);

    ProgramBuilder builder;
    Symbols start = symbolsOf(builder, builder.splice(step.start, programInputs()));
    std::ranges::copy(stepFrom(builder, first, start, {builder, input::t}, {builder, input::h}),
                      std::back_inserter(start));
    merged.start = builder.finish(valueOf(start), program.dimension);
    return merged;
}

} // namespace driftlab

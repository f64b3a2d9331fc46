#include "core/compiler/reuse.h"

#include <algorithm>
#include <map>
#include <optional>

namespace driftlab {
std::vector<std::optional<Register>> successors(const Program& step, bool keepsStep) {
    std::map<Instruction, Register> known;
    for (std::size_t i = 0; i < step.instructions.size(); ++i) {
        known[step.instructions[i]] = static_cast<Register>(input::count + i);
    }
    std::vector<std::optional<Register>> next(input::count + step.instructions.size());
    std::copy_n(step.outputs.begin(), std::min<std::size_t>(step.outputs.size(), maxStateSize),
                &next[input::state]);
    for (Register source = input::mass; source < input::count; ++source) {
        next[source] =
            source == input::t || (source == input::h && !keepsStep) ? std::nullopt : std::optional(source);
    }
    for (std::size_t i = 0; i < step.instructions.size(); ++i) {
        const Instruction& instruction = step.instructions[i];
        const std::vector<Register> operands = instruction.operands();
        if (std::ranges::all_of(operands, [&](Register operand) { return next[operand].has_value(); })) {
            std::array<Register, 3> later{};
            std::ranges::transform(operands, later.begin(), [&](Register operand) { return *next[operand]; });
            const auto found =
                known.find({instruction.operation, later[0], later[1], later[2], instruction.constantBits});
            next[input::count + i] = found == known.end() ? std::nullopt : std::optional(found->second);
        }
    }
    return next;
}

namespace {

/// What only goes into slots of the state that no step reads, as leapfrog's v does when the force ignores it.
std::vector<bool> findLastOnly(const Program& step, const Reuse& reuse) {
    std::vector<bool> isLastOnly(reuse.isFirstOnly.size(), true);
    const auto need = [&](Register source) {
        isLastOnly[source < step.outputs.size() && source < input::t ? step.outputs[source] : source] = false;
    };
    for (const Instruction& instruction : step.instructions) {
        for (const Register operand : instruction.operands()) {
            if (operand < input::t) {
                need(operand);
            }
        }
    }
    for (const Register output : step.outputs) {
        if (output < input::t) {
            need(output);
        }
    }
    for (const Reuse::Carry& carry : reuse.carries) {
        need(carry.source);
    }
    for (std::size_t source = isLastOnly.size(); source-- > input::count;) {
        for (const Register operand : step.instructions[source - input::count].operands()) {
            isLastOnly[operand] = isLastOnly[operand] && isLastOnly[source];
        }
    }
    return isLastOnly;
}

} // namespace

Reuse findReuse(const Program& step) {
    if (step.hasLoops()) {
        return noReuse(step);
    }
    const std::vector<std::optional<Register>> next = successors(step, true);
    const auto firstVarying = static_cast<Register>(input::count + step.invariantCount);
    Reuse reuse = noReuse(step);
    std::vector<bool> isRead(next.size());
    for (Register source = firstVarying; source < next.size(); ++source) {
        reuse.isFirstOnly[source] = next[source].has_value();
        if (next[source] && next[*next[source]]) {
            // It would be carried from something that is itself no longer computed.
            return noReuse(step);
        }
        for (const Register operand : step.instructions[source - input::count].operands()) {
            isRead[operand] = isRead[operand] || !next[source];
        }
    }
    for (Register source = firstVarying; source < next.size(); ++source) {
        if (next[source] && (isRead[source] || std::ranges::count(step.outputs, source) > 0)) {
            reuse.carries.push_back({source, *next[source]});
        }
    }
    reuse.isLastOnly = findLastOnly(step, reuse);
    return reuse;
}

} // namespace driftlab

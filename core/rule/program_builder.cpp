#include "core/rule/program_builder.h"

#include <QtGlobal>

#include <array>
#include <bit>
#include <numeric>

namespace driftlab {
Register ProgramBuilder::constant(double value) {
    return add({.constantBits = std::bit_cast<std::uint64_t>(value)});
}

Register ProgramBuilder::apply(Operation operation, Register a, Register b, Register c) {
    const Instruction instruction{operation, a, b, c};
    Q_ASSERT(operation != Operation::Constant && std::max({a, b, c}) < input::count + size());
    std::array<double, 3> values{};
    std::size_t index = 0;
    for (const Register operand : instruction.operands()) {
        const std::optional<double> value = constantIn(operand);
        if (!value) {
            return add(instruction);
        }
        values.at(index++) = *value;
    }
    return constant(evaluate(operation, values[0], values[1], values[2]));
}

std::optional<double> ProgramBuilder::constantIn(Register source) const {
    if (source < input::count || instructions_[source - input::count].operation != Operation::Constant) {
        return std::nullopt;
    }
    return std::bit_cast<double>(instructions_[source - input::count].constantBits);
}

Register ProgramBuilder::add(const Instruction& instruction) {
    const auto [entry, isNew] = known_.try_emplace(instruction, static_cast<Register>(input::count + size()));
    if (isNew) {
        instructions_.push_back(instruction);
        operationCount_ += weightOf(instruction.operation);
    }
    return entry->second;
}

Program ProgramBuilder::finish(const std::vector<Register>& outputs, int dimension) const {
    const std::size_t registers = input::count + size();
    std::vector<bool> needed(registers);
    for (const Register output : outputs) {
        needed[output] = true;
    }
    for (std::size_t r = registers; r-- > input::count;) {
        for (const Register operand : instructions_[r - input::count].operands()) {
            needed[operand] = needed[operand] || needed[r];
        }
    }

    std::vector<bool> varies(registers);
    std::fill_n(varies.begin(), input::h, true);
    for (std::size_t r = input::count; r < registers; ++r) {
        for (const Register operand : instructions_[r - input::count].operands()) {
            varies[r] = varies[r] || varies[operand];
        }
    }

    Program program{.dimension = dimension};
    std::vector<Register> moved(registers);
    std::iota(moved.begin(), moved.begin() + input::count, 0);
    for (const bool varying : {false, true}) {
        program.invariantCount = program.instructions.size();
        for (std::size_t r = input::count; r < registers; ++r) {
            if (needed[r] && varies[r] == varying) {
                const Instruction& old = instructions_[r - input::count];
                moved[r] = static_cast<Register>(input::count + program.instructions.size());
                program.instructions.push_back(
                    {old.operation, moved[old.a], moved[old.b], moved[old.c], old.constantBits});
            }
        }
    }
    for (const Register output : outputs) {
        program.outputs.push_back(moved[output]);
    }
    return program;
}

} // namespace driftlab

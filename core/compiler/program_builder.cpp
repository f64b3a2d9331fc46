#include "core/compiler/program_builder.h"

#include <QtGlobal>

#include <array>
#include <bit>
#include <numeric>
#include <utility>

namespace driftlab {

Value argumentsOf(std::span<const Instruction> instructions, Register gather) {
    const Instruction* argument = &instructions[instructions[gather - input::count].a - input::count];
    Value arguments{argument->a};
    while (argument->constantBits > 0) {
        argument = &instructions[argument->b - input::count];
        arguments.insert(arguments.begin(), argument->a);
    }
    return arguments;
}

Value ProgramBuilder::gather(const Term& term, const Value& arguments) {
    Q_ASSERT(coupling_ && std::ssize(arguments) == term.arguments && term.results <= Term::Stiffness);
    Register last = arguments.at(0);
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        last = add({Operation::Argument, arguments[i], last, 0, i});
    }
    last = add({Operation::Gather, last, 0, 0, indexOf(term)});
    Value results;
    for (std::uint64_t i = 0; std::cmp_less(i, term.results); ++i) {
        results.push_back(add({Operation::Gathered, last, 0, 0, i}));
    }
    return results;
}

std::uint64_t ProgramBuilder::indexOf(const Term& term) {
    const std::uint64_t index = std::ranges::find(terms_, term) - terms_.begin();
    if (index == terms_.size()) {
        terms_.push_back(term);
    }
    return index;
}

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

Value ProgramBuilder::splice(const Program& program, const Value& inputs) {
    Q_ASSERT(inputs.size() == input::count);
    Value moved = inputs;
    coupling_ = program.coupling ? program.coupling : coupling_;
    for (const auto& [operation, a, b, c, bits] : program.instructions) {
        const auto operand = [&, count = operandCount(operation)](int place, Register source) {
            return place < count ? moved[source] : 0;
        };
        const Instruction copy{operation, operand(0, a), operand(1, b), operand(2, c), bits};
        if (operation == Operation::Variable || operation >= Operation::Assign) {
            moved.push_back(addToLoop(copy));
        } else if (operation == Operation::Gather) {
            moved.push_back(add({operation, copy.a, 0, 0, indexOf(program.terms[bits])}));
        } else if (operation == Operation::Constant || operation == Operation::Argument ||
                   operation == Operation::Gathered) {
            moved.push_back(add(copy));
        } else {
            moved.push_back(apply(operation, copy.a, copy.b, copy.c));
        }
    }
    Value outputs;
    for (const Register output : program.outputs) {
        outputs.push_back(moved[output]);
    }
    return outputs;
}

ProgramBuilder::LoopEnd ProgramBuilder::loop(const Value& first, int mostRounds,
                                             const std::function<Round(const Value&)>& body) {
    Q_ASSERT(mostRounds > 0);
    const Register one = constant(1);
    Value variables = first;
    variables.insert(variables.end(), {constant(0), one});
    for (Register& variable : variables) {
        variable = addToLoop({Operation::Variable, variable});
    }
    const Register count = variables[first.size()];
    const Register isActive = variables.back();

    auto [next, goesOn] = body({variables.begin(), variables.end() - 2});
    Q_ASSERT(next.size() == first.size());
    next.push_back(apply(Operation::Add, count, one));
    next.push_back(
        apply(Operation::Multiply, goesOn, apply(Operation::Less, next.back(), constant(mostRounds))));
    // Particles go through a loop in blocks, and one that has finished must not change while others go on.
    for (std::size_t i = 0; i < next.size(); ++i) {
        next[i] = apply(Operation::Select, isActive, next[i], variables[i]);
    }
    Register last = isActive;
    for (std::size_t i = 0; i < next.size(); ++i) {
        last = addToLoop({Operation::Assign, variables[i], next[i], last});
    }
    last = addToLoop({Operation::Repeat, isActive, last, isActive, static_cast<std::uint64_t>(mostRounds)});

    LoopEnd end{.history = runLoop(variables).value_or(std::vector<std::vector<double>>())};
    for (std::size_t i = 0; i <= first.size(); ++i) {
        end.values.push_back(end.history.empty() ? apply(Operation::Final, variables[i], last)
                                                 : constant(end.history.back()[i]));
    }
    end.rounds = end.values.back();
    end.values.pop_back();
    return end;
}

Register ProgramBuilder::addToLoop(const Instruction& instruction) {
    if (instruction.operation == Operation::Repeat) {
        // What the body computes is out of reach afterwards.
        std::erase_if(known_, [&](const auto& entry) {
            return entry.second > instruction.c && entry.first.operation != Operation::Constant;
        });
    }
    instructions_.push_back(instruction);
    return static_cast<Register>(input::count + size() - 1);
}

std::optional<std::vector<std::vector<double>>> ProgramBuilder::runLoop(const Value& variables) const {
    const std::size_t end = input::count + size();
    std::vector<double> values(end);
    for (Register result = 0; result < end; ++result) {
        values[result] = constantIn(result).value_or(0);
    }
    for (Register result = variables.front(); result < end; ++result) {
        if (instructionOf(result).operation == Operation::Gather ||
            std::ranges::any_of(instructionOf(result).operands(), [&](Register operand) {
                return operand < variables.front() && !constantIn(operand);
            })) {
            return std::nullopt;
        }
    }
    std::vector<std::vector<double>> history;
    for (Register result = variables.front(); result < end; ++result) {
        const auto& [operation, a, b, c, bits] = instructionOf(result);
        if (result + 1 == end) {
            std::ranges::transform(variables, std::back_inserter(history.emplace_back()),
                                   [&](Register variable) { return values[variable]; });
        }
        if (operation == Operation::Assign) {
            values[a] = values[b];
        } else if (operation == Operation::Repeat) {
            result = values[a] != 0 ? c : result;
        } else if (operation != Operation::Constant) {
            values[result] = evaluate(operation, values[a], values[b], values[c]);
        }
    }
    return history;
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
        const Operation operation = instructions_[r - input::count].operation;
        varies[r] = operation == Operation::Variable || operation == Operation::Argument;
        for (const Register operand : instructions_[r - input::count].operands()) {
            varies[r] = varies[r] || varies[operand];
        }
    }

    Program program{.dimension = dimension, .coupling = coupling_, .terms = terms_};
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

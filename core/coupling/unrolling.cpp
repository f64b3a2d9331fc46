#include "core/coupling/unrolling.h"

#include "core/coupling/topology.h"
#include <bit>

namespace driftlab {
namespace {

/// Takes each instruction for all elements before the next, so that they go through a loop together.
class Unroller {
public:
    Unroller(const Program& program, const Layout& inputs)
        : program_(program), topology_(program.coupling->topology()),
          moved_(topology_.count(), programInputs()) {
        Q_ASSERT(inputs.wholeSize() <= maxStateSize);
        for (int element = 0; element < topology_.count(); ++element) {
            for (int slot = 0; slot < inputs.size(); ++slot) {
                moved_[element][input::state + slot] =
                    static_cast<Register>(input::state + inputs.indexOf(slot, element));
            }
            moved_[element][input::mass] = constant(topology_.graph().masses[element]);
            moved_[element][input::isFree] = constant(topology_.graph().isPinned[element] ? 0 : 1);
        }
    }

    Program run() {
        for (const Instruction& instruction : program_.instructions) {
            take(instruction);
        }
        for (const Value& own : moved_) {
            for (const Register output : program_.outputs) {
                flat_.outputs.push_back(own[output]);
            }
        }
        ProgramBuilder builder;
        return builder.finish(builder.splice(flat_, programInputs()), program_.dimension);
    }

private:
    void take(const Instruction& instruction) {
        const auto result = static_cast<Register>(moved_.front().size());
        if (instruction.operation == Operation::Gather) {
            gathered_[result] = gather(program_.terms.at(instruction.constantBits),
                                       argumentsOf(program_.instructions, result));
        }
        // All elements agree on whether a loop goes on, so the last one's variable decides.
        const Register repeat =
            instruction.operation == Operation::Repeat ? add(instruction, moved_.back()) : 0;
        for (std::size_t element = 0; element < moved_.size(); ++element) {
            Value& own = moved_[element];
            switch (instruction.operation) {
            case Operation::Argument:
            case Operation::Gather:
            case Operation::Repeat: own.push_back(repeat); break;
            case Operation::Gathered:
                own.push_back(gathered_.at(instruction.a)[element][instruction.constantBits]);
                break;
            case Operation::Assign:
                // Each keeps the one before it alive.
                own.push_back(add({Operation::Assign, own[instruction.a], own[instruction.b], next() - 1}));
                break;
            default: own.push_back(add(instruction, own));
            }
        }
    }

    /// The results for each element.
    std::vector<Value> gather(const Term& term, const Value& arguments) {
        std::vector<Value> given;
        for (const Value& own : moved_) {
            std::ranges::transform(arguments, std::back_inserter(given.emplace_back()),
                                   [&](Register source) { return own[source]; });
        }
        if (term.kind == Term::Kind::Projection) {
            return project(term, given);
        }
        std::vector<Value> sums(given.size(), Value(term.results, constant(0)));
        const auto addTo = [this](Value& sum, const Value& part) {
            std::ranges::transform(sum, part, sum.begin(),
                                   [this](Register a, Register b) { return add({Operation::Add, a, b}); });
        };
        if (term.kind == Term::Kind::Links) {
            for (const Link& link : topology_.linkOrder().atBodies) {
                addTo(sums[link.first], each(term, link, given));
            }
            return sums;
        }
        for (int element = 0; element < topology_.count(); ++element) {
            for (int other = 0; other < topology_.count(); ++other) {
                if (term.kind == Term::Kind::Total) {
                    addTo(sums[element], given[other]);
                } else if (other != element) {
                    addTo(sums[element], each(term, {element, other}, given));
                }
            }
        }
        return sums;
    }

    std::vector<Value> project(const Term& term, std::vector<Value> given) {
        const std::vector<Link>& links = topology_.linkOrder().byColour;
        Value multipliers(links.size(), constant(0));
        for (int sweep = 0; sweep < term.sweeps; ++sweep) {
            for (std::size_t i = 0; i < links.size(); ++i) {
                const Value outputs = each(term, links[i], given, multipliers[i]);
                multipliers[i] = outputs[0];
                std::copy_n(outputs.begin() + 1, term.results, given[links[i].first].begin());
                std::copy_n(outputs.begin() + 1 + term.results, term.results, given[links[i].second].begin());
            }
        }
        return given;
    }

    /// Adds a term's program for two elements, and returns its outputs.
    Value each(const Term& term, const Link& link, const std::vector<Value>& given, Register multiplier = 0) {
        Value own = programInputs();
        own[Term::Sums] = multiplier;
        own[Term::Stiffness] = constant(link.stiffness);
        own[Term::RestLength] = constant(link.restLength);
        own[Term::Damping] = constant(link.damping);
        std::ranges::copy(given[link.first], &own[Term::Own]);
        std::ranges::copy(given[link.second], &own[Term::Own + term.arguments]);
        for (const Instruction& instruction : term.each.instructions) {
            own.push_back(add(instruction, own));
        }
        Value outputs;
        std::ranges::transform(term.each.outputs, std::back_inserter(outputs),
                               [&](Register source) { return own[source]; });
        return outputs;
    }

    Register constant(double value) { return add({.constantBits = std::bit_cast<std::uint64_t>(value)}); }
    Register add(const Instruction& instruction, const Value& moved) {
        return add({instruction.operation, moved[instruction.a], moved[instruction.b], moved[instruction.c],
                    instruction.constantBits});
    }
    Register add(const Instruction& instruction) {
        flat_.instructions.push_back(instruction);
        return next() - 1;
    }
    [[nodiscard]] Register next() const {
        return static_cast<Register>(input::count + flat_.instructions.size());
    }

    const Program& program_;
    const Topology& topology_;
    Program flat_;
    std::vector<Value> moved_; ///< For each element, where each register of the coupled program has gone.
    std::map<Register, std::vector<Value>> gathered_;
};

qint64 unrolledSize(const Program& program) {
    const Topology& topology = program.coupling->topology();
    qint64 size = std::ssize(program.instructions) * topology.count();
    for (const Instruction& instruction : program.instructions) {
        if (instruction.operation == Operation::Gather) {
            const Term& term = program.terms.at(instruction.constantBits);
            size += topology.runsOf(term) * std::ssize(term.each.instructions);
        }
    }
    return size;
}

/// Puts the outputs of each element in turn into the order of a whole state.
Program inLayout(Program program, const Layout& layout) {
    Value outputs(layout.wholeSize());
    for (int element = 0; element < layout.elements(); ++element) {
        for (int slot = 0; slot < layout.size(); ++slot) {
            outputs[layout.indexOf(slot, element)] = program.outputs.at(element * layout.size() + slot);
        }
    }
    ProgramBuilder builder;
    program.outputs = outputs;
    return builder.finish(builder.splice(program, programInputs()), program.dimension);
}

} // namespace

Program unrolled(const Program& program, const Layout& inputs) {
    return program.coupling ? Unroller(program, inputs).run() : program;
}

std::optional<Step> unrolled(const Step& step) {
    if (!step.advance.coupling) {
        return step;
    }
    const Layout& layout = step.layout;
    if (layout.wholeSize() > maxStateSize || unrolledSize(step.advance) > maxUnrolledOperations) {
        return std::nullopt;
    }
    return Step{layout.flattened(), inLayout(unrolled(step.start, layout), layout),
                inLayout(unrolled(step.advance, layout), layout)};
}

} // namespace driftlab

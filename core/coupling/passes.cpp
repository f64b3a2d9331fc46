#include "core/coupling/passes.h"
#include "core/compiler/coupling.h"
#include "core/compiler/fusion.h"
#include "core/compiler/symbol.h"
#include <bit>
#include <set>

namespace driftlab {

namespace {

/// Cuts a program into passes. At first, each value that outlasts its pass has its register for a column.
class Cutter {
public:
    explicit Cutter(const Program& program)
        : program_(program), passOf_(input::count + program.instructions.size(), none) {}

    std::vector<Pass> cut(Value& outputs) {
        for (auto result = static_cast<Register>(input::count + program_.invariantCount);
             result < input::count + program_.instructions.size(); ++result) {
            take(result);
        }
        for (const Register output : program_.outputs) {
            outputs.push_back(copyOf(output));
        }
        close();
        std::vector<Pass> passes;
        for (Draft& draft : drafts_) {
            if (draft.pass.kind == Pass::Kind::Local) {
                draft.pass.term.each = draft.builder.finish(draft.outputs, 1);
            }
            passes.push_back(draft.pass);
        }
        return passes;
    }

private:
    static constexpr std::size_t none = -1;

    struct Draft {
        Pass pass;
        ProgramBuilder builder;
        std::map<Register, Register> moved; ///< From the whole program's registers to its own.
        Value outputs;
    };

    void take(Register result) {
        const auto& [operation, a, b, c, bits] = instructionOf(result);
        switch (operation) {
        case Operation::Argument: break;
        case Operation::Gather: gather(result); break;
        case Operation::Gathered:
            drafts_[passOf_[result] = passOf_[a]].pass.to.at(bits) = static_cast<int>(result);
            break;
        case Operation::Variable:
            store(result, read({a})[0]);
            if (std::ranges::any_of(program_.instructions, [&](const Instruction& later) {
                    return later.operation == Operation::Repeat && later.c == result;
                })) {
                close();
                loopStarts_[result] = drafts_.size();
            }
            break;
        case Operation::Assign: store(a, read({b})[0]); break;
        case Operation::Repeat:
            close();
            drafts_.push_back({{Pass::Kind::Repeat, {}, {static_cast<int>(a)}, {}, loopStarts_.at(c)}});
            break;
        default: compute(result);
        }
    }

    void compute(Register result) {
        const Instruction& instruction = instructionOf(result);
        const bool isCopy = instruction.operation == Operation::Final;
        Value operands = read(isCopy ? Value{instruction.a} : instruction.operands());
        operands.resize(3);
        Draft& draft = drafts_.back();
        draft.moved[result] =
            isCopy ? operands[0]
                   : draft.builder.apply(instruction.operation, operands[0], operands[1], operands[2]);
        passOf_[result] = drafts_.size() - 1;
    }

    void gather(Register result) {
        Pass pass{Pass::Kind::Gather, accumulating(program_.terms.at(instructionOf(result).constantBits))};
        for (const Register argument : argumentsOf(program_.instructions, result)) {
            pass.from.push_back(static_cast<int>(isSteady(argument) ? copyOf(argument) : columnOf(argument)));
        }
        for (int i = 0; i < pass.term.results; ++i) {
            pass.to.push_back(static_cast<int>(spare_++));
        }
        close();
        passOf_[result] = drafts_.size();
        drafts_.push_back({pass});
    }

    /// Every pass works these out for itself.
    [[nodiscard]] bool isSteady(Register source) const {
        return source >= input::t && source < input::count + program_.invariantCount;
    }

    /// Makes sure that the pass which computes a value also stores it.
    Register columnOf(Register source) {
        if (passOf_[source] != none) {
            Draft& maker = drafts_[passOf_[source]];
            if (std::ranges::count(maker.pass.to, static_cast<int>(source)) == 0) {
                maker.pass.to.push_back(static_cast<int>(source));
                maker.outputs.push_back(maker.moved.at(source));
            }
        }
        return source;
    }

    Register copyOf(Register source) {
        store(spare_, read({source})[0]);
        return spare_++;
    }

    void store(Register column, Register value) {
        drafts_.back().pass.to.push_back(static_cast<int>(column));
        drafts_.back().outputs.push_back(value);
    }

    /// Some values within one local pass, which is opened if need be.
    Value read(const Value& sources) {
        if (!isOpen_ || drafts_.back().pass.from.size() + sources.size() >= maxStateSize) {
            drafts_.emplace_back();
            isOpen_ = true;
        }
        Value values;
        for (const Register source : sources) {
            values.push_back(valueOf(source));
        }
        return values;
    }

    Register valueOf(Register source) {
        Draft& draft = drafts_.back();
        if (draft.moved.contains(source)) {
            return draft.moved.at(source);
        }
        if (!isSteady(source)) {
            draft.pass.from.push_back(static_cast<int>(columnOf(source)));
            return draft.moved[source] = static_cast<Register>(draft.pass.from.size());
        }
        if (source < input::count) {
            return source == input::h ? input::state : source;
        }
        const Instruction& instruction = instructionOf(source);
        std::array<Register, 3> operands{};
        std::ranges::transform(instruction.operands(), operands.begin(),
                               [this](Register operand) { return valueOf(operand); });
        return draft.moved[source] =
                   instruction.operation == Operation::Constant
                       ? draft.builder.constant(std::bit_cast<double>(instruction.constantBits))
                       : draft.builder.apply(instruction.operation, operands[0], operands[1], operands[2]);
    }

    void close() { isOpen_ = false; }
    [[nodiscard]] const Instruction& instructionOf(Register result) const {
        return program_.instructions[result - input::count];
    }

    const Program& program_;
    std::vector<std::size_t> passOf_; ///< Of each register that is computed. A loop's variable has none.
    Register spare_ = static_cast<Register>(passOf_.size());
    std::vector<Draft> drafts_;
    std::map<Register, std::size_t> loopStarts_;
    bool isOpen_ = false;
};

/// For each column, the first and the last pass in which it holds something.
std::map<int, std::pair<std::size_t, std::size_t>> lifetimesIn(const std::vector<Pass>& passes) {
    std::map<int, std::pair<std::size_t, std::size_t>> lives;
    for (std::size_t now = 0; now < passes.size(); ++now) {
        for (const std::vector<int>& columns : {passes[now].from, passes[now].to}) {
            for (const int column : columns) {
                lives.try_emplace(column, now, now).first->second.second = now;
            }
        }
        // What a loop takes from before its start is needed in every round.
        for (auto& [column, life] : lives) {
            if (passes[now].kind == Pass::Kind::Repeat && life.first < passes[now].back &&
                life.second >= passes[now].back) {
                life.second = now;
            }
        }
    }
    return lives;
}

} // namespace

Term accumulating(Term term) {
    if (term.kind == Term::Kind::Pairs || term.kind == Term::Kind::Links) {
        ProgramBuilder builder;
        Symbols sums = symbolsOf(builder, builder.splice(term.each, programInputs()));
        for (Register i = 0; i < sums.size(); ++i) {
            sums[i] = Symbol(builder, Term::Sums + i) + sums[i];
        }
        term.each = fuse(builder.finish(valueOf(sums), 1), {});
    }
    return term;
}

PassList cutIntoPasses(const Program& program) {
    Value outputs;
    PassList list{Cutter(program).cut(outputs)};
    auto lives = lifetimesIn(list.passes);
    for (const Register output : outputs) {
        lives.at(static_cast<int>(output)).second = list.passes.size();
    }

    std::map<int, int> places{{input::mass, PassList::Mass}, {input::isFree, PassList::IsFree}};
    list.columns = PassList::FirstSlot + static_cast<int>(program.outputs.size());
    for (int slot = 0; slot < maxStateSize; ++slot) {
        places[slot] = PassList::FirstSlot + slot;
        list.columns = std::max(list.columns, lives.contains(slot) ? places[slot] + 1 : 0);
    }
    list.firstTemporary = list.columns;
    // A column is used again once the pass that last needs its value is over.
    std::multimap<std::size_t, int> freeAfter;
    for (std::size_t now = 0; now < list.passes.size(); ++now) {
        for (int& column : list.passes[now].from) {
            column = places.at(column);
        }
        for (int& column : list.passes[now].to) {
            if (!places.contains(column)) {
                const bool isFree = !freeAfter.empty() && freeAfter.begin()->first < now;
                places[column] = isFree ? freeAfter.extract(freeAfter.begin()).mapped() : list.columns++;
                freeAfter.emplace(lives.at(column).second, places[column]);
            }
            column = places.at(column);
        }
    }
    for (const Register output : outputs) {
        list.outputs.push_back(places.at(static_cast<int>(output)));
    }
    return list;
}

Layout outputLayout(const Program& program) {
    return Layout::ofSlots(program.dimension, program.coupling->count(),
                           static_cast<int>(program.outputs.size()), program.sharedSlots);
}

Layout inputLayout(const Program& program, qsizetype size) {
    const int elements = program.coupling->count();
    Q_ASSERT((size - program.sharedSlots) % elements == 0);
    return Layout::ofSlots(program.dimension, elements,
                           static_cast<int>((size - program.sharedSlots) / elements) + program.sharedSlots,
                           program.sharedSlots);
}

} // namespace driftlab

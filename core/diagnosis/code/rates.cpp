#include "core/base/words.h"
#include "core/diagnosis/code/motion_parts.h"
#include "core/diagnosis/code/step_length.h"

#include <cmath>

namespace driftlab::code {
namespace {

QHash<Term, Term> settledMemoryOf(const Motion& motion) {
    QHash<Term, Term> settled;
    for (const Motion::Variable& kept : motion.memory) {
        settled[kept.symbol] = kept.settled != nullptr ? kept.settled : kept.symbol;
    }
    return settled;
}

bool isAddedTo(Term sum, Term part) {
    return sum == part || ((sum->is(Op::Add) || sum->is(Op::Subtract)) && isAddedTo(sum->operands[0], part));
}

class RateMeter {
public:
    RateMeter(Motion& motion, Terms& terms)
        : motion_(motion), terms_(terms), settle_(terms, settledMemoryOf(motion)),
          expansion_(terms, motion.h) {}

    void measure() {
        for (Motion::Variable& variable : motion_.state) {
            variable.rate = (order(variable, 1) * Polynomial(1 / stepsSpannedBy(variable))).term(terms_);
            motion_.excess += surplus(variable);
        }
        for (std::size_t i = motion_.axes; i < motion_.state.size(); ++i) {
            const Motion::Variable& own = motion_.state[i];
            countDampings((motion_.keepsPosition ? order(motion_.state[i - motion_.axes], 1) : order(own, 0))
                              .coefficientOf(own.symbol, 1));
        }
        for (std::size_t axis = 0; axis < motion_.axes; ++axis) {
            measureAxis(motion_.state[axis], motion_.state[motion_.axes + axis]);
        }
        for (const Motion::Variable& kept : motion_.memory) {
            measureDrift(kept);
        }
    }

private:
    Polynomial order(const Motion::Variable& variable, int power) {
        return expansion_.coefficient(settle_(variable.smooth), power);
    }

    /// 2 for `y[n+1] = y[n-1] + 2*h*f`, whose change is from the step before.
    double stepsSpannedBy(const Motion::Variable& variable) {
        double span = 1;
        for (const Motion::Variable& kept : motion_.memory) {
            if (kept.smooth == variable.symbol && !motion_.keepsPosition) {
                span += expansion_.coefficient(variable.smooth, 0)
                            .coefficientOf(kept.symbol, 1)
                            .number()
                            .value_or(0);
            }
        }
        return span > 0.1 ? span : 1;
    }

    /// How many terms change it however short the step is.
    std::size_t surplus(const Motion::Variable& variable) {
        return (order(variable, 0) - Polynomial(variable.symbol)).products().size() +
               order(variable, -1).products().size();
    }

    /// A sum counts as more than any product, so that mending one does not pass for the other.
    void countDampings(const Polynomial& factor) {
        if (factor.products().size() != 1 || factor.number() > 1.5) {
            motion_.dampings += 9;
        } else if (std::abs(factor.number().value_or(0) - 1) > 1e-12) {
            motion_.dampings += 1 + factor.factors().size() + int{factor.products().begin()->second != 1};
        }
    }

    void measureAxis(const Motion::Variable& position, Motion::Variable& velocity) {
        const Polynomial pace = order(position, 1) - Polynomial(velocity.symbol);
        const bool moves = std::ranges::count(order(position, 1).factors(), velocity.symbol) > 0;
        motion_.excess += surplus(position) + (moves ? 0 : 4);
        if (motion_.keepsPosition) {
            velocity.rate = order(position, 2).term(terms_);
            motion_.excess += pace.products().size();
            return;
        }
        // A step too many leaves the velocity with no first order at all.
        const auto after = [&](double step) {
            return Evaluation({{motion_.h, step}})(settle_(velocity.smooth));
        };
        motion_.excess += order(velocity, 1).isZero() &&
                                  (!order(velocity, 2).isZero() || std::abs(after(0.3) - after(0)) > 1e-12)
                              ? 1
                              : 0;
        if (!moves || surplus(velocity) > 0 || std::abs(Evaluation()(pace.term(terms_))) <= 1e-6) {
            return;
        }
        // A steady drift beside the velocity, such as a current's, is no slip unless it is the force.
        if (const TermList drift = pace.factors();
            !drift.empty() && !pace.term(terms_)->varies &&
            std::ranges::find_first_of(drift, order(velocity, 1).factors()) == drift.end()) {
            throw Problem(motion_.placeOf(position.smooth),
                          Tr::tr("the position moves by something else besides its velocity, and such a step "
                                 "is not read"));
        }
        motion_.wrongRate = position.rate;
        // Weights that do not add up to 1 scale the force as they do the velocity.
        const std::optional<double> weight = order(position, 1).coefficientOf(velocity.symbol, 1).number();
        if (weight && weight != 2 && velocity.rate->varies && pace.products().size() == 1) {
            velocity.rate = (order(velocity, 1) * Polynomial(1 / *weight)).term(terms_);
        }
    }

    void measureDrift(const Motion::Variable& kept) {
        // A count of steps or of bounces is meant to go up by the step, and a flag to be set at once.
        const double change = std::abs(Evaluation()(terms_.subtract(kept.smooth, kept.symbol)));
        if (kept.settled != nullptr || change == 0 || isOnlyReset(kept.next, kept.symbol) ||
            std::abs(change - 1) < 1e-9) {
            return;
        }
        // Without a step, a force that is worked out after the move reads the one before by way of the
        // position.
        if (motion_.writtenStep == nullptr &&
            usualRoleOf(kept.name).role.kind == NameRole::Kind::Acceleration &&
            !isAddedTo(kept.smooth, kept.symbol)) {
            ++motion_.excess;
            return;
        }
        if (std::ranges::any_of(order(kept, 0).coefficientOf(kept.symbol, 1).factors(), &TermNode::varies)) {
            throw Problem(
                motion_.placeOf(kept.smooth),
                Tr::tr("%1 is worked out from its own value in the step before, and such a step is not read")
                    .arg(quoted(kept.name)));
        }
        motion_.excess += surplus(kept);
        const NameRole::Kind role = usualRoleOf(kept.name).role.kind;
        const bool isForce = role == NameRole::Kind::Acceleration || role == NameRole::Kind::Force ||
                             (role > NameRole::Kind::Momentum && variablesIn(kept.smooth).size() > 1);
        if (surplus(kept) > 0 && order(kept, 0).coefficientOf(kept.symbol, 1).number() == 1 && isForce &&
            !motion_.forceNeverCleared &&
            std::ranges::any_of(motion_.state, [&](const Motion::Variable& each) {
                return !order(each, 0).coefficientOf(kept.symbol, 1).isZero() ||
                       !order(each, 1).coefficientOf(kept.symbol, 1).isZero() ||
                       !order(each, 2).coefficientOf(kept.symbol, 1).isZero();
            })) {
            motion_.forceNeverCleared = true;
            motion_.faults.push_back(
                {motion_.lineOf(kept.next),
                 Tr::tr("%1 is added to in every step and never set back to 0, so the force piles up. "
                        "Set it to 0 after the velocity has used it.")
                     .arg(quoted(kept.name.contains(QRegularExpression(R"(\.[xyz]$)")) ? kept.name.chopped(2)
                                                                                       : kept.name))});
        }
    }

    Motion& motion_;
    Terms& terms_;
    Substitution settle_;
    Expansion expansion_;
};

} // namespace

void measureRates(Motion& motion, Terms& terms) {
    RateMeter(motion, terms).measure();
    const TermList parts = nodesOf(motion.force());
    // A force that its constants switch off, such as a thrust of 0, would hide the method too.
    const bool isIdle =
        std::ranges::all_of(motion.force(), [](Term rate) { return Evaluation()(rate) == 0; });
    // So would a term that is far weaker than another.
    double least = 0;
    double most = 0;
    for (const Term part : parts) {
        const double size =
            part->is(Op::Constant) && part->value.value_or(0) != 0 ? std::log10(std::abs(*part->value)) : 0;
        least = std::min(least, size);
        most = std::max(most, size);
    }
    const double usual = most - least > 3.5 ? 1.5 : 3.5;
    std::ranges::copy_if(parts, std::back_inserter(motion.extremes), [&](Term term) {
        return term->is(Op::Constant) && term->value &&
               (term->value == 0 ? isIdle : std::abs(std::log10(std::abs(*term->value))) > usual);
    });
    if (std::ranges::count(parts, motion.h) > 0) {
        throw InputError(Tr::tr("the force is too involved to be written as one formula"));
    }
}

} // namespace driftlab::code

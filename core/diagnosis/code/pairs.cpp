#include "core/diagnosis/code/motion_parts.h"

#include <cmath>

namespace driftlab::code {
namespace {

using Role = NameRole::Kind;
using Sort = TurnVariables::Sort;
using Pair = TurnVariables::Pair;

class PairFinder {
public:
    PairFinder(TurnVariables& variables, Terms& terms, const MotionOptions& options)
        : all_(variables), terms_(terms), options_(options) {}

    void find() {
        std::vector<Pair> candidates;
        for (std::size_t p = 0; p < all_.count() && !options_.isFirstOrder; ++p) {
            const std::optional<NameRole> chosen = chosenFor(all_.name(p), options_.chosen);
            if (!all_.is(p, Sort::Moving) || (chosen && chosen->kind != Role::Position)) {
                continue;
            }
            if (all_.known[p].velocity != nullptr) {
                candidates.push_back({.position = p, .velocity = all_.known[p].velocity, .score = 1000});
                continue;
            }
            for (const Term other : variablesIn(all_.settled(all_.smooth.variables[p].next))) {
                const std::size_t u = all_.indexOf(other);
                const Role given =
                    u < all_.count()
                        ? chosenFor(all_.name(u), options_.chosen).value_or(NameRole{Role::Velocity}).kind
                        : Role::Time;
                if (std::optional<Pair> pair = u != p && all_.is(u, Sort::Moving) &&
                                                       (given == Role::Velocity || given == Role::Momentum) &&
                                                       !all_.name(u).contains(u'#') &&
                                                       all_.roleOf(all_.name(u)) != Role::Time
                                                   ? pairOf(p, u)
                                                   : std::nullopt) {
                    candidates.push_back(*pair);
                }
            }
        }
        // Under a magnetic force one velocity is the rate of another, but it still moves a position of its
        // own.
        const auto isVelocity = [&](std::size_t i) {
            return std::ranges::count(candidates, all_.symbol(i), &Pair::velocity) > 0;
        };
        for (Pair& pair : candidates) {
            pair.score -= int{std::ranges::any_of(candidates, [&](const Pair& other) {
                return other.velocity == all_.symbol(pair.position) && !isVelocity(other.position);
            })};
        }
        std::ranges::stable_sort(candidates, std::greater(), &Pair::score);
        for (const Pair& pair : candidates) {
            if (!all_.isPaired(all_.symbol(pair.position)) && !all_.isPaired(pair.velocity)) {
                all_.pairs.push_back(pair);
            }
        }
        addCoasting();
        std::ranges::sort(all_.pairs, {}, [&](const Pair& pair) {
            return std::tuple(ownerOf(all_.name(pair.position)), all_.name(pair.position));
        });
    }

private:
    /// A speed along a heading has no scale, and without a step no equations either.
    bool isSteered(std::size_t p, std::size_t u) {
        return all_.writtenStep == nullptr && all_.roleOf(all_.name(p)) == Role::Position &&
               usualRoleOf(all_.name(p)).isPlain && all_.roleOf(all_.name(u)) == Role::Velocity &&
               usualRoleOf(all_.name(u)).isPlain &&
               all_.order(p, 0).coefficientOf(all_.symbol(p), 1).number() == 1;
    }

    /// A negative scale stands only if the velocity does not turn round in every step.
    Polynomial signOf(double scale, std::size_t u) {
        const double kept = Evaluation()(all_.order(u, 0).coefficientOf(all_.symbol(u), 1).term(terms_));
        return Polynomial(scale < 0 && kept > 0 ? -1 : 1);
    }

    /// Whether a function's move and its kick are both multiplied by this number, as in slow motion.
    bool scalesTime(std::size_t p, std::size_t u, double size) {
        const auto hasFactor = [&](std::size_t i) {
            const Term next = all_.smooth.variables[i].next;
            const Term change = next->is(Op::Add) || next->is(Op::Subtract) ? next->operands[1] : next;
            return change->is(Op::Multiply) &&
                   std::ranges::any_of(change->operands, [&](Term factor) { return factor->isNumber(size); });
        };
        return !options_.isLoop && hasFactor(p) && hasFactor(u);
    }

    /// How well one variable does as the position and another as its velocity.
    std::optional<Pair> pairOf(std::size_t p, std::size_t u) {

        const Term growth = terms_.subtract(all_.smooth.variables[u].next, all_.symbol(u));
        const bool mayBeClock = all_.roleOf(all_.name(u)) != Role::Velocity;
        // What grows by just the step is the time, such as the `x` of y' = f(x). So is a count times the
        // step.
        if (mayBeClock && growth == all_.h) {
            return std::nullopt;
        }
        const int powers = mayBeClock && growth->isNumber(1) ? 1 : 2;
        const bool isSound = all_.isSteady(p) && all_.isSteady(u) && !all_.order(p, 1).isZero();
        const Polynomial scale =
            isSound ? (all_.order(p, 0).coefficientOf(all_.symbol(u), 1).isZero() ? shareOf(u, p, 1, 1)
                                                                                  : Polynomial())
                    : shareOf(u, p, 0, powers);
        const double size = Evaluation()(scale.term(terms_));
        if (size == 0) {

            return isSteered(p, u) ? std::optional(Pair{p, all_.symbol(u)}) : std::nullopt;
        }
        const int naming = int{all_.roleOf(all_.name(p)) == Role::Position} +
                           int{all_.roleOf(all_.name(u)) == Role::Velocity} +
                           int{all_.roleOf(all_.name(u)) == Role::Momentum};
        const bool isInverse = scale.factors().size() == 1 && scale.products().size() == 1 &&
                               scale.products().begin()->first[0].power == -1;
        const bool isNearOne = scale.factors().empty() && std::abs(size) >= 0.25 && std::abs(size) <= 6;
        const auto known = options_.pairs.find(all_.name(p));
        const bool isKnown = known != options_.pairs.end() && known->second == all_.name(u);
        if (naming < 2 && !isKnown &&
            !isLikelyPair(p, u, scale, isSound, isInverse || (isSound && isNearOne))) {
            return std::nullopt;
        }
        const bool isChosen =
            chosenFor(all_.name(p), options_.chosen) || chosenFor(all_.name(u), options_.chosen);
        Pair pair{p, all_.symbol(u), scale,
                  (isChosen ? 100.0 : 1.5) * naming + 20 * int{isKnown} + 4 * int{scale.number() == 1} +
                      2 * int{isInverse} + int{size > 0} + int{isNearOne}};
        // Weights that should add up to 1, and a damping that comes before the move, are not changes of unit.
        if (!isSound || (isNearOne && !scalesTime(p, u, size)) ||
            (scale.products().size() > 1 && std::abs(size - 1) < 0.3)) {
            pair.scale = signOf(size, u);
        }
        return pair;
    }

    /// The constant factor with which one variable enters another, at the lowest of these powers of the step
    /// that has one.
    Polynomial shareOf(std::size_t source, std::size_t target, int lowest, int highest) {
        Polynomial share;
        for (int power = lowest; power <= highest && share.isZero(); ++power) {
            const Polynomial all = all_.order(target, power).coefficientOf(all_.symbol(source), 1);
            for (const auto& [product, coefficient] : all.products()) {
                if (std::ranges::none_of(
                        product, [](const Polynomial::Factor& factor) { return factor.term->varies; })) {
                    share.add(product, coefficient);
                }
            }
        }
        return share;
    }

    /// Without help from the names. One variable of a system of equations often feeds another in proportion
    /// too.
    bool isLikelyPair(std::size_t p, std::size_t u, const Polynomial& scale, bool isSound,
                      bool isUsualScale) {
        const double size = Evaluation()(scale.term(terms_));
        if (!isSound) {
            // A reflection or a rotation mixes two variables too, but it does not only add to either.
            const Term next = all_.smooth.variables[p].next;
            const bool isAddedTo = all_.order(p, 0).coefficientOf(all_.symbol(p), 1).number() == 1 ||
                                   (all_.roleOf(all_.name(u)) == Role::Velocity &&
                                    next == terms_.add(all_.symbol(p), all_.smooth.variables[u].next));

            const bool isMisnamed =
                all_.roleOf(all_.name(p)) == Role::Velocity ||
                (ownerOf(all_.name(p)) == ownerOf(all_.name(u)) && !all_.name(p).endsWith(u']'));
            // On a screen, a jump is taken from the height.
            const bool isUpward = size == -1 && all_.roleOf(all_.name(p)) == Role::Position;
            // A direction that only bounces turn round has a speed for its scale.
            const bool onlyTurns = all_.roleOf(all_.name(p)) == Role::Position &&
                                   all_.smooth.variables[u].next == all_.symbol(u);
            return isAddedTo && !isMisnamed &&
                   (isUsualScale || isUpward || onlyTurns || (size > 0.5 && size < 1.5));
        }
        const Polynomial rest = all_.order(p, 1) - scale * Polynomial(all_.symbol(u));
        const bool feedsBack = contains(variablesIn(all_.smooth.variables[u].next), all_.symbol(p));
        return (rest.isZero() || isMultipleOf(rest, all_.order(u, 1))) &&
               (isUsualScale || feedsBack || std::abs(size - 1) < 1e-6);
    }

    static bool isMultipleOf(const Polynomial& one, const Polynomial& other) {
        return std::ranges::equal(one.products(), other.products(),
                                  [](const auto& a, const auto& b) { return a.first == b.first; });
    }

    /// A position whose velocity never changes counts beside another axis of its body, or if nothing else
    /// moves.
    void addCoasting() {
        const std::vector<Pair> others = all_.pairs;
        const bool isPartial = std::ranges::any_of(all_.written.variables, [&](const Turn::Variable& each) {
            return each.next->isUnknown && std::ranges::any_of(others, [&](const Pair& pair) {
                       return ownerOf(each.name) == ownerOf(all_.name(pair.position));
                   });
        });
        for (std::size_t p = 0; p < all_.count() && !options_.isFirstOrder && !isPartial; ++p) {
            if (all_.is(p, Sort::Moving) && !all_.isPaired(all_.symbol(p))) {
                tryAsCoasting(p, others);
            }
        }
    }

    void tryAsCoasting(std::size_t p, const std::vector<Pair>& others) {
        const auto pushes = [&](const Pair& pair) {
            return all_.is(all_.indexOf(pair.velocity), Sort::Moving) &&
                   reads(all_.written.variables[all_.indexOf(pair.velocity)].next, all_.symbol(p));
        };
        const bool isPosition = all_.roleOf(all_.name(p)) == Role::Position;
        const auto sibling = std::ranges::find_if(others, [&](const Pair& pair) {
            return ownerOf(all_.name(pair.position)) == ownerOf(all_.name(p)) || (isPosition && pushes(pair));
        });
        const Polynomial scale = sibling == others.end() ? Polynomial(1) : sibling->scale;
        const Polynomial change =
            all_.isSteady(p) ? all_.order(p, 1) : all_.order(p, 0) - Polynomial(all_.symbol(p));
        if (change.isZero() || change.term(terms_)->varies) {
            return;
        }
        const auto maySpeed = [&](Term part) {
            const bool isAlone = others.empty() && isPosition &&
                                 (all_.roleOf(part->name) == Role::Velocity || !part->isLeaf());
            const bool isBeside =
                sibling != others.end() && (part->value != 0 || std::ranges::any_of(others, pushes) ||
                                            all_.written.writeElsewhere(part->name).launch > 0);
            return !part->varies && (isAlone || isBeside) && (isPosition || !part->is(Op::Number));
        };
        // The speed is a part that the change is a multiple of. A name is likelier than a formula, and that
        // than a number.
        TermList parts = nodesOf({all_.smooth.variables[p].next});
        std::ranges::stable_sort(parts, {},
                                 [](Term part) { return std::pair(part->is(Op::Number), !part->isLeaf()); });
        for (const Term part : parts) {
            for (const Polynomial& unit : {scale, Polynomial(1)}) {
                if (const double ratio =
                        maySpeed(part) ? ratioOf(change, unit * all_.expansion.coefficient(part, 0)) : 0;
                    ratio != 0) {
                    addCoastingPair(p, part, unit * Polynomial(ratio));
                    return;
                }
            }
        }
        if (others.empty() && isPosition && usualRoleOf(all_.name(p)).isPlain && all_.isSteady(p)) {
            nameSpeed(p, change.term(terms_));
        }
    }

    /// For a move in which the step stands among the factors of the speed, as in `way*dt*pace`.
    void nameSpeed(std::size_t p, Term speed) {
        const Term next = all_.smooth.variables[p].next;
        if (next->is(Op::Add) && next->operands[0] == all_.symbol(p) && all_.order(p, 2).isZero() &&
            !options_.isLoop && next->operands[1] != all_.h) {
            const Term named = terms_.constant(all_.name(p) + u'\'', speed);
            all_.substitute({terms_, {{next, terms_.add(all_.symbol(p), terms_.multiply(named, all_.h))}}});
            addCoastingPair(p, named, Polynomial(1));
        }
    }

    /// 0 unless the first is a number times the other.
    static double ratioOf(const Polynomial& one, const Polynomial& other) {
        if (other.isZero() || !isMultipleOf(one, other)) {
            return 0;
        }
        const double ratio = one.products().begin()->second / other.products().begin()->second;
        return one == other * Polynomial(ratio) ? ratio : 0;
    }

    void addCoastingPair(std::size_t p, Term speed, const Polynomial& scale) {
        const Term velocity = terms_.variable(all_.name(p) + u'\'');
        Substitution named(terms_, {{speed, velocity}});
        // An equal number elsewhere is not this speed.
        QHash<Term, Term> changed{{speed, velocity}};
        if (speed->is(Op::Number)) {
            changed.clear();
            for (const Term part : nodesOf({all_.written.variables[p].next, all_.smooth.variables[p].next})) {
                changed[part] = reads(part, all_.symbol(p)) ? named(part) : part;
            }
        }
        all_.substitute({terms_, changed});
        for (Turn* turn : {&all_.written, &all_.smooth}) {
            turn->variables.push_back(
                {speed->is(Op::Constant) ? speed->name : velocity->name, velocity, velocity, speed});
        }
        all_.known.push_back({Sort::Moving});

        all_.pairs.push_back({p, velocity, scale});
    }

    TurnVariables& all_;
    Terms& terms_;
    const MotionOptions& options_;
};

} // namespace

void findPairs(TurnVariables& variables, Terms& terms, const MotionOptions& options) {
    PairFinder(variables, terms, options).find();
}

} // namespace driftlab::code

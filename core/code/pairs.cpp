#include "core/code/motion_parts.h"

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
                                                       all_.name(u) != u'#'
                                                   ? pairOf(p, u)
                                                   : std::nullopt) {
                    candidates.push_back(*pair);
                }
            }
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
    /// How well one variable does as the position and another as its velocity.
    std::optional<Pair> pairOf(std::size_t p, std::size_t u) {
        const bool isSound = all_.isSteady(p) && all_.isSteady(u) && !all_.order(p, 1).isZero();
        const Polynomial scale =
            isSound ? (all_.order(p, 0).coefficientOf(all_.symbol(u), 1).isZero() ? shareOf(u, p, 1, 1)
                                                                                  : Polynomial())
                    : shareOf(u, p, 0, 2);
        const double size = Evaluation()(scale.term(terms_));
        if (size == 0) {
            return std::nullopt;
        }
        const int naming = int{all_.roleOf(all_.name(p)) == Role::Position} +
                           int{all_.roleOf(all_.name(u)) == Role::Velocity} +
                           int{all_.roleOf(all_.name(u)) == Role::Momentum};
        const bool isInverse = scale.factors().size() == 1 && scale.products().size() == 1 &&
                               scale.products().begin()->first[0].power == -1;
        const bool isNearOne = scale.factors().empty() && std::abs(size) >= 0.25 && std::abs(size) <= 6;
        if (naming < 2 && !isLikelyPair(p, u, scale, isSound, isInverse || (isSound && isNearOne))) {
            return std::nullopt;
        }
        const bool isChosen =
            chosenFor(all_.name(p), options_.chosen) || chosenFor(all_.name(u), options_.chosen);
        Pair pair{p, all_.symbol(u), scale,
                  (isChosen ? 100.0 : 1.5) * naming + 4 * int{scale.number() == 1} + 2 * int{isInverse} +
                      int{size > 0} + int{isNearOne}};
        // Weights that should add up to 1, and a damping that comes before the move, are not changes of unit.
        if (!isSound || isNearOne || (scale.products().size() > 1 && std::abs(size - 1) < 0.3)) {
            pair.scale = Polynomial(
                size < 0 && Evaluation()(all_.order(u, 0).coefficientOf(all_.symbol(u), 1).term(terms_)) > 0
                    ? -1
                    : 1);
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
            return isUsualScale || (size > 0.5 && size < 1.5);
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
        const TermList parts = nodesOf({all_.smooth.variables[p].next});
        const auto speed = std::ranges::find_if(parts, [&](Term part) {
            const bool isAlone = others.empty() && isPosition &&
                                 (all_.roleOf(part->name) == Role::Velocity || !part->isLeaf());
            const bool isBeside =
                sibling != others.end() && (part->value != 0 || std::ranges::any_of(others, pushes));
            return (isAlone || isBeside) && !part->varies && !part->is(Op::Number) &&
                   change == scale * all_.expansion.coefficient(part, 0);
        });
        if (speed == parts.end()) {
            return;
        }
        const Term velocity = terms_.variable(all_.name(p) + u'\'');
        for (Turn* turn : {&all_.written, &all_.smooth}) {
            turn->variables.push_back(
                {(*speed)->is(Op::Constant) ? (*speed)->name : velocity->name, velocity, *speed, *speed});
        }
        all_.known.push_back({Sort::Moving});
        all_.substitute({terms_, {{*speed, velocity}}});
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

#include "core/models/bodies/bodies.h"
#include "core/compiler/fusion.h"
#include "core/compiler/linear_solve.h"
#include "core/simd/simd_loops.h"

namespace driftlab {

namespace {

/// Writes a term's `each`. Both bodies give their position first.
class TermWriter {
public:
    TermWriter(int dimension, int arguments)
        : dimension_(dimension), arguments_(arguments), way(wayAt(0)), square(dotOf(way, way)) {}

    Symbol slot(int index) { return {builder_, static_cast<Register>(index)}; }
    Symbol own(int argument) { return slot(Term::Own + argument); }
    Symbol other(int argument) { return own(arguments_ + argument); }
    /// From the body's own vector to the other's, among the arguments.
    Symbols wayAt(int first) {
        Symbols differences;
        for (int i = first; i < first + dimension_; ++i) {
            differences.push_back(other(i) - own(i));
        }
        return differences;
    }
    /// The mass is the argument after the position, if the law needs it.
    Symbols outputsOf(const Program& law) {
        return stepFrom(
            builder_, law,
            {square, own(dimension_), other(dimension_), slot(Term::Stiffness), slot(Term::RestLength)},
            square, square);
    }
    [[nodiscard]] Term term(Term::Kind kind, const Symbols& outputs, std::size_t results) const {
        return {kind, arguments_, static_cast<int>(results), builder_.finish(valueOf(outputs), 1)};
    }

private:
    ProgramBuilder builder_;
    int dimension_;
    int arguments_;

public:
    Symbols way;
    Symbol square;
};

Symbols scaledBy(Symbols vector, const Symbol& factor) {
    for (Symbol& component : vector) {
        component = factor * component;
    }
    return vector;
}

void addTo(Symbols& sum, const Symbols& part) {
    std::ranges::transform(sum, part, sum.begin(), [](const Symbol& a, const Symbol& b) { return a + b; });
}

Symbols gathered(const Term& term, Symbols x, const Symbols& more) {
    x.insert(x.end(), more.begin(), more.end());
    return symbolsOf(x[0].builder(), x[0].builder().gather(term, valueOf(x)));
}

/// The mass, unless no partner needs it.
Symbols massFor(const Program& law, ProgramBuilder& builder) {

    ProgramBuilder scratch;
    const Value outputs = scratch.splice(law, programInputs());
    const Program shared = scratch.finish({outputs[law::Weight], outputs[law::Energy]}, 1);
    return shared.reads(law::OwnMass) || shared.reads(law::OtherMass) ? Symbols{{builder, input::mass}}
                                                                      : Symbols();
}

/// The weights of both bodies of a pair, which share all that their masses do not enter.
Program bothWeights(const Program& pairLaw) {
    ProgramBuilder builder;
    Value inputs = programInputs();
    const Register own = builder.splice(pairLaw, inputs)[law::Weight];
    std::swap(inputs[law::OwnMass], inputs[law::OtherMass]);
    const Register other = builder.splice(pairLaw, inputs)[law::Weight];
    return fuse(builder.finish({own, other}, 1), {});
}

} // namespace

Bodies::Bodies(Network network, std::optional<Program> pairLaw, Program linkLaw, Program tension)
    : network_(std::move(network)), topology_(network_), pairLaw_(std::move(pairLaw)),
      linkLaw_(std::move(linkLaw)), tension_(std::move(tension)),
      hasPins_(std::count(network_.isPinned.begin(), network_.isPinned.end(), true) > 0),
      isDamped_(std::ranges::any_of(network_.links, [](const Link& link) { return link.damping > 0; })) {
    Q_ASSERT(count() > 0 && count() <= (pairLaw_ ? maxPairedBodies : maxBodies));
}

std::vector<Term::Kind> Bodies::kinds() const {
    std::vector<Term::Kind> all{Term::Kind::Pairs, Term::Kind::Links};
    std::erase_if(all, [this](Term::Kind kind) {
        return kind == Term::Kind::Pairs ? !pairLaw_ : network_.links.empty();
    });
    return all;
}

Symbols Bodies::acceleration(ProgramBuilder& builder, const Symbols& x, const Symbols& v,
                             bool hasSprings) const {
    const int dimension = network_.dimension;
    const Symbol mass(builder, input::mass);
    Symbols sum(x.size(), mass.number(0));
    for (const Term::Kind kind : kinds()) {
        if (kind == Term::Kind::Links && !hasSprings) {
            continue;
        }
        const Symbols more = massFor(lawOf(kind), builder);
        TermWriter each(dimension, dimension + static_cast<int>(more.size()));
        Term term = each.term(kind, scaledBy(each.way, each.outputsOf(lawOf(kind))[law::Weight]), x.size());
        if (kind == Term::Kind::Pairs) {
            term.weight = bothWeights(*pairLaw_);
        }
        addTo(sum, scaledBy(gathered(term, x, more),
                            stepFrom(builder, lawOf(kind), Symbols(5, mass), mass, mass)[law::Scale]));
    }
    if (isDamped_) {
        // It resists only the change of a link's length, and so keeps momentum and angular momentum.
        TermWriter each(dimension, 2 * dimension);
        const Symbol weight = each.slot(Term::Damping) * dotOf(each.wayAt(dimension), each.way) / each.square;
        addTo(sum,
              scaledBy(gathered(each.term(Term::Kind::Links, scaledBy(each.way, weight), x.size()), x, v),
                       mass.number(1) / mass));
    }
    return sum;
}

Symbol Bodies::potential(ProgramBuilder& builder, const Symbols& x) const {
    Symbol sum = x[0].number(0);
    for (const Term::Kind kind : kinds()) {
        const Symbols more = massFor(lawOf(kind), builder);
        TermWriter each(network_.dimension, network_.dimension + static_cast<int>(more.size()));
        Term term = each.term(kind, {each.outputsOf(lawOf(kind))[law::Energy]}, 1);
        term.isShared = kind == Term::Kind::Pairs;
        sum = sum + gathered(term, x, more)[0] * 0.5;
    }
    return sum;
}

// Extended position-based dynamics (Macklin, Müller and Chentanez, 2016), for any potential. Each body gives
// h² over its mass, so that the multiplier is the link's tension. Newton's method finds the change of tension
// that the length which it leads to agrees with. For a linear spring that takes one round.
Symbols Bodies::project(ProgramBuilder& builder, const Symbols& x, const Symbol& h, int sweeps) const {
    if (network_.links.empty()) {
        return x;
    }
    const int dimension = network_.dimension;
    Symbols arguments{h * h * Symbol(builder, input::isFree) / Symbol(builder, input::mass)};
    if (tension_.reads(law::OwnMass) || tension_.reads(law::OtherMass)) {
        arguments.emplace_back(builder, input::mass);
    }
    TermWriter each(dimension, dimension + static_cast<int>(arguments.size()));
    const Symbol length = each.square.apply(Operation::Sqrt);
    const Symbol tension = each.slot(Term::Sums);
    const Symbol yield = each.own(dimension) + each.other(dimension);
    const auto lawAt = [&](const Symbol& r) {
        return stepFrom(r.builder(), tension_,
                        {r, each.own(dimension + 1), each.other(dimension + 1), each.slot(Term::Stiffness),
                         each.slot(Term::RestLength)},
                        r, r);
    };
    const bool isLinear = lawAt(length)[1].id() == lawAt(each.square)[1].id();
    Symbol change = length.number(0);
    for (int round = 0; round < (isLinear ? 1 : 4); ++round) {
        const Symbols law = lawAt(length - yield * change);
        // A link that softens is taken as limp, or the change could go the wrong way.
        const Symbol stiffness = isLinear ? law[1] : larger(law[1], 0.0);
        change = change + (law[0] - tension - change) / (stiffness * yield + 1.0);
    }
    const Symbols pull = scaledBy(each.way, length.equals(0.0).choose(0.0, change / length));
    Symbols outputs{tension + change};
    for (int i = 0; i < 2 * dimension; ++i) {
        outputs.push_back(i < dimension
                              ? each.own(i) + each.own(dimension) * pull[i]
                              : each.other(i - dimension) - each.other(dimension) * pull[i - dimension]);
    }
    Term term = each.term(Term::Kind::Projection, outputs, x.size());
    term.sweeps = sweeps;
    return gathered(term, x, arguments);
}

} // namespace driftlab

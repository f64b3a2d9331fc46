#include "core/mechanics/potential.h"

#include "core/base/numbers.h"
#include "core/language/parser.h"
#include "core/language/printer.h"
#include "core/scene/system_form.h"
#include "core/scene/typed_system.h"

namespace driftlab {
namespace {

using Kind = Expression::Kind;

/// A product, with its factors sorted by whether they read the position.
struct Summand {
    bool isNegative = false;
    QStringList names;
    QStringList constants; ///< Each starts with `*` or `/`.
    /// The power of each factor that does: of "x", "length(x)" or anything else.
    std::map<QString, double> powers;

    [[nodiscard]] bool isOfPositionAlone() const { return !names.contains("v") && !names.contains("t"); }
};

void collectFactors(const Expression& factor, double power, Summand& term) {
    const bool isBinary = factor.kind == Kind::Binary;
    const bool readsPosition = factor.names().contains("x");
    if (factor.kind == Kind::Negation && std::abs(power) == 1) {
        term.isNegative = !term.isNegative;
        collectFactors(factor.operands[0], power, term);
    } else if (isBinary && (factor.text == u'*' || factor.text == u'/') && std::abs(power) == 1) {
        collectFactors(factor.operands[0], power, term);
        collectFactors(factor.operands[1], factor.text == u'/' ? -power : power, term);
    } else if (!readsPosition) {
        term.constants << (power > 0 ? "*(" : "/(") + print(factor) + u')';
    } else if (isBinary && factor.text == u'^' && factor.operands[1].kind == Kind::Number) {
        collectFactors(factor.operands[0], power * factor.operands[1].number, term);
    } else if (print(factor) == u"dot(x, x)") {
        term.powers["length(x)"] += 2 * power;
    } else {
        term.powers[print(factor)] += power;
    }
}

void collectTerms(const Expression& sum, bool isNegative, std::vector<Summand>& terms) {
    if (sum.kind == Kind::Binary && (sum.text == u'+' || sum.text == u'-')) {
        collectTerms(sum.operands[0], isNegative, terms);
        collectTerms(sum.operands[1], isNegative != (sum.text == u'-'), terms);
    } else {
        collectFactors(sum, 1, terms.emplace_back(Summand{isNegative, sum.names()}));
    }
}

/// The integral of a term along x, without the term's own sign.
std::optional<QString> potentialOf(Summand term, int dimension) {
    const QString constants = term.constants.join(QString());
    const QString coefficient = constants.startsWith(u'*') ? constants.mid(1) : u'1' + constants;
    const QString times = constants.isEmpty() ? QString() : coefficient + u'*';
    // The integral of base^(power − 1).
    const auto raised = [&](const QString& base, double power) {
        if (power == 0) {
            return times + "log(abs(" + base + "))";
        }
        const QString size = exactText(std::abs(power));
        const QString divisor = std::abs(power) == 1 ? QString() : u'/' + size;
        const QString raisedBase = base + (std::abs(power) == 1 ? QString() : u'^' + size);
        return power > 0 ? times + raisedBase + divisor : u'-' + coefficient + u'/' + raisedBase + divisor;
    };
    const std::map<QString, double>& powers = term.powers;
    if (powers.empty()) {
        return dimension == 1 ? times + u'x' : "dot(" + coefficient + ", x)";
    }
    if (powers.size() == 1 && dimension == 1 && powers.contains("x")) {
        return raised("x", powers.at("x") + 1);
    }
    if (powers == std::map<QString, double>{{"sin(x)", 1}}) {
        return u'-' + times + "cos(x)";
    }
    if (powers == std::map<QString, double>{{"cos(x)", 1}}) {
        return times + "sin(x)";
    }
    const double radial = term.powers["length(x)"];
    return powers.size() == 2 && powers.contains("x") && powers.at("x") == 1
               ? std::optional(raised("length(x)", radial + 2))
               : std::nullopt;
}

} // namespace

QString derivePotential(const SystemSetup& setup) {
    try {
        std::vector<Summand> terms;
        collectTerms(parseFormula(setup.formulas["acceleration"]), false, terms);
        QString potential;
        for (const Summand& term : terms) {
            if (term.isOfPositionAlone()) {
                const std::optional<QString> text = potentialOf(term, setup.dimension);
                if (!text) {
                    return {};
                }
                potential += (term.isNegative != text->startsWith(u'-') ? " + " : " - ") +
                             text->mid(text->startsWith(u'-') ? 1 : 0);
            }
        }
        SystemSetup trial = setup;
        trial.formulas["potential"] =
            potential.isEmpty() ? QString()
                                : print(parseFormula(potential.mid(potential.startsWith(" + ") ? 3 : 1)));
        const System system = systemFor(trial);
        return system.hasEnergy && formOf(system).mismatch(system, trial).isEmpty()
                   ? trial.formulas["potential"]
                   : QString();
    } catch (const InputError&) {
        return {};
    }
}

} // namespace driftlab

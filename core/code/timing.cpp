#include "core/code/timing.h"

#include "core/code/code_edits.h"
#include "core/code/evaluator/library.h"
#include "core/code/patches.h"

#include <cmath>

namespace driftlab::code {
namespace {

/// A step that is a whole number cannot be in seconds.
bool isWholeStep(Term step, const Node& tree, const Language& language) {
    bool isWhole = false;
    visit(tree, [&](const Node& node) {
        isWhole = isWhole || (step != nullptr && !step->value && node.is(Node::Kind::Declare) &&
                              node.text == step->name && isWholeType(node.type) && language.id == u"java");
    });
    return isWhole;
}

bool definesName(const Node& tree, const QString& name) {
    bool isDefined = false;
    visit(tree, [&](const Node& node) {
        isDefined = isDefined || (node.is(Node::Kind::Declare) && node.text == name) ||
                    (node.is(Node::Kind::List) && node.text == u'{' &&
                     std::ranges::count(node.parts, name, &Node::text) > 0);
    });
    return isDefined;
}

/// Of a constant without a value within the formula of a step; 0 if it is not known to tell the time.
double unitsOfClock(Term clock, Term step, const Node& tree) {
    if (tree.type.startsWith("javascript") && !clock->name.endsWith("getDelta")) {
        if (clock->name == u"deltaTime" && !definesName(tree, clock->name)) {
            return 1000; // That of p5.js.
        }
        if (usualRoleOf(clock->name).role.kind == NameRole::Kind::Step) {
            return isOneOf(u"phaser", tree.type) ? 1000 : (isOneOf(u"pixi", tree.type) ? usualFrameRate : 0);
        }
        // A browser gives each frame the time in milliseconds.
        if (step->varies &&
            clock->name.contains(QRegularExpression("(?i)^(?:now|t|ts|\\w*time(?:stamp)?)$"))) {
            return 1000;
        }
    }
    const auto known = std::ranges::find_if(
        library().clockUnits, [&](const auto& unit) { return clock->name.contains(unit.first); });
    return known == library().clockUnits.end() ? 0 : known->second;
}

/// By how much the step grows with the clock that it is worked out from; 0 if it has none.
double unitsFromClock(Term step, const Node& tree) {
    QHash<Term, double> values;
    Term clock = nullptr;
    double units = 0;
    for (const Term part : step != nullptr && !step->value ? nodesOf({step}, true) : TermList()) {
        if (!part->isLeaf() || part->value || !part->operands.empty()) {
            continue;
        }
        values[part] = 0;
        if (const double own = part->is(Op::Constant) ? unitsOfClock(part, step, tree) : 0; own > 0) {
            clock = part;
            units = own;
        }
    }
    if (clock == nullptr) {
        return 0;
    }
    // Such short frames stay below any limit that the code sets.
    const auto after = [&](double seconds) {
        values[clock] = seconds * units;
        return Evaluation(values)(step);
    };
    const double slope = (after(0.006) - after(0.004)) / 0.002;
    for (const double usual : {1, usualFrameRate, 1000}) {
        if (std::abs(slope / usual - 1) < 0.02) {
            return usual;
        }
    }
    return std::isfinite(slope) && slope > 0 ? slope : 0;
}

/// Whether a step that is handed in gets its name and its value straight from a clock of milliseconds
/// elsewhere.
bool isSetInMilliseconds(const Reading& reading) {
    const Term step = reading.motion.writtenStep;
    if (step != nullptr && (step->value || !step->operands.empty())) {
        return false;
    }
    const QString name = stepText(reading);
    const auto isThousand = [](const Node& part) {
        return part.is(Node::Kind::Number) && (part.number == 1000 || part.number == 0.001);
    };
    bool isSet = false;
    bool isConverted = false;
    visit(*reading.tree, [&](const Node& node) {
        isSet =
            isSet || (node.is(Node::Kind::Assign) && node.text.isEmpty() && node.parts[0].text == name &&
                      node.parts[1].is(Node::Kind::Call) && pathOf(node.parts[1].parts[0]).endsWith(".tick"));
        isConverted = isConverted ||
                      (isOneOf(node.text, u"* /") && std::ranges::count(node.parts, name, &Node::text) > 0 &&
                       std::ranges::any_of(node.parts, isThousand));
    });
    return isSet && !isConverted;
}

/// Wherever it is used, and not once for all.
bool dividesStepByThousand(const Motion& motion) {
    return motion.hasFreeStep() && std::ranges::any_of(nodesOf(motion.smoothNexts()), [&](Term part) {
               const bool isThousandth = (part->is(Op::Divide) && part->operands[1]->isNumber(1000));
               return isThousandth &&
                      (part->operands[0] == motion.h || (part->operands[0]->is(Op::Multiply) &&
                                                         contains(part->operands[0]->operands, motion.h)));
           });
}

} // namespace

double unitsPerSecondOf(const Reading& reading, const Language& language) {
    const Term step = reading.motion.writtenStep;
    if (const double units = unitsFromClock(step, *reading.tree); units > 0) {
        return units;
    }
    const bool countsMilliseconds = isWholeStep(step, *reading.tree, language) ||
                                    dividesStepByThousand(reading.motion) || isSetInMilliseconds(reading);
    return countsMilliseconds ? 1000 : 1;
}

} // namespace driftlab::code

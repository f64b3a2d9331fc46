#include "core/code/timing.h"

#include "core/code/evaluator/library.h"
#include "core/code/patches.h"

namespace driftlab::code {
namespace {

bool isFromMillisecondClock(Term step, const Node& tree, const Language& language) {
    // A step that is a whole number cannot be in seconds.
    bool isWhole = false;
    visit(tree, [&](const Node& node) {
        isWhole = isWhole || (step != nullptr && !step->value && node.is(Node::Kind::Declare) &&
                              node.text == step->name && isWholeType(node.type) && language.id == u"java");
    });
    if (isWhole) {
        return true;
    }
    bool hasOwnDelta = false;
    visit(tree, [&](const Node& node) {
        hasOwnDelta = hasOwnDelta || (node.is(Node::Kind::Declare) && node.text == u"deltaTime") ||
                      (node.is(Node::Kind::List) && node.text == u'{' &&
                       std::ranges::count(node.parts, "deltaTime", &Node::text) > 0);
    });
    const TermList parts = step != nullptr ? nodesOf({step}, true) : TermList();
    const auto countsThem = [&](Term part) {
        // p5.js has `deltaTime` ready, and a browser's clocks count milliseconds.
        const bool isOfBrowser =
            language.id == u"javascript" && part->operands.empty() &&
            ((part->name == u"deltaTime" && !hasOwnDelta) || part->name.contains(library().clock));
        return part->is(Op::Constant) && (isOfBrowser || part->name.contains(library().milliseconds));
    };
    return std::ranges::any_of(parts, countsThem) && std::ranges::none_of(parts, [](Term part) {
               return part->is(Op::Multiply) || part->is(Op::Divide);
           });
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

bool isInMilliseconds(const Reading& reading, const Language& language) {
    return isFromMillisecondClock(reading.motion.writtenStep, *reading.tree, language) ||
           dividesStepByThousand(reading.motion) || isSetInMilliseconds(reading);
}

} // namespace driftlab::code

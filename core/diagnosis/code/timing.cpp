#include "core/diagnosis/code/timing.h"

#include "core/base/words.h"
#include "core/diagnosis/code/code_edits.h"
#include "core/diagnosis/code/evaluator/library.h"
#include "core/diagnosis/code/patches.h"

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
               const bool isThousandth = part->is(Op::Divide) &&
                                         (part->operands[1]->isNumber(1000) ||
                                          (part->operands[1]->value >= 16 && part->operands[1]->value <= 17));
               return isThousandth &&
                      (part->operands[0] == motion.h || (part->operands[0]->is(Op::Multiply) &&
                                                         contains(part->operands[0]->operands, motion.h)));
           });
}

/// Whether a script sets a timer to `1000/rate`, and turns no time into seconds.
bool comparesWithMilliseconds(const Reading& reading, const Language& language) {
    static const QRegularExpression interval(R"(= *1000 */)");
    static const QRegularExpression conversion(R"(/ *1000|\* *0?\.001|setInterval|setTimeout)");
    return language.id == u"javascript" && !reading.motion.hasFixedStep() && stepText(reading) != u"dt" &&
           reading.text.contains(interval) && !reading.text.contains(conversion);
}

bool holdsNode(const Node& tree, const std::function<bool(const Node&)>& isWanted) {
    bool isFound = false;
    visit(tree, [&](const Node& node) { isFound = isFound || isWanted(node); });
    return isFound;
}

bool isOnTimer(const Node& function, const Node& tree) {
    return holdsNode(tree, [&](const Node& call) {
        return call.is(Kind::Call) && call.parts.size() > 2 &&
               isOneOf(call.parts[0].text, library().timers) && holdsNode(call, [&](const Node& part) {
                   return part.place == function.place ||
                          (!function.text.isEmpty() && part.text == function.text);
               });
    });
}

constexpr double shortestFrame = 0.001; ///< In seconds.

bool leavesEarly(const Node& gate) {
    return gate.is(Kind::If) &&
           holdsNode(gate.parts[1], [](const Node& node) { return node.is(Kind::Return); });
}

/// The part of the text that runs only once a branch or a loop lets it.
const Node& gatedBy(const Node& gate, const Node& tree) {
    const Node* function = leavesEarly(gate) ? functionOf(tree, gate.place) : nullptr;
    return function != nullptr ? function->parts[1] : gate.parts[gate.is(Kind::If) ? 1 : 3];
}

/// As `while (lag >= step) { …; lag -= step; }` does, or `if (now - last > interval) { …; last = now; }`.
bool waitsForTime(const Node& gate, const Node& tree) {
    const bool isIf = gate.is(Kind::If);
    if (!isIf && !(gate.is(Kind::Loop) && !gate.isCounted())) {
        return false;
    }
    const Node& test = gate.parts[isIf ? 0 : 1];
    // A timer of the game's own is asked, and then started anew.
    static const QRegularExpression timer("(?i)timer|cool_?down");
    const auto namesTimer = [](const Node& part) { return part.is(Kind::Name) && part.text.contains(timer); };
    if (isIf && holdsNode(test, [&](const Node& call) {
            return call.is(Kind::Call) && holdsNode(call, namesTimer);
        })) {
        return holdsNode(gate.parts[1], namesTimer);
    }
    if (!test.is(Kind::Binary) || !isOneOf(test.text, leavesEarly(gate) ? u"< <=" : u"> >=")) {
        return false;
    }
    // A test against 0 only guards against a frame of no length.
    if (test.parts[1].is(Kind::Number) && test.parts[1].number < shortestFrame) {
        return false;
    }
    // The names that the test reads, and those that they are worked out from.
    QSet<QString> names;
    const auto note = [&](const Node& formula) {
        visit(formula, [&](const Node& part) {
            names << (part.is(Kind::Name) || part.is(Kind::Member) ? part.text : QString());
        });
    };
    note(test.parts[0]);
    const QSet<QString> tested = names;
    visit(tree, [&](const Node& node) {
        if ((node.is(Kind::Assign) && tested.contains(node.parts[0].text)) ||
            (node.is(Kind::Declare) && tested.contains(node.text))) {
            note(node);
        }
    });
    static const QRegularExpression moment("(?i)^now$|time(?:stamp)?$");
    const bool readsTime = std::ranges::any_of(names, [&](const QString& name) {
        return name.contains(library().clock) || name.contains(moment) ||
               (name.size() > 1 && usualRoleOf(name).role.kind == NameRole::Kind::Step);
    });
    return readsTime && holdsNode(gatedBy(gate, tree), [&](const Node& node) {
               return node.is(Kind::Assign) && node.place.offset > gate.place.offset && node.text != u'+' &&
                      !node.parts[0].text.isEmpty() && names.contains(node.parts[0].text) &&
                      usualRoleOf(node.parts[0].text).role.kind > NameRole::Kind::Momentum;
           });
}

/// Whether a part of the text holds this place, or calls a function that leads there.
bool leadsTo(const Node& part, Place place, const Node& tree) {
    QSet<QString> callers;
    const auto leads = [&](const Node& from) {
        return from.place.holds(place) || holdsNode(from, [&](const Node& call) {
                   return call.is(Kind::Call) && callers.contains(call.parts[0].text);
               });
    };
    for (int depth = 0; depth < 3; ++depth) {
        visit(tree, [&](const Node& function) {
            if (function.is(Kind::Function) && !function.place.holds(part.place) && leads(function)) {
                callers << nameOf(function, tree).section(u'.', -1);
            }
        });
    }
    return leads(part);
}

/// The line of the first statement that moves the body; nothing if none is known.
std::optional<Place> placeOfMove(const Reading& reading) {
    if (reading.isUnderstood()) {
        return reading.motion.placeOf(reading.motion.state[0].smooth);
    }
    const std::vector<int>& lines = reading.frameMoves.stepless;
    return lines.empty() ? std::nullopt
                         : std::optional(Place{placeOfLine(reading.text, lines.back()).offset, 1});
}

/// How many calls in a frame start a clock anew, of which all but the first give next to no time.
std::size_t restartsIn(const Motion& motion) {
    std::size_t count = 0;
    for (const Node* statement : motion.turn.statements) {
        visit(*statement, [&](const Node& call) {
            count += int{call.is(Kind::Call) && call.parts[0].text == u"getDelta"};
        });
    }
    return count;
}

/// Whether it is the time since a moment that no line moves on.
bool isNeverStartedAnew(const Reading& reading) {
    const Term step = reading.motion.writtenStep;
    const Node& tree = *reading.tree;
    const auto calls = [&](QStringView name) {
        return holdsNode(tree,
                         [&](const Node& node) { return node.is(Kind::Call) && node.parts[0].text == name; });
    };
    if (step->name.contains("asSeconds")) {
        return calls(u"getElapsedTime") && !calls(u"restart");
    }
    return !step->varies && std::ranges::any_of(nodesOf({step}), [&](Term part) {
        return part->is(Op::Subtract) && part->operands[1]->is(Op::Constant) &&
               part->operands[1]->name == part->operands[0]->name + "_before" &&
               std::ranges::none_of(reading.motion.turn.setElsewhere, [](const auto& entry) {
                   return entry.first.contains(QRegularExpression("(?i)last|prev|then|time"));
               });
    });
}

/// Of a number, a quotient, or a name that is first given a number; otherwise 0.
double valueOf(const Node& formula, const Node& tree) {
    if (formula.is(Kind::Binary) && formula.text == u'/') {
        return valueOf(formula.parts[0], tree) / valueOf(formula.parts[1], tree);
    }
    double value = formula.is(Kind::Number) ? formula.number : 0;
    visit(tree, [&](const Node& node) {
        const bool isSet = node.is(Kind::Assign);
        if (value == 0 && (isSet || node.is(Kind::Declare)) &&
            (isSet ? node.parts[0].text : node.text) == formula.text &&
            node.parts[int{isSet}].is(Kind::Number)) {
            value = node.parts[int{isSet}].number;
        }
    });
    return value;
}

/// That of a call which waits between two frames; otherwise 0.
double rateOfWait(const Node& call, const Reading& reading) {
    const QString name = methodOf(call);
    if (call.parts.size() == 2 && isOneOf(name, u"sleep sdl_delay delay") && reading.step != nullptr &&
        reading.step->place.holds(call.place)) {
        // A wait in a branch is a pause, and sets no rate.
        if (holdsNode(*reading.step,
                      [&](const Node& node) { return node.is(Kind::If) && node.place.holds(call.place); })) {
            return 0;
        }
        const double wait = valueOf(call.parts[1], *reading.tree);
        return (pathOf(call.parts[0]) == u"time.sleep" || wait < 1 ? 1 : 1000) / wait;
    }
    if (call.parts.size() == 3 && isOneOf(name, u"setinterval settimeout ontimer after") &&
        reading.hasFixedRate) {
        return 1000 / valueOf(call.parts[name == u"after" ? 1 : 2], *reading.tree);
    }
    return 0;
}

} // namespace

int askedFrameRateOf(const Reading& reading) {
    double rate = 0;
    visit(*reading.tree, [&](const Node& node) {
        if (node.parts.size() == 2 && isOneOf(methodOf(node), library().rateSetters)) {
            rate = valueOf(node.parts[1], *reading.tree);
        } else if (rate == 0) {
            rate = rateOfWait(node, reading);
        }
    });
    return rate >= 1 && rate <= 1000 ? static_cast<int>(std::lround(rate)) : 0;
}

bool hasFixedRate(const Reading& reading, const Node& outermost) {
    const Node& tree = *reading.tree;
    // MonoGame calls a game's own `Update` 60 times a second, unless it is told otherwise.
    const bool isOfGame =
        reading.caller == u"Update" && !reading.text.contains("IsFixedTimeStep") &&
        holdsNode(tree, [&](const Node& type) {
            return type.is(Kind::Class) && type.type.endsWith("Game") && type.place.holds(outermost.place);
        });
    if (isOneOf(reading.caller, library().fixedRateCallbacks) || isOnTimer(outermost, tree) || isOfGame ||
        textAt(reading, outermost.place).contains("WaitForFixedUpdate")) {
        return true;
    }
    const std::optional<Place> move = placeOfMove(reading);
    return move && holdsNode(tree, [&](const Node& gate) {
               return waitsForTime(gate, tree) && leadsTo(gatedBy(gate, tree), *move, tree);
           });
}

std::optional<Fault> faultOfFrameTime(const Reading& reading) {
    Q_ASSERT(reading.isUnderstood());
    const Motion& motion = reading.motion;
    if (!motion.hasFreeStep() || reading.hasFixedRate) {
        return std::nullopt;
    }
    const int line = motion.lineOf(motion.state[0].smooth);
    if (motion.stepName.endsWith("fixedDeltaTime") && isOneOf(reading.caller, u"Update LateUpdate")) {
        return Fault{line,
                     Tr::tr("Line %1 takes the fixed step in every frame, so the speed on screen follows the "
                            "frame rate. Use `Time.deltaTime`, or move the step to `FixedUpdate`.")
                         .arg(line)};
    }
    const auto asksEngine = [&](const Node* statement) {
        return textAt(reading, statement->place).contains("deltaTime");
    };
    if (motion.stepName == u"Time.deltaTime" && std::ranges::none_of(motion.turn.statements, asksEngine)) {
        return Fault{line, Tr::tr("The step that reaches line %1 is read only once, before the frames. "
                                  "Multiply by it in each of them.")
                               .arg(line)};
    }
    if (restartsIn(motion) > 1) {
        return Fault{line, Tr::tr("The frame asks its clock for the step more than once, and each call "
                                  "starts it anew. Ask once, and keep the answer.")};
    }
    if (isNeverStartedAnew(reading)) {
        return Fault{line,
                     Tr::tr("Nothing was found that starts the time of the step anew in each frame. Unless "
                            "other code does, the step keeps growing."),
                     true};
    }
    return std::nullopt;
}

double unitsPerSecondOf(const Reading& reading, const Language& language) {
    const Term step = reading.motion.writtenStep;
    if (const double units = unitsFromClock(step, *reading.tree); units > 0) {
        return units;
    }
    const bool countsMilliseconds = isWholeStep(step, *reading.tree, language) ||
                                    dividesStepByThousand(reading.motion) || isSetInMilliseconds(reading) ||
                                    comparesWithMilliseconds(reading, language);
    return countsMilliseconds ? 1000 : 1;
}

} // namespace driftlab::code

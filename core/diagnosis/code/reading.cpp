#include "core/diagnosis/code/reading.h"

#include "core/base/words.h"
#include "core/diagnosis/code/code_edits.h"
#include "core/diagnosis/code/evaluator/library.h"
#include "core/diagnosis/code/late_problems.h"
#include "core/diagnosis/code/other_sums.h"
#include "core/diagnosis/code/timing.h"
#include "core/numerics/method.h"

namespace driftlab::code {
namespace {

using Rank = Motion::Rank;

/// Null, the root, and then its loops and functions.
std::vector<const Node*> landmarksOf(const Node& tree) {
    std::vector<const Node*> all{nullptr, &tree};
    visit(tree, [&](const Node& node) {
        if (node.isLoop() || node.is(Node::Kind::Function)) {
            all.push_back(&node);
        }
    });
    return all;
}

bool isSuspect(const Motion& motion) {
    if (!motion.problems.empty() || motion.isStaggered) {
        return false;
    }
    const MethodMatch match = matchOf(motion, -1);
    return !motion.faults.empty() || !motion.cuts.empty() || (match.method.isEmpty() && !match.isExact);
}

bool movesByStep(const Motion& motion, Terms& terms) {
    // A position may have it only by way of its new velocity.
    QHash<Term, Term> old;
    for (const Motion::Variable& velocity : motion.velocities()) {
        old[velocity.smooth] = velocity.symbol;
    }
    Substitution unpushed(terms, old);
    return std::ranges::any_of(motion.state, [&](const Motion::Variable& each) {
        return reads(motion.writtenStep->value ? each.smooth : unpushed(each.smooth), motion.h);
    });
}

/// The first lines that could not be read, since the step may be among them.
std::vector<Problem> problemsWithoutStep(const Node& tree, const std::optional<Problem>& failure) {
    std::vector<Problem> problems;
    visit(tree, [&](const Node& node) {
        if (node.is(Node::Kind::Unreadable) && problems.size() < 3) {
            problems.emplace_back(node.place, node.text);
        }
    });
    return problems.empty() ? std::vector{failure.value_or(noStep())} : problems;
}

/// Whether it has the name of a position, a velocity that is so named, bounces or is used in every frame, and
/// no other velocity changes.
bool coasts(const Reading& reading) {
    const Motion& motion = reading.motion;
    const auto isPushed = [&](const Turn::Variable& each) {
        const UsualRole usual = usualRoleOf(each.name);
        return usual.isPlain && usual.role.kind == NameRole::Kind::Velocity && each.next != each.symbol &&
               reads(each.next, each.symbol) &&
               std::ranges::count(motion.state, each.name, &Motion::Variable::name) == 0 &&
               !each.next->is(Op::Choice);
    };
    const auto own = motion.nextByName.find(motion.state[0].name);
    const bool hasSpeed =
        own != motion.nextByName.end() && std::ranges::any_of(nodesOf({own->second}, true), [](Term part) {
            return part->isLeaf() && usualRoleOf(part->name).role.kind == NameRole::Kind::Velocity;
        });
    const bool bounces = std::ranges::any_of(nodesOf({motion.velocities()[0].next}), [&](Term part) {
        const bool turns = part->is(Op::Negate) ||
                           (part->is(Op::Multiply) && std::ranges::any_of(part->operands, [](Term factor) {
                                return factor->isNumber(-1);
                            }));
        return turns && contains(part->operands, motion.velocities()[0].symbol);
    });
    const bool isFrame = usualRoleOf(motion.state[0].name).isPlain &&
                         (usualRoleOf(motion.stepName).role.kind == NameRole::Kind::Step
                              ? !reading.step->isLoop() || !motion.writtenStep->value
                              : isOneOf(reading.step->text, library().entryPoints));
    const bool isPosition = usualRoleOf(motion.state[0].name).role.kind == NameRole::Kind::Position;
    // A function that answers a key or a signal moves things too, but not in every frame.
    const QString name =
        reading.step->is(Node::Kind::Function) ? reading.step->text.section(u'.', -1) : QString();
    return !name.contains(library().eventCallback) &&
           (isPosition ? hasSpeed || bounces || isFrame : hasSpeed && bounces) &&
           std::ranges::none_of(motion.turn.variables, isPushed);
}

/// `whole` is the step that could not be understood, if one was found.
Fault doubtOfPart(const Candidate& part, const Candidate* whole) {
    const Node& step = *part.target.step;
    const QString name =
        step.text.isEmpty() || step.isLoop() ? linesText({step.place.line}) : quoted(step.text);
    if (whole == nullptr || whole->motion.problems[0].place.line == 0) {
        return {step.place.line,
                Tr::tr("That is said of %1 alone. The code that calls it could not be followed.").arg(name),
                true};
    }
    const Problem& problem = whole->motion.problems[0];
    return {
        problem.place.line,
        Tr::tr(
            "That is said of %1 alone. There is no verdict on the rest of the step, because of line %2: %3.")
            .arg(name, QString::number(problem.place.line), problem.message()),
        true};
}

/// Whether one of a loop's own statements works a variable of the state out from itself.
bool setsState(const Node& loop, const Motion& motion) {
    return std::ranges::any_of(loop.parts.back().parts, [&](const Node& statement) {
        const QString name = statement.is(Node::Kind::Assign) ? pathOf(statement.parts[0]) : QString();
        bool readsOwn = !name.isEmpty() && !statement.text.isEmpty();
        if (!name.isEmpty()) {
            visit(statement.parts[1], [&](const Node& part) { readsOwn = readsOwn || pathOf(part) == name; });
        }
        return readsOwn && std::ranges::any_of(motion.state, [&](const Motion::Variable& each) {
                   return each.name.section(u'[', 0, 0) == name;
               });
    });
}

/// Whether one of a block's own statements stores a sum in which the step multiplies a bracket or a call, as
/// it does in no grid of times.
bool addsWithStep(const Node& block, const QString& step) {
    return !step.isEmpty() && std::ranges::any_of(block.parts, [&](const Node& statement) {
        const Node* sum = statement.is(Node::Kind::Assign) && statement.parts[1].is(Node::Kind::Binary) &&
                                  isOneOf(statement.parts[1].text, u"+ -")
                              ? &statement.parts[1]
                              : nullptr;
        const Node* product =
            sum != nullptr && sum->parts[1].parts.size() == 2 && isOneOf(sum->parts[1].text, u"* @*")
                ? &sum->parts[1]
                : nullptr;
        return product != nullptr && std::ranges::count(product->parts, step, &Node::text) == 1 &&
               std::ranges::any_of(product->parts, [](const Node& factor) { return !factor.parts.empty(); });
    });
}

/// The lines of the loops and functions beside the best one that move something too.
std::vector<int> otherStepsOf(const Node& tree, const Candidate& best,
                              const std::vector<Candidate>& candidates) {
    std::vector<int> lines;
    for (const Candidate& other : candidates) {
        const Motion& theirs = other.motion;
        const bool isApart = &other != &best && !best.parts.contains(other.target.step) &&
                             !other.parts.contains(best.target.step);
        const Rank least =
            other.target.step->isLoop() && !theirs.stepName.isEmpty() ? Rank::Unknown : Rank::Equations;
        if (isApart && theirs.rank >= least && !hasOnlyVelocities(theirs)) {
            lines.push_back(other.target.step->place.line);
        }
    }
    // A loop that was not understood at all may still change the same variables by the same step.
    visit(tree, [&](const Node& loop) {
        if ((loop.isLoop() || loop.is(Node::Kind::Function)) && !loop.place.holds(best.target.step->place) &&
            !best.parts.contains(&loop) && !best.target.step->place.holds(loop.place) &&
            std::ranges::none_of(lines, [&](int line) { return line == loop.place.line; }) &&
            (loop.isLoop()
                 ? setsState(loop, best.motion) || addsWithStep(loop.parts.back(), best.motion.stepName)
                 : addsWithStep(loop.parts[1], best.motion.stepName))) {
            lines.push_back(loop.place.line);
        }
    });
    std::ranges::sort(lines);
    return lines;
}

/// Whether the text has a loop that runs until it is told to stop, and never names the function.
bool isUnused(const Node& tree, const Target& target) {
    const Node& step = *target.step;
    bool runs = false;
    bool isNamed = false;
    visit(tree, [&](const Node& node) {
        runs = runs ||
               (node.is(Node::Kind::Loop) && node.parts[1].parts.empty() && !step.place.holds(node.place));
        isNamed = isNamed || ((node.is(Node::Kind::Name) || node.is(Node::Kind::Member)) &&
                              node.text == step.text.section(u'.', -1));
    });
    return step.is(Node::Kind::Function) && !step.text.isEmpty() && !isLive(target) && runs && !isNamed;
}

/// Whether a time loop is in a function that takes arguments and has several calls, which may each give it
/// another force.
bool hasSeveralRuns(const Node& tree, const Node& step) {
    const Node* function = step.isLoop() ? functionOf(tree, step.place) : nullptr;
    int calls = 0;
    visit(tree, [&](const Node& node) {
        calls +=
            int{function != nullptr && node.is(Node::Kind::Call) && node.parts[0].text == function->text};
    });
    // A loop over a list of methods calls it once for each.
    visit(tree, [&](const Node& loop) {
        if (function != nullptr && loop.is(Node::Kind::Each) && loop.parts[1].parts.size() > 1 &&
            loop.parts[1].is(Node::Kind::List) && !loop.parts[1].parts[0].is(Node::Kind::Number)) {
            visit(loop, [&](const Node& node) {
                calls += int{node.is(Node::Kind::Call) && node.parts[0].text == function->text};
            });
        }
    });
    int namesakes = 0;
    visit(tree, [&](const Node& node) {
        namesakes += int{calls > 1 && node.is(Node::Kind::Function) && node.text == function->text};
    });
    return namesakes == 1 && !function->text.isEmpty() && !function->parts[0].parts.empty();
}

/// Whether nothing tells the step from a rate: no name, no clock, no force and no stages.
bool isStepGuessed(const Reading& reading) {
    const Motion& motion = reading.motion;
    const bool isTimed = std::ranges::any_of(motion.turn.assignments, [&](const Turn::Assignment& each) {
        return each.after.size() == 1 && reads(each.after[0], motion.h) &&
               variablesIn(each.after[0]).size() == 2 &&
               std::ranges::none_of(motion.state, [&](const Motion::Variable& own) {
                   return reads(each.after[0], own.symbol);
               });
    });
    const bool isPushed = std::ranges::any_of(motion.velocities(), [&](const Motion::Variable& each) {
        return Evaluation({{each.symbol, 0}})(each.rate) != 0 || motion.excess > 0;
    });
    const bool isOfBody =
        isPushed ||
        (motion.axes > 0 && usualRoleOf(motion.velocities()[0].name).role.kind == NameRole::Kind::Velocity);
    const bool hasStages = motion.axes == 0 && (reading.match.order > 1.5 || motion.hasHistory() ||
                                                std::ranges::count(nodesOf(motion.smoothNexts()), Op::Force,
                                                                   &TermNode::op) > std::ssize(motion.state));
    const NameRole::Kind role = usualRoleOf(motion.stepName).role.kind;
    return !motion.stepName.isEmpty() && !isTimed && !isOfBody && !hasStages && role != NameRole::Kind::Step;
}

/// Whether a part of the force is 0 by a constant that an outer loop sets.
bool switchesForce(const Reading& reading) {
    const TermList parts = nodesOf(reading.motion.smoothNexts());
    bool isSet = false;
    visit(*reading.tree, [&](const Node& loop) {
        if (!loop.isLoop() || &loop == reading.step || !loop.place.holds(reading.step->place)) {
            return;
        }
        visit(loop, [&](const Node& node) {
            const Node* target =
                node.is(Node::Kind::Assign) || node.is(Node::Kind::Each) ? node.parts.data() : nullptr;
            isSet =
                isSet || (target != nullptr && std::ranges::any_of(parts, [&](Term part) {
                              return part->is(Op::Constant) && part->value == 0 && part->name == target->text;
                          }));
        });
    });
    return isSet;
}

/// Those of an outer loop or of other callers.
void noteOtherRuns(Reading& reading) {
    reading.isInLoop = std::ranges::any_of(landmarksOf(*reading.tree), [&](const Node* each) {
        return reading.step != nullptr && each != nullptr && each != reading.step && each->isLoop() &&
               each->place.holds(reading.step->place);
    });
    if (reading.isUnderstood() && reading.motion.isStaggered && reading.match.method.isEmpty() &&
        reading.isInLoop) {
        reading.motion.problems = {
            {placeOfLine(reading.text, reading.step->place.line),
             Tr::tr("this loop may be only a part of a step, and is no method that is known")}};
    }
    if (reading.isUnderstood() && reading.isInLoop && switchesForce(reading)) {
        reading.motion.notes << Tr::tr(
            "An outer loop runs it again with other constants, and only the first run was checked.");
    }
    if (reading.isUnderstood() && hasSeveralRuns(*reading.tree, *reading.step) &&
        reading.motion.hasOwnForce()) {
        reading.motion.notes << Tr::tr("The code runs it several times, and only the first run was checked.");
    }
}

} // namespace

Reading Reader::read(const QString& text, bool prefersFaults) {
    Reading found{text, std::make_shared<Node>(parse(text, language_)), std::make_shared<Terms>()};
    const Candidates search = candidatesIn(*found.tree, language_, options_);
    const std::vector<Candidate>& candidates = search.all;
    if (candidates.empty() || candidates[0].motion.rank == Rank::None) {
        if (!candidates.empty()) {
            found.terms = candidates[0].terms;
            found.motion = candidates[0].motion;
        }
        found.motion.problems = problemsWithoutStep(*found.tree, search.failure);
        found.frameMoves = search.frameMoves;
        const Node* function =
            found.frameMoves.stepless.empty()
                ? nullptr
                : functionOf(*found.tree, {placeOfLine(text, found.frameMoves.stepless.back()).offset, 1});
        found.caller = function != nullptr ? nameOf(*function, *found.tree) : QString();
        found.hasFixedRate = function != nullptr && hasFixedRate(found, *function);
        return found;
    }
    // Of several steps, one that is no sound stock method deserves the diagnosis most.
    const auto doubted = std::ranges::find_if(candidates, [&](const Candidate& each) {
        return prefersFaults && candidates.size() > 1 && each.motion.rank == candidates[0].motion.rank &&
               !each.motion.stepName.isEmpty() && isLive(each.target) == isLive(candidates[0].target) &&
               isSuspect(each.motion);
    });
    const MotionOptions given = options_;
    const Candidate& best = doubted == candidates.end() ? candidates[0] : *doubted;
    Reading reading = readAs(found, search, best);
    reading.isFirstChoice = &best == candidates.data();
    // What only has the form of a step may have outranked a body that coasts.
    const auto body = std::ranges::find_if(candidates, [&](const Candidate& each) {
        return &each != &best && each.motion.axes > 0 && each.motion.hasFreeStep() &&
               each.motion.problems.empty();
    });
    if (!reading.isUnderstood() && reading.motion.problems[0].place.line == 0 && body != candidates.end()) {
        options_ = given;
        if (Reading other = readAs(found, search, *body); other.isUnderstood()) {
            return other;
        }
    }
    return reading;
}

/// `found` has only the text and its tree.
Reading Reader::readAs(const Reading& found, const Candidates& search, const Candidate& best) {
    const std::vector<Candidate>& candidates = search.all;
    const std::vector<const Node*> landmarks = landmarksOf(*found.tree);
    target_ = {std::ranges::find(landmarks, best.target.step) - landmarks.begin(),
               std::ranges::find(landmarks, best.target.entry) - landmarks.begin()};
    preamble_ = best.target.preamble;
    shapes_ = best.shapes;
    const bool isStepChosen = chosenFor(best.motion.stepName, options_.chosen).has_value();
    Reading reading = refined(reread(found.text));
    reading.frameMoves =
        best.frameMoves.isEmpty() && (best.motion.rank < Rank::Body || best.target.step->isCounted())
            ? search.frameMoves
            : best.frameMoves;
    const Node* outermost = best.target.entry != nullptr ? best.target.entry : best.target.step;
    reading.caller = outermost->is(Node::Kind::Function) ? nameOf(*outermost, *found.tree) : QString();
    reading.hasFixedRate = hasFixedRate(reading, *outermost);
    reading.isCalledOnEvents = best.isCalled;
    findLateProblems(reading, options_.chosen);
    reading.isUnused = isUnused(*found.tree, best.target);
    reading.otherSteps = otherStepsOf(*found.tree, best, candidates);
    if (best.isPart && reading.isUnderstood()) {
        const auto outer = std::ranges::find_if(candidates, [&](const Candidate& each) {
            return each.parts.contains(best.target.step) && !each.motion.problems.empty();
        });
        reading.motion.faults.push_back(doubtOfPart(best, outer == candidates.end() ? nullptr : &*outer));
    }
    if (reading.isUnderstood() && !isStepChosen && isStepGuessed(reading)) {
        reading.motion.problems = {
            {{},
             Tr::tr("%1 may be the step or a rate, and nothing in the code tells which")
                 .arg(quoted(reading.motion.stepName))}};
    }
    noteOtherRuns(reading);
    if (best.isCalled) {
        reading.motion.notes << Tr::tr("The code that calls it was not checked.");
    }
    const auto isLiveButUnknown = [](const Candidate& each) {
        return isLive(each.target) && each.motion.rank == Rank::Unknown && !each.motion.stepName.isEmpty() &&
               !each.motion.problems.empty();
    };
    if (const auto live = std::ranges::find_if(candidates, isLiveButUnknown);
        live != candidates.end() && !isLive(best.target) && !best.isPart && reading.isUnderstood()) {
        reading.motion.faults.push_back(doubtOfPart(best, &*live));
    }
    // A helper that adds one number to another is no equation.
    if (best.motion.rank == Rank::Doubtful && best.motion.axes == 0 && !best.target.step->isLoop() &&
        best.target.step != found.tree.get() &&
        (best.isCalled || candidates.size() + std::size_t{search.failure.has_value()} > 1)) {
        reading.motion.problems = {search.failure.value_or(noStep())};
    }
    // A sum over neighbours looks like a body without a force.
    if (const Motion& motion = reading.motion;
        best.motion.rank == Rank::Doubtful && motion.axes > 0 && reading.isUnderstood() && !coasts(reading)) {
        reading.motion.problems = {search.failure.value_or(noStep())};
    }
    return reading;
}

/// Settles the options with which the step is read from now on.
Reading Reader::refined(Reading reading) {
    reading = withSolver(withRightHandSide(reading));
    for (std::size_t axis = 0; axis < reading.motion.axes && reading.motion.excess > 0; ++axis) {
        options_.pairs[reading.motion.positions()[axis].name] = reading.motion.velocities()[axis].name;
    }
    // In a game, a constant that only some of the changes are multiplied by is a scale, and no step.
    const bool onlyCoasts = reading.motion.rank == Rank::Doubtful && reading.motion.axes > 0 &&
                            !reading.step->isLoop() && reading.motion.writtenStep != nullptr &&
                            !reading.motion.stepName.isEmpty();
    if (const Motion& motion = reading.motion;
        (onlyCoasts || (motion.excess > 0 && motion.writtenStep != nullptr &&
                        (!movesByStep(motion, *reading.terms) ||
                         (motion.writtenStep->value && !reading.step->isLoop())))) &&
        usualRoleOf(motion.stepName).role.kind != NameRole::Kind::Step &&
        usualRoleOf(motion.stepName).role.kind != NameRole::Kind::Time &&
        !chosenFor(motion.stepName, options_.chosen)) {
        options_.needsNamedStep = true;
        reading = reread(reading.text);
    }
    if (!reading.motion.stepName.isEmpty() && reading.motion.excess == 0) {
        options_.chosen.try_emplace(reading.motion.stepName, NameRole{NameRole::Kind::Step});
    }
    // Bodies that take no notice of one another may each have a method of their own.
    if (reading.motion.groups > 1 &&
        (reading.motion.axes > 3 || reading.match.method.isEmpty() || reading.motion.turn.hasFewerBodies)) {
        options_.takesFirstGroup = true;
        Reading part = reread(reading.text);
        options_.takesFirstGroup =
            part.isUnderstood() && (reading.motion.axes > 3 || !part.match.method.isEmpty());
        part.motion.leavesOutOthers = true;
        part.motion.othersDiffer = part.match.method != reading.match.method;
        reading = options_.takesFirstGroup ? part : reading;
    }
    reading = withBestOptions(reading);
    return reading;
}

/// Before code is called wrong, each other way to read it is tried, and one that makes it a stock method
/// is taken.
Reading Reader::withBestOptions(Reading reading) {
    for (const auto option :
         {&MotionOptions::isFirstOrder, &MotionOptions::isSecondOrder, &MotionOptions::matchesStepByValue,
          &MotionOptions::keepsConstants, &MotionOptions::leavesOutSums}) {
        const bool drifts =
            std::ranges::count(reading.motion.memory, nullptr, &Motion::Variable::settled) > 0;
        if (!reading.isUnderstood() || !reading.match.method.isEmpty() || reading.match.isExact ||
            reading.motion.excess > 0 ||
            (option == &MotionOptions::isFirstOrder && !drifts && reading.motion.wrongRate == nullptr) ||
            (option == &MotionOptions::leavesOutSums && reading.motion.axes > 0)) {
            continue;
        }
        options_.*option = true;
        const Reading other = reread(reading.text);
        options_.*option =
            !other.match.method.isEmpty() &&
            (option != &MotionOptions::isFirstOrder || drifts || other.match.order > 1.5) &&
            !(other.match.order.value_or(9) < reading.match.order.value_or(0) - 0.5) &&
            2 * other.motion.state.size() >=
                reading.motion.state.size() + (option == &MotionOptions::leavesOutSums ? 0 : 1);
        reading = options_.*option ? other : reading;
    }
    return reading;
}

/// A function that is not given is the right-hand side if it is all of the rate, and the rest is a method for
/// equations or one with stages.
Reading Reader::withRightHandSide(const Reading& reading) {
    const QSet<QString> names = reading.unknownFunctions;
    if (reading.isUnderstood() || names.empty() || names.size() > 6) {
        return reading;
    }
    shapes_.forces = names;
    Reading other = reread(reading.text);
    if ((!other.match.method.isEmpty() || other.match.order > 1.5) &&
        (other.motion.axes == 0 || other.motion.hasFixedStep() || !other.match.method.contains("euler")) &&
        std::ranges::all_of(other.motion.force(), [](Term rate) { return rate->is(Op::Force); })) {
        return other;
    }
    shapes_.forces.clear();
    return reading;
}

/// A loop within the step is a solver if a few trips of it make the step an implicit method.
Reading Reader::withSolver(const Reading& reading) {
    if (reading.isUnderstood()) {
        return reading;
    }
    shapes_.iterates = true;
    Reading other = reread(reading.text);
    shapes_.iterates = !other.match.method.isEmpty() && methodById(other.match.method).rule.contains("solve");
    other.motion.notes << Tr::tr("Its inner loop is taken to run until it has converged.");
    return shapes_.iterates ? other : reading;
}

Reading Reader::reread(const QString& text, bool dropsDamping, double leastOrder) const {
    Reading reading{text, std::make_shared<Node>(parse(text, language_)), std::make_shared<Terms>()};
    const std::vector<const Node*> landmarks = landmarksOf(*reading.tree);
    try {
        if (std::max(target_[0], target_[1]) < std::ssize(landmarks) &&
            preamble_ <= reading.tree->parts.size()) {
            const Target target{landmarks[target_[0]], landmarks[target_[1]], preamble_};
            Shapes shapes = shapes_;
            MotionOptions options = options_;
            options.dropsDamping = dropsDamping;
            reading.step = target.step;
            const Visit visit = follow(*reading.tree, language_, target, *reading.terms, shapes);
            reading.unknownFunctions = visit.turn ? visit.turn->unknownFunctions : QSet<QString>();
            reading.motion = motionFor(visit, target, *reading.terms, options);
            reading.motion.unitsPerSecond = unitsPerSecondOf(reading, language_);
            reading.match = matchOf(reading.motion, leastOrder);
        }
    } catch (const InputError& error) {
        reading.motion.problems = {{{}, error.message()}};
    }
    reading.work = reading.terms->work();
    if (reading.motion.state.empty() && reading.isUnderstood()) {
        reading.motion.problems = {noStep()};
    }
    return reading;
}

} // namespace driftlab::code

#include "core/code/reading.h"

#include "core/base/words.h"

namespace driftlab::code {
namespace {

using Rank = Motion::Rank;

constexpr std::size_t mostCandidates = 120;

/// Null, the root, and then its loops and functions.
std::vector<const Node*> landmarksOf(const Node& tree) {
    std::vector<const Node*> all{nullptr, &tree};
    visit(tree, [&](const Node& node) {
        if (node.is(Node::Kind::Loop) || node.is(Node::Kind::Each) || node.is(Node::Kind::Function)) {
            all.push_back(&node);
        }
    });
    return all;
}

/// How many statements at the start only define things, or give names plain values.
std::size_t preambleOf(const Node& tree) {
    const std::function<bool(const Node&)> isPlain = [&](const Node& node) {
        if (node.is(Node::Kind::Name) || (node.is(Node::Kind::Assign) && !node.text.isEmpty())) {
            return false;
        }
        const bool skipsFirst = node.is(Node::Kind::Assign) || node.is(Node::Kind::Call);
        return node.is(Node::Kind::Function) || node.is(Node::Kind::Class) || node.is(Node::Kind::Member) ||
               std::all_of(node.parts.begin() + (skipsFirst ? 1 : 0), node.parts.end(), isPlain);
    };
    return std::ranges::find_if_not(tree.parts, isPlain) - tree.parts.begin();
}

bool isSuspect(const Motion& motion) {
    if (!motion.problems.empty() || motion.isStaggered) {
        return false;
    }
    const MethodMatch match = matchOf(motion, -1);
    return !motion.faults.empty() || !motion.cuts.empty() || (match.method.isEmpty() && !match.isExact);
}

Problem noStep() {
    return {{},
            Tr::tr("no step was found: nothing that could be followed hands a new position or velocity on to "
                   "the next step")};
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

Motion motionFor(const Visit& visit, const Target& target, Terms& terms, MotionOptions& options) {
    options.isLoop = target.step->is(Node::Kind::Loop) || target.step->is(Node::Kind::Each);
    options.isFragment = target.step->is(Node::Kind::Block);
    return visit.turn ? motionOf(*visit.turn, terms, options) : Motion();
}

} // namespace

/// Tries each loop and function of a program as its step.
class Reader::Search {
public:
    struct Candidate {
        Target target;
        Shapes shapes;
        Motion motion;
        std::set<const Node*> loops; ///< Those within it.
    };

    Search(const Reader& reader, const Reading& reading)
        : reader_(reader), tree_(*reading.tree), terms_(*reading.terms) {}

    /// Those that move something, the likeliest first.
    std::vector<Candidate> candidates() {
        lookRound(nullptr);
        // Looking round in one function may add others to the list.
        for (std::size_t i = 0; i < functions_.size(); ++i) { // NOLINT(modernize-loop-convert)
            if (functions_[i].entry == nullptr && !calledByProgram_.contains(functions_[i].step)) {
                lookRound(functions_[i].step);
            }
        }
        std::ranges::for_each(loops_, [&](const Target& loop) { attempt(loop); });
        for (const Target& function : functions_) {
            if (!called_.contains(function.step) || isScheduled(*function.step)) {
                attempt(function);
            }
        }
        if (!hasStep()) {
            attempt({&tree_});
        }
        if (!hasStep() && preambleOf(tree_) > 0) {
            attempt({&tree_, nullptr, preambleOf(tree_)});
        }
        // What calls the step may do so only on an event, or for bodies that are not there yet.
        std::ranges::stable_sort(functions_, std::greater(),
                                 [&](const Target& function) { return callsMadeBy(*function.step); });
        for (const Target& function : functions_) {
            if (called_.contains(function.step) && !isScheduled(*function.step) && !hasStep()) {
                attempt(function);
            }
        }
        std::vector<Candidate> all;
        std::ranges::copy_if(found_, std::back_inserter(all), [&](const Candidate& each) {
            return !givesWay(each) && std::ranges::none_of(found_, [&](const Candidate& outer) {
                return outer.loops.contains(each.target.step) && goesByCount(each, outer);
            });
        });
        std::ranges::stable_sort(all, std::greater(), [](const Candidate& each) { return each.motion.rank; });
        return all;
    }

    std::optional<Problem> failure;

private:
    /// Whether a browser is asked to call it in every frame.
    [[nodiscard]] bool isScheduled(const Node& function) const {
        bool isFound = false;
        visit(tree_, [&](const Node& node) {
            isFound = isFound || (node.is(Node::Kind::Call) && node.parts.size() > 1 &&
                                  isOneOf(node.parts[0].text, u"requestAnimationFrame setInterval") &&
                                  node.parts[1].is(Node::Kind::Name) && node.parts[1].text == function.text);
        });
        return isFound;
    }

    [[nodiscard]] bool hasStep() const {
        return std::ranges::any_of(found_,
                                   [](const Candidate& each) { return each.motion.rank > Rank::Doubtful; });
    }

    /// Whether the trips of an inner loop differ by their number, and so are parts of the outer step.
    static bool goesByCount(const Candidate& inner, const Candidate& outer) {
        return outer.motion.rank == inner.motion.rank &&
               std::ranges::any_of(
                   inner.motion.state,
                   [&](const Motion::Variable& each) { return reads(each.next, inner.motion.t); }) &&
               std::ranges::none_of(outer.motion.state, [&](const Motion::Variable& each) {
                   return reads(each.next, outer.motion.t);
               });
    }

    /// To a loop within it that takes the steps itself, as one over substeps does.
    [[nodiscard]] bool givesWay(const Candidate& outer) const {
        return std::ranges::any_of(found_, [&](const Candidate& inner) {
            return outer.loops.contains(inner.target.step) && inner.target.step != outer.target.step &&
                   inner.motion.rank >= outer.motion.rank && !inner.motion.losesValue &&
                   !goesByCount(inner, outer);
        });
    }

    std::size_t callsMadeBy(const Node& function) {
        if (!calls_.contains(&function)) {
            Shapes shapes;
            calls_[&function] = visitOf({&function}, shapes).called.size();
        }
        return calls_[&function];
    }

    Visit visitOf(const Target& target, Shapes& shapes) {
        ++visits_;
        try {
            return visits_ > mostCandidates ? Visit()
                                            : follow(tree_, reader_.language_, target, terms_, shapes);
        } catch (const InputError& error) {
            failure = failure.value_or(Problem({}, error.message()));
            return {};
        }
    }

    void lookRound(const Node* entry) {
        Shapes shapes;
        const Visit visit = visitOf({nullptr, entry}, shapes);
        const auto note = [&](std::vector<Target>& known, const Node* node) {
            const auto same = std::ranges::find(known, node, &Target::step);
            if (same == known.end()) {
                known.push_back({node, entry});
            } else if (same->entry != nullptr && visit.called.contains(same->entry)) {
                same->entry = entry;
            }
        };
        std::ranges::for_each(visit.loops, [&](const Node* loop) { note(loops_, loop); });
        std::ranges::for_each(visit.functions, [&](const Node* function) { note(functions_, function); });
        for (const Node* function : visit.called) {
            if (function != entry) {
                called_.insert(function);
            }
        }
        calledByProgram_ = entry == nullptr ? visit.called : calledByProgram_;
    }

    void attempt(const Target& target) {
        Candidate candidate{target};
        const Visit visit = visitOf(target, candidate.shapes);
        MotionOptions options = reader_.options_;
        try {
            candidate.motion = motionFor(visit, target, terms_, options);
        } catch (const InputError& error) {
            failure = failure.value_or(Problem({}, error.message()));
        }
        if (visit.turn && (candidate.motion.rank != Rank::None || target.step == &tree_)) {
            candidate.loops = visit.turn->parts;
            found_.push_back(std::move(candidate));
        }
    }

    const Reader& reader_;
    const Node& tree_;
    Terms& terms_;
    std::vector<Target> loops_;
    std::vector<Target> functions_;
    std::set<const Node*> called_;
    std::set<const Node*> calledByProgram_;
    std::map<const Node*, std::size_t> calls_;
    std::vector<Candidate> found_;
    std::size_t visits_ = 0;
};

Reading Reader::read(const QString& text) {
    Reading found{text, std::make_shared<Node>(parse(text, language_)), std::make_shared<Terms>()};
    Search search(*this, found);
    const std::vector<Search::Candidate> candidates = search.candidates();
    if (candidates.empty() || candidates[0].motion.rank == Rank::None) {
        found.motion = candidates.empty() ? Motion() : candidates[0].motion;
        found.motion.problems = problemsWithoutStep(*found.tree, search.failure);
        return found;
    }
    // Of several steps, one that is no sound stock method deserves the diagnosis most.
    const auto doubted = std::ranges::find_if(candidates, [&](const Search::Candidate& each) {
        return candidates.size() > 1 && each.motion.rank == candidates[0].motion.rank &&
               !each.motion.stepName.isEmpty() && isSuspect(each.motion);
    });
    const Search::Candidate& best = doubted == candidates.end() ? candidates[0] : *doubted;
    const std::vector<const Node*> landmarks = landmarksOf(*found.tree);
    target_ = {std::ranges::find(landmarks, best.target.step) - landmarks.begin(),
               std::ranges::find(landmarks, best.target.entry) - landmarks.begin()};
    preamble_ = best.target.preamble;
    shapes_ = best.shapes;
    Reading reading = refined(reread(text));
    for (const Search::Candidate& other : candidates) {
        if (&other != &best && other.motion.rank > Rank::Doubtful &&
            !other.loops.contains(best.target.step) && !best.loops.contains(other.target.step)) {
            reading.otherSteps.push_back(other.target.step->place.line);
        }
    }
    return reading;
}

/// Settles the options with which the step is read from now on.
Reading Reader::refined(Reading reading) {
    if (!reading.motion.stepName.isEmpty() && reading.motion.excess == 0) {
        options_.chosen.try_emplace(reading.motion.stepName, NameRole{NameRole::Kind::Step});
    }
    // Bodies that take no notice of one another may each have a method of their own.
    if (reading.motion.groups > 1 && (reading.motion.axes > 3 || reading.match.method.isEmpty())) {
        options_.takesFirstGroup = true;
        Reading part = reread(reading.text);
        options_.takesFirstGroup =
            part.isUnderstood() && (reading.motion.axes > 3 || !part.match.method.isEmpty());
        part.motion.leavesOutOthers = true;
        part.motion.othersDiffer = part.match.method != reading.match.method;
        reading = options_.takesFirstGroup ? part : reading;
    }
    // What drifts by itself may be one more variable of a method for equations.
    if (reading.match.method.isEmpty() && reading.motion.excess == 0 &&
        std::ranges::count(reading.motion.memory, nullptr, &Motion::Variable::settled) > 0) {
        options_.isFirstOrder = true;
        const Reading equations = reread(reading.text);
        options_.isFirstOrder = !equations.match.method.isEmpty();
        reading = options_.isFirstOrder ? equations : reading;
    }
    if (const Motion& motion = reading.motion; reading.isUnderstood() && reading.match.method.isEmpty() &&
                                               motion.axes == 0 && motion.state.size() > 1 &&
                                               !motion.hasOwnForce()) {
        reading.motion.problems = {{motion.turn.statements.front()->place,
                                    Tr::tr("which method this is depends on a function that is not given")}};
    }
    const auto dividesByZero = [](Term term) {
        return term->is(Op::Divide) && term->operands[1]->isNumber(0);
    };
    for (const Turn::Assignment& each : reading.motion.turn.assignments) {
        if (reading.isUnderstood() && std::ranges::any_of(nodesOf(each.after), dividesByZero) &&
            std::ranges::any_of(nodesOf(reading.motion.force()), dividesByZero)) {
            reading.motion.problems = {
                {each.place, Tr::tr("this divides by something that was taken to be 0")}};
        }
    }
    return reading;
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
            reading.motion = motionFor(follow(*reading.tree, language_, target, *reading.terms, shapes),
                                       target, *reading.terms, options);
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

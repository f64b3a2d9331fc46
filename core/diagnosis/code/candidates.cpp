#include "core/diagnosis/code/candidates.h"

#include "core/diagnosis/code/evaluator/library.h"

namespace driftlab::code {
namespace {

using Rank = Motion::Rank;

constexpr std::size_t mostCandidates = 200;
/// In terms, for all the candidates, and for one whose reading is to be repeated many times.
constexpr std::size_t mostSearched = 10'000'000;
constexpr std::size_t quickWork = 60'000;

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

/// Of two that are as much of a step, one that has a step's length or the usual names is likelier to be
/// meant.
std::pair<Rank, bool> meritOf(const Motion& motion) {
    const bool isNamed =
        motion.axes > 0 && usualRoleOf(motion.state[0].name).role.kind == NameRole::Kind::Position;
    return {motion.rank, isNamed || !motion.stepName.isEmpty()};
}

/// Where nothing is understood, the whole step says best what is in the way.
auto standingOf(const Candidate& candidate, const Node& tree) {
    const Node& step = *candidate.target.step;
    const Motion& motion = candidate.motion;
    const bool isEvent =
        step.is(Node::Kind::Function) && nameOf(step, tree).contains(library().eventCallback);
    return std::tuple(!isEvent, meritOf(motion), isLive(candidate.target),
                      motion.rank == Rank::Unknown ? candidate.parts.size() : 0);
}

class CandidateSearch {
public:
    CandidateSearch(const Node& tree, const Language& language, const MotionOptions& options)
        : tree_(tree), language_(language), options_(options) {}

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
            if ((!called_.contains(function.step) &&
                 !isOneOf(function.step->text, library().startCallbacks)) ||
                isScheduled(*function.step)) {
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
                if (!found_.empty() && found_.back().target.step == function.step) {
                    found_.back().isCalled = true;
                }
            }
        }
        attemptParts();
        if (!hasStep()) {
            attemptHiddenLoops();
        }
        std::vector<Candidate> all;
        std::ranges::copy_if(found_, std::back_inserter(all), [&](const Candidate& each) {
            const bool isDead = each.motion.losesValue && !isLive(each.target) &&
                                std::ranges::any_of(found_, [](const Candidate& other) {
                                    return isLive(other.target) && other.motion.rank >= Rank::Unknown;
                                });
            return !isDead && !givesWay(each) && !solvesWithin(each) && !sumsWithin(each) &&
                   std::ranges::none_of(found_, [&](const Candidate& outer) {
                       return outer.parts.contains(each.target.step) && goesByCount(each, outer);
                   });
        });
        std::ranges::stable_sort(all, std::greater(),
                                 [&](const Candidate& each) { return standingOf(each, tree_); });
        return all;
    }

    std::optional<Problem> failure;
    FrameMoves frameMoves;

private:
    /// Whether a browser or a toolkit is asked to call it in every frame.
    [[nodiscard]] bool isScheduled(const Node& function) const {
        bool isFound = false;
        visit(tree_, [&](const Node& node) {
            isFound =
                isFound || (node.is(Node::Kind::Call) && node.parts.size() > 1 &&
                            isOneOf(node.parts[0].text, library().schedulers) &&
                            std::ranges::any_of(std::span(node.parts).subspan(1), [&](const Node& given) {
                                return given.is(Node::Kind::Name) && given.text == function.text;
                            }));
        });
        return isFound;
    }

    [[nodiscard]] bool hasStep() const {
        return std::ranges::any_of(found_, [](const Candidate& each) {
            const bool coasts = each.motion.axes > 0 && !each.motion.stepName.isEmpty() &&
                                !each.target.step->isLoop() && isLive(each.target);
            return each.motion.rank > Rank::Doubtful || coasts;
        });
    }

    /// Those that a flag keeps from running until an event sets it.
    void attemptHiddenLoops() {
        start_.isOpen = true;
        for (const Target& function : std::vector(functions_)) {
            if (function.entry == nullptr && !called_.contains(function.step)) {
                lookRound(function.step);
            }
        }
        lookRound(nullptr);
        for (const Target& loop : loops_) {
            if (!tried_.contains(loop.step)) {
                attempt(loop);
            }
        }
    }

    /// Constraints and collisions are often too long to be followed, while the function that moves the bodies
    /// is not.
    void attemptParts() {
        const auto isSettled = [](const Candidate& each) {
            return each.motion.rank == Rank::Body || (each.motion.rank == Rank::Equations &&
                                                      (isLive(each.target) || each.target.step->isLoop()));
        };
        for (const Target& function : functions_) {
            // What a function that is not given does to the body may undo any verdict on a part.
            const auto isSpoilt = [&](const Candidate& outer) {
                return outer.hasUnknownCall && outer.parts.contains(function.step);
            };
            if (tried_.contains(function.step) || std::ranges::any_of(found_, isSettled) ||
                std::ranges::any_of(found_, isSpoilt)) {
                continue;
            }
            const std::size_t before = found_.size();
            attempt(function);
            if (found_.size() == before) {
                continue;
            }
            found_.back().isPart = true;
            if (const Motion& motion = found_.back().motion;
                motion.rank != Rank::Body || motion.losesValue || !meritOf(motion).second) {
                found_.pop_back();
            }
        }
    }

    /// Whether the trips of an inner loop differ by their number, and so are parts of the outer step.
    static bool goesByCount(const Candidate& inner, const Candidate& outer) {
        return outer.motion.rank == inner.motion.rank && inner.target.step->isLoop() &&
               outer.isFollowedWhole && !outer.motion.losesValue &&
               std::ranges::any_of(
                   inner.motion.state,
                   [&](const Motion::Variable& each) { return reads(each.next, inner.motion.t); }) &&
               std::ranges::none_of(outer.motion.state, [&](const Motion::Variable& each) {
                   return reads(each.next, outer.motion.t);
               });
    }

    /// Whether it only sums the pulls of other bodies, within a step that could not be followed.
    [[nodiscard]] bool sumsWithin(const Candidate& inner) const {
        return inner.motion.axes == 0 && !inner.motion.faults.empty() && inner.target.step->isLoop() &&
               std::ranges::any_of(found_, [&](const Candidate& outer) {
                   return outer.target.step->is(Node::Kind::Function) &&
                          outer.parts.contains(inner.target.step) && outer.motion.rank == Rank::Unknown &&
                          isLive(outer.target) && outer.target.step->text.contains(library().frameCallback);
               });
    }

    /// Whether it is a loop in another step that is in no proportion to the step's length, as a solver's is
    /// not.
    [[nodiscard]] bool solvesWithin(const Candidate& inner) const {
        return inner.target.step->is(Node::Kind::Loop) && inner.target.step->parts[2].is(Node::Kind::Empty) &&
               inner.motion.excess > 0 && !inner.motion.stepName.isEmpty() &&
               std::ranges::any_of(found_, [&](const Candidate& outer) {
                   return outer.target.step->is(Node::Kind::Each) && outer.target.step != inner.target.step &&
                          outer.parts.contains(inner.target.step) && outer.motion.rank == Rank::Unknown &&
                          !outer.motion.stepName.isEmpty();
               });
    }

    /// To a loop within it that takes the steps itself, as one over substeps does.
    [[nodiscard]] bool givesWay(const Candidate& outer) const {
        return std::ranges::any_of(found_, [&](const Candidate& inner) {
            return outer.parts.contains(inner.target.step) && inner.target.step->isLoop() &&
                   inner.target.step != outer.target.step &&
                   (inner.motion.rank >= outer.motion.rank ||
                    (outer.target.step == &tree_ && outer.motion.rank == Rank::Unknown)) &&
                   !inner.motion.losesValue && !goesByCount(inner, outer) && !solvesWithin(inner) &&
                   !sumsWithin(inner);
        });
    }

    std::size_t callsMadeBy(const Node& function) {
        if (!calls_.contains(&function)) {
            calls_[&function] = visitOf({&function}).called.size();
        }
        return calls_[&function];
    }

    Visit visitOf(const Target& target, Shapes& shapes, Terms& terms) {
        if (++visits_ > mostCandidates || work_ > mostSearched) {
            return {};
        }
        Visit visit;
        try {
            visit = follow(tree_, language_, target, terms, shapes);
        } catch (const InputError& error) {
            failure = failure.value_or(Problem({}, error.message()));
        }
        work_ += terms.work();
        return visit;
    }

    Visit visitOf(const Target& target) {
        Shapes shapes = start_;
        Terms terms;
        return visitOf(target, shapes, terms);
    }

    void lookRound(const Node* entry) {
        const Visit visit = visitOf({nullptr, entry});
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
        // What answers an event may take a step out of turn.
        const bool isEvent = entry != nullptr && entry->text.contains(library().eventCallback);
        for (const Node* function : visit.called) {
            if (function != entry && !(isEvent && isOneOf(function->text, u"move update"))) {
                called_.insert(function);
            }
        }
        calledByProgram_ = entry == nullptr ? visit.called : calledByProgram_;
    }

    Candidate candidateFor(const Target& target, const Shapes& shapes) {
        Candidate candidate{target, shapes};
        const Visit visit = visitOf(target, candidate.shapes, *candidate.terms);
        const std::size_t followed = candidate.terms->work();
        MotionOptions options = options_;
        try {
            candidate.motion = motionFor(visit, target, *candidate.terms, options);
        } catch (const InputError& error) {
            failure = failure.value_or(Problem({}, error.message()));
        }
        work_ += candidate.terms->work() - followed;
        if (visit.turn) {
            candidate.parts = visit.turn->parts;
            candidate.isFollowedWhole = !visit.turn->hasLongLoop && !visit.turn->hasFewerBodies;
            candidate.frameMoves = frameMovesIn(*visit.turn, *target.step, tree_);
            if (frameMoves.isEmpty() ||
                (frameMoves.stepless.empty() && !candidate.frameMoves.stepless.empty())) {
                frameMoves = candidate.frameMoves;
            }
            candidate.hasUnknownCall = !visit.turn->unknownCalls.empty();
        }
        return candidate;
    }

    void attempt(const Target& target) {
        tried_.insert(target.step);
        // Pixi's `ticker.add` is given the step, and adds nothing.
        if (target.step->is(Node::Kind::Function) && library().isOfVector(nameOf(*target.step, tree_)) &&
            !isOneOf(u"pixi", tree_.type)) {
            return;
        }
        Candidate candidate = candidateFor(target, start_);
        // A game may start paused, or with no bodies, until an event comes.
        const bool mayBeFrame = !target.step->isLoop() || (target.step->is(Node::Kind::Loop) &&
                                                           target.step->parts[2].is(Node::Kind::Empty));
        if (candidate.motion.rank <= Rank::Unknown && mayBeFrame && candidate.terms->work() < quickWork) {
            if (Candidate open = candidateFor(target, {.isOpen = true});
                (open.motion.rank == Rank::Body ||
                 (open.motion.rank == Rank::Equations && isLive(target) && open.motion.hasFreeStep())) &&
                !open.motion.losesValue) {
                candidate = std::move(open);
            }
        }
        // Contacts with many walls or bodies make formulas too long to work with.
        if (candidate.terms->work() > quickWork || candidate.motion.rank == Rank::Unknown) {
            Candidate plain =
                candidateFor(target, {.isOpen = candidate.shapes.isOpen, .skipsContacts = true});
            const bool isSame = candidate.motion.rank != Rank::Body || !candidate.motion.problems.empty() ||
                                plain.motion.axes + 1 >= candidate.motion.axes;
            if (plain.motion.rank == Rank::Body && plain.motion.problems.empty() &&
                !plain.motion.losesValue && !plain.motion.turn.contacts.empty() && isSame) {
                candidate = std::move(plain);
            }
        }
        if (candidate.motion.rank != Rank::None ||
            (target.step == &tree_ && !candidate.motion.roles.empty())) {
            found_.push_back(std::move(candidate));
        }
    }

    const Node& tree_;
    const Language& language_;
    const MotionOptions& options_;
    Shapes start_; ///< What each visit begins with.
    std::vector<Target> loops_;
    std::vector<Target> functions_;
    std::set<const Node*> tried_;
    std::set<const Node*> called_;
    std::set<const Node*> calledByProgram_;
    std::map<const Node*, std::size_t> calls_;
    std::vector<Candidate> found_;
    std::size_t visits_ = 0;
    std::size_t work_ = 0;
};

} // namespace

bool isLive(const Target& target) {
    const Node* outermost = target.entry != nullptr ? target.entry : target.step;
    return outermost->isLoop() || isOneOf(outermost->text.section(u'.', -1), library().entryPoints);
}

Motion motionFor(const Visit& visit, const Target& target, Terms& terms, MotionOptions& options) {
    options.isLoop = target.step->isLoop();
    options.isComplete = target.step->text == u"draw" && isLive(target);
    options.isFragment = target.step->is(Node::Kind::Block);
    return visit.turn ? motionOf(*visit.turn, terms, options) : Motion();
}

Candidates candidatesIn(const Node& tree, const Language& language, const MotionOptions& options) {
    CandidateSearch search(tree, language, options);
    std::vector<Candidate> all = search.candidates();
    return {std::move(all), search.failure, search.frameMoves};
}

} // namespace driftlab::code

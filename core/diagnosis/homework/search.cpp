#include "core/diagnosis/homework/search.h"

#include "core/base/parallel.h"

namespace driftlab {
namespace {

/// Whether a failed fit came nearer than another. A method with memory is fitted more freely, so it has to
/// follow more rows to count as nearer.
bool isNearer(const Explanation& a, const Explanation& b) {
    const auto rankOf = [](const Explanation& tried) {
        const bool hasMemory = tried.hypothesis.candidate->pane.compiled.layout.has(Layout::Role::Memory);
        return std::tuple(-static_cast<double>(tried.fit.rows), hasMemory,
                          std::log10(tried.fit.rms + 1) + tried.cost / causeCost);
    };
    return rankOf(a) < rankOf(b);
}

/// The times of the rows before a bounce, which would spoil the first guess at the force.
std::vector<double> clockBefore(const std::optional<Impact>& impact, std::vector<double> times) {
    times.resize(impact ? impact->row - 1 : times.size());
    return times;
}

/// Float32 changes the eighth digit, so a table with fewer shows nothing of its constants.
bool hasEightDigits(const Recording& recording) {
    return std::ranges::any_of(recording.stateRoles, [&](int role) {
        const Recording::Column& column = recording.columns[role];
        for (std::size_t row = 0; row < std::min<std::size_t>(recording.rows(), 200); ++row) {
            if (column.slackOf(row) < 2e-8 * std::abs(column.values[row])) {
                return true;
            }
        }
        return false;
    });
}

/// Whether its steps from one row to the next take so long that a few fits would spend the budget.
bool isExpensive(const Hypothesis& hypothesis) {
    constexpr qint64 mostRowWork = 20'000;
    return hypothesis.timing.rows.stride > 1 &&
           hypothesis.timing.rows.stride * workOf(hypothesis.candidate->pane.step.advance) > mostRowWork;
}

bool isSceneFloat32(const Experiment* experiment) {
    return experiment != nullptr && experiment->scene().precision == Precision::Float32;
}

void putConfirmedFirst(std::vector<Explanation>& explanations) {
    if (const auto first = std::ranges::find_if(explanations, &Explanation::isConfirmed);
        first != explanations.end()) {
        std::rotate(explanations.begin(), first, first + 1);
    }
}

} // namespace

Search::Search(const Recording& recording, const Experiment* experiment, qint64 reach, SearchDepth depth,
               Budget& budget)
    : recording_(recording), experiment_(experiment), depth_(depth), spacing_(spacingOf(recording)),
      impact_(experiment == nullptr || experiment->dynamics().hasVelocity()
                  ? firstImpactIn(recording, clockOf(recording, spacing_))
                  : std::nullopt),
      kinematics_(recording, clockBefore(impact_, clockOf(recording, spacing_)),
                  experiment != nullptr ? experiment->dynamics().dimension : recording.dimension()),
      fitter_(recording, kinematics_, reach, budget),
      timings_(timingsFor(recording, spacing_, kinematics_, experiment)) {
    if (timings_.empty()) {
        return;
    }
    if (experiment != nullptr) {
        systems_.push_back(systemOf(*experiment));
    } else {
        systems_ = likelySystems(recording, kinematics_, timings_.front().unit, impact_);
    }
    try {
        run();
    } catch (const OutOfBudget&) {
        putConfirmedFirst(found_);
    }
    if (best() == nullptr) {
        return;
    }
    if (!isExact_) {
        compareWithTrueMotion();
    }
    try {
        findRivals();
    } catch (const OutOfBudget&) {
        // The findings say that the budget ran out, and the rivals so far stand.
        return;
    }
}

bool Search::missedNarrowly() const {
    // Digits that are cut off show long before a small error in the method does.
    constexpr std::size_t mostRowsFollowed = 216;
    return missedNarrowly_ && !isUndecided() && (!nearest_ || nearest_->fit.rows <= mostRowsFollowed);
}

void Search::run() {
    const std::vector<Hypothesis> all = hypotheses();
    tryFloat32Constants(all);
    std::vector<Hypothesis> sound;
    std::vector<Hypothesis> oneCause;
    std::vector<Hypothesis> moreCauses;
    std::vector<Hypothesis> expensive;
    for (const Hypothesis& hypothesis : all) {
        if (isExpensive(hypothesis)) {
            expensive.push_back(hypothesis);
        } else if (hypothesis.cost() < causeCost) {
            sound.push_back(hypothesis);
        } else if (hypothesis.cost() < 2 * causeCost) {
            oneCause.push_back(hypothesis);
        } else {
            moreCauses.push_back(hypothesis);
        }
    }
    // Nothing is simpler than the true motion, and nearly everything agrees with it.
    const auto rare =
        std::ranges::stable_partition(sound, [](const Hypothesis& each) { return each.cost() < closeCall; });
    for (const std::vector<Hypothesis>& stage :
         {std::vector(sound.begin(), rare.begin()), std::vector(rare.begin(), rare.end())}) {
        tryInOrder(stage);
        if (best() != nullptr && best()->causes.empty()) {
            compareWithTrueMotion();
        }
        if (isExact_) {
            return;
        }
    }
    tryInOrder(oneCause);
    // The scene's own method comes first, so that the others cannot use up the budget before it.
    const auto others = std::ranges::stable_partition(
        expensive, [](const Hypothesis& each) { return each.candidate->isAsked; });
    if (best() == nullptr) {
        tryInOrder({expensive.begin(), others.begin()});
    }
    // Where any method can be fitted already, more freedom decides nothing.
    if (depth_ == SearchDepth::Plain || isUndecided()) {
        return;
    }
    // Steps between the rows are likelier than a second cause, so they are tried first.
    if (nearest_) {
        tryOtherStrides(all, false);
    }
    tryInOrder(moreCauses);
    if (best() == nullptr && !doubtful_) {
        tryInOrder({others.begin(), others.end()});
    }
    if (best() == nullptr && !doubtful_ && nearest_ && experiment_ == nullptr) {
        tryOtherStrides(all, true);
    }
}

std::vector<Hypothesis> Search::hypotheses() const {
    std::vector<Precision> precisions;
    const bool isFloat32 = isSceneFloat32(experiment_);
    if (!isFloat32) {
        precisions.push_back(Precision::Float64);
    }
    if (isFloat32 || recording_.isFloat32().value_or(true)) {
        precisions.push_back(Precision::Float32);
    }
    std::vector<Hypothesis> all;
    const auto add = [&](const CandidateSystem& system, const Timing& timing, Precision precision) {
        for (const Candidate& candidate : system.candidates) {
            const Hypothesis hypothesis{&system, &candidate, timing, precision};
            // With enough causes, or a mistake on a clock that may run at any rate, anything can be
            // explained.
            if (hypothesis.causes().size() <= 3 &&
                (candidate.mistake == nullptr || std::isfinite(timing.tolerance) ||
                 timing.causes.isEmpty())) {
                all.push_back(hypothesis);
            }
        }
        // The true motion takes no steps, so the length of a step is no cause there.
        if (system.accurate && precision == precisions.front() &&
            timing.rows.lead % timing.rows.stride == 0) {
            Hypothesis truth{&system, &*system.accurate, timing.withStride(1), precision};
            truth.timing.causes.removeAll(cause::step);
            truth.timing.causes.removeAll(cause::variableStep);
            all.push_back(truth);
        }
    };
    for (const CandidateSystem& system : systems_) {
        for (const Timing& timing : timings_) {
            for (const Precision precision : precisions) {
                add(system, timing, precision);
            }
        }
    }
    return all;
}

void Search::tryFloat32Constants(const std::vector<Hypothesis>& hypotheses) {
    if (experiment_ == nullptr || !hasEightDigits(recording_)) {
        return;
    }
    for (const Hypothesis& hypothesis : hypotheses) {
        const Mistake* mistake = hypothesis.candidate->mistake;
        if (hypothesis.timing.causes.isEmpty() && hypothesis.timing.tolerance == 0 &&
            hypothesis.precision == Precision::Float64 && !hypothesis.isTrueMotion() &&
            !isExpensive(hypothesis) && (mistake == nullptr || mistake->constants.empty())) {
            if (std::optional<Explanation> rounded = fitter_.withFloat32Constants(hypothesis)) {
                found_.push_back(std::move(*rounded));
            }
        }
    }
}

void Search::tryInOrder(std::vector<Hypothesis> hypotheses) {
    const auto tierOf = [](const Hypothesis& hypothesis) { return std::floor(hypothesis.cost() / 2); };
    std::ranges::stable_sort(hypotheses, {}, tierOf);
    for (std::span<const Hypothesis> rest = hypotheses; !rest.empty();) {
        const double floor = 2 * tierOf(rest.front());
        const Explanation* leader = best() == nullptr && doubtful_ ? &doubtful_->first : best();
        // Numbers that are not round are no reason to look for a pile of causes that would make them so.
        if (leader != nullptr &&
            (floor > leader->cost + closeCall ||
             floor > causeCost * static_cast<double>(leader->causes.size() + 1) + closeCall)) {
            return;
        }
        const std::size_t count = std::ranges::equal_range(rest, tierOf(rest.front()), {}, tierOf).size();
        tryTogether({rest.begin(), rest.begin() + static_cast<std::ptrdiff_t>(count)});
        confirmTheBest();
        rest = rest.subspan(count);
    }
}

void Search::tryTogether(std::vector<Hypothesis> hypotheses) {
    const auto keyOf = [](const Hypothesis& each) { return std::pair(each.candidate, each.timing.rows.h); };
    // Unless the values show float32, it is only a last guess, and one such guess is enough.
    const bool isFloat32Open = recording_.isFloat32().value_or(false) ||
                               (depth_ == SearchDepth::Full && !doubtful_ &&
                                (best() == nullptr || best()->cost > causeCost + closeCall));
    std::erase_if(hypotheses, [&](const Hypothesis& each) {
        return each.causes().contains(cause::float32) &&
               !(isFloat32Open && nearInFloat64_.contains(keyOf(each)));
    });
    std::vector<std::optional<Fit>> loose(hypotheses.size());
    std::vector<std::vector<Explanation>> tight(hypotheses.size());
    bool isSpent = false;
    try {
        inParallel(std::ssize(hypotheses), 1, [&](qint64 i, qint64 /*end*/) {
            loose[i] = fitter_.fitLoosely(hypotheses[i]);
            if (loose[i]->agrees) {
                tight[i] = fitter_.tighten(hypotheses[i], *loose[i]);
            }
        });
    } catch (const OutOfBudget&) {
        isSpent = true;
    }
    for (std::size_t i = 0; i < hypotheses.size(); ++i) {
        if (!loose[i]) {
            continue;
        }
        const auto [reach, speed] = kinematics_.sizes(hypotheses[i].timing.unit);
        if (loose[i]->rows > 0 || loose[i]->gap < 1e-5 * std::max(reach, speed)) {
            nearInFloat64_.insert(keyOf(hypotheses[i]));
        }
        missedNarrowly_ = missedNarrowly_ || (hypotheses[i].precision == Precision::Float64 &&
                                              loose[i]->rows > 0 && loose[i]->rms < 1.5);
        noteFailure({hypotheses[i], *loose[i], hypotheses[i].causes()});
        std::ranges::move(tight[i], std::back_inserter(found_));
    }
    if (isSpent) {
        throw OutOfBudget();
    }
}

void Search::noteFailure(Explanation failed) {
    const Hypothesis& hypothesis = failed.hypothesis;
    // The nearest is shown with the row that leaves it, so it may not owe its nearness to a free choice.
    if (hypothesis.candidate->mistake != nullptr || hypothesis.hasFittedStride || hypothesis.isTrueMotion() ||
        failed.causes.contains(cause::float32) || !std::isfinite(failed.fit.rms) ||
        (nearest_ && failed.fit.rows < nearest_->fit.rows)) {
        return;
    }
    // The numbers of a fit that follows no rows mean nothing.
    if (failed.fit.rows > 0) {
        failed.updateCost();
    } else {
        failed.cost = hypothesis.cost();
    }
    if (!nearest_ || isNearer(failed, *nearest_)) {
        nearest_ = std::move(failed);
    }
}

void Search::tryOtherStrides(const std::vector<Hypothesis>& hypotheses, bool ofMistakes) {
    // Other strides are tried only on the plainest readings of the clock, and on that of the nearest fit.
    const Precision precision = isSceneFloat32(experiment_) || recording_.isFloat32().value_or(false)
                                    ? Precision::Float32
                                    : Precision::Float64;
    const QStringList nearCauses = nearest_->hypothesis.timing.causes;
    const auto misfitOf = [](const CandidateSystem& system) {
        return system.misfit * (!system.isGiven() && system.form->isRare ? 3 : 1) + 1e-4;
    };
    const double least = misfitOf(*std::ranges::min_element(systems_, {}, misfitOf));
    std::vector<Hypothesis> chosen;
    std::ranges::copy_if(hypotheses, std::back_inserter(chosen), [&](const Hypothesis& each) {
        const QStringList& causes = each.timing.causes;
        const Rule& rule = each.candidate->pane.rule;
        return (ofMistakes ? each.standsForTerm() : each.candidate->mistake == nullptr) &&
               !each.isTrueMotion() &&
               std::ranges::count(rule, Statement::Kind::Keep, &Statement::kind) == 0 &&
               !each.candidate->pane.compiled.solves && each.system->bounce == nullptr &&
               each.timing.rows.stride == 1 && each.precision == precision &&
               misfitOf(*each.system) <= 2.5 * least &&
               (causes.isEmpty() || causes == QStringList(cause::step) ||
                (causes == nearCauses && std::isfinite(each.timing.tolerance)));
    });
    // The likeliest go first, a few at a time, since the first that has plain numbers ends the search.
    constexpr std::size_t batch = 4;
    std::ranges::stable_sort(chosen, {}, &Hypothesis::cost);
    for (std::size_t first = 0; first < chosen.size() && isStrideOpen(); first += batch) {
        tryStridesOf(std::span(chosen).subspan(first, std::min(batch, chosen.size() - first)));
    }
}

bool Search::isStrideOpen() const {
    // Numbers that nobody would type may be making up for steps between the rows.
    const Explanation* leader = best();
    if (leader == nullptr || leader->hypothesis.hasFittedStride) {
        return leader == nullptr;
    }
    return leader->causes.size() > 1 || leader->oddNumbers(Unknown::Kind::Parameter) > 0 ||
           (leader->hypothesis.candidate->mistake != nullptr && leader->oddNumbers(Unknown::Kind::Start) > 0);
}

void Search::tryStridesOf(std::span<const Hypothesis> chosen) {
    std::vector<std::vector<qint64>> strides(chosen.size());
    inParallel(std::ssize(chosen), 1,
               [&](qint64 i, qint64 /*end*/) { strides[i] = fitter_.likelyStrides(chosen[i]); });
    std::vector<Hypothesis> finer;
    for (std::size_t i = 0; i < chosen.size(); ++i) {
        for (const qint64 stride : strides[i]) {
            Hypothesis other = chosen[i];
            other.timing = other.timing.withStride(stride);
            other.hasFittedStride = true;
            if (experiment_ != nullptr && other.timing.rows.isEven &&
                !other.timing.causes.contains(cause::step)) {
                other.timing.causes << cause::step;
            }
            nearInFloat64_.emplace(other.candidate, other.timing.rows.h);
            finer.push_back(other);
        }
    }
    tryInOrder(std::move(finer));
}

void Search::confirmTheBest() {
    // Where a great many agree with the first rows, the data say too little for their order to matter. So one
    // that is confirmed leaves the others only a little more work.
    constexpr int mostTries = 40;
    const Budget& budget = fitter_.budget();
    qint64 reserve = 0;
    for (int tries = 0; tries < mostTries && budget.left() >= reserve && !found_.empty(); ++tries) {
        std::ranges::stable_sort(found_, {}, &Explanation::cost);
        if (found_.front().isConfirmed) {
            return;
        }
        Explanation tried = found_.front();
        Standing standing = confirm(tried, fitter_);
        // Among so many mistakes and strides, one will close a gap that is less than the last digit.
        const bool hasFreeChoice =
            tried.hypothesis.candidate->mistake != nullptr || tried.hypothesis.hasFittedStride;
        if (standing == Standing::NearlyAgrees && !hasFreeChoice) {
            narrowMissCost_ = std::min(narrowMissCost_, tried.cost);
        } else if (standing == Standing::Confirmed && hasFreeChoice && tried.cost > narrowMissCost_) {
            standing = Standing::Contrived;
        }
        if (standing == Standing::Confirmed) {
            found_.front() = std::move(tried);
            reserve = std::max(reserve, budget.left() - budget.stated() / 10);
            continue;
        }
        found_.erase(found_.begin());
        // With a free start, it makes no difference where the first row stands to it.
        std::erase_if(found_, [&](const Explanation& other) {
            return standing == Standing::Differs && experiment_ == nullptr && !other.isConfirmed &&
                   other.hypothesis.candidate == tried.hypothesis.candidate &&
                   other.hypothesis.precision == tried.hypothesis.precision &&
                   other.hypothesis.timing.rows.h == tried.hypothesis.timing.rows.h &&
                   !other.hypothesis.candidate->pane.compiled.layout.has(Layout::Role::Memory);
        });
        if ((standing == Standing::Undecided || standing == Standing::NeedsFloat32) &&
            (!doubtful_ || tried.cost < doubtful_->first.cost)) {
            doubtful_.emplace(std::move(tried), standing);
        }
    }
    std::ranges::stable_sort(found_, {}, &Explanation::cost);
    putConfirmedFirst(found_);
}

void Search::compareWithTrueMotion() {
    const CandidateSystem& system = *best()->hypothesis.system;
    // No method may be named before this is known.
    const Budget::Exemption free(fitter_.budget(), 0);
    isExact_ = best()->hypothesis.isTrueMotion() ||
               (system.accurate && best()->hypothesis.candidate->mistake == nullptr &&
                withOtherRule(*best(), *system.accurate, fitter_));
    // The true motion's own cost only puts it behind a method with the same numbers, and does not count here.
    const double limit = best()->cost + closeCall + 1;
    for (auto other = found_.begin() + 1; other != found_.end() && !isExact_; ++other) {
        if (other->hypothesis.isTrueMotion() && other->cost < limit &&
            (other->isConfirmed || confirm(*other, fitter_) == Standing::Confirmed) && other->cost < limit) {
            std::rotate(found_.begin(), other, other + 1);
            isExact_ = true;
        }
    }
}

void Search::findRivals() {
    const Hypothesis first = best()->hypothesis;
    // Rivals do not change the verdict, so they get only a part of the budget, and the likeliest go first.
    const Budget& budget = fitter_.budget();
    const qint64 reserve = budget.left() - budget.stated() / 5;
    for (const Candidate& candidate : first.system->candidates) {
        if (&candidate == first.candidate || candidate.mistake != first.candidate->mistake ||
            budget.left() < reserve) {
            continue;
        }
        if (std::optional<Explanation> other = withOtherRule(*best(), candidate, fitter_)) {
            // A method that gives the true motion in the rows' own steps is a likelier author than none.
            if (best()->hypothesis.isTrueMotion()) {
                found_.front() = std::move(*other);
            } else if (candidate.isAsked && first.system->isGiven()) {
                rivals_ << std::exchange(found_.front(), std::move(*other)).hypothesis.candidate->name;
            } else {
                rivals_ << candidate.name;
            }
        }
    }
    const double limit = best()->cost + closeCall;
    for (Explanation& other : std::span(found_).subspan(1)) {
        const Hypothesis& hypothesis = other.hypothesis;
        const QString& name = hypothesis.candidate->name;
        if (hypothesis.system == first.system && other.causes == best()->causes &&
            !hypothesis.isTrueMotion() && !hypothesis.hasFittedStride &&
            name != best()->hypothesis.candidate->name && !rivals_.contains(name) && other.cost <= limit &&
            (other.isConfirmed ||
             (budget.left() > reserve && confirm(other, fitter_) == Standing::Confirmed)) &&
            // A step that is a little off the clock's would only be making up for the method.
            (!std::isfinite(hypothesis.timing.tolerance) ||
             other.fit.simulation.rows.h == best()->fit.simulation.rows.h)) {
            rivals_ << name;
        }
    }
}

} // namespace driftlab

#include "core/checking/search.h"

#include "core/base/parallel.h"
#include "core/rule/compiler.h"
#include "core/scene/scene_check.h"
#include "core/scene/typed_system.h"

namespace driftlab {
namespace {

Unknown constantAt(qsizetype index, Parameter::Allowed allowed) {
    return {.index = static_cast<int>(index),
            .least = allowed == Parameter::Allowed::Any
                         ? -largestValue
                         : (allowed == Parameter::Allowed::Positive ? 1 / largestValue : 0),
            .most = largestValue};
}

Subject subjectOf(const Experiment& experiment) {
    Subject subject{experiment.system().id, nullptr, experiment.scene(), experiment.dynamics(),
                    experiment.parameters()};
    for (const Parameter& parameter : experiment.system().parameters) {
        subject.constants.push_back(constantAt(std::ssize(subject.constants), parameter.allowed));
    }
    return subject;
}

Subject subjectOf(const Motion& motion, const Motion::Form& form, int dimension, const State& mean) {
    Subject subject{motion.id, &form, {.system = form.setup, .panes = {{.method = methods().front().id}}}};
    subject.scene.system.setDimension(dimension);
    const System system = systemFor(subject.scene.system);
    subject.dynamics = system.dynamics(dimension);
    subject.parameters = system.valuesOf(form.setup.parameters);
    for (const auto& [name, formula] : form.guesses) {
        const Program program = compileFormulas({formula}, subject.dynamics);
        Interpreter<double> guess(program, subject.parameters);
        guess.run(mean, 0);
        subject.parameters.at(subject.dynamics.parameters.indexOf(name)) = guess.output(0);
    }
    for (const auto& [name, allowed] : form.fitted) {
        subject.constants.push_back(constantAt(subject.dynamics.parameters.indexOf(name), allowed));
    }
    return subject;
}

/// Whether a failed fit came nearer than another. A fit over a whole run has more freedom than one step by
/// step, so it has to get further to count.
bool isNearer(const Explanation& a, const Explanation& b) {
    const auto rankOf = [](const Explanation& tried) {
        const bool hasMemory = tried.hypothesis.candidate->pane.compiled.layout.hasMemory();
        return std::tuple(-static_cast<double>(tried.fit.rows), hasMemory,
                          std::log10(tried.fit.rms + 1) + tried.hypothesis.cost() / causeCost);
    };
    return rankOf(a) < rankOf(b);
}

} // namespace

Search::Search(const Recording& recording, const Experiment* experiment, qint64 reach,
               const IsCancelled& isCancelled)
    : recording_(recording), experiment_(experiment), isCancelled_(isCancelled),
      spacing_(spacingOf(recording)),
      kinematics_(recording, clockOf(recording, spacing_),
                  experiment != nullptr ? experiment->dynamics().dimension : recording.dimension()),
      examiner_(recording, kinematics_, reach, isCancelled),
      timings_(timingsFor(recording, spacing_, kinematics_, experiment)) {
    if (timings_.empty()) {
        return;
    }
    experiment != nullptr ? addSubject(subjectOf(*experiment)) : addMotions();
    const std::vector<Hypothesis> all = hypotheses();
    // Steps between the rows are a likelier story than a further cause, but dear to look for.
    const double plainCost = 2 * causeCost;
    std::array<std::vector<Hypothesis>, 2> stages;
    for (const Hypothesis& hypothesis : all) {
        stages.at(hypothesis.cost() < plainCost ? 0 : 1).push_back(hypothesis);
    }
    for (const bool isLate : {false, true}) {
        tryInOrder(stages.at(int{isLate}));
        isExact_ = experiment == nullptr && best() != nullptr && fitsWithHalfTheStep(*best());
        // Without the digits to show it, float32 is an excuse for any small gap. So are numbers that nobody
        // would type.
        const bool isOpen =
            best() == nullptr ||
            (!isLate && (isExact_ || best()->causes.size() > 1 ||
                         (experiment == nullptr && best()->cost() > 1.5 * causeCost) ||
                         (best()->causes.contains(cause::float32) && !recording.isFloat32())));
        if (isOpen && nearest_ && (!isLate || experiment == nullptr)) {
            tryOtherStrides(all, isLate);
        }
    }
}

bool Search::fitsWithHalfTheStep(const Explanation& explanation) const {
    Hypothesis finer = explanation.hypothesis;
    finer.timing = finer.timing.withStride(2 * finer.timing.rows.stride);
    Fit fit = examiner_.loosest(finer);
    // On a spring, other constants can make up for another step.
    fit.simulation.parameters = explanation.fit.simulation.parameters;
    std::erase_if(fit.unknowns,
                  [](const Unknown& unknown) { return unknown.kind == Unknown::Kind::Parameter; });
    return fitRun(fit, recording_, isCancelled_).agrees;
}

void Search::addMotions() {
    const double unit = timings_.front().unit;
    std::vector<Subject> tried;
    double least = 1;
    for (const Motion& motion : motions()) {
        for (const Motion::Form& form : motion.forms) {
            if (std::ranges::count(form.dimensions, recording_.dimension()) > 0) {
                Subject subject = subjectOf(motion, form, recording_.dimension(), kinematics_.mean(unit));
                std::vector<int> fitted;
                std::ranges::transform(subject.constants, std::back_inserter(fitted), &Unknown::index);
                subject.misfit = kinematics_.fitForce(subject.dynamics, subject.parameters, fitted, unit);
                least = std::min(least, subject.misfit);
                tried.push_back(std::move(subject));
            }
        }
    }
    // A first-order method bends the path, so a force has to be far worse than the best to be ruled out.
    for (Subject& subject : tried) {
        if (subject.misfit <= 3 * least + 0.1) {
            addSubject(std::move(subject));
        }
    }
}

void Search::addSubject(Subject subject) {
    // A step that the pane would choose for itself cannot be fitted.
    for (PaneSetup& pane : subject.scene.panes) {
        pane.tolerance.reset();
    }
    subject.candidates = soundCandidates(subject.scene, subject.dynamics, subject.parameters);
    std::ranges::move(mistakenCandidates(subject.scene, subject.dynamics, subject.parameters),
                      std::back_inserter(subject.candidates));
    subjects_.push_back(std::move(subject));
}

std::vector<Hypothesis> Search::hypotheses() const {
    std::vector<Precision> precisions;
    const bool isFloat32 = experiment_ != nullptr && experiment_->scene().precision == Precision::Float32;
    if (!isFloat32) {
        precisions.push_back(Precision::Float64);
    }
    if (isFloat32 || recording_.isFloat32().value_or(true)) {
        precisions.push_back(Precision::Float32);
    }
    std::vector<Hypothesis> all;
    for (const Subject& subject : subjects_) {
        for (const Timing& timing : timings_) {
            for (const Precision precision : precisions) {
                for (const Candidate& candidate : subject.candidates) {
                    const Hypothesis hypothesis{&subject, &candidate, timing, precision};
                    // With enough causes, or a mistake on a clock that may run at any rate, anything can be
                    // explained.
                    if (hypothesis.causes().size() <= 3 &&
                        (candidate.mistake == nullptr || std::isfinite(timing.tolerance) ||
                         timing.causes.isEmpty())) {
                        all.push_back(hypothesis);
                    }
                }
            }
        }
    }
    return all;
}

void Search::tryInOrder(std::vector<Hypothesis> hypotheses) {
    const auto tierOf = [](const Hypothesis& hypothesis) { return std::floor(hypothesis.cost() / 2); };
    std::ranges::stable_sort(hypotheses, {}, tierOf);
    for (std::span<const Hypothesis> rest = hypotheses; !rest.empty();) {
        const double floor = 2 * tierOf(rest.front());
        // Numbers that are not round are no reason to look for a pile of causes that would make them so.
        if (best() != nullptr &&
            (floor > best()->cost() + closeCall ||
             floor > causeCost * static_cast<double>(best()->causes.size() + 1) + closeCall)) {
            return;
        }
        const std::size_t count = std::ranges::equal_range(rest, tierOf(rest.front()), {}, tierOf).size();
        tryTogether(rest.first(count));
        roundTheBest();
        rest = rest.subspan(count);
    }
}

void Search::tryTogether(std::span<const Hypothesis> hypotheses) {
    std::vector<Fit> loose(hypotheses.size());
    std::vector<std::vector<Explanation>> tight(hypotheses.size());
    inParallel(std::ssize(hypotheses), 1, [&](qint64 i, qint64 /*end*/) {
        loose[i] = fitRun(examiner_.loosest(hypotheses[i]), recording_, isCancelled_);
        tight[i] = loose[i].agrees ? examiner_.tighten(hypotheses[i], loose[i]) : tight[i];
    });
    for (std::size_t i = 0; i < hypotheses.size(); ++i) {

        std::ranges::move(tight[i], std::back_inserter(found_));
        const Explanation failed{hypotheses[i], loose[i], hypotheses[i].causes()};
        if (hypotheses[i].candidate->mistake == nullptr && std::isfinite(loose[i].rms) &&
            (!nearest_ || isNearer(failed, *nearest_))) {
            nearest_ = failed;
        }
    }
}

void Search::tryOtherStrides(const std::vector<Hypothesis>& hypotheses, bool ofMistakes) {
    // Only the plainest readings of the clock and the nearest get it.
    const Precision precision = (recording_.isFloat32() ? hypotheses.back() : hypotheses.front()).precision;
    const QStringList nearCauses = nearest_->hypothesis.timing.causes;
    const auto misfitOf = [](const Subject& subject) {
        return subject.misfit * (!subject.isGiven() && subject.form->isRare ? 3 : 1) + 1e-4;
    };
    const double least = misfitOf(*std::ranges::min_element(subjects_, {}, misfitOf));
    std::vector<Hypothesis> chosen;
    std::ranges::copy_if(hypotheses, std::back_inserter(chosen), [&](const Hypothesis& each) {
        const QStringList& causes = each.timing.causes;
        return (each.candidate->mistake != nullptr) == ofMistakes &&
               !each.candidate->pane.compiled.layout.hasMemory() && each.timing.rows.stride == 1 &&
               each.precision == precision && misfitOf(*each.subject) <= 2.5 * least &&
               (causes.isEmpty() || causes == QStringList(cause::step) ||
                (causes == nearCauses && std::isfinite(each.timing.tolerance)));
    });
    std::vector<std::vector<qint64>> strides(chosen.size());
    inParallel(std::ssize(chosen), 1,
               [&](qint64 i, qint64 /*end*/) { strides[i] = examiner_.likelyStrides(chosen[i]); });
    std::vector<Hypothesis> finer;
    for (std::size_t i = 0; i < chosen.size(); ++i) {
        for (const qint64 stride : strides[i]) {
            Hypothesis other = chosen[i];
            other.timing = other.timing.withStride(stride);
            if (experiment_ != nullptr && other.timing.rows.isEven &&
                !other.timing.causes.contains(cause::step)) {
                other.timing.causes << cause::step;
            }
            finer.push_back(other);
            if (std::exchange(other.precision, hypotheses.back().precision) != hypotheses.back().precision) {
                finer.push_back(other);
            }
        }
    }
    tryInOrder(std::move(finer));
}

void Search::roundTheBest() {
    for (int round = 0; !found_.empty(); ++round) {
        std::vector<std::pair<double, Explanation>> ranked;
        for (Explanation& explanation : found_) {
            const double cost = explanation.cost();
            ranked.emplace_back(cost, std::move(explanation));
        }
        std::ranges::stable_sort(ranked, {}, &std::pair<double, Explanation>::first);
        std::ranges::transform(ranked, found_.begin(), [](auto& entry) { return std::move(entry.second); });
        const auto isRound = [](const Explanation& explanation) { return explanation.fit.unknowns.empty(); };
        if (isRound(found_.front())) {
            return;
        }
        // Where a great many agree, the data say too little for their order to matter.
        if (round == 16) {
            const auto done = std::ranges::find_if(found_, isRound);
            std::rotate(found_.begin(), done, done + 1);
            return;
        }
        found_.front() = examiner_.makeRound(std::move(found_.front()));
    }
}

} // namespace driftlab

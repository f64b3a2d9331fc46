#include "app/inspector/explainer.h"

#include "app/panes/swarm_painter.h"
#include "core/analysis/chart_kind.h"
#include "core/base/words.h"

namespace driftlab {

Explainer::Explainer(Timeline& timeline)
    : timeline_(timeline), maps_(timeline), convergence_(timeline, measureConvergence),
      reports_(timeline, reportOnPane), comparison_(timeline), stability_(maps_),
      usualCharts_(usualCharts(*timeline.experiment())) {
    connect(&timeline, &Timeline::restarted, this, &Explainer::fitToScene);
    connect(&comparison_, &Analysis::changed, this, &Explainer::showComparison);
    connect(&maps_, &Analysis::changed, this, &Explainer::changed);
    connect(&timeline, &Timeline::changed, this, [this] {
        if (timeline_.cursor() != walkedAt_) {
            step_.linesWalked.reset();
        }
    });
}

void Explainer::fitToScene() {
    const Experiment& experiment = *timeline_.experiment();
    const auto isGone = [&](const QString& id) { return chartKind(experiment, id).id != id; };
    if (const QStringList usual = usualCharts(experiment);
        std::exchange(usualCharts_, usual) != usual || std::ranges::any_of(charts_, isGone)) {
        charts_.clear();
        convergenceCharts_.clear();
    }
    Q_EMIT changed();
    setEnlarged(enlarged_);
}

void Explainer::setViews(const Views& views) {
    {
        const QSignalBlocker once(this);
        setView(views.view);
        setShelf(views.shelf);
        setCharts(views.charts);
        setEnlarged(views.enlarged);
    }
    isTheoryShown_ = views.showsTheory;
    camera_ = views.camera;
    walkedAt_ = timeline_.cursor();
    step_.linesWalked = views.linesWalked;
    Q_EMIT changed();
}

Views Explainer::views() const {
    return {view_, shelf_, charts(), isTheoryShown_, step_.linesWalked, camera_, enlarged_};
}

void Explainer::setEnlarged(Part part) {
    const bool exists =
        std::ranges::count(Part::among(timeline_.experiment()->panes().size(), views().chartCount()), part) >
        0;
    if (const Part before = std::exchange(enlarged_, exists ? part : Part()); before != enlarged_) {
        Q_EMIT changed();
    }
}

void Explainer::setConcealing(bool conceals) {
    if (std::exchange(isConcealing_, conceals) != conceals) {
        Q_EMIT changed();
    }
}

void Explainer::setView(View view) {
    view_ = view;
    step_.linesWalked.reset();
    maps_.setWanted(view == View::Stability);
    Q_EMIT changed();
}

void Explainer::setTheoryShown(bool shown) {
    isTheoryShown_ = shown;
    Q_EMIT changed();
}

void Explainer::setShelf(Shelf shelf) {
    shelf_ = shelf;
    convergence_.setWanted(shelf == Shelf::Convergence);
    reports_.setWanted(shelf == Shelf::Reports);
    setEnlarged(enlarged_);
    Q_EMIT changed();
}

void Explainer::setCamera(const Camera& camera) {
    camera_ = camera;
    Q_EMIT changed();
}

void Explainer::setCharts(const QStringList& ids) {
    (shelf_ == Shelf::Convergence ? convergenceCharts_ : charts_) = ids;
    Q_EMIT changed();
}

QStringList Explainer::charts() const {
    if (shelf_ == Shelf::Convergence) {
        return convergenceCharts_.isEmpty() ? QStringList{convergenceIds().first(), convergenceIds().last()}
                                            : convergenceCharts_;
    }
    return charts_.isEmpty() ? usualCharts_ : charts_;
}

void Explainer::checkRecording(const QString& path) {
    goesToDifference_ = true;
    comparison_.setFile(path);
}

void Explainer::showComparison() {
    Q_EMIT changed();
    const Comparison* result = comparison_.result();
    if (result == nullptr) {
        Q_EMIT compared(comparison_.isReady() ? comparison_.failure() : Tr::tr("Reading your file…"));
        return;
    }
    if (std::exchange(goesToDifference_, false)) {
        const int substeps = result->experiment->panes().front().substeps;
        timeline_.seek(Cursor::atStep(
            result->firstDifferentStep ? *result->firstDifferentStep - 1 : result->steps.back(), substeps));
        setView(result->firstDifferentStep.value_or(0) > 0 ? View::Step : View::Motion);
    }
    Q_EMIT compared(result->verdict());
}

void Explainer::walkLine(std::size_t pane, int direction) {
    std::size_t longest = 0;
    for (const Pane& setup : timeline_.experiment()->panes()) {
        longest = std::max(longest, setup.rule.size());
    }
    const std::optional<std::size_t> walked = view_ == View::Step ? step_.linesWalked : std::nullopt;
    std::size_t next =
        direction > 0 ? walked.value_or(0) + 1 : std::min(walked.value_or(longest), longest) - 1;
    if (direction > 0 && next > longest) {
        timeline_.stepSubstep(pane, 1);
        next = 1;
    } else if (direction < 0 && next == 0) {
        next = timeline_.cursor() == Cursor() ? 1 : longest;
        timeline_.stepSubstep(pane, -1);
    }
    view_ = View::Step;
    maps_.setWanted(false);
    walkedAt_ = timeline_.cursor();
    step_.linesWalked = next;
    Q_EMIT changed();
}

const PaneView* Explainer::paneView() const {
    switch (view_) {
    case View::Step:
        return &step_;
        // A swarm in one dimension is shown in the phase plane as it is.
    case View::Phase: return showsPhaseSwarm(*timeline_.experiment()) ? nullptr : &phase_;
    case View::Stability: return &stability_;
    case View::Motion: break;
    }
    return nullptr;
}

} // namespace driftlab

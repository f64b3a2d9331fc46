#include "app/inspector/explainer.h"

#include "core/base/words.h"

namespace driftlab {

Explainer::Explainer(Timeline& timeline)
    : timeline_(timeline), maps_(timeline), convergence_(timeline), reports_(timeline), comparison_(timeline),
      stability_(maps_) {
    connect(&comparison_, &Feed::changed, this, &Explainer::showComparison);
    connect(&maps_, &Feed::changed, this, &Explainer::changed);
    connect(&timeline, &Timeline::changed, this, [this] {
        if (timeline_.cursor() != walkedAt_) {
            step_.linesWalked.reset();
        }
    });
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
    Q_EMIT changed();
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
    setView(View::Step);
    walkedAt_ = timeline_.cursor();
    step_.linesWalked = next;
    Q_EMIT changed();
}

const PaneView* Explainer::paneView() const {
    switch (view_) {
    case View::Step: return &step_;
    case View::Phase: return &phase_;
    case View::Stability: return &stability_;
    case View::Motion: break;
    }
    return nullptr;
}

} // namespace driftlab

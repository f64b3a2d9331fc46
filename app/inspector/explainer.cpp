#include "app/inspector/explainer.h"

#include "core/analysis/chart_kind.h"
#include "core/base/words.h"

namespace driftlab {

Explainer::Explainer(Timeline& timeline)
    : timeline_(timeline), maps_(timeline, StabilityMap::Plane::OfSpring),
      regions_(timeline, StabilityMap::Plane::Complex), sections_(timeline, measureSection),
      convergence_(timeline, measureConvergence), reports_(timeline, reportOnPane), comparison_(timeline),
      stability_(maps_), region_(regions_), section_(sections_),
      openingCharts_(openingCharts(*timeline.experiment())) {
    views_.charts = openingCharts_;
    fitCamera();
    connect(&timeline, &Timeline::restarted, this, &Explainer::fitToScene);
    connect(&timeline, &Timeline::analysed, this, &Explainer::fitCharts);
    connect(&comparison_, &Analysis::changed, this, &Explainer::showComparison);
    for (const Analysis* analysis : std::initializer_list<Analysis*>{&maps_, &regions_, &sections_}) {
        connect(analysis, &Analysis::changed, this, &Explainer::changed);
    }
    connect(&timeline, &Timeline::changed, this, [this] {
        if (timeline_.cursor() != walkedAt_) {
            set(&Views::linesWalked, {});
        }
    });
}

void Explainer::fitToScene() {
    fitCamera();
    setEnlarged(views_.enlarged);
    Q_EMIT changed();
}

void Explainer::fitCharts() {
    const Experiment& experiment = *timeline_.experiment();
    QStringList& inTime = views_.shelf == Shelf::Convergence ? otherCharts_ : views_.charts;
    const auto isGone = [&](const QString& id) {
        return !convergenceIds().contains(id) && chartKind(experiment, id).id != id;
    };
    const QStringList usual = openingCharts(experiment);
    const bool areOthersUsual = std::exchange(openingCharts_, usual) != usual;
    const bool wereChosen = std::exchange(hasChosenCharts_, false);
    if ((areOthersUsual && !wereChosen) || std::ranges::any_of(inTime, isGone)) {
        inTime = usual;
        setEnlarged(views_.enlarged);
        Q_EMIT changed();
    }
}

void Explainer::fitCamera() {
    if (const QString subject = makeScenery(*timeline_.experiment(), views_.view)->subject();
        std::exchange(subject_, subject) != subject) {
        views_.camera = views_.camera.fitted();
    }
}

void Explainer::setViews(const Views& views) {
    {
        const QSignalBlocker once(this);
        setView(views.view);
        setShelf(views.shelf);
        views_ = views;
        setCharts(views.charts);
        setEnlarged(views.enlarged);
    }

    walkedAt_ = timeline_.cursor();
    Q_EMIT changed();
}

void Explainer::setEnlarged(Part part) {
    const bool exists =
        std::ranges::count(Part::among(timeline_.experiment()->panes().size(), views_.chartCount()), part) >
        0;
    set(&Views::enlarged, exists ? part : Part());
}

void Explainer::setConcealing(bool conceals) {
    if (std::exchange(isConcealing_, conceals) != conceals) {
        Q_EMIT changed();
    }
}

void Explainer::setView(View view) {
    views_.view = view;
    views_.linesWalked.reset();
    maps_.setWanted(view == View::Stability);
    regions_.setWanted(view == View::Region);
    sections_.setWanted(view == View::Section);
    fitCamera();
    Q_EMIT changed();
}

void Explainer::setShelf(Shelf shelf) {
    if ((std::exchange(views_.shelf, shelf) == Shelf::Convergence) != (shelf == Shelf::Convergence)) {
        setCharts(std::exchange(otherCharts_, views_.charts));
    }
    convergence_.setWanted(shelf == Shelf::Convergence);
    reports_.setWanted(shelf == Shelf::Reports);
    setEnlarged(views_.enlarged);
    Q_EMIT changed();
}

void Explainer::setCharts(const QStringList& ids) {
    const QStringList usual = views_.shelf == Shelf::Convergence
                                  ? QStringList{convergenceIds().first(), convergenceIds().last()}
                                  : openingCharts_;
    hasChosenCharts_ = !ids.isEmpty() && views_.shelf != Shelf::Convergence && !timeline_.isAnalysed();
    set(&Views::charts, ids.isEmpty() ? usual : ids);
}

void Explainer::checkTable(const ComparisonAnalysis::Request& request) {
    goesToDifference_ = true;
    comparison_.ask(request);
}

void Explainer::showComparison() {
    Q_EMIT changed();
    const ComparisonPtr result = comparison_.result();
    if (!result || !std::exchange(goesToDifference_, false)) {
        return;
    }
    if (!result->isSceneGiven) {
        Q_EMIT sceneFound(result->experiment);
    }
    Q_EMIT wentToRow();
    const Pane& first = result->askedPane();
    // A scene that was found is shown whole, since the drift is what the user came to see.
    const bool stopsShort = result->mismatch && result->isSceneGiven;
    const double lastStep = std::clamp(std::round(result->diagnosis.times.back() / first.h), 0.0,
                                       static_cast<double>(maxCheckedSteps));
    timeline_.seek(Cursor::atStep(stopsShort ? std::max<qint64>(*result->firstDifferentStep - 1, 0)
                                             : static_cast<qint64>(lastStep),
                                  first.substeps));
    setView(stopsShort && result->firstDifferentStep > 0 ? View::Step : View::Motion);
}

void Explainer::walkLine(std::size_t pane, int direction) {
    std::size_t longest = 0;
    for (const Pane& setup : timeline_.experiment()->panes()) {
        longest = std::max(longest, setup.rule.size());
    }
    const std::optional<std::size_t> walked = views_.view == View::Step ? views_.linesWalked : std::nullopt;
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
    set(&Views::linesWalked, {next});
}

const PaneView* Explainer::paneView() const {
    const std::array<const PaneView*, 6> inOrder{nullptr, &step_, nullptr, &stability_, &region_, &section_};
    return inOrder.at(static_cast<std::size_t>(views_.view));
}

} // namespace driftlab

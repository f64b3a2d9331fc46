#include "core/timeline/timeline.h"

#include "core/timeline/trail.h"

namespace driftlab {
Timeline::Timeline(DeviceSource& source, BackendChoice backend, ExperimentPtr experiment)
    : worker_(source), cache_(worker_), swarm_(worker_), lastPaths_(worker_),
      experiment_(std::move(experiment)), backend_(backend) {
    connect(&cache_, &FrameCache::arrived, this, &Timeline::takeFrames);
    connect(&cache_, &FrameCache::progressed, this, &Timeline::showProgress);
    connect(&swarm_, &SwarmFrames::progressed, this, &Timeline::showProgress);
    connect(&swarm_, &SwarmFrames::arrived, this, &Timeline::showSwarm);
    connect(&lastPaths_, &LastPaths::arrived, this, &Timeline::refresh);
    connect(&worker_, &Worker::analysed, this, &Timeline::takeAnalysis);
    connect(&worker_, &Worker::deviceLost, this, &Timeline::restart);
    connect(&worker_, &Worker::deviceReady, this, [this](const DeviceStatus& status) {
        status_ = status;
        start_ = Observables(*experiment_).start(status.precision);
        refresh();
        Q_EMIT deviceChanged();
    });
    // Views need a first snapshot, so this one experiment is not left to the worker.
    experiment_->analyse();
    restart();
    if (!isReady_) {
        // Views need something to show while the first swarm is seeded.
        takeSnapshot(experiment_, start_);
    }
}

void Timeline::setExperiment(ExperimentPtr experiment) {
    const SystemSetup& before = experiment_->scene().system;
    const SystemSetup& after = experiment->scene().system;
    if (before.kind != after.kind || before.dimension != after.dimension || before.initial != after.initial) {
        cursor_ = {};
        blend_ = 0;
    }
    if (!experiment->schedule().dividesFrames()) {
        cursor_ = {cursor_.frame};
    }
    reached_ = cursor_.frame;
    experiment_ = std::move(experiment);
    restart();
}

void Timeline::setBackend(BackendChoice backend) {
    backend_ = backend;
    worker_.forgetDevice();
    restart();
}

void Timeline::restart() {
    worker_.start(experiment_, backend_);
    swarm_.reset(experiment_);
    lastPaths_.reset();
    steps_.reset();
    orderedSteps_.reset();
    isAnalysed_ = false;
    const bool wasAnalysed = experiment_->isAnalysed();
    if (!wasAnalysed) {
        // A generation begins with its first task.
        analysisJob_ = worker_.post(Worker::Priority::Urgent, [](TaskContext& /*context*/) { return true; });
    }
    Q_EMIT restarted();
    if (wasAnalysed) {
        takeAnalysis(experiment_);
    } else {
        refresh();
    }
}

void Timeline::takeAnalysis(const ExperimentPtr& experiment) {
    if (isAnalysed_) {
        return;
    }
    if (experiment == experiment_) {
        isAnalysed_ = true;
        cache_.reset(*experiment_);
        start_ = startOf(*experiment_);
        Q_EMIT analysed();
        refresh();
    } else if (cursor_ == Cursor() && !experiment->scene().swarm) {
        // A drag edits faster than some scenes are analysed, and has to be seen all the same.
        takeSnapshot(experiment, startOf(*experiment));
        Q_EMIT shown();
    }
}

std::vector<Sample> Timeline::startOf(const Experiment& experiment) const {
    return Observables(experiment)
        .start(experiment.scene().precision.value_or(status_ ? status_->precision : Precision::Float64));
}

void Timeline::seek(Cursor cursor) {
    cursor_ = cursor.frame >= 0 && cursor.frame < maxFrames
                  ? cursor
                  : Cursor{std::clamp<qint64>(cursor.frame, 0, maxFrames)};
    blend_ = 0;
    owed_ = 0;
    refresh();
}

void Timeline::stepFrames(qint64 frames) {
    // From inside a frame, its own start is the first frame back.
    seek({cursor_.frame + frames + (frames < 0 && cursor_.part > 0 ? 1 : 0)});
}

void Timeline::stepSubstep(std::size_t pane, int direction) {
    if (experiment_->panes().at(pane).control && isReady_ && snapshot_.panes[pane].sample.isLive()) {
        seek(acceptedStep(pane, direction));
        return;
    }

    const int substeps = experiment_->schedule().dividesFrames() ? experiment_->panes().at(pane).substeps : 1;
    seek(direction < 0 ? cursor_.previousStep(substeps) : cursor_.nextStep(substeps));
}

Cursor Timeline::acceptedStep(std::size_t pane, int direction) const {
    const Scene& scene = experiment_->scene();
    const PaneMoment& moment = snapshot_.panes[pane];
    const Cursor here{localFrame(), cursor_.part, cursor_.parts};
    const auto placeOf = [&](double time) {
        return Cursor::atOrAfter(
            std::min(time / scene.frame,
                     static_cast<double>(scene.restartEvery > 0 ? scene.restartEvery : maxFrames)));
    };
    Cursor place = placeOf(moment.next.time + (direction > 0 ? moment.next.h : 0));
    for (int earlier = moment.substep - 1;
         direction < 0 && earlier >= 0 && place.position() >= here.position(); --earlier) {
        place = placeOf(
            experiment_->panes()[pane].control->progressIn(steps_->panes[pane][earlier].pane.run.state).time);
    }
    // Steps may be finer than a cursor, or more in one frame than are kept.
    if (direction * (place.position() - here.position()) <= 0) {
        place = direction > 0 ? here.nextStep(1) : here.previousStep(1);
    }
    place.frame += cursor_.frame - here.frame;
    return place;
}

void Timeline::fastForward(double periods) {
    stepFrames(experiment_->scene().frameAt(periods * experiment_->solution().period()));
}

void Timeline::reset() {
    reached_ = 0;
    seek({});
}

void Timeline::stopComputing() {
    if (!isReady_) {
        const qint64 local = localFrame();
        reached_ = 0;
        seek({cursor_.frame - local + std::min(local, computedFrames())});
    }
}

qint64 Timeline::play(qint64 frames, double blend) {
    if (!isReady_) {
        // Owing more than about a thirtieth of a second would make each picture later than the last.
        const qint64 room = swarm_.isActive() ? std::max<qint64>(2, lookahead_ / 15) - owed_ : 0;
        const qint64 taken = std::clamp<qint64>(room, 0, frames);
        owed_ += taken;
        return taken;
    }
    const Scene& scene = experiment_->scene();
    qint64 moved = 0;
    while (moved < frames && cursor_.frame + moved < (cursor_.frame <= stop_ ? stop_ : maxFrames) &&
           !cache_.at(scene.localFrame(cursor_.frame + moved + 1)).empty()) {
        ++moved;
    }
    const bool blends = hasPicturesBetweenFrames();
    if (moved == 0 && !blends) {
        return 0;
    }
    cursor_ = {cursor_.frame + moved};
    blend_ = moved == frames && blends ? blend : 0;
    refresh();
    return moved;
}

bool Timeline::hasPicturesBetweenFrames() const {
    return !swarm_.isActive() && !experiment_->isCostly() && experiment_->schedule().dividesFrames();
}

void Timeline::setGoal(std::optional<qint64> frame) {
    if (std::exchange(goal_, frame) != frame) {
        refresh();
    }
}

void Timeline::setLookahead(qint64 frames) {
    if (std::exchange(lookahead_, frames) != frames && isAnalysed_) {
        orderFrames();
    }
}

void Timeline::takeFrames() {
    const bool completesPaths = !snapshot_.hasAllPaths && cache_.pathsOf(pathRange()).second;
    if (isReady_ && !completesPaths) {
        orderFrames();
    } else {
        refresh();
    }
}

void Timeline::showSwarm() {
    refresh();
    if (isReady_ && owed_ > 0) {
        play(std::exchange(owed_, 0), 0);
    }
}

void Timeline::showProgress() {
    Q_EMIT changed();
    if (isOverdue()) {
        Q_EMIT shown();
    }
}

qint64 Timeline::computedFrames() const {
    if (!isAnalysed_) {
        return 0;
    }
    return swarm_.isActive() ? std::min(cache_.computedFrames(), swarm_.computedFrames())
                             : cache_.computedFrames();
}

double Timeline::progress() const {
    return std::min(1.0, static_cast<double>(computedFrames()) / static_cast<double>(localFrame() + 1));
}

FrameRange Timeline::trailRange() const {
    return {std::max<qint64>(0, localFrame() - trailFrames(*experiment_)), localFrame()};
}

FrameRange Timeline::pathRange() const {
    // The oldest quarter goes at once, so that a picture of the rest can be kept meanwhile.
    const qint64 quarter = lastingFrames(*experiment_) / 4;
    const qint64 period = experiment_->scene().restartEvery;
    qint64 last =
        std::min(localFrame() + cameraLookaheadFrames(*experiment_), period > 0 ? period - 1 : maxFrames);
    // The camera makes no room for what comes after a pause.
    if (goal_ > 0 && *goal_ >= localFrame()) {
        last = std::min(last, *goal_ + 1);
    }
    return {std::clamp<qint64>((localFrame() / quarter - 3) * quarter, 0, trailRange().first), last};
}

void Timeline::orderFrames() {
    const qint64 chunk = cache_.chunkLength();
    const qint64 period = experiment_->scene().restartEvery;
    // Playback needs a few frames whatever they cost, or the device would idle while each is painted.
    const qint64 needed = std::clamp<qint64>(framesThatFit(*experiment_) / 4, 1, 8);
    const qint64 affordable = std::max(affordableFrames(*experiment_), std::min(lookahead_, needed));
    const qint64 ahead =
        localFrame() +
        std::min(std::clamp(lookahead_, chunk, 64 * chunk) + cameraLookaheadFrames(*experiment_), affordable);
    std::vector<FrameRange> ranges{{trailRange().first, ahead}};
    if (ahead == 0) {
        ranges.clear();
    } else if (period > 0 && ahead >= period) {
        ranges = {{trailRange().first, period - 1}, {0, std::min(ahead - period, period - 1)}};
    }
    cache_.want(ranges, {pathRange().first, trailRange().first});
}

void Timeline::orderSteps(std::span<const Sample> tracks) {
    orderedSteps_ = localFrame();
    const Checkpoint from{localFrame(), {tracks.begin(), tracks.end()}};
    stepsJob_ = worker_.post(Worker::Priority::Urgent, [this, from](TaskContext& context) {
        context.deliver(
            [this, steps = std::make_shared<const FrameSteps>(computeSteps(context.engine, from))] {
                steps_ = steps;
                orderedSteps_.reset();
                refresh();
            });
        return true;
    });
}

void Timeline::refresh() {
    if (isReady_) {
        sinceReady_.start();
    }
    if (!isAnalysed_) {
        isReady_ = false;
        showProgress();
        return;
    }
    orderFrames();
    const qint64 local = localFrame();
    const std::span<const Sample> tracks = local == 0 && cache_.at(0).empty() ? start_ : cache_.at(local);
    swarm_.want(local);
    isReady_ = (local == 0 || cache_.holds(trailRange())) && swarm_.holds(local);
    if (isReady_ && cursor_.part > 0 && !(steps_ && steps_->frame == local)) {
        isReady_ = false;
        if (orderedSteps_ != local) {
            orderSteps(tracks);
        }
    }
    if (!isReady_) {
        showProgress();
        return;
    }
    takeSnapshot(experiment_, tracks);
    Q_EMIT changed();
    Q_EMIT shown();
}

void Timeline::takeSnapshot(const ExperimentPtr& experiment, std::span<const Sample> tracks) {
    const Scene& scene = experiment->scene();
    reached_ = std::max(reached_, cursor_.frame);
    snapshot_ = {experiment,
                 cursor_,
                 scene.timeOf(localFrame()) + (cursor_.fraction() + blend_) * scene.frame,
                 {},
                 swarm_.moment()};
    snapshot_.traceFrames = trailFrames(*experiment);
    snapshot_.isAtGoal = goal_ > 0 && goal_ == cursor_.frame && blend_ == 0;
    std::optional<qint64> end = goal_;
    if (const std::optional<double> settled = experiment->solution().settlingTime(); settled && !(end > 0)) {
        end = scene.frameAt(*settled);
    }
    if (end > 0) {
        snapshot_.traceFrames = std::min(snapshot_.traceFrames, std::max({*end, localFrame(), qint64{4}}));
    }
    if (isAnalysed_) {
        snapshot_.around = pathRange();
        std::tie(snapshot_.paths, snapshot_.hasAllPaths) = cache_.pathsOf(snapshot_.around);
    }
    const double now =
        static_cast<double>(localFrame()) + (scene.localFrame(cursor_.frame + 1) == 0 ? 0 : blend_);
    const Trail trueTrail = trailUpTo(snapshot_, scene.panes.size(), now + cursor_.fraction());
    for (std::size_t pane = 0; pane < scene.panes.size(); ++pane) {
        PaneMoment& moment = snapshot_.panes.emplace_back(momentOf(pane, tracks));
        const Trail& trail = snapshot_.trails.emplace_back(
            trailUpTo(snapshot_, pane, moment.substep > 0 ? moment.time / scene.frame : now));
        // Between frames, playback follows the trails.
        if (blend_ > 0) {
            moment.drawn = endOf(trail).value_or(moment.drawn);
            moment.ghost = endOf(trueTrail) ? endOf(trueTrail) : moment.ghost;
        }
        if (snapshot_.swarm) {
            snapshot_.swarm->panes[pane].writeInto(moment.sample);
        } else if (moment.sample.lostAt() && isAnalysed_) {
            const auto paths = lastPaths_.of(*experiment, pane, moment.sample);
            snapshot_.hasAllPaths = snapshot_.hasAllPaths && paths;
            moment.lastPaths = paths.value_or(std::vector<PathPtr>());
        }
    }
    snapshot_.trails.push_back(trueTrail);
}

PaneMoment Timeline::momentOf(std::size_t pane, std::span<const Sample> tracks) const {
    const Pane& setup = snapshot_.experiment->panes()[pane];
    PaneMoment moment{
        .sample = tracks[pane], .truth = tracks.back(), .substep = cursor_.stepsDone(setup.substeps)};
    if (setup.control && cursor_.part > 0) {
        const double position = Cursor{localFrame(), cursor_.part, cursor_.parts}.position();
        moment.substep = static_cast<int>(std::ranges::count_if(
            std::span(steps_->panes[pane]).subspan(1), [&](const FrameSteps::Step& step) {
                return step.time / experiment_->scene().frame <= position;
            }));
    }
    moment.time = experiment_->scene().timeOf(localFrame());
    if (moment.substep > 0) {
        moment.time = steps_->panes[pane][moment.substep].time;
        moment.sample = steps_->panes[pane][moment.substep].pane;
        moment.truth = steps_->panes[pane][moment.substep].truth;
    }
    moment.drawn = moment.sample.shown();
    moment.ghost = moment.truth.isLive() ? std::optional(moment.truth.state) : std::nullopt;
    if (moment.sample.ownTruth) {
        // The ghost stays at the wall's time, and so shows how far the simulation lags.
        moment.truth = *moment.sample.ownTruth;
        moment.time = moment.sample.run.schedule.time();
    }
    moment.next = {moment.sample.run.state, moment.time, setup.h};
    if (setup.control) {
        const ErrorControl::Progress progress = setup.control->progressIn(moment.sample.run.state);
        moment.next = {progress.accepted, progress.time, progress.step};
    }
    // The fields that wrap the method follow its own.
    moment.next.from.resize(setup.compiled.layout.wholeSize());
    return moment;
}

} // namespace driftlab

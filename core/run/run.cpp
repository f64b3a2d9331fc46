#include "core/run/run.h"

#include <QElapsedTimer>

namespace driftlab {

namespace {

constexpr std::size_t mostJobs = 64; ///< In a submission.

// These are in additions.
constexpr qint64 movingCost = 256; ///< Of loading a copy and storing it.
constexpr qint64 leastWork = 1024; ///< That is worth doing between the two.
/// One state's steps follow one another, so they take as long as those of so many copies.
constexpr qint64 copiesAbreast = 100;

qint64 widthOf(const StepJob& job) {
    return std::max(job.state->shape().count, copiesAbreast);
}

double costOf(const StepJob& job) {
    return static_cast<double>(widthOf(job)) *
           static_cast<double>(movingCost +
                               std::max(job.tries, job.range.steps) * stepCost(job.step->advance));
}

/// If not, later jobs of the same buffer can follow it in one submission.
bool mayEndEarly(const StepJob& job) {
    return job.tries > 0 || !job.state->shape().isSwarm();
}

} // namespace

void Run::queue(std::size_t track, StepJob job) {
    Track& own = tracks_.at(track);
    Q_ASSERT(own.buffer && job.step != nullptr);
    if ((job.range.steps > 0 || job.isStart) && !own.result.diverged) {
        job.state = own.buffer.get();
        own.jobs.push_back(std::move(job));
    }
}

bool Run::isIdle() const {
    return std::ranges::all_of(tracks_, [](const Track& track) { return track.jobs.empty(); });
}

StepJob Run::firstPart(const StepJob& job, double budget) {
    const Program& program = job.step->advance;
    if (job.tries > 0 && job.state->shape().isSwarm()) {
        // Copies stop trying once they are there, so the measured speed may be far above the true one.
        constexpr double safeBudget = 4e9;
        budget = std::min(budget, safeBudget);
    }
    const qint64 work = std::max(leastWork, static_cast<qint64>(budget) / widthOf(job));
    // A device cuts the work of coupled elements into submissions by itself.
    const qint64 most =
        program.coupling ? Device::maxStepsPerDispatch
                         : std::clamp<qint64>(work / stepCost(program), 1, Device::stepsPerDispatch(program));
    StepJob part = job;
    part.range = part.range.take(most);
    part.tries = job.tries > 0 ? most : 0;
    return part;
}

void Run::submit(const IsCancelled& isCancelled) {
    const auto poll = [&] {
        if (isCancelled && isCancelled()) {
            throw Cancelled();
        }
    };
    poll();
    const auto busy = std::ranges::count_if(tracks_, [](const Track& track) { return !track.jobs.empty(); });
    std::vector<StepJob> parts;
    std::vector<std::size_t> owners;
    double cost = 0;
    for (std::size_t turn = 0; turn < tracks_.size() && parts.size() < mostJobs; ++turn) {
        const std::size_t track = (nextTrack_ + turn) % tracks_.size();
        for (const StepJob& job : tracks_[track].jobs) {
            // Moving copies costs much, so those of one buffer take as many steps at a time as they can.
            StepJob part = firstPart(job, pacer_.budget() /
                                              static_cast<double>(job.state->shape().isSwarm() ? 1 : busy));
            const bool isFull =
                !parts.empty() && job.state->shape().isSwarm() && cost + costOf(part) > pacer_.budget();
            if (isFull || parts.size() == mostJobs) {
                break;
            }
            part.poll = poll;
            cost += costOf(part);
            parts.push_back(part);
            owners.push_back(track);
            if (mayEndEarly(part) || part.range.steps < job.range.steps) {
                break;
            }
        }
    }
    if (parts.empty()) {
        return;
    }
    nextTrack_ = owners.back() + 1;

    QElapsedTimer timer;
    timer.start();
    std::vector<StepResult> results = device_->advance(parts);
    pacer_.learn(cost, timer.nsecsElapsed());
    for (std::size_t i = 0; i < parts.size(); ++i) {
        takeIn(tracks_[owners[i]], parts[i], std::move(results[i]));
    }
}

void Run::takeIn(Track& track, const StepJob& part, StepResult result) {
    Q_ASSERT(result.steps <= part.range.steps);
    track.result.steps += result.steps;
    track.result.diverged = result.diverged;
    std::ranges::move(result.records, std::back_inserter(track.result.records));
    StepJob& job = track.jobs.front();
    job.range.take(result.steps);
    job.isStart = false;
    if (result.diverged) {
        track.jobs.clear();
    } else if (job.range.steps == 0) {
        track.jobs.pop_front();
    }
}

void Run::finish(const IsCancelled& isCancelled) {
    while (!isIdle()) {
        submit(isCancelled);
    }
}

StepResult Run::takeResult(std::size_t track) {
    StepResult& result = tracks_.at(track).result;
    return std::exchange(result, {.diverged = result.diverged});
}

Run::Checkpoint Run::save() const {
    Checkpoint checkpoint;
    for (const Track& track : tracks_) {
        Q_ASSERT(track.jobs.empty() && track.buffer->shape().isSwarm());
        device_->copy(*track.buffer,
                      *checkpoint.emplace_back(device_->makeCopies(track.buffer->shape(), {})));
    }
    return checkpoint;
}

void Run::restore(const Checkpoint& checkpoint) {
    Q_ASSERT(checkpoint.size() == tracks_.size());
    dropQueued();
    for (std::size_t track = 0; track < tracks_.size(); ++track) {
        device_->copy(*checkpoint[track], *tracks_[track].buffer);
    }
}

void Run::dropQueued() {
    for (Track& track : tracks_) {
        track.jobs.clear();
    }
}

std::vector<TrajectoryResult> runTrajectories(Device& device, std::span<const Trajectory> trajectories,
                                              const IsCancelled& isCancelled) {
    Run run(device, trajectories.size());
    for (std::size_t track = 0; track < trajectories.size(); ++track) {
        const auto& [step, parameters, precision, start, range, recordEvery, stepsAreTries] =
            trajectories[track];
        Q_ASSERT(start.size() == step->layout.wholeSize());
        run.place(track, device.makeState(*step, precision, start));
        run.queue(track, {.step = step,
                          .parameters = parameters,
                          .range = range,
                          .sampling = {recordEvery},
                          .tries = step->isRepeated() && !stepsAreTries ? 1 : 0});
    }
    run.finish(isCancelled);
    std::vector<TrajectoryResult> results;
    for (std::size_t track = 0; track < trajectories.size(); ++track) {
        const StepResult result = run.takeResult(track);
        results.push_back({device.stateIn(run.buffer(track)), result.steps, result.diverged});
        std::ranges::transform(result.records, std::back_inserter(results.back().records), &Record::state);
    }
    return results;
}

} // namespace driftlab

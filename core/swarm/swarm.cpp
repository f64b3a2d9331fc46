#include "core/swarm/swarm.h"

#include "core/base/parallel.h"
#include "core/swarm/seeding.h"
#include "core/swarm/survey_program.h"

namespace driftlab {
Swarm::Swarm(const Experiment& experiment, Device& device, Use use)
    : experiment_(experiment), device_(device), use_(use), plan_(experiment, device.info()),
      phaseSurvey_(surveyProgram(experiment, true)),
      placeSurvey_(surveyProgram(experiment, experiment.dynamics().dimension == 1)),
      run_(device, experiment.panes().size() * plan_.buffers.size()) {
    plan_.checkpoints = use == Use::Seeking ? plan_.checkpoints : 0;
}

bool Swarm::approach(qint64 frame) {
    Q_ASSERT(frame >= 0);
    if (births_.size() < plan_.buffers.size()) {
        seedNextBuffer();
        return false;
    }
    const qint64 nearest = checkpoints_.latestBy(frame);
    if (schedules_.empty() || frame < frame_ || nearest > frame_) {
        restore(nearest);
    }
    if (hasArrived_ && frame_ < frame) {
        setOutFor(frame);
    }
    if (!hasArrived_) {
        queueRanges();
        run_.submit();
        queueRanges();
        hasArrived_ = run_.isIdle();
        if (hasArrived_) {
            remember();
        }
    }
    return hasArrived_ && frame_ == frame;
}

void Swarm::reach(qint64 frame) {
    for (bool isThere = false; !isThere;) {
        isThere = approach(frame);
    }
}

void Swarm::seedNextBuffer() {
    const BufferShape& shape = plan_.buffers[births_.size()];
    const bool isOutline = plan_.hasOutline && births_.size() + 1 == plan_.buffers.size();
    const QByteArray contents =
        isOutline ? seedOutline(experiment_.scene(), shape)
                  : seedParticles(experiment_, shape, std::ssize(births_) * plan_.buffers.front().count);
    startArea_ = isOutline ? enclosedArea(contents, shape) : 0;
    births_.push_back(device_.makeCopies(shape, contents));
    if (!isOutline && !shape.isMortal()) {
        // The device measures them, so that they round as in its later surveys.
        const SurveyJob job{.formulas = &placeSurvey_,
                            .parameters = experiment_.parameters(),
                            .particles = {births_.back().get()},
                            .births = {births_.back().get()}};
        startAmplitudes_.include(device_.survey({&job, 1}).front().tally.amplitudes);
    }
}

void Swarm::restore(qint64 frame) {
    for (std::size_t pane = 0; pane < plan_.steps.size() && schedules_.empty(); ++pane) {
        for (std::size_t buffer = 0; buffer < births_.size(); ++buffer) {
            run_.place(trackOf(pane, buffer), device_.makeCopies(shapeOf(pane, buffer), {}));
        }
    }
    if (frame == 0) {
        run_.dropQueued();
        schedules_.clear();
        for (const Pane& pane : experiment_.panes()) {
            queue(schedules_.size(), {.interval = pane.h}, true);
            schedules_.push_back(pane.schedule);
        }
        run_.finish();
    } else {
        run_.restore(checkpoints_.at(frame).buffers);
        schedules_ = checkpoints_.at(frame).schedules;
    }
    frame_ = frame;
    hasArrived_ = true;
}

/// Chooses the frame to compute next: the one that is wanted, or the next checkpoint if that comes first.
void Swarm::setOutFor(qint64 frame) {
    // With no room for checkpoints it still goes in stages, so that it can report progress and be stopped.
    checkpoints_.makeRoom(frame, plan_.checkpoints > 0 ? plan_.checkpoints : SwarmPlan::mostCheckpoints);
    frame_ = use_ == Use::Seeking ? std::min(frame, checkpoints_.nextAfter(frame_)) : frame;
    hasArrived_ = false;
}

void Swarm::remember() {
    if (plan_.checkpoints == 0 || !checkpoints_.wants(frame_)) {
        return;
    }
    Checkpoint checkpoint{
        .schedules = schedules_,
        .claim = MemoryClaim::take(device_.info(), plan_.stateBytes, MemoryClaim::Use::Checkpoint)};
    // A checkpoint only saves time, so one that does not fit is skipped. After a failure there are no more
    // than now.
    try {
        if (checkpoint.claim) {
            checkpoint.buffers = run_.save();
            checkpoints_.add(frame_, std::move(checkpoint));
        }
    } catch (const DeviceOutOfMemory&) {
        plan_.checkpoints = checkpoints_.size();
    } catch (const std::bad_alloc&) {
        plan_.checkpoints = checkpoints_.size();
    }
}

void Swarm::queue(std::size_t pane, const StepRange& range, bool isStart) {
    for (std::size_t buffer = 0; buffer < births_.size(); ++buffer) {
        run_.queue(trackOf(pane, buffer),
                   {.step = &plan_.steps[pane],
                    .parameters = experiment_.parameters(),
                    .range = range,
                    .isStart = isStart,
                    .tries = plan_.steps[pane].isRepeated() ? 1 : 0,
                    .births = births_[buffer].get(),
                    .lifetime = experiment_.lifetime(),
                    .seed = static_cast<std::uint32_t>(experiment_.scene().swarm->seed + 7919 * buffer)});
    }
}

BufferShape Swarm::shapeOf(std::size_t pane, std::size_t buffer) const {
    return plan_.buffers.at(buffer).under(plan_.steps.at(pane));
}

/// A game loop has a range for each frame that it shows, so only some are queued at a time.
void Swarm::queueRanges() {
    constexpr std::size_t enough = 32;
    for (std::size_t pane = 0; pane < plan_.steps.size(); ++pane) {
        while (run_.queued(trackOf(pane, 0)) < enough) {
            const std::optional<StepRange> range = schedules_[pane].next(frame_);
            if (!range) {
                break;
            }
            queue(pane, *range);
        }
    }
}

std::vector<SwarmReading> Swarm::read(const Projection& projection) const {
    Q_ASSERT(hasArrived_ && !schedules_.empty());
    std::vector<SurveyJob> jobs(plan_.steps.size(),
                                {.formulas = projection.isPhasePlane ? &phaseSurvey_ : &placeSurvey_,
                                 .parameters = experiment_.parameters(),
                                 .startAmplitudes = startAmplitudes_,
                                 .projection = projection});
    for (std::size_t pane = 0; pane < jobs.size(); ++pane) {
        jobs[pane].time = schedules_[pane].time();
        for (std::size_t buffer = 0; buffer + (plan_.hasOutline ? 1 : 0) < births_.size(); ++buffer) {
            jobs[pane].particles.push_back(&run_.buffer(trackOf(pane, buffer)));
            jobs[pane].births.push_back(births_[buffer].get());
        }
    }
    const std::vector<Survey> surveys = device_.survey(jobs);
    std::vector<SwarmReading> readings(surveys.size());
    inParallel(std::ssize(surveys), projection.pixels() > 0 ? 1 : maxPanes, [&](qint64 pane, qint64 last) {
        for (; pane < last; ++pane) {
            readings[pane] = readingOf(surveys[pane], projection.size, plan_.count);
            if (!experiment_.dynamics().hasVelocity()) {
                readings[pane].topSpeed = notANumber;
            }
        }
    });
    for (std::size_t pane = 0; pane < readings.size() && plan_.hasOutline; ++pane) {
        readings[pane].area = areaOf(pane);
    }
    return readings;
}

/// A polygon with half the corners errs four times as much, which gives the error. Once that shows the flow
/// to have stretched the outline beyond what its corners can follow, there is no area to report.
double Swarm::areaOf(std::size_t pane) const {
    const QByteArray corners = contents(pane, births_.size() - 1);
    const BufferShape shape = shapeOf(pane, births_.size() - 1);
    const double area = enclosedArea(corners, shape);
    const double error = std::abs(enclosedArea(corners, shape, 2) - area) / 3;
    return error < 1e-3 * std::abs(area) ? area / startArea_ : notANumber;
}

QByteArray Swarm::contents(std::size_t pane, std::size_t buffer) const {
    return device_.read(run_.buffer(trackOf(pane, buffer)));
}

qint64 Swarm::bytes() const {
    return plan_.birthBytes + plan_.stateBytes * (1 + checkpoints_.size());
}

} // namespace driftlab

#include "core/swarm/swarm_run.h"

#include "core/base/parallel.h"
#include "core/compiler/fusion.h"
#include "core/compiler/symbol.h"
#include "core/swarm/seeding.h"

#include <QElapsedTimer>

namespace driftlab {
namespace {

constexpr double leastBudget = 1e8;
constexpr double submissionSeconds = 0.03; ///< Windows resets a GPU that is busy for 2 s.
constexpr std::size_t mostJobs = 64;       ///< In a submission.

/// In additions: loading a particle and storing it, and the least work that is worth doing between the two.
constexpr qint64 movingCost = 256;
constexpr qint64 leastWork = 1024;

/// The panes share their births, so a pane's nudge is added as each particle starts.
Program nudged(const Program& start, int slot, double nudge) {
    ProgramBuilder builder;
    Value inputs = programInputs();
    inputs[input::state + slot] = (Symbol(builder, input::state + slot) + nudge).id();
    return builder.finish(builder.splice(start, inputs), start.dimension);
}

double costOf(const ParticleJob& job) {
    return static_cast<double>(job.particles->layout().count *
                               (movingCost + job.range.steps * stepCost(job.method->advance)));
}

} // namespace

SwarmRun::SwarmRun(const Experiment& experiment, Device& device, Use use)
    : experiment_(experiment), device_(device), use_(use), plan_(experiment, device.info()),
      formulas_(fuse(experiment.formulas(), experiment.parameters())), budget_(leastBudget) {
    plan_.checkpoints = use == Use::Seeking ? plan_.checkpoints : 0;
    for (std::size_t pane = 0; pane < experiment.panes().size(); ++pane) {
        CompiledMethod& method =
            methods_.emplace_back(fuse(experiment.panes()[pane].compiled, experiment.parameters()));
        method.start = nudged(method.start, experiment.dynamics().layout.slotsOfY().front(),
                              experiment.scene().panes[pane].nudge);
    }
}

bool SwarmRun::approach(qint64 frame) {
    Q_ASSERT(frame >= 0);
    if (births_.size() < plan_.buffers.size()) {
        seedNextBuffer();
        return false;
    }
    const qint64 nearest = checkpoints_.latestBy(frame);
    if (now_.buffers.empty() || frame < frame_ || nearest > frame_) {
        restore(nearest);
    }
    if (hasArrived_ && frame_ < frame) {
        setOutFor(frame);
    }
    if (!hasArrived_) {
        submitJobs();
    }
    return hasArrived_ && frame_ == frame;
}

void SwarmRun::reach(qint64 frame) {
    for (bool isThere = false; !isThere;) {
        isThere = approach(frame);
    }
}

void SwarmRun::seedNextBuffer() {
    const ParticleLayout& layout = plan_.buffers[births_.size()];
    const bool isOutline = plan_.hasOutline && births_.size() + 1 == plan_.buffers.size();
    const QByteArray contents =
        isOutline ? seedOutline(experiment_.scene(), layout)
                  : seedParticles(experiment_, layout, std::ssize(births_) * plan_.buffers.front().count);
    startArea_ = isOutline ? enclosedArea(contents, layout) : 0;
    births_.push_back(device_.makeParticles(layout, contents));
    if (!isOutline && !layout.isMortal) {
        // The device measures them, so that they round as in its later surveys.
        const SurveyJob job{.formulas = &formulas_,
                            .parameters = experiment_.parameters(),
                            .particles = {births_.back().get()},
                            .births = {births_.back().get()}};
        startAmplitudes_.include(device_.survey({&job, 1}).front().tally.amplitudes);
    }
}

SwarmRun::Buffers SwarmRun::makeBuffers() const {
    Buffers buffers(methods_.size() * plan_.buffers.size());
    for (std::size_t i = 0; i < buffers.size(); ++i) {
        buffers[i] = device_.makeParticles(layoutOf(i / plan_.buffers.size(), i % plan_.buffers.size()), {});
    }
    return buffers;
}

void SwarmRun::copy(const Buffers& from, const Buffers& to) const {
    for (std::size_t i = 0; i < to.size(); ++i) {
        device_.copy(*from[i], *to[i]);
    }
}

void SwarmRun::restore(qint64 frame) {
    if (now_.buffers.empty()) {
        now_.buffers = makeBuffers();
    }
    if (frame == 0) {
        now_.schedules.clear();
        for (std::size_t pane = 0; pane < methods_.size(); ++pane) {
            now_.schedules.push_back(experiment_.panes()[pane].schedule);
            for (std::size_t buffer = 0; buffer < births_.size(); ++buffer) {
                ParticleJob start = jobFor(pane, buffer, {.interval = experiment_.panes()[pane].h});
                start.isStart = true;
                device_.advance({&start, 1});
            }
        }
    } else {
        copy(checkpoints_.at(frame).buffers, now_.buffers);
        now_.schedules = checkpoints_.at(frame).schedules;
    }
    frame_ = frame;
    ranges_.assign(methods_.size(), {});
    jobs_.clear();
    hasArrived_ = true;
}

/// Chooses the frame to compute next: the one that is wanted, or the next checkpoint if that comes first.
void SwarmRun::setOutFor(qint64 frame) {
    // With no room for checkpoints it still goes in stages, so that it can report progress and be stopped.
    checkpoints_.makeRoom(frame, plan_.checkpoints > 0 ? plan_.checkpoints : SwarmPlan::mostCheckpoints);
    frame_ = use_ == Use::Seeking ? std::min(frame, checkpoints_.nextAfter(frame_)) : frame;
    hasArrived_ = false;
}

void SwarmRun::remember() {
    if (plan_.checkpoints == 0 || !checkpoints_.wants(frame_)) {
        return;
    }
    Checkpoint checkpoint{
        .schedules = now_.schedules,
        .claim = MemoryClaim::take(device_.info(), plan_.stateBytes, MemoryClaim::Use::Checkpoint)};
    // A checkpoint only saves time, so one that does not fit is skipped. After a failure there are no more
    // than now.
    try {
        if (checkpoint.claim) {
            checkpoint.buffers = makeBuffers();
            copy(now_.buffers, checkpoint.buffers);
            checkpoints_.add(frame_, std::move(checkpoint));
        }
    } catch (const DeviceOutOfMemory&) {
        plan_.checkpoints = checkpoints_.size();
    } catch (const std::bad_alloc&) {
        plan_.checkpoints = checkpoints_.size();
    }
}

ParticleJob SwarmRun::jobFor(std::size_t pane, std::size_t buffer, const StepRange& range) const {
    return {&methods_[pane],
            experiment_.parameters(),
            range,
            now_.buffers[pane * births_.size() + buffer].get(),
            births_[buffer].get(),
            experiment_.lifetime(),
            static_cast<std::uint32_t>(experiment_.scene().swarm->seed + 7919 * buffer)};
}

ParticleLayout SwarmRun::layoutOf(std::size_t pane, std::size_t buffer) const {
    return plan_.buffers.at(buffer).under(methods_.at(pane).layout);
}

/// Queues as many of each pane's steps as one buffer can take in a submission. Returns whether there were
/// any.
bool SwarmRun::queueJobs() {
    for (std::size_t pane = 0; pane < methods_.size(); ++pane) {
        while (ranges_[pane].steps == 0) {
            const std::optional<StepRange> next = now_.schedules[pane].next(frame_);
            if (!next) {
                break;
            }
            ranges_[pane] = *next;
        }
        const qint64 work = std::max(leastWork, static_cast<qint64>(budget_) / plan_.buffers.front().count);
        const StepRange range = ranges_[pane].take(std::clamp<qint64>(
            work / stepCost(methods_[pane].advance), 1, Device::stepsPerDispatch(methods_[pane].advance)));
        for (std::size_t buffer = 0; buffer < births_.size() && range.steps > 0; ++buffer) {
            jobs_.push_back(jobFor(pane, buffer, range));
        }
    }
    return !jobs_.empty();
}

void SwarmRun::submitJobs() {
    std::vector<ParticleJob> batch;
    double cost = 0;
    while (batch.size() < mostJobs && (!jobs_.empty() || queueJobs())) {
        const double more = costOf(jobs_.front());
        if (!batch.empty() && cost + more > budget_) {
            break;
        }
        cost += more;
        batch.push_back(jobs_.front());
        jobs_.pop_front();
    }
    if (!batch.empty()) {
        QElapsedTimer timer;
        timer.start();
        device_.advance(batch);
        // A small submission is mostly overhead, and says nothing of the speed.
        if (cost > budget_ / 4) {
            const double affordable =
                cost * submissionSeconds * 1e9 / static_cast<double>(timer.nsecsElapsed() + 1);
            budget_ = std::clamp(affordable, std::max(leastBudget, budget_ / 4), 4 * budget_);
        }
    }
    if (jobs_.empty() && !queueJobs()) {
        hasArrived_ = true;
        remember();
    }
}

std::vector<SwarmReading> SwarmRun::read(const Projection& projection) const {
    Q_ASSERT(hasArrived_ && !now_.buffers.empty());
    std::vector<SurveyJob> jobs(methods_.size(), {.formulas = &formulas_,
                                                  .parameters = experiment_.parameters(),
                                                  .startAmplitudes = startAmplitudes_,
                                                  .projection = projection});
    for (std::size_t pane = 0; pane < jobs.size(); ++pane) {
        jobs[pane].time = now_.schedules[pane].time();
        for (std::size_t buffer = 0; buffer + (plan_.hasOutline ? 1 : 0) < births_.size(); ++buffer) {
            jobs[pane].particles.push_back(now_.buffers[pane * births_.size() + buffer].get());
            jobs[pane].births.push_back(births_[buffer].get());
        }
    }
    const std::vector<Survey> surveys = device_.survey(jobs);
    std::vector<SwarmReading> readings(surveys.size());
    inParallel(std::ssize(surveys), projection.pixels() > 0 ? 1 : maxPanes, [&](qint64 pane, qint64 last) {
        for (; pane < last; ++pane) {
            readings[pane] = readingOf(surveys[pane], projection.size, plan_.count);
            readings[pane].topSpeed =
                !experiment_.dynamics().hasVelocity() ? notANumber : readings[pane].topSpeed;
        }
    });
    for (std::size_t pane = 0; pane < readings.size() && plan_.hasOutline; ++pane) {
        readings[pane].area = areaOf(pane);
    }
    return readings;
}

/// A polygon with half the corners errs four times as much, which gives the error. Once that shows the flow
/// to have stretched the outline beyond what its corners can follow, there is no area to report.
double SwarmRun::areaOf(std::size_t pane) const {
    const QByteArray corners = contents(pane, births_.size() - 1);
    const ParticleLayout layout = layoutOf(pane, births_.size() - 1);
    const double area = enclosedArea(corners, layout);
    const double error = std::abs(enclosedArea(corners, layout, 2) - area) / 3;
    return error < 1e-3 * std::abs(area) ? area / startArea_ : notANumber;
}

QByteArray SwarmRun::contents(std::size_t pane, std::size_t buffer) const {
    return device_.read(*now_.buffers.at(pane * births_.size() + buffer));
}

qint64 SwarmRun::bytes() const {
    return plan_.birthBytes + plan_.stateBytes * (1 + checkpoints_.size());
}

} // namespace driftlab

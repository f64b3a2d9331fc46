#include "core/timeline/swarm_frames.h"

#include "core/base/words.h"

#include <QElapsedTimer>

#include <bit>

namespace driftlab {

/// The worker's task: to go to a frame, measuring the swarm now and then where it has not been before.
class SwarmFrames::Order {
public:
    explicit Order(SwarmFrames& owner)
        : owner_(&owner), frame_(*owner.wanted_), measured_(owner.summary_.frames().last),
          projection_(owner.projection_) {
        sinceReport_.start();
    }

    bool operator()(TaskContext& context) {
        try {
            return work(context);
        } catch (const SwarmTooLarge& error) {
            context.deliver([owner = owner_, reason = error.message()] { owner->refuse(reason); });
        } catch (const std::bad_alloc&) {
            context.swarm->reset();
            context.deliver([owner = owner_] { owner->refuse(Tr::tr("there is not enough memory")); });
        }
        return true;
    }

private:
    static constexpr qint64 stopsOnTheWay = 96;

    [[nodiscard]] qint64 nextStop(const StepSchedule& schedule) const {
        const auto spacing =
            static_cast<qint64>(std::bit_ceil(static_cast<quint64>(frame_ / stopsOnTheWay + 1)));
        // Playback that skips a few frames has no time to stop between them.
        const bool isNear = measured_ >= 0 && frame_ - measured_ <= 16;
        return std::min({frame_, isNear ? frame_ : (measured_ + spacing) / spacing * spacing,
                         schedule.jumpAfter(measured_)});
    }

    bool work(TaskContext& context) {
        std::optional<Swarm>& run = *context.swarm;
        if (!run) {
            run.emplace(*context.engine.experiment, *context.engine.device, Swarm::Use::Seeking);
        }
        const qint64 stop = nextStop(context.engine.experiment->schedule());
        const bool isThere = run->approach(stop);
        if (isThere) {
            const bool isLast = stop == frame_;
            const Projection projection = isLast ? projection_ : Projection();
            const auto moment = std::make_shared<const SwarmMoment>(SwarmMoment{
                stop, run->plan().count, run->plan().precision, projection, run->read(projection)});
            measured_ = std::max(measured_, stop);
            context.deliver([owner = owner_, moment, isLast] {
                owner->record(*moment);
                if (isLast) {
                    owner->moment_ = moment;
                    owner->isOrdered_ = false;
                    if (moment->projection != owner->projection_) {
                        owner->resubmit();
                    }
                    Q_EMIT owner->arrived();
                }
            });
        }
        // A cancelled seek stops at the last frame reported, which must not lie behind the run.
        if (sinceReport_.hasExpired(100) ||
            (std::exchange(reported_, run->frame()) != run->frame() && run->frame() < frame_)) {
            sinceReport_.restart();
            context.deliver([owner = owner_, frame = run->frame()] {
                owner->computed_ = frame;
                Q_EMIT owner->progressed();
            });
        }
        return isThere && stop == frame_;
    }

    SwarmFrames* owner_; ///< Only deliveries may use it, since it lives on the window's thread.
    qint64 frame_;
    qint64 measured_;
    Projection projection_;
    QElapsedTimer sinceReport_;
    qint64 reported_ = 0;
};

void SwarmFrames::reset(ExperimentPtr experiment) {
    experiment_ = std::move(experiment);
    wanted_.reset();
    moment_.reset();
    computed_ = 0;
    summary_ = Summary(experiment_->panes().size() + 1, 0);
    refusal_.clear();
}

void SwarmFrames::want(qint64 frame) {
    if (std::exchange(wanted_, frame) != frame) {
        resubmit();
    }
}

void SwarmFrames::setProjection(const Projection& projection) {
    // A picture that is under way is finished first, or a drag of the camera would show none.
    if (std::exchange(projection_, projection) != projection && !isOrdered_) {
        resubmit();
    }
}

void SwarmFrames::resubmit() {
    isOrdered_ = isActive() && wanted_;
    if (isOrdered_) {
        job_ = worker_.post(Worker::Priority::Idle, Order(*this));
    }
}

void SwarmFrames::record(const SwarmMoment& moment) {
    std::vector<Sample> tracks(moment.panes.size(), Sample::ended({}, 0));
    for (std::size_t pane = 0; pane < tracks.size(); ++pane) {
        moment.panes[pane].writeInto(tracks[pane]);
    }
    if (moment.frame == 0) {
        start_ = tracks.front();
    }
    tracks.push_back(start_);
    summary_.include(moment.frame, tracks);
    computed_ = moment.frame;
}

void SwarmFrames::refuse(const QString& reason) {
    refusal_ = reason;
    moment_.reset();
    Q_EMIT arrived();
    Q_EMIT refused(Tr::tr("The swarm does not run: %1.").arg(reason));
}

} // namespace driftlab

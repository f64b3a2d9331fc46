#include "core/io/simulation_csv.h"

#include "core/base/numbers.h"
#include "core/base/words.h"
#include "core/swarm/swarm_run.h"

namespace driftlab {
namespace {

constexpr qint64 framesPerBatch = 8192;

QString rowStart(const Scene& scene, std::size_t pane, qint64 frame) {
    const PaneSetup& setup = scene.panes[pane];
    return QString::number(pane + 1) + u',' + (setup.method.isEmpty() ? "custom" : setup.method) + u',' +
           QString::number(setup.substeps) + u',' + QString::number(frame) + u',' +
           exactText(scene.timeOf(frame));
}

QString cells(std::initializer_list<double> values) {
    QString text;
    for (const double value : values) {
        text += u',' + (std::isfinite(value) ? exactText(value) : QString());
    }
    return text;
}

class CsvRun {
public:
    CsvRun(const Stepper& stepper, CsvRange range)
        : stepper_(stepper), scene_(stepper.experiment->scene()), range_(range),
          observables_(*stepper.experiment), states_(scene_.panes.size()) {}

    [[nodiscard]] qint64 nextFrame() const { return next_; }

    /// The rows of the next few frames.
    QByteArray advance() {
        text_.clear();
        const qint64 local = scene_.localFrame(next_);
        if (local == 0) {
            restart();
            return text_.toUtf8();
        }
        if (scene_.isClockLab) {
            showFrame(local);
            return text_.toUtf8();
        }
        qint64 count = std::min(framesPerBatch, range_.frames + 1 - next_);
        if (scene_.restartEvery > 0) {
            count = std::min(count, scene_.restartEvery - local);
        }
        const std::vector<TrajectoryResult> results = stepper_.run(states_, local - 1, count);
        for (qint64 i = 0; i < count; ++i, ++next_) {
            for (std::size_t pane = 0; pane < states_.size(); ++pane) {
                if (states_[pane]) {
                    const std::vector<State>& records = results[pane].records;
                    arrive(pane, i < std::ssize(records) ? std::optional(records[i]) : std::nullopt);
                }
            }
        }
        return text_.toUtf8();
    }

private:
    void restart() {
        const std::vector<Sample> tracks = observables_.start(stepper_.precision);
        const Sample& start = tracks.front();
        bodies_ = loopedBodiesOf(tracks);
        for (std::size_t pane = 0; pane < states_.size(); ++pane) {
            arrive(pane, start.isLive() ? std::optional(start.state) : std::nullopt);
        }
        ++next_;
    }

    void showFrame(qint64 local) {
        stepper_.runLoops(bodies_, scene_.timeOf(local));
        for (std::size_t pane = 0; pane < states_.size(); ++pane) {
            if (states_[pane]) {
                arrive(pane, bodies_[pane].hasDiverged ? std::nullopt : std::optional(bodies_[pane].state));
            }
        }
        ++next_;
    }

    /// A pane reaches the next frame, or with no state, diverges in it.
    void arrive(std::size_t pane, const std::optional<State>& state) {
        states_[pane] = state;
        if (state && next_ % range_.every != 0 && next_ != range_.frames) {
            return;
        }
        const double time =
            bodies_.empty() ? scene_.timeOf(scene_.localFrame(next_)) : bodies_[pane].loop.simulatedTime();
        text_ += rowStart(scene_, pane, next_);
        if (state) {
            const auto& [x, v] = *state;
            const Sample sample = observables_.observe(*state, time);
            text_ +=
                cells({x.x, x.y, x.z, v.x, v.y, v.z, sample[Quantity::Energy], sample[Quantity::Amplitude]}) +
                ",ok";
        } else {
            text_ += ",,,,,,,,,diverged";
        }
        text_ +=
            (bodies_.empty() ? QString() : cells({static_cast<double>(bodies_[pane].loop.steps()), time})) +
            u'\n';
    }

    const Stepper& stepper_;
    const Scene& scene_;
    CsvRange range_;
    Observables observables_;
    std::vector<std::optional<State>> states_;
    std::vector<LoopedBody> bodies_; ///< Only in the clock laboratory.
    qint64 next_ = 0;
    QString text_;
};

} // namespace

void writeSimulationCsv(const Stepper& stepper, CsvRange range, OutputFile& output,
                        const std::function<void(qint64)>& progress) {
    output.write("pane,method,substeps,frame,t,x,y,z,vx,vy,vz,energy,amplitude,status");
    output.write(stepper.experiment->scene().isClockLab ? ",steps,simulated_t\n" : "\n");
    CsvRun run(stepper, range);
    while (run.nextFrame() <= range.frames) {
        output.write(run.advance());
        if (progress) {
            progress(run.nextFrame() - 1);
        }
    }
}

void writeSwarmCsv(const Stepper& stepper, CsvRange range, OutputFile& output,
                   const std::function<void(qint64)>& progress) {
    const Scene& scene = stepper.experiment->scene();
    SwarmRun run(*stepper.experiment, *stepper.device, SwarmRun::Use::Forward);
    output.write("pane,method,substeps,frame,t,alive,mean_energy,energy_spread,escaped,top_speed,area\n");
    for (qint64 due = 0; due < range.frames + range.every; due += range.every) {
        const qint64 frame = std::min(due, range.frames);
        for (bool isThere = false; !isThere;) {
            isThere = run.approach(scene.localFrame(frame));
            if (progress) {
                progress(frame);
            }
        }
        std::size_t pane = 0;
        for (const SwarmReading& reading : run.read()) {
            output.write((rowStart(scene, pane++, frame) +
                          cells({static_cast<double>(reading.alive), reading.meanEnergy, reading.energySpread,
                                 reading.escaped, reading.topSpeed, reading.area}) +
                          u'\n')
                             .toUtf8());
        }
    }
}

} // namespace driftlab

#include "core/io/simulation_csv.h"

#include "core/base/numbers.h"
#include "core/base/words.h"
#include "core/model/meter.h"

namespace driftlab {
namespace {

constexpr qint64 framesPerBatch = 8192;

class CsvRun {
public:
    CsvRun(const Stepper& stepper, CsvRange range)
        : stepper_(stepper), scene_(stepper.experiment->scene()), range_(range), meter_(*stepper.experiment),
          states_(scene_.panes.size()) {}

    [[nodiscard]] qint64 nextFrame() const { return next_; }

    /// The rows of the next few frames.
    QByteArray advance() {
        text_.clear();
        const qint64 local = scene_.localFrame(next_);
        if (local == 0) {
            restart();
            return text_.toUtf8();
        }
        qint64 count = std::min(framesPerBatch, range_.frames + 1 - next_);
        if (scene_.restartEvery > 0) {
            count = std::min(count, scene_.restartEvery - local);
        }
        const std::vector<LegResult> results = stepper_.run(states_, local - 1, count);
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
        const Sample start = meter_.start(stepper_.precision).front();
        for (std::size_t pane = 0; pane < states_.size(); ++pane) {
            arrive(pane, start.isLive() ? std::optional(start.state) : std::nullopt);
        }
        ++next_;
    }

    /// A pane reaches the next frame, or with no state, diverges in it.
    void arrive(std::size_t pane, const std::optional<State>& state) {
        states_[pane] = state;
        if (state && next_ % range_.every != 0 && next_ != range_.frames) {
            return;
        }
        const PaneSetup& setup = scene_.panes[pane];
        text_ += QString::number(pane + 1) + u',' + (setup.method.isEmpty() ? "custom" : setup.method) +
                 u',' + QString::number(setup.substeps) + u',' + QString::number(next_) + u',' +
                 exactText(scene_.timeOf(next_));
        if (!state) {
            text_ += ",,,,,,,,,diverged\n";
            return;
        }
        const auto& [x, v] = *state;
        const Sample sample = meter_.gauge(*state, scene_.timeOf(scene_.localFrame(next_)));
        for (const double value :
             {x.x, x.y, x.z, v.x, v.y, v.z, sample[Quantity::Energy], sample[Quantity::Amplitude]}) {
            text_ += u',';
            if (std::isfinite(value)) {
                text_ += exactText(value);
            }
        }
        text_ += ",ok\n";
    }

    const Stepper& stepper_;
    const Scene& scene_;
    CsvRange range_;
    Meter meter_;
    std::vector<std::optional<State>> states_;
    qint64 next_ = 0;
    QString text_;
};

void write(QIODevice& output, const QByteArray& bytes) {
    if (output.write(bytes) != bytes.size()) {
        throw OutputError(output.errorString());
    }
}

} // namespace

void writeSimulationCsv(const Stepper& stepper, CsvRange range, QIODevice& output,
                        const std::function<void(qint64)>& progress) {
    write(output, "pane,method,substeps,frame,t,x,y,z,vx,vy,vz,energy,amplitude,status\n");
    CsvRun run(stepper, range);
    while (run.nextFrame() <= range.frames) {
        write(output, run.advance());
        if (progress) {
            progress(run.nextFrame() - 1);
        }
    }
}

} // namespace driftlab

#include "core/io/simulation_csv.h"

#include "core/base/numbers.h"
#include "core/base/words.h"
#include "core/experiment/observables.h"
#include "core/experiment/warnings.h"
#include "core/swarm/swarm.h"
#include <numeric>

namespace driftlab {
namespace {

QString rowStart(const Scene& scene, std::size_t pane, qint64 frame) {
    const PaneSetup& setup = scene.panes[pane];
    return QString::number(pane + 1) + u',' + (setup.method.isEmpty() ? "custom" : setup.method) + u',' +
           QString::number(setup.substeps) + u',' + QString::number(frame) + u',' +
           exactText(scene.timeOf(frame));
}

QString cells(const std::vector<double>& values) {
    QString text;
    for (const double value : values) {
        text += u',' + (std::isfinite(value) ? exactText(value) : QString());
    }
    return text;
}

QString header(const Experiment& experiment, bool hasEveryBody) {
    if (hasEveryBody) {
        return "pane,method,substeps,frame,t,body,x,y,z,vx,vy,vz,status\n";
    }
    QString names = "pane,method,substeps,frame,t";
    for (const CsvColumn& column : experiment.model().columns(experiment)) {
        names += u',' + column.name;
    }
    return names + ",status" + (experiment.schedule().loop() != nullptr ? ",steps,simulated_t" : "") +
           (experiment.hasErrorControl() ? ",steps,rejected" : "") + u'\n';
}

QString paneRow(const Experiment& experiment, std::span<const CsvColumn> columns, Observables& observables,
                std::size_t pane, qint64 frame, const PaneRun& run) {
    const Pane& setup = experiment.panes()[pane];
    // Of a costly system, the device sends only the sums and one element's motion.
    const Layout& layout = experiment.dynamics().layout;
    const bool isWhole = run.sums.isEmpty() || run.hasEnded();
    const State state =
        isWhole ? layout.motionOf(run.state) : Layout::motionIn(run.state, layout.dimension());
    const State own = isWhole ? layout.elementOf(state, experiment.elements().firstFree) : state;
    const double time = run.schedule.time();
    const Sample sample =
        observables.observeElement(own, isWhole ? observables.sumsOf(state, time) : run.sums, time);
    std::vector<double> values;
    for (const CsvColumn& column : columns) {
        values.push_back(run.hasEnded() ? notANumber : column.value(own, sample));
    }
    QString row = rowStart(experiment.scene(), pane, frame) + cells(values) + u',' + endingId(run.ending);
    if (const GameLoop* loop = run.schedule.loop()) {
        row += cells({static_cast<double>(loop->steps()), loop->simulatedTime()});
    }
    if (experiment.hasErrorControl()) {
        const ErrorControl::Progress progress =
            setup.control
                ? setup.control->progressIn(run.state)
                : ErrorControl::Progress{.steps = static_cast<double>(run.schedule.frame() * setup.substeps)};
        row += u',' + QString::number(std::llround(progress.steps)) + u',' +
               QString::number(std::llround(progress.rejected));
    }
    return row + u'\n';
}

QString everyBodyRows(const Experiment& experiment, std::size_t pane, qint64 frame, const PaneRun& all) {
    const State state = experiment.panes()[pane].compiled.layout.motionOf(all.state);
    const QString start = rowStart(experiment.scene(), pane, frame) + u',';
    QString rows;
    for (int body = 0; body < experiment.dynamics().layout.elements(); ++body) {
        const auto [x, v, rest] =
            scaled(bodyOf(state, body, experiment.dynamics().dimension), all.hasEnded() ? notANumber : 1);
        rows += start + QString::number(body + 1) + cells({x.x, x.y, x.z, v.x, v.y, v.z}) + u',' +
                endingId(all.ending) + u'\n';
    }
    return rows;
}

/// Keeps each pane's first warning.
void watch(const Experiment& experiment, std::span<const PaneRun> runs, std::vector<QString>& warnings) {
    for (std::size_t i = 0; i < runs.size(); ++i) {
        const Pane& pane = experiment.panes()[i];
        if (warnings[i].isEmpty()) {
            warnings[i] = experiment.model().watch(
                experiment, pane, pane.compiled.layout.motionOf(runs[i].state), runs[i].schedule.time());
        }
    }
}

/// The model watches every frame of a few coupled elements.
bool isWatched(const Experiment& experiment) {
    return experiment.dynamics().coupling && !experiment.isCrowded();
}

/// Only the frames that are written or watched come back from the device.
Playthrough::Wanted wantedFor(const Experiment& experiment, CsvRange range) {
    Playthrough::Wanted wanted{isWatched(experiment) ? 1 : range.every};
    if (const qint64 period = experiment.scene().restartEvery; period > 0 && period <= range.frames) {
        wanted.every = std::gcd(wanted.every, period);
    }
    if (experiment.isCostly() && !range.hasEveryBody) {
        wanted.element = experiment.elements().firstFree;
    }
    return wanted;
}

} // namespace

QStringList writeSimulationCsv(const Engine& engine, CsvRange range, OutputFile& output,
                               const std::function<void(qint64)>& progress) {
    const Experiment& experiment = *engine.experiment;
    const std::vector<PaneRun> start = startPanes(experiment, engine.precision);
    output.write(header(experiment, range.hasEveryBody).toUtf8());
    std::vector<PaneRun> ended = start;
    Observables observables = engine.observables();
    std::vector<QString> warnings(start.size());
    QString text;
    const qint64 period =
        experiment.scene().restartEvery > 0 ? experiment.scene().restartEvery : maxFrames + 1;
    const std::vector<CsvColumn> columns = experiment.model().columns(experiment);
    const Playthrough::Wanted wanted = wantedFor(experiment, range);
    Playthrough playthrough(engine, start);
    const std::vector<PaneRun>& runs = playthrough.panes();
    const auto rowsOf = [&](std::size_t pane, qint64 frame) {
        return range.hasEveryBody ? everyBodyRows(experiment, pane, frame, runs[pane])
                                  : paneRow(experiment, columns, observables, pane, frame, runs[pane]);
    };
    for (qint64 restart = 0; restart <= range.frames; restart += period) {
        playthrough.resume(start);
        std::vector<bool> hasEnded(runs.size());
        const auto writeRows = [&](qint64 local) {
            const qint64 frame = restart + local;
            const bool isDue = frame % range.every == 0 || frame == range.frames;
            // A pane that stops gets one last row, due or not.
            for (std::size_t pane = 0; pane < runs.size(); ++pane) {
                if (!hasEnded[pane] && (isDue || runs[pane].hasEnded())) {
                    text += rowsOf(pane, frame);
                    hasEnded[pane] = runs[pane].hasEnded();
                }
            }
            if (text.size() > 1 << 14 || frame == range.frames) {
                output.write(std::exchange(text, {}).toUtf8());
            }
            if (isWatched(experiment)) {
                watch(experiment, runs, warnings);
            }
        };
        writeRows(0);
        playthrough.play(std::min(period - 1, range.frames - restart), writeRows, wanted, [&](qint64 local) {
            output.write(std::exchange(text, {}).toUtf8());
            progress(restart + local);
        });
        if (restart == 0) {
            ended = runs;
        }
    }
    std::vector<Sample> ends;
    ends.reserve(ended.size());
    for (std::size_t pane = 0; pane < ended.size(); ++pane) {
        ends.push_back({.run = ended[pane], .warning = warnings[pane]});
    }
    return warningsAfterRun(experiment, ends);
}

void writeSwarmCsv(const Engine& engine, CsvRange range, OutputFile& output,
                   const std::function<void(qint64)>& progress) {
    const Scene& scene = engine.experiment->scene();
    Swarm run(*engine.experiment, *engine.device, Swarm::Use::Forward);
    output.write("pane,method,substeps,frame,t,alive,mean_energy,energy_spread,escaped,top_speed,area\n");
    for (qint64 due = 0; due < range.frames + range.every; due += range.every) {
        const qint64 frame = std::min(due, range.frames);
        for (bool isThere = false; !isThere;) {
            isThere = run.approach(scene.localFrame(frame));
            progress(frame);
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

#include "core/io/simulation_csv.h"

#include "core/base/numbers.h"
#include "core/base/words.h"
#include "core/experiment/observables.h"
#include "core/swarm/swarm_run.h"

namespace driftlab {
namespace {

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

QString bodyRow(const Experiment& experiment, Observables& observables, std::size_t pane, qint64 frame,
                const Body& body) {
    QString row = rowStart(experiment.scene(), pane, frame);
    if (body.hasDiverged) {
        row += ",,,,,,,,,diverged";
    } else {
        const Sample sample = observables.observe(
            experiment.panes()[pane].compiled.layout.motionOf(body.state), body.schedule.time());
        const auto& [x, v, rest] = sample.state;
        row += cells({x.x, x.y, x.z, v.x, v.y, v.z, sample[Quantity::Energy], sample[Quantity::Amplitude]}) +
               ",ok";
    }
    if (const GameLoop* loop = body.schedule.loop()) {
        row += cells({static_cast<double>(loop->steps()), loop->simulatedTime()});
    }
    return row + u'\n';
}

} // namespace

void writeSimulationCsv(const Stepper& stepper, CsvRange range, OutputFile& output,
                        const std::function<void(qint64)>& progress) {
    output.write("pane,method,substeps,frame,t,x,y,z,vx,vy,vz,energy,amplitude,status");
    const Experiment& experiment = *stepper.experiment;
    const std::vector<Body> start = startBodies(experiment, stepper.precision);
    output.write(start.front().schedule.loop() != nullptr ? ",steps,simulated_t\n" : "\n");
    Observables observables(experiment);
    QString text;
    const qint64 period =
        experiment.scene().restartEvery > 0 ? experiment.scene().restartEvery : maxFrames + 1;
    for (qint64 restart = 0; restart <= range.frames; restart += period) {
        std::vector<Body> bodies = start;
        std::vector<bool> hasEnded(bodies.size());
        const auto writeRows = [&](qint64 local) {
            const qint64 frame = restart + local;
            const bool isDue = frame % range.every == 0 || frame == range.frames;
            // A pane that diverges gets one last row, due or not.
            for (std::size_t pane = 0; pane < bodies.size(); ++pane) {
                if (!hasEnded[pane] && (isDue || bodies[pane].hasDiverged)) {
                    text += bodyRow(experiment, observables, pane, frame, bodies[pane]);
                    hasEnded[pane] = bodies[pane].hasDiverged;
                }
            }
            if (text.size() > 1 << 14 || (frame % 1024 == 0 && !text.isEmpty()) || frame == range.frames) {
                output.write(std::exchange(text, {}).toUtf8());
            }
            progress(frame);
        };
        writeRows(0);
        stepper.run(bodies, std::min(period - 1, range.frames - restart), writeRows);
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

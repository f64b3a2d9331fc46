#include "core/io/simulation_csv.h"

#include "core/base/numbers.h"
#include "core/base/words.h"
#include "core/experiment/observables.h"
#include "core/experiment/warnings.h"
#include "core/swarm/swarm_run.h"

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
    const Dynamics& dynamics = experiment.dynamics();
    // A variable's name is only letters, digits and `_`, so it needs no quotes.
    return "pane,method,substeps,frame,t," +
           (!dynamics.hasVelocity()
                ? dynamics.layout.namesOf(Layout::Role::Variable).join(u',') + ",invariant"
                : "x,y,z,vx,vy,vz,energy,amplitude") +
           ",status" + (experiment.schedule().loop() != nullptr ? ",steps,simulated_t" : "") +
           (experiment.hasErrorControl() ? ",steps,rejected" : "") + u'\n';
}

std::vector<double> valuesOf(const Sample& sample, const Dynamics& dynamics) {
    if (const Bodies* bodies = bodiesOf(dynamics.coupling)) {
        const auto [x, v, rest] = bodyOf(sample.state, bodies->network().firstFree(), dynamics.dimension);
        return {x.x, x.y, x.z, v.x, v.y, v.z, sample[Quantity::Energy], glm::length(x)};
    }
    const auto& [x, v, rest] = sample.state;
    if (dynamics.hasVelocity()) {
        return {x.x, x.y, x.z, v.x, v.y, v.z, sample[Quantity::Energy], sample[Quantity::Amplitude]};
    }
    std::vector<double> values(dynamics.layout.slotsOfY().size() + 1, sample[Quantity::Energy]);
    std::ranges::transform(dynamics.layout.slotsOfY(), values.begin(),
                           [&](int slot) { return sample.state.at(slot, dynamics.dimension); });
    return values;
}

QString bodyRow(const Experiment& experiment, Observables& observables, std::size_t pane, qint64 frame,
                const PaneRun& body) {
    const Pane& setup = experiment.panes()[pane];
    std::vector<double> values =
        valuesOf(observables.observe(setup.compiled.layout.motionOf(body.state), body.schedule.time()),
                 experiment.dynamics());
    if (body.hasEnded()) {
        std::ranges::fill(values, notANumber);
    }
    QString row = rowStart(experiment.scene(), pane, frame) + cells(values) + u',' + endingId(body.ending);
    if (const GameLoop* loop = body.schedule.loop()) {
        row += cells({static_cast<double>(loop->steps()), loop->simulatedTime()});
    }
    if (experiment.hasErrorControl()) {
        const ErrorControl::Progress progress =
            setup.control ? setup.control->progressIn(body.state)
                          : ErrorControl::Progress{
                                .steps = static_cast<double>(body.schedule.frame() * setup.substeps)};
        row += u',' + QString::number(std::llround(progress.steps)) + u',' +
               QString::number(std::llround(progress.rejected));
    }
    return row + u'\n';
}

QString everyBodyRows(const Experiment& experiment, std::size_t pane, qint64 frame, const PaneRun& all) {
    const State state = experiment.panes()[pane].compiled.layout.motionOf(all.state);
    const QString start = rowStart(experiment.scene(), pane, frame) + u',';
    QString rows;
    for (int body = 0; body < experiment.bodies()->count(); ++body) {
        const auto [x, v, rest] =
            scaled(bodyOf(state, body, experiment.dynamics().dimension), all.hasEnded() ? notANumber : 1);
        rows += start + QString::number(body + 1) + cells({x.x, x.y, x.z, v.x, v.y, v.z}) + u',' +
                endingId(all.ending) + u'\n';
    }
    return rows;
}

/// Keeps each pane's first.
void watchPasses(const Experiment& experiment, std::span<const PaneRun> bodies,
                 std::vector<std::optional<ClosePass>>& passes) {
    for (std::size_t i = 0;
         i < bodies.size() && experiment.bodies() != nullptr && experiment.bodies()->count() <= fewElements;
         ++i) {
        const Pane& pane = experiment.panes()[i];
        if (!passes[i] && !pane.control) {
            passes[i] = findClosePass(*experiment.bodies(), experiment.parameters(),
                                      pane.compiled.layout.motionOf(bodies[i].state),
                                      bodies[i].schedule.time(), experiment.scene().frame, pane.h);
        }
    }
}

} // namespace

QStringList writeSimulationCsv(const Stepper& stepper, CsvRange range, OutputFile& output,
                               const std::function<void(qint64)>& progress) {
    const Experiment& experiment = *stepper.experiment;
    const std::vector<PaneRun> start = startPanes(experiment, stepper.precision);
    output.write(header(experiment, range.hasEveryBody).toUtf8());
    std::vector<PaneRun> ended = start;
    Observables observables = stepper.observables();
    std::vector<std::optional<ClosePass>> passes(start.size());
    QString text;
    const qint64 period =
        experiment.scene().restartEvery > 0 ? experiment.scene().restartEvery : maxFrames + 1;
    for (qint64 restart = 0; restart <= range.frames; restart += period) {
        std::vector<PaneRun> bodies = start;
        std::vector<bool> hasEnded(bodies.size());
        const auto writeRows = [&](qint64 local) {
            const qint64 frame = restart + local;
            const bool isDue = frame % range.every == 0 || frame == range.frames;
            // A pane that stops gets one last row, due or not.
            for (std::size_t pane = 0; pane < bodies.size(); ++pane) {
                if (!hasEnded[pane] && (isDue || bodies[pane].hasEnded())) {
                    text += range.hasEveryBody ? everyBodyRows(experiment, pane, frame, bodies[pane])
                                               : bodyRow(experiment, observables, pane, frame, bodies[pane]);
                    hasEnded[pane] = bodies[pane].hasEnded();
                }
            }
            if (text.size() > 1 << 14 || (frame % 1024 == 0 && !text.isEmpty()) || frame == range.frames) {
                output.write(std::exchange(text, {}).toUtf8());
            }
            watchPasses(experiment, bodies, passes);
            progress(frame);
        };
        writeRows(0);
        stepper.run(bodies, std::min(period - 1, range.frames - restart), writeRows);
        if (restart == 0) {
            ended = bodies;
        }
    }
    std::vector<Sample> ends;
    ends.reserve(ended.size());
    for (std::size_t pane = 0; pane < ended.size(); ++pane) {
        ends.push_back({.run = ended[pane], .closePass = passes[pane]});
    }
    return warningsAfterRun(experiment, ends);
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

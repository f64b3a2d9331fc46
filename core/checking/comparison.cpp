#include "core/checking/comparison.h"

#include "core/base/numbers.h"
#include "core/base/words.h"
#include "core/checking/row_steps.h"
#include "core/experiment/observables.h"
#include "core/methods/method.h"
#include "core/rule/interpreter.h"
#include "core/rule/parser.h"

namespace driftlab {
namespace {

constexpr qint64 mostSteps = 50'000'000;

/// The rows by which the nearest method is chosen. Later ones may only show where chaos took two runs.
constexpr std::size_t scoredRows = 200;

double& componentOf(State& state, int role) {
    return role < Recording::VX ? state.x[role - Recording::X] : state.v[role - Recording::VX];
}

/// The columns that say something about a state in this many dimensions.
std::vector<int> usedRoles(const Recording& recording, const Dynamics& dynamics) {
    const int dimension = dynamics.dimension;
    std::vector<int> roles;
    for (int role = Recording::X; role <= Recording::VZ; ++role) {
        const Recording::Column& column = recording.columns.at(role);
        const bool couldBeSpeed = role == Recording::VX && dimension > 1 && !dynamics.isFirstOrder() &&
                                  !column.name.contains(u'x', Qt::CaseInsensitive);
        if (column.exists() && (role - Recording::X) % 3 < dimension && !couldBeSpeed) {
            roles.push_back(role);
        }
    }
    return roles;
}

struct Fit {
    std::optional<std::size_t> firstDifferentRow;
    double squaredError = 0;  ///< Over the scored rows.
    double relativeError = 0; ///< The largest among them.
};

/// Runs one rule beside the rows.
class Follower {
public:
    Follower(const Comparison& comparison, const Pane& pane, const IsCancelled& isCancelled)
        : comparison_(comparison), scene_(comparison.experiment->scene()), pane_(pane),
          rule_(pane.step, comparison.experiment->parameters(), pane.h),
          roles_(usedRoles(*comparison.recording, comparison.experiment->dynamics())),
          epsilon_(scene_.precision == Precision::Float32 ? 0x1p-23 : 0x1p-52), isCancelled_(isCancelled) {
        restart();
    }

    Fit follow() {
        Fit fit;
        for (std::size_t row = 0;
             row < comparison_.steps.size() && !(fit.firstDifferentRow && row >= scoredRows); ++row) {
            advanceTo(comparison_.steps[row]);
            if (!agrees(row, fit) && !fit.firstDifferentRow) {
                fit.firstDifferentRow = row;
            }
        }
        return fit;
    }

private:
    void restart() {
        const std::vector<double>& parameters = comparison_.experiment->parameters();
        state_ = pane_.stateFrom(pane_.start, parameters, Precision::Float64);
        twin_ = pane_.stateFrom(scaled(pane_.start, 1 + 4 * epsilon_), parameters, Precision::Float64);
        local_ = 0;
        sensitivity_ = 0;
    }

    /// Under error control, that is a frame.
    void step(StateVector& state, double time) {
        for (bool isDone = !isWithin(state, largestReal<double>); !isDone;) {
            state = rule_.step(state, time);
            isDone = !pane_.control || state.back() != 0 || std::isnan(state[0]);
        }
    }

    void advanceTo(qint64 last) {
        for (; step_ < last; ++step_) {
            if ((pane_.control || step_ % 1024 == 0) && isCancelled_ && isCancelled_()) {
                throw Cancelled();
            }
            const double time = static_cast<double>(local_) * pane_.h;
            step(state_, time);
            step(twin_, time);
            if (++local_ == scene_.restartEvery * pane_.substeps) {
                restart();
            }
        }
    }

    /// Another program rounds in another order. A twin run, started a few last bits away, shows how much
    /// this motion magnifies that, and the errors of n steps add up as a random walk.
    bool agrees(std::size_t row, Fit& fit) {
        State state = pane_.compiled.layout.motionOf(state_);
        const double size = std::max(distance(state, {}), distance(scene_.system.initial, {}));
        const bool hasDiverged =
            !isWithin(state_, divergenceLimit(scene_.precision.value_or(Precision::Float64)));
        sensitivity_ = std::max(sensitivity_, distance(state, pane_.compiled.layout.motionOf(twin_)));
        const double roundOff =
            (4 * epsilon_ * size + sensitivity_) * (4 + 2 * std::sqrt(static_cast<double>(local_)));
        bool agreed = true;
        for (const int role : roles_) {
            const Recording::Column& column = comparison_.recording->columns.at(role);
            const double error = std::abs(column.values[row] - componentOf(state, role));
            if (hasDiverged && !(std::abs(column.values[row]) < 1e12)) {
                continue;
            }
            agreed = agreed && !hasDiverged && (error <= roundOff || error <= roundOff + column.slackOf(row));
            if (row < scoredRows) {
                fit.squaredError += std::isfinite(error * error) ? error * error : 1e300;
                fit.relativeError =
                    std::max(fit.relativeError, std::isfinite(error / size) ? error / size : 1);
            }
        }
        return agreed;
    }

    const Comparison& comparison_;
    const Scene& scene_;
    const Pane& pane_;
    Interpreter<double> rule_;
    std::vector<int> roles_;
    double epsilon_;
    const IsCancelled& isCancelled_;
    StateVector state_;
    StateVector twin_;
    double sensitivity_ = 0;
    qint64 step_ = 0;
    qint64 local_ = 0; ///< Steps since the last restart.
};

/// Nothing if the method cannot take the pane's place.
std::optional<Pane> firstPaneUnder(const Experiment& experiment, const Method& method) {
    Scene scene = experiment.scene();
    scene.panes.front().method = method.id;
    try {
        return compilePane(scene, 0, experiment.dynamics(), experiment.parameters());
    } catch (const SceneError&) {
        return std::nullopt;
    }
}

QString namesOf(const QStringList& ids) {
    QStringList names;
    for (const QString& id : ids) {
        names << translated(methodById(id).name);
    }
    return names.join("; ");
}

bool couldBeFloat32(const Recording::Column& column) {
    for (std::size_t row = 0; row < std::min(column.values.size(), scoredRows); ++row) {
        const double value = column.values[row];
        if (std::abs(value - static_cast<float>(value)) > column.slackOf(row) + 1e-15 * std::abs(value)) {
            return false;
        }
    }
    return true;
}

void addNotes(Comparison& comparison, const Fit& best) {
    const Recording& recording = *comparison.recording;
    const std::vector<int> used = usedRoles(recording, comparison.experiment->dynamics());
    for (int role = Recording::X; role <= Recording::VZ; ++role) {
        const Recording::Column& column = recording.columns.at(role);
        if (std::ranges::count(used, role) == 0 &&
            std::ranges::any_of(column.values, [](double value) { return std::abs(value) > 0; })) {
            comparison.notes << Tr::tr("The column %1 is left out: it is no component of this scene's state.")
                                    .arg(quoted(column.name));
        }
    }
    if (comparison.candidates.size() > 1) {
        comparison.notes << Tr::tr("The data cannot tell these apart. More digits, more rows or a velocity "
                                   "column may, but some methods take the very same steps.");
    }
    if (comparison.firstDifferentStep == 0) {
        comparison.notes << Tr::tr("The first row is not the scene's start. Check the start, and that each "
                                   "row is written before its step is taken.");
    } else if (!comparison.matches() && best.relativeError < 1e-5 &&
               couldBeFloat32(recording.columns[Recording::X])) {
        comparison.notes << Tr::tr("It is so close that the cause may be float32 arithmetic; if so, set the "
                                   "scene's precision to f32.");
    } else if (!comparison.matches() &&
               comparison.steps.front() == comparison.experiment->panes().front().substeps &&
               !recording.columns[Recording::Time].exists()) {
        comparison.notes << Tr::tr("The frames start at 1; in Driftlab the start is frame 0.");
    }
}

} // namespace

std::optional<qint64> Comparison::firstDifference() const {
    const int substeps = experiment->panes().front().substeps;
    return firstDifferentStep ? std::optional((*firstDifferentStep + substeps - 1) / substeps) : std::nullopt;
}

std::optional<State> Comparison::stateAt(qint64 step) const {
    const auto found = std::ranges::lower_bound(steps, step);
    if (found == steps.end() || *found != step) {
        return std::nullopt;
    }
    State state;
    for (int i = 0; i < experiment->dynamics().dimension; ++i) {
        state.x[i] = state.v[i] = notANumber;
    }
    for (const int role : usedRoles(*recording, experiment->dynamics())) {
        componentOf(state, role) = recording->columns.at(role).values[found - steps.begin()];
    }
    return state;
}

QString Comparison::verdict() const {
    const QString expected = experiment->panes().front().title;
    QStringList sentences;
    if (!matches()) {
        sentences << Tr::tr("Your data follow no stock method; the nearest is %1.")
                         .arg(translated(methodById(bestMethod).name));
    } else {
        sentences << (candidates.size() == 1 ? Tr::tr("Your data follow %1.")
                                             : Tr::tr("Your data fit several methods: %1."))
                         .arg(namesOf(candidates));
    }
    sentences << (firstDifference()
                      ? Tr::tr("They leave the first pane, %1, at frame %2.")
                            .arg(expected, countText(*firstDifference()))
                      : Tr::tr("They agree with the first pane, %1, in every row.").arg(expected));
    return (sentences + notes).join(u' ');
}

Comparison compare(const ExperimentPtr& experiment, const std::shared_ptr<const Recording>& recording,
                   const IsCancelled& isCancelled) {
    if (!experiment->schedule().isEven()) {
        throw InputError(Tr::tr("a recording can be checked only against equal steps, and this scene has "
                                "game loops or a huge step"));
    }
    if (experiment->bodies() != nullptr) {
        throw InputError(
            Tr::tr("a recording holds one body, and this scene has bodies that act on one another"));
    }
    Comparison comparison{.recording = recording,
                          .experiment = experiment,
                          .steps = stepsOfRows(*recording, *experiment),
                          .notes = recording->notes};
    if (comparison.steps.back() > mostSteps) {
        throw InputError(Tr::tr("%1: the last row lies beyond the limit of %2 steps")
                             .arg(recording->fileName, QString::number(mostSteps)));
    }
    const Fit expected = Follower(comparison, experiment->panes().front(), isCancelled).follow();
    if (expected.firstDifferentRow) {
        comparison.firstDifferentStep = comparison.steps[*expected.firstDifferentRow];
    }

    std::optional<Fit> best;

    for (const Method& method : methods()) {
        const bool isExpected = method.id == experiment->scene().panes.front().method;
        const std::optional<Pane> pane = firstPaneUnder(*experiment, method);
        if (!pane || !(isExpected || method.suits(experiment->dynamics()))) {
            continue;
        }
        const Fit fit = isExpected ? expected : Follower(comparison, *pane, isCancelled).follow();
        if (!fit.firstDifferentRow) {
            comparison.candidates << method.id;
        }
        if (!best || fit.squaredError < best->squaredError) {
            best = fit;
            comparison.bestMethod = method.id;
        }
    }
    // Among methods that the data cannot tell apart the nearest is only noise, so it is the one that was
    // asked for, or else the most common.
    if (const QString& asked = experiment->scene().panes.front().method; comparison.matches()) {
        comparison.bestMethod = comparison.candidates.contains(asked) ? asked : comparison.candidates.front();
    }
    addNotes(comparison, best.value_or(Fit()));
    return comparison;
}

} // namespace driftlab

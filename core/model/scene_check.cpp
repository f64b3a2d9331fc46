#include "core/model/scene_check.h"

#include "core/base/numbers.h"
#include "core/base/words.h"

namespace driftlab {
namespace {

using Section = SceneError::Section;

/// Products and quotients of a few such numbers stay finite.
constexpr double largestValue = 1e100;
constexpr double maxFramesPerSecond = 10'000;

void checkNumber(const SceneError::Place& place, double value, Parameter::Allowed allowed,
                 double most = largestValue) {
    const auto fail = [&](const QString& requirement) {
        throw SceneError(
            place, Tr::tr("%1 must be %2, not %3").arg(quoted(place.key), requirement, exactText(value)));
    };
    if (!std::isfinite(value)) {
        fail(Tr::tr("a finite number"));
    }
    if (allowed == Parameter::Allowed::Positive && value <= 0) {
        fail(Tr::tr("greater than 0"));
    }
    if (allowed == Parameter::Allowed::NonNegative && value < 0) {
        fail(Tr::tr("0 or more"));
    }
    if (std::abs(value) > most) {
        fail(Tr::tr("within the limit of %1").arg(exactText(most)));
    }
    if (allowed == Parameter::Allowed::Positive && value < 1 / largestValue) {
        fail(Tr::tr("at least %1").arg(exactText(1 / largestValue)));
    }
}

void checkCount(const SceneError::Place& place, qint64 value, qint64 least, qint64 most) {
    if (value < least || value > most) {
        throw SceneError(place, Tr::tr("%1 must be from %2 to the limit of %3, not %4")
                                    .arg(quoted(place.key), QString::number(least), QString::number(most),
                                         QString::number(value)));
    }
}

} // namespace

void checkValues(const Scene& scene, const System& system) {
    checkNumber({Section::Top, "frame"}, scene.frame, Parameter::Allowed::Positive);
    checkNumber({Section::Top, "frames_per_second"}, scene.framesPerSecond, Parameter::Allowed::Positive,
                maxFramesPerSecond);
    checkCount({Section::Top, "frames"}, scene.frames, 0, maxFrames);
    checkCount({Section::Top, "restart_every"}, scene.restartEvery, 0, maxFrames);
    for (const Parameter& parameter : system.parameters) {
        checkNumber({Section::System, parameter.name}, scene.system.parameters.at(parameter.name),
                    parameter.allowed);
    }
    if (scene.system.dimension > system.mostDimensions) {
        throw SceneError({Section::System, "position"}, Tr::tr("the %1 moves in %2 dimension, not %3")
                                                            .arg(system.id)
                                                            .arg(system.mostDimensions)
                                                            .arg(scene.system.dimension));
    }
    for (int i = 0; i < 3; ++i) {
        checkNumber({Section::System, "position"}, scene.system.initial.x[i], Parameter::Allowed::Any);
        checkNumber({Section::System, "velocity"}, scene.system.initial.v[i], Parameter::Allowed::Any);
    }
    if (scene.panes.empty() || scene.panes.size() > maxPanes) {
        throw SceneError({Section::Top, "pane"}, Tr::tr("a scene has from 1 to the limit of %1 panes, not %2")
                                                     .arg(maxPanes)
                                                     .arg(scene.panes.size()));
    }
    for (std::size_t pane = 0; pane < scene.panes.size(); ++pane) {
        checkCount({Section::Pane, "substeps", pane}, scene.panes[pane].substeps, 1, maxSubsteps);
    }
}

} // namespace driftlab

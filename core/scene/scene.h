#pragma once

#include "core/base/errors.h"
#include "core/compiler/program.h"
#include "core/compiler/state.h"
#include "core/compiler/wall.h"
#include "core/language/syntax.h"
#include "core/scene/loop_setup.h"

#include <QStringList>

#include "core/base/identity.h"
#include "core/base/numbers.h"
#include "core/base/words.h"
#include "core/scene/model_setup.h"
#include "core/systems/drawing.h"
#include <QMap>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

namespace driftlab {

constexpr int maxPanes = 8;
constexpr int maxPlots = 3;
constexpr int maxSubsteps = 4096;
constexpr int maxIterations = 1000;
constexpr qint64 maxFrames = 1'000'000'000;
constexpr qint64 maxParticles = 1 << 24; ///< In a pane.

enum class Precision : std::uint8_t { Float32, Float64 };

/// Nothing means "auto".
using PrecisionChoice = std::optional<Precision>;

/// "auto", "f32" and "f64", as files and the command line spell them.
QStringList precisionIds();
QString precisionId(PrecisionChoice precision);
PrecisionChoice precisionById(const QString& id);

/// "float32" or "float64".
QString precisionName(Precision precision);

constexpr double divergenceLimit(Precision precision) {
    return precision == Precision::Float32 ? largestReal<float> : largestReal<double>;
}

struct PaneSetup {
    QString method; ///< The id of a stock method, or empty when the pane has its own `rule`.
    QString rule;
    QString label; ///< Replaces the method's name.
    int substeps = 1;
    /// In the clock laboratory, where frames measure wall time, every pane has one to decide its steps.
    std::optional<LoopSetup> loop;
    std::optional<double> tolerance; ///< With one, the pane chooses its own steps.
    double nudge = 0;                ///< Added to the first component of its start.
    Contact contact = Contact::AfterStep;
    int iterations = 1; ///< Sweeps of `project`.
    Identity identity;  ///< By it, the comments in a file stay with their pane.

    bool operator==(const PaneSetup&) const = default;
};

/// By the key that holds each in a file. One that is left out is there, and empty.
using Formulas = QMap<QString, QString>;

struct SystemSetup {
    QString kind;
    std::map<QString, double> parameters;
    int dimension = 1;
    State initial;     ///< Some models derive it when the scene is compiled.
    Formulas formulas; ///< Only a typed system has any.
    std::vector<Wall> walls;
    ModelSetup own;

    bool operator==(const SystemSetup&) const = default;

    /// Clears the components beyond it.
    void setDimension(int count) {
        dimension = count;
        for (int i = count; i < 3; ++i) {
            initial.x[i] = initial.v[i] = 0;
            for (Wall& wall : walls) {
                wall.at[i] = wall.normal[i] = 0;
            }
        }
        std::erase_if(walls, [](const Wall& wall) { return wall.normal == Vector(0); });
        own.setDimension(count);
    }
};

/// With normals of length 1.
std::vector<Wall> unitWalls(const SystemSetup& setup);

struct System;

/// The radians that a wall without a thickness takes up of a circle.
constexpr double solidWedge = 0.35;

/// The walls as they act. Where the position is an angle, each can also be met from behind, after a turn.
std::vector<Wall> actingWalls(const System& system, const SystemSetup& setup);

/// Many particles in each pane, seeded round the scene's start.
struct SwarmSetup {
    /// A ball; a ring through the start, about the origin; or a cat's face in the phase plane.
    enum class Shape : std::uint8_t { Cloud, Ring, Patch };

    Shape shape = Shape::Cloud;
    qint64 count = 0; ///< In a pane; 0 is as many as suit the device.
    std::uint32_t seed = 1;
    double positionSpread = 0.1; ///< The furthest that a particle starts from the scene's own start.
    double velocitySpread = 0.1;

    bool operator==(const SwarmSetup&) const = default;
};

/// One more step that every pane takes on reaching a frame. It takes no time on the timeline.
struct HugeStep {
    qint64 frame = 1;
    double length = 1;

    bool operator==(const HugeStep&) const = default;
};

/// What time is shown in, such as years in a scene that counts days.
struct TimeUnit {
    QString name;
    double length = 1; ///< In the scene's own time.

    bool operator==(const TimeUnit&) const = default;

    [[nodiscard]] QString textOf(double time, int digits) const {
        return (readableText(time / length, digits) + u' ' + translated(name)).trimmed();
    }
};

/// What a student's table has to do to pass.
struct Homework {
    std::vector<std::size_t> accepted{0}; ///< The panes that it may follow, counted from 0. Never empty.
    qint64 frames = 0;                    ///< It has to reach this frame.

    bool operator==(const Homework&) const = default;
};

/// A whole experiment, as a plain value.
struct Scene {
    QString title;
    QString about;               ///< A line on what to watch.
    QString heading;             ///< The comment lines at the top of its file.
    double frame = 0.1;          ///< Simulated time; a pane's step is frame / substeps.
    qint64 frames = 1000;        ///< How far `simulate` runs.
    double framesPerSecond = 30; ///< At speed 1×.
    qint64 restartEvery = 0;     ///< Frames; 0 is never.
    PrecisionChoice precision;
    SystemSetup system;
    std::vector<PaneSetup> panes;
    std::optional<SwarmSetup> swarm;
    std::optional<HugeStep> hugeStep;
    QStringList plots; ///< Formulas to chart.
    QStringList
        section; ///< Of a Poincaré section: the formula that rises through 0, and those across and up.

    std::vector<Drawing> drawings;
    TimeUnit timeUnit;
    Homework homework;
    Identity identity;

    bool operator==(const Scene&) const = default;

    /// Frames since the last restart.
    [[nodiscard]] qint64 localFrame(qint64 frameNumber) const {
        return restartEvery > 0 ? frameNumber % restartEvery : frameNumber;
    }
    [[nodiscard]] double timeOf(qint64 frameNumber) const { return static_cast<double>(frameNumber) * frame; }

    /// The first frame at or after `time`, forgiving round-off: 10 frames of 0.1 reach 1.
    [[nodiscard]] qint64 frameAt(double time) const;
};

/// A system with its default parameters and start, under three methods that suit it.
Scene defaultScene(const QString& kind = "spring");

/// A swarm that suits the scene's system and start.
SwarmSetup defaultSwarm(const Scene& scene);

/// A wrong value in a scene, with the key that holds it in a file.
class SceneError : public InputError {
public:
    enum class Section : std::uint8_t { Top, System, Pane, Loop, Swarm, HugeStep, Drawing, List };
    struct Place {
        Section section = Section::Top;
        QString key;
        std::size_t pane = 0; ///< Or the entry of the list.

        std::optional<SourceSpan> span; ///< Within a formula.
        QString list;                   ///< Of the system, such as its walls.
    };
    static Place inList(const QString& list, std::size_t entry, const QString& key) {
        return {Section::List, key, entry, {}, list};
    }

    SceneError(Place place, const QString& message) : InputError(message), place_(std::move(place)) {}
    [[nodiscard]] const Place& place() const { return place_; }

private:
    Place place_;
};

} // namespace driftlab

#pragma once

#include "core/compiler/lowering.h"
#include "core/compiler/state.h"
#include "core/systems/drawing.h"

namespace driftlab {

struct Parameter {
    enum class Allowed : std::uint8_t { Positive, NonNegative, Any };
    /// What it means beyond the formulas: the longest life of a swarm's particle, or a limit that 0 switches
    /// off.
    enum class Role : std::uint8_t { None, Lifetime, Cap };

    QString name;  ///< In formulas and scene files.
    QString label; ///< In the window.
    double defaultValue = 0;
    Allowed allowed = Allowed::Positive;
    double sliderLeast = 0; ///< The slider's range; a typed value may lie outside it.
    double sliderMost = 1;
    Role role = Role::None;
};

/// What is known of a system's elements beyond their number. A single one needs none of it.
struct Elements {
    QStringList names; ///< Of the first ones. Some may be empty.
    std::vector<bool> isPinned{false};
    int firstFree = 0;
    int selected = 0;          ///< The one that charts and the inspector look at.
    std::optional<int> centre; ///< The one that pictures are drawn relative to.

    /// Its name, or else its number.
    [[nodiscard]] QString nameOf(int element) const {
        return names.value(element).isEmpty() ? QString::number(element + 1) : names[element];
    }
};

/// A system as resources/systems/<id>.toml has it, or as `systemFor` completes it for a scene.
struct System {
    /// What a phase portrait plots: the first components of x and v; the same with x wrapped to ±π; or the
    /// distance from the origin and its rate.
    enum class PhasePlane : std::uint8_t { Component, Angle, Radial };
    QString id;
    QString name;
    qint64 rank = 0; ///< Its place in lists.
    std::vector<Parameter> parameters;

    QString model;        ///< A name that the registry of models knows.
    bool isTyped = false; ///< Each scene brings the formulas and parameters.
    std::shared_ptr<const Coupling> coupling;
    Elements elements;
    std::optional<State> derivedStart; ///< Where a scene gives the start in other terms, such as groups.
    bool hasEnergy = true;             ///< If not, the potential is NaN.
    std::optional<Layout> layout;      ///< Of the motion. With none, it is one body in any dimension.
    Rule rates;                        ///< See Dynamics.
    Rule afterVelocity;
    Rule afterStep;

    Expression kinetic;
    Expression potential;
    Expression amplitude;
    QString amplitudeLabel;
    bool oscillates = false; ///< The amplitude is the envelope of the displacement.

    PhasePlane phasePlane = PhasePlane::Component;
    int leastDimensions = 1;
    int mostDimensions = 3;

    QString solver;  ///< Names a true motion that its model knows, or is empty.
    QString painter; ///< Names a picture that its model has.
    std::vector<Drawing> drawings;

    int dimension = 1; ///< This and the next three are what a new scene starts with.
    State initial;
    double frame = 0;
    QStringList methods;

    /// Formulas in its parameters: how long a huge step should be to show anything, and how far a step of
    /// that `length` throws a body. Without them, the window takes one period.
    struct HugeStepFormulas {
        Expression length;
        Expression reach;
    };
    std::optional<HugeStepFormulas> hugeStep;

    /// The name of the parameter with that role, or empty.
    [[nodiscard]] QString parameterWith(Parameter::Role role) const;

    [[nodiscard]] bool isMortal() const { return !parameterWith(Parameter::Role::Lifetime).isEmpty(); }

    [[nodiscard]] QStringList parameterNames() const;
    /// In the order of `parameters`, as a Program takes them.
    [[nodiscard]] std::vector<double> valuesOf(const std::map<QString, double>& named) const;
    [[nodiscard]] Dynamics dynamics(int inDimension) const;
};

const std::vector<System>& systems();
QStringList systemIds();

/// Throws InputError for an unknown id.
const System& systemById(const QString& id);

/// For reading: "0.5" in one dimension, "(0.5, −1)" in two.
QString vectorText(const Vector& vector, int dimension, int digits);

/// Up to three components, padded with zeros.
Vector toVector(const std::vector<double>& components);

} // namespace driftlab

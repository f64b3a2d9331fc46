#pragma once

#include "core/base/toml_table.h"
#include "core/scene/scene.h"

namespace driftlab {

/// A formula that the user may type.
struct FormulaKey {
    QString key;
    QString label;
    bool isOptional = false;
    bool isMultiLine = false;
    /// It follows from the others unless it is typed too, and what is wrong with the system is said beside
    /// it.
    bool isDerived = false;
};

/// How one kind of system is written in a scene, and how that becomes a System. It is the half of a Model
/// that needs nothing compiled.
class SystemForm {
public:
    SystemForm() = default;
    SystemForm(const SystemForm&) = delete;
    SystemForm& operator=(const SystemForm&) = delete;
    virtual ~SystemForm() = default;

    /// The keys directly under [system], but for `kind`,
    [[nodiscard]] virtual QStringList keys(const System& stock) const = 0;
    /// and the lists of tables there, but for the walls.
    [[nodiscard]] virtual QStringList lists() const { return {}; }
    /// Gives a new setup the stock system's formulas, and whatever else it starts with.
    virtual void setUp(SystemSetup& setup, const System& stock) const = 0;
    /// Both leave out the walls, and a typed system's parameters. Reading throws InputError.
    virtual void read(const TomlTable& table, SystemSetup& setup) const = 0;
    [[nodiscard]] virtual QString write(const SystemSetup& setup, const QString& prefix) const = 0;

    // The rest is only for a typed system.

    /// Puts a setup's formulas into the stock system, which has its parameters already. Throws SceneError.
    virtual void complete(System& system, const SystemSetup& setup) const = 0;
    /// Those that apply, in the order in which the window shows them.
    [[nodiscard]] virtual std::vector<FormulaKey> formulas(const SystemSetup& setup) const = 0;
    /// What they may read, in a sentence or two.
    [[nodiscard]] virtual QString formulaHint() const = 0;
    /// The names that they read and do not define. Throws RuleError.
    [[nodiscard]] virtual QStringList freeNames(const SystemSetup& setup) const = 0;
    /// Those that no parameter may have.
    [[nodiscard]] virtual QStringList reservedNames(const SystemSetup& setup) const = 0;
    /// Gives a scene new formulas. One that `isDerived` and is not among them stays if it still fits, and is
    /// otherwise derived or cleared. Returns a sentence on that, if so. Throws SceneError.
    virtual QString changeFormulas(Scene& scene, const Formulas& typed) const = 0;
    /// Says where the energy, or what stands for it, does not fit the rates. Empty if it does.
    [[nodiscard]] virtual QString mismatch(const System& system, const SystemSetup& setup) const = 0;
    /// Multiplies the elements that stand for a crowd, for a device that has room for more.
    virtual void crowd(SystemSetup& /*setup*/, int /*factor*/) const {}
};

/// core/models/registry.cpp defines it.
const SystemForm& formOf(const System& system);

inline const SystemForm& formOf(const SystemSetup& setup) {
    return formOf(systemById(setup.kind));
}

} // namespace driftlab

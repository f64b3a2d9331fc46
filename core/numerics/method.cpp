#include "core/numerics/method.h"

#include "core/base/catalogue.h"
#include "core/language/parser.h"
#include "core/systems/system.h"

namespace driftlab {
namespace {

Method readMethod(const TomlTable& file) {
    file.allowOnly({"name", "aliases", "rank", "about", "rule", "first_order_rule", "order",
                    "order_with_drag", "symplectic", "reversible", "stability_limit", "conjugate_symplectic",
                    "cost", "colour", "marker", "explains_tables"});
    return {.name = file.requiredText("name"),
            .aliases = file.texts("aliases").value_or(QStringList()),
            .about = file.requiredText("about"),
            .rule = file.requiredText("rule"),
            .firstOrderRule = file.text("first_order_rule").value_or(QString()),
            .colour = file.text("colour").value_or(QString()),
            .marker = file.text("marker").value_or(QString()),
            .explainsTables = file.flag("explains_tables").value_or(true),
            .claims = {file.number("order").value_or(0), file.number("order_with_drag").value_or(0),
                       file.flag("symplectic").value_or(false), file.flag("reversible").value_or(false),
                       file.number("stability_limit").value_or(std::numeric_limits<double>::infinity()),
                       file.flag("conjugate_symplectic").value_or(false),
                       file.wholeNumber("cost", 0, 1000).value_or(0)}};
}

} // namespace

const std::vector<Method>& methods() {
    static const std::vector<Method> all = catalogue::load(":/resources/methods", readMethod);
    return all;
}

QStringList methodIds() {
    return catalogue::ids(methods());
}

std::optional<QString> methodAliased(const QString& name) {
    const auto found = std::ranges::find_if(
        methods(), [&](const Method& method) { return method.aliases.contains(canonicalName(name)); });
    return found == methods().end() ? std::nullopt : std::optional(found->id);
}

const Method& methodById(const QString& id) {
    return catalogue::find(methods(), methodAliased(id).value_or(id));
}

bool Method::runsOn(const Dynamics& dynamics) const {
    return dynamics.hasVelocity() || callsSlope(parseRule(ruleFor(dynamics)));
}

bool Method::suits(const Dynamics& dynamics) const {
    return runsOn(dynamics) && (dynamics.coupling || !calls(parseRule(rule), "project"));
}

void replaceUnfitMethods(Scene& scene) {
    const System& system = systemById(scene.system.kind);
    const Dynamics dynamics = system.dynamics(scene.system.dimension);
    for (std::size_t i = 0; i < scene.panes.size() && !dynamics.hasVelocity(); ++i) {
        PaneSetup& pane = scene.panes[i];
        if (pane.method.isEmpty() ? !callsSlope(parseRule(pane.rule))
                                  : !methodById(pane.method).runsOn(dynamics)) {
            pane = {.method = system.methods[static_cast<qsizetype>(i) % system.methods.size()],
                    .substeps = pane.substeps,
                    .loop = pane.loop};
        }
    }
}

} // namespace driftlab

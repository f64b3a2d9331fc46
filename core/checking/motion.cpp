#include "core/checking/motion.h"

#include "core/base/catalogue.h"
#include "core/rule/parser.h"
#include "core/scene/typed_system.h"

namespace driftlab {
namespace {

Motion::Form readForm(const TomlTable& table) {
    table.allowOnly({"name", "assumes", "rare", "dimensions", "kind", "fit", "acceleration", "potential",
                     "positive", "non_negative", "guess"});
    Scene scene = defaultScene(table.text("kind").value_or("custom"));
    Motion::Form form{.name = table.requiredText("name"),
                      .assumes = table.text("assumes").value_or(QString()),
                      .isRare = table.flag("rare").value_or(false),
                      .dimensions = table.numbers("dimensions").value_or(std::vector<double>{1, 2, 3})};
    const auto lists = [&](const QString& key, const QString& name) {
        return table.texts(key).value_or(QStringList()).contains(name);
    };
    if (table.has("acceleration")) {
        scene.system.acceleration = table.requiredText("acceleration");
        scene.system.potential = table.requiredText("potential");
        deriveParameters(scene);
        for (const auto& [name, value] : scene.system.parameters) {
            form.fitted[name] = lists("positive", name)
                                    ? Parameter::Allowed::Positive
                                    : (lists("non_negative", name) ? Parameter::Allowed::NonNegative
                                                                   : Parameter::Allowed::Any);
        }
    }
    for (const Parameter& parameter : systemById(scene.system.kind).parameters) {
        if (lists("fit", parameter.name)) {
            form.fitted[parameter.name] = parameter.allowed;
        }
    }
    if (const std::optional<TomlTable> guesses = table.table("guess")) {
        for (const QString& name : guesses->keys()) {
            form.guesses[name] = parseFormula(guesses->requiredText(name));
        }
    }
    form.setup = scene.system;
    return form;
}

Motion readMotion(const TomlTable& file) {
    file.allowOnly({"rank", "form"});
    Motion motion;
    std::ranges::transform(file.tables("form"), std::back_inserter(motion.forms), readForm);
    return motion;
}

} // namespace

const std::vector<Motion>& motions() {
    static const std::vector<Motion> all = catalogue::load(":/resources/motions", readMotion);
    return all;
}

} // namespace driftlab

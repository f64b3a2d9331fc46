#include "core/diagnosis/homework/motion.h"

#include "core/base/catalogue.h"
#include "core/language/parser.h"
#include "core/scene/typed_system.h"

namespace driftlab {
namespace {

Motion::Form readForm(const TomlTable& table) {
    table.allowOnly({"name", "assumes", "rare", "dimensions", "kind", "fit", "acceleration", "potential",
                     "positive", "non_negative", "guess", "ratios"});
    Scene scene = defaultScene(table.text("kind").value_or("custom"));
    Motion::Form form{.name = table.requiredText("name"),
                      .assumes = table.text("assumes").value_or(QString()),
                      .isRare = table.flag("rare").value_or(false),
                      .dimensions = table.numbers("dimensions").value_or(std::vector<double>{1, 2, 3})};
    const auto lists = [&](const QString& key, const QString& name) {
        return table.texts(key).value_or(QStringList()).contains(name);
    };
    if (table.has("acceleration")) {
        scene.system.formulas["acceleration"] = table.requiredText("acceleration");
        scene.system.formulas["potential"] = table.requiredText("potential");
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
    if (const std::optional<TomlTable> ratios = table.table("ratios")) {
        for (const QString& name : ratios->keys()) {
            form.ratios[name] = ratios->requiredText(name);
        }
    }
    form.setup = scene.system;
    return form;
}

Motion::Bounce readBounce(const TomlTable& table) {
    table.allowOnly({"says", "lines", "floor"});
    const QStringList range = table.texts("floor").value_or(QStringList());
    if (range.isEmpty()) {
        table.fail("floor", "a bounce needs a formula for the floor, or two between which it lies");
    }
    return {table.requiredText("says"),
            table.requiredText("lines"),
            {parseFormula(range.front()), parseFormula(range.back())}};
}

Motion readMotion(const TomlTable& file) {
    file.allowOnly({"rank", "form", "bounce"});
    Motion motion;
    std::ranges::transform(file.tables("form"), std::back_inserter(motion.forms), readForm);
    std::ranges::transform(file.tables("bounce"), std::back_inserter(motion.bounces), readBounce);
    return motion;
}

} // namespace

const std::vector<Motion>& motions() {
    static const std::vector<Motion> all = catalogue::load(":/resources/motions", readMotion);
    return all;
}

} // namespace driftlab

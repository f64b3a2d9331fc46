#include "core/io/scene_writer.h"

#include "core/base/numbers.h"
#include "core/base/toml_table.h"
#include "core/io/scene_reader.h"
#include "core/scene/scene_keys.h"
#include "core/scene/system_form.h"
#include "core/systems/system.h"

namespace driftlab {
namespace {

QString writeSystem(const SystemSetup& system, const QString& prefix) {
    QString text = "\n[" + prefix + "system]\n" + tomlEntry("kind", tomlString(system.kind));
    text += formOf(system).write(system, prefix);
    if (systemById(system.kind).isTyped) {
        text += numbersTable(prefix + "system.parameters", system.parameters);
    }
    for (const Wall& wall : system.walls) {
        text += "\n[[" + prefix + "system.wall]]\n" + tomlEntry("at", tomlVector(wall.at, system.dimension)) +
                tomlEntry("normal", tomlVector(wall.normal, system.dimension)) + writeKeys(wallKeys(), wall);
    }
    return text;
}

QString writePane(const PaneSetup& pane) {
    return optionalEntry("label", pane.label) + optionalEntry("method", pane.method) +
           optionalEntry("rule", pane.rule) + writeKeys(paneKeys(), pane);
}

QString writeHomework(const Homework& homework) {
    QStringList numbers;
    for (const std::size_t pane : homework.accepted) {
        numbers << QString::number(pane + 1);
    }
    return tomlEntry("accept", u'[' + numbers.join(", ") + u']') +
           tomlEntry("frames", QString::number(homework.frames));
}

/// Takes the panes that a scene no longer has out of a file, and puts in the new ones. A comparison of values
/// could take one for an edit of another. Returns the scene that the file then holds.
Scene exchangePanes(TomlText& text, const TomlPath& table, Scene held, const Scene& wanted) {
    const auto isAmong = [](const PaneSetup& pane, const Scene& scene) {
        return std::ranges::any_of(
            scene.panes, [&](const PaneSetup& other) { return other.identity.isSameAs(pane.identity); });
    };
    const TomlPath array = table + TomlPath("pane");
    // Scenes that were read apart share no pane, and can only be compared.
    const bool areRelated = held.identity.isSameAs(wanted.identity);
    if (!areRelated || !text.has(array + TomlPath(elementKey(0)))) {
        return held;
    }
    const qsizetype count = std::ssize(held.panes);
    for (const PaneSetup& pane : wanted.panes) {
        if (!isAmong(pane, held)) {
            text.insert(array, std::ssize(held.panes),
                        writePane(pane) +
                            (pane.loop ? "[loop]\n" + writeKeys(loopKeys(), *pane.loop) : QString()));
            held.panes.push_back(pane);
        }
    }
    for (qsizetype index = count - 1; index >= 0; --index) {
        if (!isAmong(held.panes[index], wanted)) {
            text.remove(array + TomlPath(elementKey(index)));
            held.panes.erase(held.panes.begin() + index);
        }
    }
    return held;
}

} // namespace

void replaceScene(TomlText& text, const TomlPath& table, const Scene& before, const Scene& after) {
    const QString held = writeScene(exchangePanes(text, table, before, after));
    text.change(table, held, writeScene(after));
    // A key that was left out may now have another default, and one that stays may no longer apply.
    try {
        TomlTable changed = TomlTable::parse(text.text(), {});
        for (qsizetype i = 0; i < table.size(); ++i) {
            const bool isArray = i + 1 < table.size() && isElementKey(table[i + 1]);
            changed =
                isArray ? changed.tables(table[i]).at(table[i + 1].mid(1).toInt()) : *changed.table(table[i]);
            i += int{isArray};
        }
        if (readScene(changed, after.heading)->scene() != after) {
            text.assign(table, writeScene(after));
        }
    } catch (const InputError&) {
        text.assign(table, writeScene(after));
    }
}

QString rewriteScene(const QString& text, const Scene& scene, const Scene* stored) {
    if (text.isEmpty()) {
        return writeScene(scene);
    }
    TomlText changed(text);
    const Scene read = readScene(text, {})->scene();
    replaceScene(changed, {}, stored != nullptr && *stored == read ? *stored : read, scene);
    return changed.text();
}

QString writeScene(const Scene& scene, const QString& table) {
    const QString prefix = table.isEmpty() ? QString() : table + u'.';
    QString text = table.isEmpty() ? QString() : "\n[" + table + "]\n";
    text += scene.heading.isEmpty() ? QString() : scene.heading + u'\n';
    text += tomlEntry("format", QString::number(sceneFormat));
    text += optionalEntry("title", scene.title) + optionalEntry("about", scene.about);
    text += writeKeys(sceneKeys(), scene);
    text += tomlEntry("precision", tomlString(precisionId(scene.precision)));
    text += scene.plots.isEmpty() ? QString() : tomlEntry("plot", tomlStrings(scene.plots));
    text += scene.section.isEmpty() ? QString() : tomlEntry("section", tomlStrings(scene.section));
    if (scene.timeUnit != TimeUnit()) {
        text += tomlEntry("time_unit", "{ name = " + tomlString(scene.timeUnit.name) +
                                           ", length = " + tomlReal(scene.timeUnit.length) + " }");
    }
    text += writeSystem(scene.system, prefix);
    if (scene.swarm) {
        text += "\n[" + prefix + "swarm]\n" + writeKeys(swarmKeys(), *scene.swarm);
    }
    if (scene.hugeStep) {
        text += "\n[" + prefix + "huge_step]\n" + writeKeys(hugeStepKeys(), *scene.hugeStep);
    }
    if (scene.homework != Homework()) {
        text += "\n[" + prefix + "homework]\n" + writeHomework(scene.homework);
    }
    for (const Drawing& drawing : scene.drawings) {
        text += "\n[[" + prefix + "draw]]\n" + writeDrawing(drawing);
    }
    for (const PaneSetup& pane : scene.panes) {
        text += "\n[[" + prefix + "pane]]\n" + writePane(pane);
        text += pane.loop ? "\n[" + prefix + "pane.loop]\n" + writeKeys(loopKeys(), *pane.loop) : QString();
    }
    return text;
}

} // namespace driftlab

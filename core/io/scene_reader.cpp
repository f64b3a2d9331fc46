#include "core/io/scene_reader.h"

#include "core/base/numbers.h"
#include "core/base/text_file.h"
#include "core/base/toml_table.h"
#include "core/base/words.h"
#include "core/numerics/method.h"
#include "core/scene/scene_keys.h"
#include "core/scene/system_form.h"

namespace driftlab {
namespace {

QStringList topKeys() {
    return namesOf(sceneKeys()) + QStringList{"format",    "title",     "precision", "system", "pane",
                                              "swarm",     "huge_step", "plot",      "about",  "section",
                                              "time_unit", "homework",  "draw"};
}

/// A line added at the end of a file lands in its last table.
void refuseTopKeys(const TomlTable& table) {
    for (const QString& key : topKeys()) {
        if (table.has(key)) {
            table.fail(key, Tr::tr("%1 belongs at the top of the file, above [system]").arg(quoted(key)));
        }
    }
}

void refuseSystemKeys(const TomlTable& table) {
    for (const System& system : systems()) {
        for (const QString& key : formOf(system).lists() + QStringList("wall")) {
            if (table.has(key)) {
                table.fail(key,
                           Tr::tr("%1 belongs to the system; write [[system.%2]]").arg(quoted(key), key));
            }
        }
        for (const QString& key : system.isTyped ? formOf(system).keys(system) : QStringList()) {
            if (table.has(key)) {
                table.fail(key, Tr::tr("%1 belongs directly under [system]").arg(quoted(key)));
            }
        }
    }
}

QString leadingComments(const QString& text) {
    QString comments;
    for (const QStringView line : QStringView(text).tokenize(u'\n')) {
        if (!line.trimmed().isEmpty() && !line.trimmed().startsWith(u'#')) {
            break;
        }
        comments.append(line).append(u'\n');
    }
    return comments.trimmed();
}

void readParameters(const TomlTable& table, SystemSetup& setup) {
    setup.parameters.clear();
    if (const std::optional<TomlTable> parameters = table.table("parameters")) {
        for (const QString& name : parameters->keys()) {
            if (formOf(setup).keys(systemById(setup.kind)).contains(name) &&
                formOf(setup).reservedNames(setup).contains(name)) {
                parameters->fail(
                    name, Tr::tr("%1 belongs in [system], above [system.parameters]").arg(quoted(name)));
            }
            setup.parameters[name] = parameters->number(name).value_or(0);
        }
    }
}

Wall readWall(const TomlTable& table, int dimension) {
    refuseTopKeys(table);
    table.allowOnly(QStringList{"at", "normal"} + namesOf(wallKeys()));
    const auto vectorAt = [&](const QString& key) {
        const std::vector<double> components = table.numbers(key).value_or(std::vector<double>());
        if (std::ssize(components) != dimension) {
            table.fail(key, Tr::tr("a wall needs %1 with as many components as the position has, which is %2")
                                .arg(quoted(key))
                                .arg(dimension));
        }
        return toVector(components);
    };
    return readKeys(wallKeys(), table, Wall{vectorAt("at"), vectorAt("normal")});
}

SystemSetup readSystem(const TomlTable& table) {
    const std::optional<QString> kind = table.choice("kind", systemIds());
    if (!kind) {
        if (const QString slip = nearestWord("kind", table.keys());
            slip.compare("kind", Qt::CaseInsensitive) == 0) {
            table.fail(slip, Tr::tr("the key %1").arg(unknownWordMessage(slip, {"kind"})));
        }
        table.fail("kind", Tr::tr("[system] needs a `kind`, one of: %1").arg(systemIds().join(", ")));
    }
    refuseTopKeys(table);
    SystemSetup setup = defaultScene(*kind).system;
    const System& stock = systemById(*kind);
    const SystemForm& form = formOf(stock);
    table.allowOnly(QStringList{"kind", "wall"} + form.keys(stock) + form.lists());
    form.read(table, setup);
    if (stock.isTyped) {
        readParameters(table, setup);
    }
    for (const TomlTable& wall : table.tables("wall")) {
        setup.walls.push_back(readWall(wall, setup.dimension));
    }
    return setup;
}

/// A table that has nothing but keys.
template <typename Owner>
Owner readTable(const Keys<Owner>& keys, const TomlTable& table, const Owner& usual = {}) {
    refuseTopKeys(table);
    table.allowOnly(namesOf(keys));
    return readKeys(keys, table, usual);
}

HugeStep readHugeStep(const TomlTable& table) {
    table.allowOnly(namesOf(hugeStepKeys()));
    if (!table.has("frame") || !table.has("length")) {
        table.fail("frame", Tr::tr("[huge_step] needs a `frame` and a `length`"));
    }
    return readKeys(hugeStepKeys(), table);
}

Homework readHomework(const TomlTable& table, std::size_t panes) {
    table.allowOnly({"accept", "frames"});
    Homework homework{{}, table.wholeNumber("frames", 0, maxFrames).value_or(0)};
    for (const double number : table.numbers("accept").value_or(std::vector<double>{1})) {
        if (number != std::floor(number) || number < 1 || number > static_cast<double>(panes)) {
            table.fail("accept",
                       Tr::tr("`accept` lists panes by their numbers, from 1 to %1, and %2 is not one")
                           .arg(QString::number(panes), exactText(number)));
        }
        homework.accepted.push_back(static_cast<std::size_t>(number) - 1);
    }
    if (homework.accepted.empty()) {
        table.fail("accept", Tr::tr("`accept` needs at least one pane, or no table could pass"));
    }
    return homework;
}

/// The table that holds the key of an error, or the nearest to it.
TomlTable tableAt(const TomlTable& file, const SceneError::Place& place) {
    using Section = SceneError::Section;
    const std::vector<TomlTable> panes = file.tables("pane");
    const TomlTable pane = place.pane < panes.size() ? panes[place.pane] : *file.table("system");
    switch (place.section) {
    case Section::System: return *file.table("system");
    case Section::Pane: return pane;
    case Section::Loop: return pane.table("loop").value_or(pane);
    case Section::Swarm: return *file.table("swarm");
    case Section::HugeStep: return *file.table("huge_step");
    case Section::Drawing: return file.tables("draw").at(place.pane);
    case Section::List: return file.table("system")->tables(place.list).at(place.pane);
    case Section::Top: break;
    }
    return file;
}

PaneSetup readPane(const TomlTable& table, const std::optional<LoopSetup>& usualLoop) {
    refuseSystemKeys(table);
    refuseTopKeys(table);
    table.allowOnly(QStringList{"method", "rule", "label", "loop"} + namesOf(paneKeys()));
    if (table.has("method") == table.has("rule")) {
        table.fail("rule", table.has("rule") ? Tr::tr("a pane has a `method` or a `rule`, not both")
                                             : Tr::tr("a pane needs either a `method` or a `rule`"));
    }
    const std::optional<QString> aliased = methodAliased(table.text("method").value_or(QString()));
    return readKeys(
        paneKeys(), table,
        PaneSetup{.method = aliased ? *aliased : table.choice("method", methodIds()).value_or(QString()),
                  .rule = table.text("rule").value_or(QString()),
                  .label = table.text("label").value_or(QString()),
                  .loop = table.has("loop") ? readTable(loopKeys(), *table.table("loop")) : usualLoop});
}

} // namespace

void checkFormat(const TomlTable& file) {
    const double format = file.number("format").value_or(sceneFormat);
    if (format > sceneFormat) {
        file.fail(
            "format",
            Tr::tr("the file has format %1, which is newer than this Driftlab reads (%2); update Driftlab")
                .arg(exactText(format), QString::number(sceneFormat)));
    }
    if (format != sceneFormat) {
        file.fail("format", Tr::tr("there is no format %1; write format = %2")
                                .arg(exactText(format), QString::number(sceneFormat)));
    }
}

ExperimentPtr readScene(const TomlTable& file, const QString& heading) {
    checkFormat(file);
    refuseSystemKeys(file);
    file.allowOnly(topKeys());
    const std::optional<TomlTable> system = file.table("system");
    if (!system) {
        file.fail("system", Tr::tr("the scene has no [system] table"));
    }

    Scene scene = readKeys(sceneKeys(), file);
    scene.heading = heading;
    scene.title = file.text("title").value_or(QString());
    scene.about = file.text("about").value_or(QString());

    scene.precision = precisionById(file.choice("precision", precisionIds()).value_or("auto"));
    scene.system = readSystem(*system);
    scene.plots = file.texts("plot").value_or(QStringList());
    scene.section = file.texts("section").value_or(QStringList());
    std::ranges::for_each(file.tables("draw"), refuseTopKeys);
    scene.drawings = readDrawings(file);
    if (const std::optional<TomlTable> unit = file.table("time_unit")) {
        unit->allowOnly({"name", "length"});
        scene.timeUnit = {unit->requiredText("name"), unit->number("length").value_or(1)};
    }
    const std::vector<TomlTable> panes = file.tables("pane");
    const bool hasLoops = std::ranges::any_of(panes, [](const TomlTable& pane) { return pane.has("loop"); });
    for (const TomlTable& pane : panes) {
        scene.panes.push_back(readPane(pane, hasLoops ? std::optional(LoopSetup()) : std::nullopt));
    }
    if (panes.empty()) {
        scene.panes = defaultScene(scene.system.kind).panes;
    }

    if (const std::optional<TomlTable> swarm = file.table("swarm")) {
        scene.swarm = readTable(swarmKeys(), *swarm, defaultSwarm(scene));
    }
    if (const std::optional<TomlTable> hugeStep = file.table("huge_step")) {
        scene.hugeStep = readHugeStep(*hugeStep);
    }
    if (const std::optional<TomlTable> homework = file.table("homework")) {
        scene.homework = readHomework(*homework, scene.panes.size());
    }

    try {
        return compile(scene);
    } catch (const SceneError& error) {
        tableAt(file, error.place()).fail(error.place().key, error.message());
    }
}

ExperimentPtr readScene(const QString& text, const QString& fileName) {
    return readScene(TomlTable::parse(text, fileName), leadingComments(text));
}

ExperimentPtr loadScene(const QString& path) {
    return readScene(readTextFile(path).text, path);
}

} // namespace driftlab

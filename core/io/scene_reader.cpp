#include "core/io/scene_reader.h"

#include "core/base/numbers.h"
#include "core/base/text_file.h"
#include "core/base/toml_table.h"
#include "core/base/words.h"
#include "core/model/method.h"

namespace driftlab {
namespace {

QStringList topKeys() {
    return {"format",        "title",     "frame",  "frames", "frames_per_second",
            "restart_every", "precision", "system", "pane"};
}

/// A line added at the end of a file lands in its last table.
void refuseTopKeys(const TomlTable& table) {
    for (const QString& key : topKeys()) {
        if (table.has(key)) {
            table.fail(key, Tr::tr("%1 belongs at the top of the file, above [system]").arg(quoted(key)));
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

std::optional<std::vector<double>> readVector(const TomlTable& table, const QString& key) {
    std::optional<std::vector<double>> components = table.numbers(key);
    if (components && (components->empty() || components->size() > 3)) {
        table.fail(key, Tr::tr("%1 must have 1 to 3 components, not %2")
                            .arg(quoted(key), QString::number(components->size())));
    }
    return components;
}

void readStart(const TomlTable& table, SystemSetup& setup) {
    const auto position = readVector(table, "position");
    const auto velocity = readVector(table, "velocity");
    if (position && velocity && position->size() != velocity->size()) {
        table.fail("velocity", Tr::tr("`position` has %1 components but `velocity` has %2; if a comma there "
                                      "is a decimal comma, write a point")
                                   .arg(position->size())
                                   .arg(velocity->size()));
    }
    if (position) {
        setup.dimension = static_cast<int>(position->size());
        setup.initial.x = toVector(*position);
    }
    if (velocity) {
        setup.dimension = static_cast<int>(velocity->size());
        setup.initial.v = toVector(*velocity);
    }
    setup.setDimension(setup.dimension);
}

void readFormulas(const TomlTable& table, SystemSetup& setup) {
    table.allowOnly({"kind", "position", "velocity", "acceleration", "potential", "parameters"});
    setup.acceleration = table.requiredText("acceleration");
    setup.potential = table.text("potential").value_or(QString());
    setup.parameters.clear();
    if (const std::optional<TomlTable> parameters = table.table("parameters")) {
        for (const QString& name : parameters->keys()) {
            if (name == u"position" || name == u"velocity" || name == u"potential") {
                parameters->fail(
                    name, Tr::tr("%1 belongs in [system], above [system.parameters]").arg(quoted(name)));
            }
            setup.parameters[name] = parameters->number(name).value_or(0);
        }
    }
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
    if (systemById(*kind).isTyped) {
        readFormulas(table, setup);
    } else {
        table.allowOnly(systemById(*kind).parameterNames() << "kind" << "position" << "velocity");
        for (auto& [name, value] : setup.parameters) {
            value = table.number(name).value_or(value);
        }
    }
    readStart(table, setup);
    return setup;
}

PaneSetup readPane(const TomlTable& table) {
    refuseTopKeys(table);
    table.allowOnly({"method", "rule", "label", "substeps"});
    if (table.has("method") == table.has("rule")) {
        table.fail("rule", table.has("rule") ? Tr::tr("a pane has a `method` or a `rule`, not both")
                                             : Tr::tr("a pane needs either a `method` or a `rule`"));
    }
    return {.method = table.choice("method", methodIds()).value_or(QString()),
            .rule = table.text("rule").value_or(QString()),
            .label = table.text("label").value_or(QString()),
            .substeps = static_cast<int>(table.wholeNumber("substeps", 1, maxSubsteps).value_or(1))};
}

} // namespace

ExperimentPtr readScene(const QString& text, const QString& fileName) {
    const TomlTable file = TomlTable::parse(text, fileName);
    checkFormat(file);
    file.allowOnly(topKeys());
    const std::optional<TomlTable> system = file.table("system");
    if (!system) {
        file.fail("system", Tr::tr("the scene has no [system] table"));
    }

    Scene scene;
    scene.heading = leadingComments(text);
    scene.title = file.text("title").value_or(QString());
    scene.frame = file.number("frame").value_or(scene.frame);
    scene.frames = file.wholeNumber("frames", 0, maxFrames).value_or(scene.frames);
    scene.framesPerSecond = file.number("frames_per_second").value_or(scene.framesPerSecond);
    scene.restartEvery = file.wholeNumber("restart_every", 0, maxFrames).value_or(0);
    scene.precision = precisionById(file.choice("precision", precisionIds()).value_or("auto"));
    scene.system = readSystem(*system);
    const std::vector<TomlTable> panes = file.tables("pane");
    for (const TomlTable& pane : panes) {
        scene.panes.push_back(readPane(pane));
    }
    if (panes.empty()) {
        scene.panes = defaultScene().panes;
    }

    try {
        return compile(scene);
    } catch (const SceneError& error) {
        const auto& [section, key, pane, span] = error.place();
        if (section == SceneError::Section::Pane && pane < panes.size()) {
            panes[pane].fail(key, error.message());
        }
        (section == SceneError::Section::Top ? file : *system).fail(key, error.message());
    }
}

ExperimentPtr loadScene(const QString& path) {
    return readScene(readTextFile(path), path);
}

} // namespace driftlab

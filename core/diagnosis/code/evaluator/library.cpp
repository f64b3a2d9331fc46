#include "core/diagnosis/code/evaluator/library.h"

#include "core/base/text_file.h"
#include "core/base/toml_table.h"

#include <deque>

namespace driftlab::code {
namespace {

QHash<QString, Library::Overloads> readEntries(const TomlTable& file, const QString& section) {
    static std::deque<Node> trees;
    const TomlTable table = file.table(section).value();
    QHash<QString, Library::Overloads> entries;
    for (const QString& names : table.keys()) {
        for (const QString& source : table.texts(names).value_or(QStringList())) {
            const Node& tree = trees.emplace_back(parse(source, languageNamed("python")));
            Q_ASSERT(tree.parts.size() == 1 && !tree.parts[0].is(Node::Kind::Unreadable));
            for (const QString& name : names.split(u' ')) {
                entries[name] << tree.parts.data();
            }
        }
    }
    return entries;
}

std::vector<std::pair<QRegularExpression, double>> readUnits(const TomlTable& file) {
    const TomlTable table = file.table("clock_units").value();
    std::vector<std::pair<QRegularExpression, double>> units;
    for (const QString& names : table.keys()) {
        units.emplace_back(QRegularExpression(names), table.number(names).value());
    }
    return units;
}

} // namespace

int Library::dimensionOf(const QString& type) const {
    if (!type.contains(vectorTypes)) {
        return 0;
    }
    const auto digit = std::ranges::find_if(type, [](QChar letter) { return letter.isDigit(); });
    return digit == type.end() ? 3 : digit->digitValue();
}

bool Library::isOfVector(const QString& name) const {
    return methods.contains(wordOf(name)) || changes.contains(wordOf(name));
}

QString Library::wordOf(const QString& path) {
    // raylib has the type before the verb.
    static const QRegularExpression type("^Vector[23](?=[A-Z][a-z])");
    return path.mid(path.lastIndexOf(u'.') + 1).remove(type).toLower().remove(u'_');
}

const Library& library() {
    static const Library known = [] {
        const QString path = ":/resources/code/library.toml";
        const TomlTable file = TomlTable::parse(readTextFile(path).text, path);
        const auto words = [&](const QString& key) { return file.requiredText(key).simplified(); };
        const auto pattern = [&](const QString& key) {
            return QRegularExpression(file.requiredText(key),
                                      QRegularExpression::ExtendedPatternSyntaxOption);
        };
        return Library{readEntries(file, "functions"),
                       readEntries(file, "methods"),
                       readEntries(file, "changes"),
                       readEntries(file, "engine"),
                       readEntries(file, "constants"),
                       words("modules"),
                       words("properties"),
                       pattern("vector_types"),

                       words("start_callbacks"),
                       words("entry_points"),
                       words("schedulers"),
                       words("timers"),
                       words("fixed_rate_callbacks"),
                       words("rate_setters"),
                       pattern("frame_callback"),
                       pattern("event_callback"),
                       pattern("shows_frame"),
                       pattern("draws_at"),
                       pattern("reads_only"),
                       pattern("changes_motion"),
                       pattern("input"),
                       pattern("held_input"),
                       pattern("clock"),
                       readUnits(file),
                       pattern("chance"),
                       pattern("right_hand_side")};
    }();
    return known;
}

} // namespace driftlab::code

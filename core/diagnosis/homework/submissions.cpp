#include "core/diagnosis/homework/submissions.h"

#include "core/base/file_names.h"

#include <QDir>
#include <QRegularExpression>

namespace driftlab {
namespace {

namespace fs = std::filesystem;

/// In the order of their names. A folder that cannot be read has none.
QStringList entriesOf(const QString& folder) {
    QStringList names;
    std::error_code error;
    for (fs::directory_iterator entry(nativePath(folder), error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        names << pathFrom(entry->path().filename());
    }
    names.sort();
    return names;
}

bool isFolder(const QString& path) {
    std::error_code error;
    return fs::is_directory(nativePath(path), error);
}

void addTables(const QString& folder, bool isTop, QStringList& tables) {
    QStringList files;
    for (const QString& name : entriesOf(folder)) {
        const QString path = folder + (folder.endsWith(u'/') ? "" : "/") + name;
        std::error_code error;
        // Hidden things are a tool's, such as `.git` and a Mac's `._table.csv`, unless they are named as
        // tables.
        const bool isHidden = name.startsWith(u'.');
        if (isFolder(path)) {
            if (!isHidden && !fs::is_symlink(nativePath(path), error)) {
                addTables(path, false, tables);
            }
        } else if ((!isHidden || (isNamedAsTable(name) && !name.startsWith("._"))) &&
                   !name.endsWith(".toml", Qt::CaseInsensitive) && !fs::is_other(nativePath(path), error)) {
            files << path;
        }
    }
    // A file of another kind is a row too, unless its folder also has a table: it may be all that a student
    // sent.
    if (!isTop && std::ranges::any_of(files, isNamedAsTable)) {
        files.removeIf(std::not_fn(isNamedAsTable));
    }
    tables << files;
}

} // namespace

QStringList tablesIn(const QStringList& paths) {
    QStringList tables;
    for (const QString& path : paths) {
        QStringList inside;
        if (isFolder(path)) {
            addTables(path, true, inside);
        } else {
            inside << path;
        }
        inside.sort();
        tables << inside;
    }
    tables.removeDuplicates();
    return tables;
}

QStringList filesMeantBy(const QString& path) {
    static const QRegularExpression open(R"([*?\x{FFFD}])");
    if (!path.contains(open) || QFileInfo::exists(path)) {
        return {path};
    }
    // Windows' shells leave `*` and `?` to the program.
    QStringList found{QString()};
    for (const QString& part : QDir::fromNativeSeparators(path).split(u'/')) {
        const QRegularExpression pattern = QRegularExpression::fromWildcard(part, Qt::CaseInsensitive);
        QStringList longer;
        for (const QString& folder : found) {
            for (const QString& name : part.contains(open) ? entriesOf(folder + u'.') : QStringList(part)) {
                // Qt reads an argument as UTF-8, with U+FFFD for each byte that is not.
                const QString garbled =
                    readablePath(name) == name ? name : QString::fromStdString(nativePath(name).string());
                if (name == part || garbled == part ||
                    (!name.startsWith(u'.') && readablePath(name).contains(pattern))) {
                    longer << folder + name + u'/';
                }
            }
        }
        found = longer;
    }
    for (QString& each : found) {
        each.chop(1);
    }
    return found.isEmpty() ? QStringList(path) : found;
}

bool isNamedAsTable(const QString& path) {
    return QStringList{"csv", "tsv", "txt", "dat", "out", "log"}.contains(QFileInfo(path).suffix(),
                                                                          Qt::CaseInsensitive) &&
           !path.contains(".toml.", Qt::CaseInsensitive);
}

QString studentOf(const QString& path) {
    // Such as `Ana Ruiz_1234_assignsubmission_file_`, which is a folder or the start of a file's name.
    static const QRegularExpression moodle(R"(^(.+)_\d+_assignsubmission_)");
    // Such as `ruizana_LATE_1234_56789_orbit.csv`, or a folder unpacked from an archive of that name.
    static const QRegularExpression canvas(R"(^(\D+?)_(?:LATE_|late_)?\d+_\d{3,}_.)");
    const QStringList parts = QDir::fromNativeSeparators(readablePath(path)).split(u'/');
    for (const QRegularExpression* pattern : {&moodle, &canvas}) {
        for (const QString& part : parts) {
            if (const QRegularExpressionMatch match = pattern->match(part); match.hasMatch()) {
                return match.captured(1);
            }
        }
    }
    const QString own = QFileInfo(parts.back()).completeBaseName();
    return own.isEmpty() ? parts.back() : own;
}

} // namespace driftlab

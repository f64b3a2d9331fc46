#include "app/workbench/settings.h"

#include "app/look/language.h"
#include "core/base/errors.h"
#include "core/base/output_file.h"

#include <QDir>
#include <QFileInfo>
#include <QSettings>
#include <QTemporaryDir>

namespace driftlab {
namespace {

constexpr qsizetype mostRecentFiles = 8;
constexpr qint64 largestFile = 1 << 20;

constexpr auto exportKeys = std::to_array<std::pair<const char*, QString ExportChoices::*>>(
    {{"export/part", &ExportChoices::part},
     {"export/format", &ExportChoices::format},
     {"export/style", &ExportChoices::style},
     {"export/screen_size", &ExportChoices::screenSize},
     {"export/paper_size", &ExportChoices::paperSize},
     {"export/folder", &ExportChoices::folder}});

template <typename Number>
Number within(const QVariant& stored, Number least, Number most, Number usual) {
    const double value = stored.toDouble();
    return value >= least && value <= most ? static_cast<Number>(value) : usual;
}

} // namespace

Settings::Settings(QString path) : path_(std::move(path)) {
    if (QFileInfo(path_).size() > largestFile) {
        QFile::remove(path_);
    }
    if (path_.isEmpty()) {
        return;
    }
    const QSettings file(path_, QSettings::IniFormat);
    theme = static_cast<Theme>(std::max<qsizetype>(themeIds().indexOf(file.value("theme").toString()), 0));
    language = file.value("language").toString();
    if (std::ranges::count(languages(), language, &Language::code) == 0) {
        language.clear();
    }
    hasStartedLesson = file.value("has_started_lesson").toString() == u"true";
    recentFiles = file.value("recent_files").toStringList().mid(0, mostRecentFiles);
    recentFiles.removeIf([](const QString& recent) { return !QFileInfo(recent).isAbsolute(); });
    geometry = QByteArray::fromHex(file.value("geometry").toByteArray());
    zoom = within(file.value("zoom"), leastZoom, mostZoom, zoom);
    showsParameters = file.value("shows_parameters").toString() != u"false";
    showsMore = file.value("shows_more").toString() == u"true";
    paneShare = within(file.value("pane_share"), 25, 85, paneShare);
    for (const auto& [key, member] : exportKeys) {
        lastExport.*member = file.value(key, lastExport.*member).toString();
    }
}

void Settings::save() const {
    if (path_.isEmpty()) {
        return;
    }
    // On a full disk QSettings commits an empty file and reports success, so it only makes the text.
    const QTemporaryDir scratch;
    QFile text(scratch.filePath("settings.ini"));
    QSettings file(text.fileName(), QSettings::IniFormat);
    file.setValue("theme", themeIds().at(static_cast<int>(theme)));
    file.setValue("language", language);
    file.setValue("has_started_lesson", hasStartedLesson);
    file.setValue("recent_files", recentFiles);
    file.setValue("geometry", QString::fromLatin1(geometry.toHex()));
    file.setValue("zoom", zoom);
    file.setValue("shows_parameters", showsParameters);
    file.setValue("shows_more", showsMore);
    file.setValue("pane_share", paneShare);
    for (const auto& [key, member] : exportKeys) {
        file.setValue(key, lastExport.*member);
    }
    file.sync();
    const QByteArray bytes = text.open(QIODevice::ReadOnly) ? text.readAll() : QByteArray();
    try {
        if (bytes.endsWith('\n') && QDir().mkpath(QFileInfo(path_).path())) {
            writeFile(path_, bytes);
        }
    } catch (const OutputError&) {
        return;
    }
}

void Settings::addRecentFile(const QString& path) {
    if (!path.startsWith(u':')) {
        const QString absolute = QFileInfo(path).absoluteFilePath();
        recentFiles.removeAll(absolute);
        recentFiles = (QStringList(absolute) + recentFiles).mid(0, mostRecentFiles);
        save();
    }
}

} // namespace driftlab

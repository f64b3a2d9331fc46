#pragma once

#include "app/look/theme.h"

#include <QObject>

namespace driftlab {

/// What was last chosen in the export dialog. One that no longer fits is passed over there.
struct ExportChoices {
    QString part;
    QString format;
    QString style;
    QString screenSize = "1280 × 720";
    QString paperSize = "8.6 × 6 cm";
    QString folder;
};

/// What lasts from one start to the next. A value that is missing or damaged in the file keeps its default.
class Settings : public QObject {
    Q_OBJECT

public:
    static constexpr double leastZoom = 0.75;
    static constexpr double mostZoom = 2;

    /// With an empty path, nothing is read or kept.
    explicit Settings(QString path = {});

    /// A failure is passed over: nothing here is the user's work.
    void save() const;
    void addRecentFile(const QString& path);

    Theme theme = Theme::Light;
    QString language; ///< Empty follows the system.
    bool hasStartedLesson = false;
    QStringList recentFiles;
    QByteArray geometry;
    ExportChoices lastExport;
    double zoom = 1;
    bool showsParameters = true;
    bool showsMore = false; ///< All the controls, and not only those that a newcomer needs.
    int paneShare = 62;     ///< Of 100, that one row of panes has above the charts.

Q_SIGNALS:
    /// The theme or the language was chosen.
    void appearanceChanged();

private:
    QString path_;
};

} // namespace driftlab

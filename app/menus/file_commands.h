#pragma once

#include "app/dialogs/thumbnails.h"
#include "app/workbench/settings.h"
#include "app/workbench/workbench.h"

class QMenu;

namespace driftlab {

/// Opening and saving, with their menus and dialogs. No edit is dropped without asking.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(QWidget& window, Workbench& workbench, Settings& settings);

    void addOpenAndSave(QMenu& menu);

    QAction* addGallery(QMenu& menu);
    /// A stock lesson or example.
    void openStock(const QString& path);

    /// A scene, a lesson or a picture; or by its ending, a table to check.
    void open(const QString& path);
    bool saveLesson(bool asksWhere);

    /// Whether the open scene and lesson may go: they are saved, or the user has said so.
    bool mayDiscard();
    bool mayDiscardLesson();

Q_SIGNALS:
    void reported(const QString& message);

private:
    void chooseAndOpen();
    void listRecentFiles(QMenu& menu);
    bool saveScene(bool asksWhere);
    /// Empty if the user chooses none. It never offers to write over what an editor has saved meanwhile.
    QString whereToSave(const FollowedFile& file, bool asksWhere, const QString& title,
                        const QString& newName);
    bool saveWith(const std::function<void(const QString&)>& write, const QString& path);
    bool askToSave(const QString& name, const std::function<bool()>& save);

    QWidget& window_;
    Workbench& workbench_;
    Settings& settings_;
    Thumbnails* thumbnails_;
};

/// Empty if the user chooses none.
QString chooseFileToWrite(QWidget& window, const QString& title, const QString& suggestion);

} // namespace driftlab

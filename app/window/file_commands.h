#pragma once

#include "app/editing/document.h"

class QMainWindow;

namespace driftlab {

/// Opening and saving, with their menus and dialogs. No edit is dropped without asking.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(QMainWindow& window, Document& document);

    void addFileMenu();
    void addExamplesMenu();

    /// A scene; or by its ending, a recording to check.
    void open(const QString& path);

    /// Whether the open scene may go: it is saved, or the user has said so.
    bool mayDiscard();

Q_SIGNALS:
    void failed(const QString& reason);
    /// An empty path asks for the recording to be put away.
    void recordingChosen(const QString& path);

private:
    void chooseAndOpen();
    bool save();
    bool saveAs();
    bool saveTo(const QString& path);

    QMainWindow& window_;
    Document& document_;
};

} // namespace driftlab

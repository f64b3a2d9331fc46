#pragma once

#include <QDialog>
#include <QPointer>

class QMainWindow;
class QMenu;
class QTreeWidget;

namespace driftlab {

/// Every command of a window's menus, with its keys. Typing narrows the list, and Enter runs the chosen one.
class CommandList : public QDialog {
    Q_OBJECT

public:
    explicit CommandList(QMainWindow& window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addCommandsOf(QMenu& menu, const QString& path);
    void narrow(const QString& words);
    void runChosen();

    QTreeWidget* list_;
    QList<QPointer<QAction>> commands_; ///< One for each row.
};

} // namespace driftlab

#pragma once

#include <QAction>
#include <QMenu>
#include <QToolBar>

namespace driftlab {

/// Adds a command to a menu. Its keys work throughout the window, also while the menu bar is hidden.
QAction* addCommand(QMenu& menu, QWidget& window, const QString& text, const QList<QKeySequence>& keys,
                    std::function<void()> run);

/// A command with a tick, which turns something on or off.
QAction* addSwitch(QMenu& menu, QWidget& window, const QString& text, const QList<QKeySequence>& keys,
                   std::function<bool()> isOn, std::function<void(bool)> turn);

/// One of a group, of which one is ticked.
void addChoice(QMenu& menu, QActionGroup& group, const QString& text, std::function<void()> choose,
               std::function<bool()> isChosen);

/// A button for a command. Hiding the result hides the button, and leaves the command in its menu and on its
/// keys.
QAction* addButtonFor(QToolBar& bar, QAction* command);

/// A menu item's name without the mark on its letter.
QString plainName(QString itemText);

/// A user's text for a menu, in which `&` and a tab have meanings of their own.
QString menuText(QString text);

/// Lets a control that has the focus keep the keys that work it, which otherwise drive playback.
void letFocusedControlsKeepArrows(QWidget& window);

} // namespace driftlab

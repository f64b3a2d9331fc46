#pragma once

#include <QAction>
#include <QMenu>

namespace driftlab {

/// Adds a command to a menu. Its keys work throughout the window, also while the menu bar is hidden.
QAction* addCommand(QMenu& menu, QWidget& window, const QString& text, const QList<QKeySequence>& keys,
                    std::function<void()> run);

/// Lets a slider, list or spin box that has the focus keep the arrow keys, which otherwise drive playback.
void letFocusedControlsKeepArrows(QWidget& window);

} // namespace driftlab

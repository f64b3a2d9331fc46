#pragma once

#include <QKeySequence>

namespace driftlab {

/// Whether a Mac laptop has these keys without fn, and macOS leaves them to the program. Qt's Ctrl is Command
/// there.
bool isAtHandOnMac(const QKeySequence& keys);

/// The same keys, with the one to show in menus and hints first.
QList<QKeySequence> inOrderOfPlatform(QList<QKeySequence> keys);

/// "Alt+", or on a Mac "⌥".
QString altText();

} // namespace driftlab

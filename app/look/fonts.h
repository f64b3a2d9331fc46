#pragma once

#include <QFont>

namespace driftlab {

/// The desktop's own type, with kanji in their Japanese forms if `language` is "ja".
QFont interfaceFont(const QString& language);

/// A monospaced face that is installed, in no particular size.
QFont monospacedFont();

} // namespace driftlab

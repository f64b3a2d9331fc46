#pragma once

#include <QColor>
#include <QStringList>

#include <cstdint>

namespace driftlab {

enum class Theme : std::uint8_t { Light, Dark, HighContrast };

/// As settings and the command line spell them, in the order of the enumeration.
QStringList themeIds();

/// Sets the colours below, and the application's style and palette. Widgets that exist keep what they have
/// already taken from them.
void applyTheme(Theme theme = Theme::Light);

/// Those of the theme. Only the GUI thread uses them.
namespace colours {
inline QColor paper;
inline QColor desk;
inline QColor ink;
inline QColor muted;
inline QColor hairline;
inline QColor grid;
inline QColor ghost;
inline QColor accent;
inline QColor caution;
constexpr QColor star(0xf2, 0xb7, 0x2a);
} // namespace colours

/// How much thicker than usual the theme draws lines.
double lineWeight();

/// The colour that a pane keeps everywhere, from a set that stays distinct under colour blindness.
QColor paneColour(std::size_t pane);

/// The same, far enough from the paper for text.
QColor paneTextColour(std::size_t pane);

QColor faded(QColor colour, double opacity);
QColor mixed(const QColor& from, const QColor& to, double fraction);

} // namespace driftlab

#pragma once

#include <QColor>
#include <QStringList>

#include <QScopeGuard>
#include <cstdint>
#include <functional>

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
inline QColor right; ///< This and the next are legible as text.
inline QColor wrong;
constexpr QColor star(0xf2, 0xb7, 0x2a);
} // namespace colours

/// While it lasts, those are the colours for paper, whatever the theme. No widget may paint meanwhile.
class PrintColours {
public:
    PrintColours();

private:
    QScopeGuard<std::function<void()>> restore_;
};

/// Whether each pane needs a dash of its own, since colour may be lost.
bool dashesPanes();

/// How much thicker than usual the theme draws lines.
double lineWeight();

/// The colours of methods, as their files name them. The first eight stay distinct under colour blindness.
QStringList paletteNames();
QColor paletteColour(std::size_t index);
/// One of those, far enough from the paper for text.
QColor legible(const QColor& colour);

QColor faded(QColor colour, double opacity);
QColor mixed(const QColor& from, const QColor& to, double fraction);

} // namespace driftlab

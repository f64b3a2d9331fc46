#include "app/look/fonts.h"

#include <QApplication>
#include <QFontDatabase>
#include <QFontInfo>

namespace driftlab {
namespace {

/// Qt's own choices on Windows are Courier New for code, which is too thin to project, and for the rest a
/// face that depends on the system's language. Elsewhere they are those of the desktop.
#ifdef Q_OS_WIN
constexpr bool followsDesktop = false;
#else
constexpr bool followsDesktop = true;
#endif

/// A list of the first that is installed, or an empty one.
QStringList firstInstalled(QStringList families) {
    families.removeIf([](const QString& family) { return !QFontDatabase::hasFamily(family); });
    return families.mid(0, 1);
}

QFont withFamily(QFont desktop, const QStringList& otherwise) {
    if (const QStringList family = firstInstalled(otherwise); !followsDesktop && !family.isEmpty()) {
        desktop.setFamilies(family);
    }
    return desktop;
}

} // namespace

QFont interfaceFont(const QString& language) {
    static const QFont usual = withFamily(QApplication::font(), {"Segoe UI", "DejaVu Sans", "Arial"});
    QFont font = usual;
    if (language == u"ja") {
        // Left to itself, Qt may draw kanji in their Chinese forms.
        const QStringList ofPlatforms{"Yu Gothic UI", "Meiryo UI", "Hiragino Sans", "Noto Sans CJK JP"};
        font.setFamilies(QStringList(QFontInfo(usual).family()) +
                         firstInstalled(ofPlatforms + QFontDatabase::families(QFontDatabase::Japanese)));
    }
    return font;
}

QFont monospacedFont() {
    static const QFont code = [] {
        QFont font = withFamily(QFontDatabase::systemFont(QFontDatabase::FixedFont),
                                {"Consolas", "Cascadia Mono", "DejaVu Sans Mono", "Courier New"});
        font.setStyleHint(QFont::Monospace);
        return font;
    }();
    return code;
}

} // namespace driftlab

#include "app/look/language.h"

#include "core/base/text_file.h"

#include "app/look/fonts.h"
#include <QApplication>
#include <QFileInfo>
#include <QTranslator>

namespace driftlab {
namespace {

void install(const QString& name) {
    auto* translator = new QTranslator(qApp);
    translator->setObjectName("language");
    if (translator->load(name, ":/i18n")) {
        QCoreApplication::installTranslator(translator);
    }
}

} // namespace

std::vector<Language> languages() {
    std::vector<Language> found{{"en", "English"}};
    for (const QString& path : filesIn(":/i18n", "driftlab_*.qm")) {
        const QString code = QFileInfo(path).baseName().section(u'_', 1);
        // Qt's name for Spanish includes the country.
        QString name = QLocale(code).nativeLanguageName().section(u' ', 0, 0);
        found.push_back({code, name.replace(0, 1, name.left(1).toUpper())});
    }
    return found;
}

QString languageFor(const QLocale& locale) {
    for (const QString& wanted : locale.uiLanguages()) {
        if (const QString code = wanted.section(u'-', 0, 0);
            std::ranges::count(languages(), code, &Language::code) > 0) {
            return code;
        }
    }
    return "en";
}

void applyLanguage(const QString& code) {
    const QString system = languageFor(QLocale::system());
    const QString chosen = code.isEmpty() ? system : code;
    qDeleteAll(qApp->findChildren<QTranslator*>("language"));
    if (chosen != u"en") {
        install("qtbase_" + chosen);
        install("driftlab_" + chosen);
    }
    QLocale::setDefault(chosen == system ? QLocale::system() : QLocale(chosen));
    QApplication::setFont(interfaceFont(chosen));
}

} // namespace driftlab

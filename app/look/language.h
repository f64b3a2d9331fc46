#pragma once

#include <QLocale>

namespace driftlab {

struct Language {
    QString code;
    QString name; ///< In the language itself.
};

/// English, and those in resources/translations.
std::vector<Language> languages();

/// The first of a locale's languages that there is, or English.
QString languageFor(const QLocale& locale);

/// Translates all text that is made from now on, and sets whether number fields also take a decimal comma. An
/// empty code follows the system.
void applyLanguage(const QString& code);

} // namespace driftlab

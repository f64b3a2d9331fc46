#include "core/diagnosis/code/syntax/language.h"

#include "core/base/errors.h"
#include "core/base/text_file.h"
#include "core/base/toml_table.h"
#include "core/base/words.h"

#include <QFileInfo>

namespace driftlab::code {
namespace {

Language readLanguage(const TomlTable& table) {
    static const QStringList traits{"whole-division",  "whole-abs",      "types-first",
                                    "macros",          "copies-objects", "copies-arrays",
                                    "copies-vectors",  "methods-change", "passes-variables",
                                    "assigns-locally", "implicit-this",  "floored-modulo"};
    const auto list = [&](const QString& key) { return table.texts(key).value_or(QStringList()); };
    Language language{.id = table.requiredText("id"),
                      .name = table.requiredText("name"),
                      .aliases = list("aliases"),
                      .endings = list("endings"),
                      .syntax = table.choice("syntax", {"braces", "indents", "matlab", "fortran"},
                                             Language::Syntax::NotRead),
                      .power = table.text("power").value_or(QString()),
                      .copy = table.text("copy").value_or(QString()),
                      .synonyms = list("synonyms"),
                      .redraws = list("redraws"),
                      .printsTable = table.text("prints_table").value_or(QString())};
    for (const QString& trait : list("traits")) {
        Q_ASSERT(traits.contains(trait));
        language.traits.set(traits.indexOf(trait));
    }
    for (const QString& sign : list("signs")) {
        language.signs.emplace_back(sign, QRegularExpression::MultilineOption);
        Q_ASSERT(language.signs.back().isValid());
    }
    for (const QString& entry : list("libraries")) {
        language.libraries.emplace_back(entry.section(u' ', 0, 0), entry.section(u' ', 1));
    }
    return language;
}

} // namespace

const std::vector<Language>& languages() {
    static const std::vector<Language> all = [] {
        const QString path = ":/resources/code/languages.toml";
        std::vector<Language> read;
        std::ranges::transform(TomlTable::parse(readTextFile(path).text, path).tables("language"),
                               std::back_inserter(read), readLanguage);
        return read;
    }();
    return all;
}

const Language& languageNamed(const QString& name) {
    QStringList ids;
    for (const Language& language : languages()) {
        if (language.id == name.toLower() || language.aliases.contains(name.toLower())) {
            return language;
        }
        ids << language.id;
    }
    throw InputError(unknownWordMessage(name, ids));
}

const Language* languageOfFile(const QString& path) {
    // A capital C is an ending of C++, which ROOT's users write.
    const QString ending = path.endsWith(".C") ? "cpp" : QFileInfo(path).suffix().toLower();
    const auto found = std::ranges::find_if(
        languages(), [&](const Language& language) { return language.endings.contains(ending); });
    return found == languages().end() ? nullptr : &*found;
}

const Language& languageOfText(const QString& text) {
    std::vector<std::ptrdiff_t> counts;
    for (const Language& language : languages()) {
        counts.push_back(std::ranges::count_if(
            language.signs, [&](const QRegularExpression& sign) { return text.contains(sign); }));
    }
    return languages()[std::ranges::max_element(counts) - counts.begin()];
}

} // namespace driftlab::code

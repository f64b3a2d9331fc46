#pragma once

#include <QRegularExpression>
#include <QStringList>

#include <bitset>
#include <cstdint>
#include <vector>

namespace driftlab::code {

/// A programming language, read from resources/code/languages.toml, which explains the traits.
struct Language {
    enum class Syntax : std::uint8_t { Braces, Indents, Matlab, Fortran, NotRead };
    enum class Trait : std::uint8_t {
        WholeDivision,
        WholeAbs,
        TypesFirst,
        Macros,
        CopiesObjects,
        CopiesArrays,
        CopiesVectors,
        MethodsChange,
        PassesVariables,
        AssignsLocally,
        ImplicitThis,
        FlooredModulo,
    };

    QString id;
    QString name;
    QStringList aliases;
    QStringList endings;
    Syntax syntax = Syntax::NotRead;
    std::bitset<16> traits;
    std::vector<QRegularExpression> signs;
    std::vector<std::pair<QString, QRegularExpression>>
        libraries;        ///< Each with what shows that a text uses it.
    QString power;        ///< %1 to the power %2.
    QString copy;         ///< A copy of the vector %1; empty if vectors are values.
    QStringList synonyms; ///< Each is a name, a space and the name that it is read as.
    QStringList redraws;  ///< Its engine's functions that only ask for a new picture.
    QString printsTable;  ///< For a language that is not read: the lines that print a heading and a row.

    [[nodiscard]] bool has(Trait trait) const { return traits[static_cast<std::size_t>(trait)]; }
    /// The number of an array's first element.
    [[nodiscard]] int firstIndex() const {
        return syntax == Syntax::Matlab || syntax == Syntax::Fortran ? 1 : 0;
    }
};

const std::vector<Language>& languages();

/// By its id or an alias, in any letter case. Throws InputError.
const Language& languageNamed(const QString& name);
/// Null if the ending belongs to none.
const Language* languageOfFile(const QString& path);
const Language& languageOfText(const QString& text);

} // namespace driftlab::code

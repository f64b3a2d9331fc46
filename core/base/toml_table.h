#pragma once

#include <QStringList>

#include <memory>
#include <optional>
#include <variant>
#include <vector>

namespace driftlab {

/// A table of a TOML file, read strictly. A missing key gives nothing; a wrong one throws an InputError
/// that starts with the file and line.
class TomlTable {
public:
    static TomlTable parse(const QString& text, const QString& fileName);

    [[nodiscard]] QStringList keys() const; ///< In the order of the file.
    [[nodiscard]] bool has(const QString& key) const;
    [[nodiscard]] bool hasTable(const QString& key) const;
    void allowOnly(const QStringList& known) const;

    [[nodiscard]] std::optional<QString> text(const QString& key) const;
    [[nodiscard]] std::optional<QStringList> texts(const QString& key) const; ///< `"a"` is `["a"]`.
    [[nodiscard]] std::optional<bool> flag(const QString& key) const;
    [[nodiscard]] std::optional<double> number(const QString& key) const; ///< Always finite.
    [[nodiscard]] std::optional<qint64> wholeNumber(const QString& key, qint64 least, qint64 most) const;
    [[nodiscard]] std::optional<std::vector<double>> numbers(const QString& key) const; ///< `1` is `[1]`.
    [[nodiscard]] std::vector<std::variant<double, QString>> numbersOrTexts(const QString& key) const;
    [[nodiscard]] std::optional<TomlTable> table(const QString& key) const;
    [[nodiscard]] std::vector<TomlTable> tables(const QString& key) const;

    /// One of `choices`, however its letter case and word breaks were typed.
    [[nodiscard]] std::optional<QString> choice(const QString& key, const QStringList& choices) const;
    /// The enumerator whose place in `ids` the key's choice has.
    template <typename Enum>
    [[nodiscard]] Enum choice(const QString& key, const QStringList& ids, Enum otherwise) const {
        const std::optional<QString> id = choice(key, ids);
        return id ? static_cast<Enum>(ids.indexOf(*id)) : otherwise;
    }
    [[nodiscard]] QString requiredText(const QString& key) const;

    /// Throws at the line of `key`, or of the table itself when it has no such key.
    [[noreturn]] void fail(const QString& key, const QString& message) const;

private:
    struct Node;
    explicit TomlTable(std::shared_ptr<const Node> node) : node_(std::move(node)) {}
    std::shared_ptr<const Node> node_;
};

/// `text` as a TOML string, with its quotes.
QString tomlString(const QString& text);

/// The same for an array of them.
QString tomlStrings(const QStringList& texts);

} // namespace driftlab

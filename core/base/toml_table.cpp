#include "core/base/toml_table.h"

#include "core/base/errors.h"
#include "core/base/numbers.h"
#include "core/base/text_file.h"
#include "core/base/words.h"

#include <QRegularExpression>
#include <toml++/toml.h>

#include <cmath>
#include <sstream>

namespace driftlab {

struct TomlTable::Node {
    QString fileName;
    std::shared_ptr<const toml::table> root; ///< Keeps `table` alive.
    const toml::table* table = nullptr;
    QString heading; ///< As it is written in brackets. The root has none.

    [[nodiscard]] const toml::node* find(const QString& key) const { return table->get(key.toStdString()); }
    [[nodiscard]] QString headingOf(const QString& key) const {
        return heading.isEmpty() ? key : heading + u'.' + key;
    }
    [[nodiscard]] std::shared_ptr<const Node> child(const QString& key, const toml::table* inner) const {
        return std::make_shared<const Node>(Node{fileName, root, inner, headingOf(key)});
    }
};

namespace {

InputError errorAt(const QString& fileName, qint64 line, const QString& message) {
    return InputError(
        QStringLiteral("%1:%2: %3").arg(fileName, QString::number(std::max<qint64>(line, 1)), message));
}

QString decimalCommaAdvice() {
    return Tr::tr("this looks like a decimal comma; write numbers with a point, as in 0.5");
}

/// Empty unless the text holds one number over another.
QString fractionAdvice(const QString& text) {
    static const QRegularExpression fraction(R"(([-+]?\d+(?:\.\d+)?)\s*/\s*(\d+(?:\.\d+)?))");
    const QRegularExpressionMatch match = fraction.match(text);
    const double value = match.captured(1).toDouble() / match.captured(2).toDouble();
    return std::isfinite(value) ? Tr::tr("a file cannot hold the fraction %1; write %2")
                                      .arg(match.captured(), exactText(value))
                                : QString();
}

/// What a person most likely did on a line that is not TOML.
QString explainSyntaxError(const QString& line, const QString& parserMessage) {
    static const QRegularExpression decimalComma(R"(^[^="'#]*=\s*[-+]?\d+,\d)");
    static const QRegularExpression barePoint(R"(^[^"'#]*[=,\[]\s*[-+]?(\.\d|\d+\.(\D|$)))");
    static const QRegularExpression bareWord(R"(^[^="'#]*=\s*[A-Za-z])");
    static const QRegularExpression typographic(QStringLiteral("^[^#]*[“”‘’−–\u00a0]"));
    static const QRegularExpression arithmetic(R"(^[^"'#]*[=,\[]\s*[-+]?[\d.]+\s*[*^])");
    static const QRegularExpression singleHeading(R"(^\s*\[(pane|system\.(body|link|group|wall))\])");
    if (parserMessage.contains("escape sequence") || parserMessage.contains("unicode scalar")) {
        return Tr::tr(
            "between double quotes a backslash has a meaning of its own; put this text in single quotes");
    }
    if (line.contains(decimalComma)) {
        return decimalCommaAdvice();
    }
    if (const QString advice = fractionAdvice(line.section(u'#', 0, 0).section(u'=', 1)); !advice.isEmpty()) {
        return advice;
    }
    if (line.contains(barePoint)) {
        return Tr::tr("a number needs a digit on both sides of its point, as in 0.5 or 1.0");
    }
    if (line.contains(arithmetic)) {
        return Tr::tr("a file holds numbers, and not formulas for them; write the value");
    }
    if (line.contains(singleHeading) && parserMessage.contains("redefine")) {
        return Tr::tr("this heading was used before; one that repeats needs double brackets, as in [[pane]]");
    }
    if (line.contains(typographic)) {
        return Tr::tr("this line has a curly quote, dash or space from a word processor; retype it plainly");
    }
    if (line.contains(bareWord) && parserMessage.contains("Error while parsing") &&
        !parserMessage.contains("redefine")) {
        return Tr::tr("text must stand in quotes, as in kind = \"spring\"");
    }
    return Tr::tr("not valid TOML: %1").arg(parserMessage);
}

/// toml++ recurses once for each part of a dotted key, and bounds only the nesting of values.
void refuseDeepKeys(const QString& text, const QString& fileName) {
    static const QRegularExpression deepKey(
        R"((?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){64})");
    if (const auto match = deepKey.match(text); match.hasMatch()) {
        throw errorAt(fileName, text.left(match.capturedStart()).count(u'\n') + 1,
                      Tr::tr("nesting is deeper than the limit of 64"));
    }
}

double finiteNumber(const TomlTable& table, const QString& key, const toml::node& node) {
    if (const auto* whole = node.as_integer()) {
        return static_cast<double>(whole->get());
    }
    if (const auto* real = node.as_floating_point()) {
        if (!std::isfinite(real->get())) {
            table.fail(key,
                       Tr::tr("%1 must be a finite number, not %2").arg(quoted(key), exactText(real->get())));
        }
        return real->get();
    }
    static const QRegularExpression decimalComma(R"(^\s*[-+]?\d+,\d+\s*$)");
    if (QString::fromStdString(node.value_or(std::string())).contains(decimalComma)) {
        table.fail(key, quoted(key) + ": " + decimalCommaAdvice());
    }
    if (const QString advice = fractionAdvice(QString::fromStdString(node.value_or(std::string())));
        !advice.isEmpty()) {
        table.fail(key, advice);
    }
    table.fail(key, (node.is_string() ? Tr::tr("%1 must be a number, without quotes")
                                      : Tr::tr("%1 must be a number"))
                        .arg(quoted(key)));
}

} // namespace

TomlTable TomlTable::parse(const QString& text, const QString& fileName) {
    // An edit is read before it is made, so this also refuses one after which the file could not be opened.
    const std::string bytes = text.toStdString();
    if (std::ssize(bytes) > documentLimitMiB << 20) {
        throw InputError(Tr::tr("%1: the file is larger than the limit of %2 MiB")
                             .arg(fileName, QString::number(documentLimitMiB)));
    }
    refuseDeepKeys(text, fileName);
    try {
        auto root = std::make_shared<const toml::table>(toml::parse(bytes));
        return TomlTable(std::make_shared<const Node>(Node{fileName, root, root.get()}));
    } catch (const toml::parse_error& error) {
        const qsizetype line = error.source().begin.line;
        throw errorAt(
            fileName, line,
            explainSyntaxError(text.section(u'\n', line - 1, line - 1), QString::fromUtf8(error.what())));
    }
}

QStringList TomlTable::keys() const {
    std::vector<std::pair<toml::source_position, QString>> placed;
    for (const auto& [key, value] : *node_->table) {
        placed.emplace_back(value.source().begin, QString::fromStdString(std::string(key.str())));
    }
    std::stable_sort(placed.begin(), placed.end(),
                     [](const auto& a, const auto& b) { return a.first < b.first; });
    QStringList names;
    for (const auto& entry : placed) {
        names << entry.second;
    }
    return names;
}

bool TomlTable::has(const QString& key) const {
    return node_->find(key) != nullptr;
}

bool TomlTable::hasTable(const QString& key) const {
    return has(key) && node_->find(key)->is_table();
}

void TomlTable::allowOnly(const QStringList& known) const {
    for (const QString& key : keys()) {
        if (!known.contains(key)) {
            QString message = Tr::tr("the key %1").arg(unknownWordMessage(key, known));
            if (nearestWord(key, known).isEmpty() && !known.isEmpty()) {
                message += u' ' + Tr::tr("The keys here are %1.").arg(u'`' + known.join("`, `") + u'`');
            }
            fail(key, message);
        }
    }
}

std::optional<QString> TomlTable::text(const QString& key) const {
    const toml::node* node = node_->find(key);
    if (node == nullptr) {
        return std::nullopt;
    }
    if (!node->is_string()) {
        fail(key, Tr::tr("%1 must be text in quotes").arg(quoted(key)));
    }
    return QString::fromStdString(node->as_string()->get());
}

std::optional<QStringList> TomlTable::texts(const QString& key) const {
    if (!has(key) || !node_->find(key)->is_array()) {
        return has(key) ? std::optional(QStringList{*text(key)}) : std::nullopt;
    }
    QStringList values;
    for (const toml::node& element : *node_->find(key)->as_array()) {
        if (!element.is_string()) {
            fail(key, Tr::tr("%1 must be text in quotes").arg(quoted(key)));
        }
        values << QString::fromStdString(element.as_string()->get());
    }
    return values;
}

std::optional<bool> TomlTable::flag(const QString& key) const {
    const toml::node* node = node_->find(key);
    if (node == nullptr) {
        return std::nullopt;
    }
    if (!node->is_boolean()) {
        fail(key, Tr::tr("%1 must be true or false").arg(quoted(key)));
    }
    return node->as_boolean()->get();
}

std::optional<double> TomlTable::number(const QString& key) const {
    const toml::node* node = node_->find(key);
    if (node == nullptr) {
        return std::nullopt;
    }
    return finiteNumber(*this, key, *node);
}

std::optional<qint64> TomlTable::wholeNumber(const QString& key, qint64 least, qint64 most) const {
    const std::optional<double> value = number(key);
    try {
        return value ? std::optional(driftlab::wholeNumber(key, *value, least, most)) : std::nullopt;
    } catch (const InputError& error) {
        fail(key, error.message());
    }
}

std::optional<std::vector<double>> TomlTable::numbers(const QString& key) const {
    const toml::node* node = node_->find(key);
    if (node == nullptr) {
        return std::nullopt;
    }
    if (!node->is_array()) {
        return std::vector{finiteNumber(*this, key, *node)};
    }
    std::vector<double> values;
    for (const toml::node& element : *node->as_array()) {
        values.push_back(finiteNumber(*this, key, element));
    }
    return values;
}

std::vector<std::variant<double, QString>> TomlTable::numbersOrTexts(const QString& key) const {
    std::vector<std::variant<double, QString>> values;
    const auto add = [&](const toml::node& node) {
        if (node.is_string()) {
            values.emplace_back(QString::fromStdString(node.as_string()->get()));
        } else {
            values.emplace_back(finiteNumber(*this, key, node));
        }
    };
    if (const toml::node* node = node_->find(key); node != nullptr && node->is_array()) {
        for (const toml::node& element : *node->as_array()) {
            add(element);
        }
    } else if (node != nullptr) {
        add(*node);
    }
    return values;
}

std::optional<TomlTable> TomlTable::table(const QString& key) const {
    const toml::node* node = node_->find(key);
    if (node == nullptr) {
        return std::nullopt;
    }
    if (!node->is_table()) {
        fail(key, Tr::tr("%1 must be a table, headed [%2]").arg(quoted(key), node_->headingOf(key)));
    }
    return TomlTable(node_->child(key, node->as_table()));
}

std::vector<TomlTable> TomlTable::tables(const QString& key) const {
    const toml::node* node = node_->find(key);
    std::vector<TomlTable> found;
    if (node == nullptr) {
        return found;
    }
    const toml::array* array = node->as_array();
    if (array == nullptr || (!array->empty() && !array->is_array_of_tables())) {
        fail(key, Tr::tr("each %1 must be headed [[%2]], in double brackets")
                      .arg(quoted(key), node_->headingOf(key)));
    }
    for (const toml::node& element : *array) {
        found.push_back(TomlTable(node_->child(key, element.as_table())));
    }
    return found;
}

std::optional<QString> TomlTable::choice(const QString& key, const QStringList& choices) const {
    const std::optional<QString> typed = text(key);
    if (!typed) {
        return std::nullopt;
    }
    const QString name = canonicalName(*typed);
    if (!choices.contains(name)) {
        fail(key, Tr::tr("the %1 %2 The choices are: %3")
                      .arg(key, unknownWordMessage(*typed, choices), choices.join(", ")));
    }
    return name;
}

QString TomlTable::requiredText(const QString& key) const {
    const std::optional<QString> value = text(key);
    if (!value) {
        fail(key, Tr::tr("%1 is missing").arg(quoted(key)));
    }
    return *value;
}

void TomlTable::fail(const QString& key, const QString& message) const {
    const toml::node* node = node_->find(key);
    throw errorAt(node_->fileName, (node != nullptr ? node : node_->table)->source().begin.line, message);
}

QString tomlString(const QString& text) {
    // Formulas are easier to read with their backslashes single.
    if (text.contains(u'\\') && std::ranges::none_of(text, [](QChar c) {
            return c == u'\'' || c.category() == QChar::Other_Control;
        })) {
        return u'\'' + text + u'\'';
    }
    std::ostringstream out;
    out << toml::toml_formatter(toml::value<std::string>(text.toStdString()),
                                toml::format_flags::allow_multi_line_strings |
                                    toml::format_flags::allow_unicode_strings);
    QString written = QString::fromStdString(out.str());
    // A reader drops a newline that follows the opening quotes, and toml++ writes none to spare.
    return written.startsWith("\"\"\"\n") ? written.insert(3, u'\n') : written;
}

QString tomlStrings(const QStringList& texts) {
    QStringList written;
    std::ranges::transform(texts, std::back_inserter(written), tomlString);
    return u'[' + written.join(", ") + u']';
}

} // namespace driftlab

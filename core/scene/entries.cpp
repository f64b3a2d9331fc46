#include "core/scene/entries.h"

#include "core/base/numbers.h"
#include "core/base/toml_table.h"

namespace driftlab {

QString tomlEntry(const QString& key, const QString& value) {
    return key + " = " + value + u'\n';
}

QString optionalEntry(const QString& key, const QString& text) {
    return text.isEmpty() ? QString() : tomlEntry(key, tomlString(text));
}

QString tomlReal(double value) {
    const QString text = exactText(value);
    return text.contains(u'.') || text.contains(u'e') ? text : text + ".0";
}

QString tomlVector(const Vector& value, int dimension) {
    QStringList components;
    for (int i = 0; i < dimension; ++i) {
        components << tomlReal(value[i]);
    }
    return u'[' + components.join(", ") + u']';
}

QString numbersTable(const QString& table, const std::map<QString, double>& numbers) {
    QString text = numbers.empty() ? QString() : "\n[" + table + "]\n";
    for (const auto& [name, value] : numbers) {
        const bool isBare = std::ranges::all_of(name, [](QChar letter) { return letter.unicode() < 128; });
        text += tomlEntry(isBare ? name : tomlString(name), tomlReal(value));
    }
    return text;
}

} // namespace driftlab

#include "core/scene/key.h"

#include "core/scene/entries.h"

namespace driftlab {

std::optional<double> KeyInfo::valueIn(const TomlTable& table) const {
    if (!table.has(name)) {
        return std::nullopt;
    }
    switch (type) {
    case Type::Whole:
        return static_cast<double>(
            table.wholeNumber(name, static_cast<qint64>(range.least.value()), static_cast<qint64>(range.most))
                .value());
    case Type::Flag: return table.flag(name).value() ? 1 : 0;
    case Type::Choice: return table.choice(name, ids, 0);
    case Type::Real: break;
    }
    return table.number(name);
}

QString KeyInfo::entryOf(double value) const {
    switch (type) {
    case Type::Whole: return tomlEntry(name, QString::number(static_cast<qint64>(value)));
    case Type::Flag: return tomlEntry(name, value != 0 ? "true" : "false");
    case Type::Choice: return tomlEntry(name, tomlString(ids.at(static_cast<qsizetype>(value))));
    case Type::Real: break;
    }
    return tomlEntry(name, tomlReal(value));
}

void KeyInfo::check(double value, SceneError::Place place) const {
    place.key = name;
    if (range.least) {
        checkRange(place, value, *range.least, range.most);
    } else {
        checkNumber(place, value, range.allowed, range.most);
    }
}

} // namespace driftlab

#pragma once

#include "core/base/toml_table.h"
#include "core/scene/scene_check.h"
#include <functional>

namespace driftlab {

/// The values that a key may have.
struct KeyRange {
    Parameter::Allowed allowed = Parameter::Allowed::Any;
    std::optional<double> least;
    double most = largestValue;

    static KeyRange between(double least, double most) { return {Parameter::Allowed::Any, least, most}; }
    static KeyRange positive(double most = largestValue) { return {Parameter::Allowed::Positive, {}, most}; }
    static KeyRange nonNegative() { return {Parameter::Allowed::NonNegative}; }
    static KeyRange ofSeed() { return between(0, std::numeric_limits<std::uint32_t>::max()); }
};

/// A key of a scene file that holds one number, flag or choice. Reading, writing, checking and its row in the
/// window all follow from this.
struct KeyInfo {
    enum class Type : std::uint8_t { Real, Whole, Flag, Choice };

    QString name;
    KeyRange range;
    QString label; ///< In the window. Without one, it has no row.
    QString hint;
    QString zeroText;    ///< What its row shows in place of 0, or of no value.
    QStringList ids;     ///< Of a choice, as files spell them, in the order of its member's values,
    QStringList choices; ///< and as the window shows them. Without these, two choices are a check box.
    std::optional<std::pair<double, double>> slider;
    bool omitsDefault = false; ///< A file leaves it out while it has the value that its member starts with.
    Type type = Type::Real;    ///< Its member sets this.

    /// Nothing if the table lacks the key. Throws InputError.
    [[nodiscard]] std::optional<double> valueIn(const TomlTable& table) const;
    [[nodiscard]] QString entryOf(double value) const;
    /// Throws SceneError.
    void check(double value, SceneError::Place place) const;
};

/// A key, and the member of `Owner` that holds it. Every value passes as a double.
template <typename Owner>
struct Key : KeyInfo {
    template <typename Value>
    Key(Value Owner::* member, KeyInfo info) : KeyInfo(std::move(info)) {
        if constexpr (std::is_same_v<Value, std::optional<double>>) {
            isOptional = true;
            get = [member](const Owner& owner) { return owner.*member; };
            set = [member](Owner& owner, std::optional<double> value) { owner.*member = value; };
        } else {
            using Number = std::conditional_t<std::is_enum_v<Value>, int, Value>;
            if (!ids.isEmpty()) {
                type = Type::Choice;
            } else if (std::is_integral_v<Value>) {
                type = std::is_same_v<Value, bool> ? Type::Flag : Type::Whole;
            }
            get = [member](const Owner& owner) {
                return static_cast<double>(static_cast<Number>(owner.*member));
            };
            set = [member](Owner& owner, std::optional<double> value) {
                owner.*member = static_cast<Value>(static_cast<Number>(value.value()));
            };
        }
    }

    std::function<std::optional<double>(const Owner&)> get;
    std::function<void(Owner&, std::optional<double>)> set;
    bool isOptional = false;
};

template <typename Owner>
using Keys = std::vector<Key<Owner>>;

template <typename Owner>
QStringList namesOf(const Keys<Owner>& keys) {
    QStringList names;
    for (const KeyInfo& key : keys) {
        names << key.name;
    }
    return names;
}

/// A key that the table lacks keeps its value in `owner`. Throws InputError.
template <typename Owner>
Owner readKeys(const Keys<Owner>& keys, const TomlTable& table, Owner owner = {}) {
    for (const Key<Owner>& key : keys) {
        if (const std::optional<double> value = key.valueIn(table)) {
            key.set(owner, value);
        }
    }
    return owner;
}

template <typename Owner>
QString writeKeys(const Keys<Owner>& keys, const Owner& owner) {
    QString text;
    for (const Key<Owner>& key : keys) {
        if (const std::optional<double> value = key.get(owner);
            value && !(key.omitsDefault && value == key.get(Owner()))) {
            text += key.entryOf(*value);
        }
    }
    return text;
}

/// `place` is that of the table. Throws SceneError.
template <typename Owner>
void checkKeys(const Keys<Owner>& keys, const Owner& owner, const SceneError::Place& place) {
    for (const Key<Owner>& key : keys) {
        if (const std::optional<double> value = key.get(owner)) {
            key.check(*value, place);
        }
    }
}

} // namespace driftlab

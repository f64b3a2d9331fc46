#pragma once

#include "app/editing/parameter_row.h"
#include "core/scene/key.h"

#include <QBoxLayout>

namespace driftlab {

/// The control that suits a key, with its hint.
QWidget* makeRow(Document& document, const KeyInfo& key, Setting setting);

/// `ownerIn` finds the key's table in a scene, whether that is constant or not. It gives null once the table
/// has gone, which rows outlast by a moment.
template <typename Owner, typename Find>
Setting settingOf(const Key<Owner>& key, Find ownerIn) {
    return {key.name, key.label,
            [key, ownerIn](const Scene& scene) {
                const Owner* owner = ownerIn(scene);
                return owner != nullptr ? key.get(*owner).value_or(0) : 0;
            },
            [key, ownerIn](Scene& scene, double value) {
                if (key.type == KeyInfo::Type::Whole) {
                    wholeNumber(key.name, value, static_cast<qint64>(key.range.least.value()),
                                static_cast<qint64>(key.range.most));
                }
                if (Owner* owner = ownerIn(scene)) {
                    key.set(*owner, key.isOptional && value == 0 ? std::nullopt : std::optional(value));
                }
            },
            key.zeroText};
}

/// A row for each key that has a label, but for those that do not apply.
template <typename Owner, typename Find>
void addKeyRows(QVBoxLayout& column, Document& document, const Keys<Owner>& keys, Find ownerIn,
                const QStringList& leftOut = {}) {
    for (const Key<Owner>& key : keys) {
        if (!key.label.isEmpty() && !leftOut.contains(key.name)) {
            column.addWidget(makeRow(document, key, settingOf(key, ownerIn)));
        }
    }
}

} // namespace driftlab

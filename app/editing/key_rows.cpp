#include "app/editing/key_rows.h"

namespace driftlab {

QWidget* makeRow(Document& document, const KeyInfo& key, Setting setting) {
    if (!key.choices.isEmpty()) {
        return makeChoiceRow(document, setting, key.choices);
    }
    QWidget* row = nullptr;
    if (key.type == KeyInfo::Type::Flag || key.type == KeyInfo::Type::Choice) {
        row = makeFlagRow(document, setting);
    } else {
        // A count that may be chosen for the user runs to millions.
        if (key.type == KeyInfo::Type::Whole && !key.zeroText.isEmpty()) {
            setting.characters = 9;
        }
        row = new ParameterRow(document, std::move(setting), key.slider);
    }
    row->setToolTip(key.hint);
    return row;
}

} // namespace driftlab

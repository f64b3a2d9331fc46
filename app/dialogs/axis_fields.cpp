#include "app/dialogs/axis_fields.h"

#include "core/base/words.h"
#include "core/rule/compiler.h"
#include "core/rule/parser.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>

namespace driftlab {

AxisFields::AxisFields(const QString& name, const std::optional<Extent>& limits, double unit)
    : least_(new QLineEdit), most_(new QLineEdit), unit_(unit) {
    setAccessibleName(name);
    setObjectName(name);
    setFocusProxy(least_);
    least_->setAccessibleName(Tr::tr("%1, from").arg(name));
    most_->setAccessibleName(Tr::tr("%1, to").arg(name));
    for (QLineEdit* field : {least_, most_}) {
        field->setPlaceholderText(Tr::tr("automatic"));
        field->setText(limits
                           ? QString::number((field == least_ ? limits->least : limits->most) * unit, 'g', 10)
                           : QString());
        field->setCursorPosition(0);
        connect(field, &QLineEdit::textChanged, this, &AxisFields::edited);
    }
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(least_);
    row->addWidget(new QLabel("–"));
    row->addWidget(most_);
}

std::optional<Extent> AxisFields::limits() const {
    if (least_->text().trimmed().isEmpty() && most_->text().trimmed().isEmpty()) {
        return std::nullopt;
    }
    const auto valueIn = [this](const QLineEdit* field) {
        try {
            return evaluateConstant(parseFormula(field->text().replace(u',', u'.'))) / unit_;
        } catch (const RuleError&) {
            return std::nan("");
        }
    };
    const Extent typed{valueIn(least_), valueIn(most_)};
    if (!(typed.least < typed.most) || !std::isfinite(typed.most - typed.least)) {
        throw InputError(
            Tr::tr("%1: give two numbers, the lower first, or leave both empty").arg(accessibleName()));
    }
    return typed;
}

} // namespace driftlab

#include "app/dialogs/axis_fields.h"

#include "core/base/words.h"
#include "core/compiler/compiler.h"
#include "core/language/parser.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>

namespace driftlab {

namespace {

/// Enough to place each limit within a ten-thousandth of the axis.
int digitsFor(const Extent& limits) {
    const double ratio =
        std::max(std::abs(limits.least), std::abs(limits.most)) / (limits.most - limits.least);
    return std::isfinite(ratio) ? std::clamp(5 + static_cast<int>(std::log10(ratio)), 5, 17) : 10;
}

} // namespace

AxisFields::AxisFields(const QString& name, const std::optional<Extent>& limits, double unit)
    : least_(new QLineEdit), most_(new QLineEdit), unit_(unit) {
    setAccessibleName(name);
    setObjectName(name);
    setFocusProxy(least_);
    least_->setAccessibleName(Tr::tr("%1, from").arg(name));
    most_->setAccessibleName(Tr::tr("%1, to").arg(name));
    for (QLineEdit* field : {least_, most_}) {
        field->setPlaceholderText(Tr::tr("automatic"));
        const double value = !limits ? std::nan("") : (field == least_ ? limits->least : limits->most) * unit;
        field->setText(std::isfinite(value) ? QString::number(value, 'g', digitsFor(*limits)) : QString());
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
    const auto valueIn = [this](const QLineEdit* field, double otherwise) {
        if (field->text().trimmed().isEmpty()) {
            return otherwise;
        }
        try {
            const double value = evaluateConstant(parseFormula(field->text().replace(u',', u'.'))) / unit_;
            return std::abs(value) < 1e300 ? value : std::nan("");
        } catch (const RuleError&) {
            return std::nan("");
        }
    };
    const double open = std::numeric_limits<double>::infinity();
    const Extent typed{valueIn(least_, -open), valueIn(most_, open)};
    if (!(typed.least < typed.most)) {
        throw InputError(Tr::tr("%1: the limits must be numbers, the lower first").arg(accessibleName()));
    }
    return typed;
}

} // namespace driftlab

#include "app/window/message_bar.h"

#include "app/look/icons.h"
#include "app/look/look.h"
#include "core/base/words.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace driftlab {

MessageBar::MessageBar() : label_(new QLabel) {
    highlight(*this);
    label_->setTextFormat(Qt::PlainText);
    label_->setWordWrap(true);
    label_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* dismiss = new QToolButton;
    dismiss->setIcon(icon(Glyph::Close));
    dismiss->setText(Tr::tr("Dismiss"));
    dismiss->setAutoRaise(true);
    connect(dismiss, &QToolButton::clicked, this, &QWidget::hide);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 4, 4, 4);
    row->addWidget(label_, 1);
    row->addWidget(dismiss);
    hide();
}

void MessageBar::showMessage(const QString& text) {
    label_->setText(withTypographicQuotes(text));
    setVisible(!text.isEmpty());
}

QString MessageBar::message() const {
    return isHidden() ? QString() : label_->text();
}

} // namespace driftlab

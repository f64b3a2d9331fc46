#include "app/lecture/answer_button.h"

#include "app/look/drawing.h"
#include "app/look/markdown.h"

namespace driftlab {
namespace {

constexpr double indent = 30;
constexpr double padding = 4.5;

} // namespace

AnswerButton::AnswerButton(int number, QWidget* parent) : QAbstractButton(parent), number_(number) {
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
}

int AnswerButton::setWords(const QString& markdown, const QFont& font, int width) {
    const Look look(font);
    Markdown words;
    const double height = words.layOut(markdown, font, width - look.px(indent + padding));
    markdown_ = markdown;
    setFont(font);
    setAccessibleName(QString::number(number_) + ". " + words.toPlainText());
    update();
    return qRound(height + look.px(2 * padding));
}

void AnswerButton::paintEvent(QPaintEvent* /*event*/) {
    const Look look(font());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(underMouse() ? colours::accent : mixed(colours::hairline, colours::ink, 0.15), 1));
    painter.setBrush(mixed(colours::paper, colours::accent, underMouse() ? 0.12 : 0.04));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), look.px(5), look.px(5));
    painter.setFont(look.font(1, QFont::Bold));
    drawLabel(painter, {look.px(indent / 2), height() / 2.0}, Qt::AlignCenter, QString::number(number_),
              colours::accent);
    Markdown words;
    words.layOut(markdown_, font(), width() - look.px(indent + padding));
    words.paint(painter, {look.px(indent), look.px(padding)}, colours::ink);
}

} // namespace driftlab

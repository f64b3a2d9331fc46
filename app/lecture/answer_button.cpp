#include "app/lecture/answer_button.h"

#include "app/look/drawing.h"
#include "app/look/markdown.h"

namespace driftlab {
namespace {

constexpr double markWidth = 26;
constexpr double padding = 3;

QString signOf(BeatPage::Verdict verdict, int number) {
    if (verdict == BeatPage::Verdict::Right) {
        return QStringLiteral("✓");
    }
    return verdict == BeatPage::Verdict::Wrong ? QStringLiteral("✗") : QString::number(number);
}

} // namespace

AnswerButton::AnswerButton(int number, QWidget* parent) : QAbstractButton(parent), number_(number) {
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
}

int AnswerButton::heightFor(const QString& markdown, const QFont& font, int width) {
    const Look look(font);
    return qRound(Markdown().layOut(markdown, font, width - look.px(markWidth + padding)) +
                  look.px(2 * padding));
}

void AnswerButton::setWords(const QString& markdown, const QFont& font, BeatPage::Verdict verdict,
                            bool isChosen) {
    Markdown words;
    words.layOut(markdown, font, width());
    markdown_ = markdown;
    verdict_ = verdict;
    isChosen_ = isChosen;
    setFont(font);
    setAccessibleName(signOf(verdict, number_) + u' ' + words.spoken());
    update();
}

void AnswerButton::paintEvent(QPaintEvent* /*event*/) {
    using Verdict = BeatPage::Verdict;
    const Look look(font());
    const bool isJudged = verdict_ == Verdict::Right || verdict_ == Verdict::Wrong;
    const bool isLit = isJudged || isChosen_ || (underMouse() && isEnabled());
    const QColor colour =
        isJudged ? (verdict_ == Verdict::Right ? colours::right : colours::wrong) : colours::accent;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(isLit ? colour : mixed(colours::hairline, colours::ink, 0.15),
                        verdict_ == Verdict::Right ? 2 : 1));
    painter.setBrush(mixed(colours::paper, colour, isLit ? 0.12 : 0.03));
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), look.px(5), look.px(5));
    painter.setFont(look.font(1, QFont::Bold));
    drawLabel(painter, {look.px(markWidth / 2), height() / 2.0}, Qt::AlignCenter, signOf(verdict_, number_),
              colour);
    Markdown words;
    const double needed = words.layOut(markdown_, font(), width() - look.px(markWidth + padding));
    words.paint(painter, {look.px(markWidth), (height() - needed) / 2},
                verdict_ == Verdict::Passed ? colours::muted : colours::ink);
}

} // namespace driftlab

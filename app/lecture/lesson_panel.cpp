#include "app/lecture/lesson_panel.h"

#include "app/look/drawing.h"
#include "app/look/icons.h"
#include "app/look/markdown.h"
#include "core/base/words.h"
#include "core/lesson/lesson_text.h"

#include <QEvent>
#include <QPushButton>
#include <QTextEdit>
#include <QToolButton>

namespace driftlab {

namespace {

using Phase = LessonPlayer::Phase;

constexpr double titleSize = 1.12;

} // namespace

LessonPanel::LessonPanel(LessonPlayer& player, QWidget* parent)
    : QWidget(parent), player_(player), text_(new QTextEdit(this)), markdown_(new Markdown(this)) {
    fillWithPaper(*this);
    text_->setDocument(markdown_);
    text_->setReadOnly(true);
    text_->setFrameShape(QFrame::NoFrame);
    text_->setFocusPolicy(Qt::TabFocus);
    text_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    text_->setAccessibleName(Tr::tr("Lesson"));
    for (int i = 0; i < maxAnswers; ++i) {
        answers_.at(i) = new AnswerButton(i + 1, this);
        connect(answers_.at(i), &QAbstractButton::clicked, this, [this, i] {
            window()->setFocus();
            player_.answer(i);
        });
    }
    for (QPushButton** button : {&whatIf_, &back_, &next_}) {
        *button = new QPushButton(this);
        (*button)->setFocusPolicy(Qt::TabFocus);
    }
    back_->setText(Tr::tr("Back"));
    close_ = new QToolButton(this);
    close_->setIcon(icon(Glyph::Close));
    close_->setText(Tr::tr("Close the lesson"));
    close_->setToolTip(close_->text());
    close_->setAutoRaise(true);
    close_->setFocusPolicy(Qt::TabFocus);
    connect(back_, &QPushButton::clicked, &player, &LessonPlayer::previous);
    connect(next_, &QPushButton::clicked, &player, &LessonPlayer::next);
    connect(whatIf_, &QPushButton::clicked, this,
            [this] { player_.isOffScript() ? player_.returnToScript() : Q_EMIT whatIfRequested(); });
    connect(close_, &QToolButton::clicked, this, &LessonPanel::closeRequested);
    connect(&player, &LessonPlayer::changed, this, &LessonPanel::refresh);
    setBand(false);
}

void LessonPanel::setBand(bool isBand) {
    isBand_ = isBand;
    setSizePolicy(isBand ? QSizePolicy::Ignored : QSizePolicy::Fixed,
                  isBand ? QSizePolicy::Fixed : QSizePolicy::Ignored);
    updateGeometry();
    refresh();
}

QSize LessonPanel::sizeHint() const {
    const Look look(font());
    return {look.wholePx(300), look.wholePx(142)};
}

QString LessonPanel::title() const {
    return translated(player_.lesson().title).left(80);
}

QString LessonPanel::verdict() const {
    const std::vector<Answer>& answers = player_.beat().answers;
    const Measurements& numbers = player_.measurements();
    // As when a swarm was refused.
    if (!std::ranges::all_of(answers, [&](const Answer& answer) { return numbers.covers(answer.rightIf); })) {
        return {};
    }
    const auto right =
        std::ranges::find_if(answers, [&](const Answer& answer) { return numbers.holds(answer.rightIf); });
    const QString solution = right == answers.end()
                                 ? QString()
                                 : "**" + Tr::tr("Answer:") + "** " + filledIn(right->text, numbers);
    if (!player_.chosenAnswer()) {
        return right == answers.end() ? QString() : solution + u' ' + filledIn(right->feedback, numbers);
    }
    const Answer& chosen = answers.at(*player_.chosenAnswer());
    if (numbers.holds(chosen.rightIf)) {
        return "**✓ " + Tr::tr("Right.") + "** " + filledIn(chosen.feedback, numbers);
    }
    return "**✗ " + Tr::tr("Not quite.") + "** " + filledIn(chosen.feedback, numbers) +
           (isBand_ ? " " : "\n\n") + solution;
}

QString LessonPanel::words() const {
    const Beat& beat = player_.beat();
    const auto filled = [this](const QString& text) { return filledIn(text, player_.measurements()); };
    const bool isDone = player_.phase() == Phase::Done;
    const bool isAnswered = isDone && !beat.question.isEmpty();
    // A band has no room to keep what the audience has already read.
    QStringList parts{isAnswered && isBand_ ? QString() : filled(beat.text)};
    if (!beat.question.isEmpty() && !(isAnswered && isBand_)) {
        parts << filled(beat.question);
    }
    if (isDone) {
        parts << verdict() << filled(beat.result);
    }
    parts.removeAll(QString());
    return parts.join("\n\n");
}

QString LessonPanel::nextText() const {
    if (player_.phase() != Phase::Done) {
        return player_.phase() == Phase::Asking ? Tr::tr("Reveal") : Tr::tr("Skip");
    }
    if (player_.beatIndex() + 1 < player_.lesson().beats.size()) {
        return Tr::tr("Next");
    }
    return player_.neighbour(1).isEmpty() ? QString() : Tr::tr("Next lesson");
}

void LessonPanel::refresh() {
    setVisible(player_.isOpen());
    if (!player_.isOpen()) {
        return;
    }
    const Look look(font());
    const int margin = look.wholePx(12);
    QRect area =
        rect().adjusted(margin, look.wholePx(isBand_ ? 2 : 6), -margin, -look.wholePx(isBand_ ? 4 : 10));
    const int titleHeight =
        QFontMetrics(look.font(titleSize, QFont::Bold))
            .boundingRect(0, 0, area.width() - look.wholePx(24), 0, Qt::TextWordWrap, title())
            .height();
    heading_ = {area.topLeft(),
                QSize(area.width(), isBand_ ? look.wholePx(20) : titleHeight + look.wholePx(26))};
    area.setTop(heading_.bottom() + look.wholePx(isBand_ ? 2 : 8));
    area = placeButtons(area);
    fits_ = false;
    for (int size = look.font(isBand_ ? 1.3 : 1.16).pixelSize(); !fits_ && size >= look.font(0.9).pixelSize();
         size -= 1 + size / 30) {
        QFont sized = font();
        sized.setPixelSize(size);
        fits_ = placeWords(area, sized);
    }
    text_->setVerticalScrollBarPolicy(fits_ ? Qt::ScrollBarAlwaysOff : Qt::ScrollBarAsNeeded);
    update();
}

QRect LessonPanel::placeButtons(QRect area) {
    for (QWidget* button : std::initializer_list<QWidget*>{whatIf_, back_, next_, close_}) {
        button->setVisible(!isBand_);
    }
    if (isBand_) {
        return area;
    }
    const Look look(font());
    const int height = look.wholePx(28);
    const int gap = look.wholePx(6);
    next_->setText(nextText().isEmpty() ? Tr::tr("The end") : nextText());
    next_->setEnabled(!nextText().isEmpty());
    whatIf_->setText(player_.isOffScript() ? Tr::tr("Return to the lesson (Backspace)")
                                           : Tr::tr("Try a what-if…"));
    whatIf_->setFlat(!player_.isOffScript());
    close_->setGeometry(area.right() - look.wholePx(18), heading_.top(), look.wholePx(22), look.wholePx(22));
    back_->setGeometry(area.left(), area.bottom() - height, area.width() / 3, height);
    next_->setGeometry(QRect(back_->geometry().topRight() + QPoint(gap, 0),
                             QPoint(area.right(), back_->geometry().bottom())));
    whatIf_->setGeometry(area.left(), back_->y() - height - gap, area.width(), height);
    area.setBottom(whatIf_->y() - gap);
    return area;
}

bool LessonPanel::placeWords(const QRect& area, const QFont& font) {
    const std::vector<Answer>& answers = player_.beat().answers;
    const std::size_t count = player_.isAsking() ? answers.size() : 0;
    const int gap = font.pixelSize() / 3;
    const int answerWidth = isBand_ ? area.width() * 42 / 100 : area.width();
    const int textWidth = isBand_ && count > 0 ? area.width() - answerWidth - 4 * gap : area.width();
    std::array<int, maxAnswers> heights{};
    int answersHeight = 0;
    for (std::size_t i = 0; i < count; ++i) {
        heights.at(i) =
            answers_.at(i)->setWords(filledIn(answers[i].text, player_.measurements()), font, answerWidth);
        answersHeight += heights.at(i) + gap;
    }
    const int room = isBand_ ? area.height() : area.height() - answersHeight - gap;
    const int needed = static_cast<int>(std::ceil(markdown_->layOut(words(), font, textWidth)));
    text_->setGeometry(area.left(), area.top(), textWidth, std::max(std::min(needed, room), gap));

    int top = isBand_ ? area.top() : text_->geometry().bottom() + 2 * gap;
    for (std::size_t i = 0; i < answers_.size(); ++i) {
        answers_.at(i)->setVisible(i < count);
        answers_.at(i)->setGeometry(area.right() + 1 - answerWidth, top, answerWidth, heights.at(i));
        top += heights.at(i) + gap;
    }
    return needed <= room && answersHeight - gap <= area.height();
}

bool LessonPanel::event(QEvent* event) {
    if ((event->type() == QEvent::Resize || event->type() == QEvent::FontChange) && close_ != nullptr) {
        updateGeometry();
        refresh();
    }
    return QWidget::event(event);
}

void LessonPanel::paintEvent(QPaintEvent* /*event*/) {
    if (!player_.isOpen()) {
        return;
    }
    const Look look(font());

    const auto count = static_cast<double>(player_.lesson().beats.size());
    const QString place = QStringLiteral("%1 / %2").arg(player_.beatIndex() + 1).arg(count);
    QPainter painter(this);
    if (isBand_) {
        const QString note =
            player_.isOffScript() ? " · " + Tr::tr("Return to the lesson (Backspace)") : QString();
        drawFitted(painter, heading_, look.font(0.85), title() + " · " + place + note, colours::muted);
        return;
    }
    painter.setFont(look.font(titleSize, QFont::Bold));
    painter.drawText(heading_.adjusted(0, look.wholePx(3), -look.wholePx(24), 0), Qt::TextWordWrap, title());
    painter.setFont(look.font(0.9));
    const double y = heading_.bottom() - look.px(9);
    drawLabel(painter, QPointF(heading_.right(), y), Qt::AlignRight | Qt::AlignVCenter, place,
              colours::muted);
    const double pitch = (heading_.width() - look.px(54)) / count;
    for (std::size_t beat = 0; beat < player_.lesson().beats.size(); ++beat) {
        painter.fillRect(QRectF(heading_.left() + static_cast<double>(beat) * pitch, y - look.px(2),
                                pitch - std::min(look.px(3), pitch / 4), look.px(4)),
                         beat <= player_.beatIndex() ? colours::accent : colours::hairline);
    }
}

} // namespace driftlab

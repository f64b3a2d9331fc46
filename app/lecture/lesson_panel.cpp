#include "app/lecture/lesson_panel.h"

#include "app/look/drawing.h"
#include "app/look/icons.h"
#include "app/look/markdown.h"
#include "core/base/words.h"
#include "core/lesson/lesson_text.h"

#include <QEvent>
#include <QPushButton>
#include <QRegularExpression>
#include <QTextEdit>
#include <QToolButton>
#include <QtMath>

namespace driftlab {

namespace {

using Phase = LessonPlayer::Phase;

constexpr double titleSize = 1.12;
constexpr double wordSize = 1.13; ///< Unless the words do not fit.
constexpr double sideMargin = 12;
constexpr double placeWidth =
    120; ///< At the end of a band, for the lesson's title and the number of the beat.

QTextEdit* makeText(QWidget* parent, const QString& name) {
    auto* text = new QTextEdit(parent);
    text->setDocument(new Markdown(text));
    text->setReadOnly(true);
    text->setFrameShape(QFrame::NoFrame);
    text->setFocusPolicy(Qt::TabFocus);
    text->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    text->setAccessibleName(name);
    return text;
}

} // namespace

LessonPanel::LessonPanel(LessonPlayer& player, QWidget* parent)
    : QWidget(parent), player_(player), above_(makeText(this, Tr::tr("Lesson"))) {
    fillWithPaper(*this);
    for (int i = 0; i < maxAnswers; ++i) {
        answers_.at(i) = new AnswerButton(i + 1, this);
        connect(answers_.at(i), &QAbstractButton::clicked, this, [this, i] {
            window()->setFocus();
            player_.answer(i);
        });
    }
    below_ = makeText(this, Tr::tr("Result"));
    for (QPushButton** button : {&whatIf_, &edit_, &back_, &next_}) {
        *button = new QPushButton(this);
        (*button)->setFocusPolicy(Qt::TabFocus);
    }
    back_->setText(Tr::tr("Back"));
    edit_->setText(Tr::tr("Edit"));
    edit_->setFlat(true);
    connect(edit_, &QPushButton::clicked, this, &LessonPanel::editRequested);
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
    setForm(Form::Column);
}

void LessonPanel::setForm(Form form) {
    if (std::exchange(form_, form) != form) {
        bandBasis_.clear();
    }
    setSizePolicy(isBand() ? QSizePolicy::Ignored : QSizePolicy::Fixed,
                  isBand() ? QSizePolicy::Fixed : QSizePolicy::Ignored);
    updateGeometry();
    refresh();
}

void LessonPanel::fitBandTo(QSize window) {
    // It must not jump while its words are typed.
    if (form_ == Form::Preview) {
        bandHeight_ = window.height() * 2 / 9;
        updateGeometry();
        return;
    }
    const Look look(font());
    const QString basis =
        QStringLiteral("%1 %2 %3").arg(window.width()).arg(window.height()).arg(font().pixelSize()) +
        QString::number(player_.beatIndex()) + player_.lesson().source;
    if (!isBand() || std::exchange(bandBasis_, basis) == basis) {
        return;
    }
    int needed = QFontMetrics(look.font())
                     .boundingRect(0, 0, look.wholePx(placeWidth - 14 - sideMargin / 2), 0, Qt::TextWordWrap,
                                   title() + "\n1")
                     .height();
    const auto measure = [&](BeatPage page) {
        // The numbers are not known yet, and are given the room of a long one.
        for (QString* text : {&page.above, &page.below}) {
            text->replace(u'…', "00000");
        }
        needed = std::max(needed, placesOf(page, look.font(wordSize),
                                           window.width() - 16 - look.wholePx(sideMargin + placeWidth))
                                      .below.bottom());
    };
    if (player_.isOpen()) {
        const Beat& beat = player_.beat();
        BeatPage done(beat, {}, true, {});
        const QString result = done.below;
        measure(done);
        for (const Answer& answer : beat.answers) {
            done.below =
                "**" + Tr::tr("Not quite.") + "** " + filledIn(answer.feedback, {}) + "\n\n" + result;
            measure(done);
        }
    }
    bandHeight_ = std::min(needed + look.wholePx(10), window.height() * 2 / 9);
    updateGeometry();
}

QSize LessonPanel::sizeHint() const {
    return {Look(font()).wholePx(300), bandHeight_};
}

QString LessonPanel::title() const {
    return translated(player_.lesson().title).left(80);
}

BeatPage LessonPanel::page() const {
    if (form_ == Form::Preview) {
        return BeatPage(player_.beat(), player_.measurements(), !player_.isAsking(), player_.chosenAnswer());
    }
    BeatPage shown(player_.beat(), player_.shownMeasurements(), player_.phase() == Phase::Done,
                   player_.chosenAnswer());
    if (player_.isOverturned() && !shown.below.isEmpty()) {
        // The answers' thresholds were set for the lesson's own run, and cannot judge this one.
        for (auto& answer : shown.answers) {
            answer.second = BeatPage::Verdict::Open;
        }
        shown.below = "**" + Tr::tr("These are the what-if's numbers. The words may no longer fit them.") +
                      "** " + filledIn(player_.beat().result, player_.shownMeasurements());
    }
    return shown;
}

QString LessonPanel::compact(QString words, const BeatPage& page) const {
    // A band has little height, so there the sentences round a question run on. Formulas and lists stay
    // apart.
    static const QRegularExpression gap(R"((?<=[.?!。？]|[.?!。？]\*\*) ?\n\n(?=[\w¿]|\*\*)(?!\d+\. ))",
                                        QRegularExpression::UseUnicodePropertiesOption);
    return isBand() && !page.answers.empty() ? words.replace(gap, " ") : words;
}

QString LessonPanel::words() const {
    const BeatPage shown = page();
    return (shown.above + "\n\n" + shown.below).trimmed();
}

QString LessonPanel::nextText() const {
    if (player_.phase() != Phase::Done) {
        const QStringList onward{Tr::tr("Skip"), Tr::tr("Next frame"), Tr::tr("Next line")};
        return player_.phase() == Phase::Asking ? Tr::tr("Reveal")
                                                : onward.at(static_cast<int>(player_.beat().advance));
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
    const int margin = look.wholePx(sideMargin);
    QRect area =
        rect().adjusted(margin, look.wholePx(isBand() ? 4 : 6),
                        isBand() ? -look.wholePx(placeWidth) : -margin, -look.wholePx(isBand() ? 2 : 10));
    if (isBand()) {
        heading_ = {area.topRight(), rect().bottomRight() - QPoint(margin / 2, look.wholePx(4))};
    } else {
        const int titleHeight =
            QFontMetrics(look.font(titleSize, QFont::Bold))
                .boundingRect(0, 0, area.width() - look.wholePx(24), 0, Qt::TextWordWrap, title())
                .height();
        heading_ = {area.topLeft(), QSize(area.width(), titleHeight + look.wholePx(26))};
        area.setTop(heading_.bottom() + look.wholePx(8));
    }
    placeWords(placeButtons(area));
    update();
}

QRect LessonPanel::placeButtons(QRect area) {
    for (QWidget* button : std::initializer_list<QWidget*>{whatIf_, edit_, back_, next_, close_}) {
        button->setVisible(!isBand());
    }
    if (isBand()) {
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
    const int editWidth = player_.isOffScript() ? 0 : back_->width();
    edit_->setVisible(editWidth > 0);
    edit_->setGeometry(area.left(), back_->y() - height - gap, editWidth, height);
    whatIf_->setGeometry(area.left() + editWidth, edit_->y(), area.width() - editWidth, height);
    area.setBottom(whatIf_->y() - gap);
    return area;
}

LessonPanel::Places LessonPanel::placesOf(const BeatPage& page, const QFont& font, int width) const {
    const int gap = font.pixelSize() / (isBand() ? 4 : 2);
    const auto heightOf = [&](const QString& text) {
        return text.isEmpty() ? 0 : qCeil(Markdown().layOut(text, font, width));
    };
    Places places{{0, 0, width, heightOf(compact(page.above, page))}};
    int top = places.above.height() + (places.above.isEmpty() ? 0 : gap);
    // A band has the answers side by side, and a column one under another.
    const int count = std::max(static_cast<int>(page.answers.size()), 1);
    const int each = isBand() ? (width + gap) / count - gap : width;
    int tallest = 0;
    for (const auto& [text, verdict] : page.answers) {
        tallest = std::max(tallest, AnswerButton::heightFor(text, font, each));
    }
    for (const auto& [text, verdict] : page.answers) {
        const int index = static_cast<int>(places.answers.size());
        const QRect& place =
            places.answers.emplace_back(isBand() ? index * (each + gap) : 0, top, each,
                                        isBand() ? tallest : AnswerButton::heightFor(text, font, each));
        top += !isBand() || index + 1 == count ? place.height() + gap / (index + 1 == count ? 1 : 2) : 0;
    }
    places.below = {0, top, width, heightOf(compact(page.below, page))};
    return places;
}

void LessonPanel::placeWords(const QRect& area) {
    const BeatPage shown = page();
    QFont sized = Look(font()).font(wordSize);
    Places places = placesOf(shown, sized, area.width());
    while (places.below.bottom() > area.height() && sized.pixelSize() > Look(font()).font().pixelSize()) {
        sized.setPixelSize(sized.pixelSize() - 1);
        places = placesOf(shown, sized, area.width());
    }
    // What still does not fit is scrolled: the longer of the two texts gives up its room.
    const int excess = std::max(places.below.bottom() - area.height(), 0);
    const int lift = places.above.height() > places.below.height()
                         ? std::min(excess, places.above.height() - sized.pixelSize())
                         : 0;
    fits_ = excess == 0;
    const auto place = [&](QTextEdit* text, const QString& markdown, const QRect& room) {
        auto* document = static_cast<Markdown*>(text->document());
        document->layOut(markdown, sized, area.width());
        text->setAccessibleDescription(document->spoken() == document->toPlainText() ? QString()
                                                                                     : document->spoken());
        text->setGeometry(room.translated(area.topLeft()) & area);
        text->setVerticalScrollBarPolicy(fits_ ? Qt::ScrollBarAlwaysOff : Qt::ScrollBarAsNeeded);
        text->setVisible(!markdown.isEmpty());
    };
    place(above_, compact(shown.above, shown), places.above.adjusted(0, 0, 0, -lift));
    place(below_, compact(shown.below, shown), places.below.translated(0, -lift));
    for (std::size_t i = 0; i < answers_.size(); ++i) {
        answers_.at(i)->setVisible(i < shown.answers.size());
        answers_.at(i)->setEnabled(player_.isAsking());
        if (i < shown.answers.size()) {
            answers_.at(i)->setGeometry(places.answers[i].translated(area.topLeft() - QPoint(0, lift)));
            answers_.at(i)->setWords(shown.answers[i].first, sized, shown.answers[i].second,
                                     player_.chosenAnswer() == i);
        }
    }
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
    if (isBand()) {
        painter.setFont(look.font());
        painter.setPen(colours::muted);
        const bool isOver =
            player_.phase() == Phase::Done && player_.beatIndex() + 1 == player_.lesson().beats.size();
        // The sign is the key that returns to the lesson.
        painter.drawText(heading_, Qt::AlignRight | Qt::AlignBottom,
                         (player_.isOffScript() ? QStringLiteral("⌫ ") : QString()) +
                             (isOver ? Tr::tr("The end") : place));
        painter.drawText(heading_.adjusted(look.wholePx(14), 0, 0, -painter.fontMetrics().height()),
                         Qt::AlignRight | Qt::AlignTop | Qt::TextWordWrap, title());
        return;
    }
    painter.setFont(look.font(titleSize, QFont::Bold));
    painter.drawText(heading_.adjusted(0, look.wholePx(3), -look.wholePx(24), 0), Qt::TextWordWrap, title());
    painter.setFont(look.font());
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

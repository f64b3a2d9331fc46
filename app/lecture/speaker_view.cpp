#include "app/lecture/speaker_view.h"

#include "app/lecture/beat_page.h"
#include "app/look/drawing.h"
#include "app/look/markdown.h"
#include "core/base/words.h"
#include "core/lesson/lesson_text.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QTime>

namespace driftlab {
namespace {

/// Returns the room below its heading.
QRectF paintCard(QPainter& painter, const QRectF& area, const QString& heading, const Look& look) {
    painter.fillRect(area, colours::paper);
    const QRectF inside = area.adjusted(look.px(18), look.px(10), -look.px(18), -look.px(14));
    drawFitted(painter, {inside.topLeft(), QSizeF(inside.width(), look.px(24))}, look.font(1.15, QFont::Bold),
               heading, colours::muted);
    return inside.adjusted(0, look.px(34), 0, 0);
}

void paintFitted(QPainter& painter, const QRectF& area, const QString& markdown, const QFont& font) {
    Markdown words;
    words.fit(markdown, font, area.size(), 0.3);
    words.paint(painter, area.topLeft(), colours::ink);
}

} // namespace

SpeakerView::SpeakerView(QWidget& window, LessonPlayer& player, DeviceSource& devices)
    : QWidget(&window, Qt::Window | Qt::WindowDoesNotAcceptFocus), player_(player), devices_(devices) {
    setAttribute(Qt::WA_ShowWithoutActivating);
    setWindowTitle(Tr::tr("Speaker's notes"));
    setAccessibleName(windowTitle());
    setMinimumSize(480, 320);
    resize(960, 560);
    elapsed_.start();

    auto* buttons = new QHBoxLayout;

    const auto addButton = [&](const QString& text, const std::function<void()>& run) {
        auto* button = new QPushButton(text);
        button->setFocusPolicy(Qt::NoFocus);
        buttons->addWidget(button);
        connect(button, &QPushButton::clicked, this, run);
        return button;
    };
    addButton(Tr::tr("Back"), [this] { player_.isOpen() ? player_.previous() : void(); });
    addButton(Tr::tr("Next"), [this] { player_.isOpen() ? player_.next() : void(); });
    buttons->addStretch();
    addButton(Tr::tr("Restart the timer"), [this] {
        elapsed_.start();
        update();
    });
    addButton(Tr::tr("Swap the screens"), [this] {
        Q_EMIT swapRequested();
    })->setHidden(QGuiApplication::screens().size() < 2);
    auto* column = new QVBoxLayout(this);
    column->addStretch();
    column->addLayout(buttons);

    auto* tick = new QTimer(this);
    connect(tick, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    tick->start(500);
    connect(&player, &LessonPlayer::changed, this, &SpeakerView::follow);
    follow();
}

const Beat* SpeakerView::nextBeat() const {
    const std::vector<Beat>& beats = player_.lesson().beats;
    return player_.beatIndex() + 1 < beats.size() ? &beats[player_.beatIndex() + 1] : nullptr;
}

QString SpeakerView::notes() const {
    if (!player_.isOpen()) {
        return {};
    }
    const BeatPage done(player_.beat(), player_.measurements(), true, {});
    QStringList parts{filledIn(player_.beat().notes, player_.measurements())};
    for (std::size_t index = 0; index < done.answers.size(); ++index) {
        if (done.answers[index].second == BeatPage::Verdict::Right) {
            parts << "**" + Tr::tr("The right answer is %1.").arg(index + 1) + "** " +
                         done.answers[index].first;
        }
    }
    // With no notes, the speaker at least knows what the run will show.
    parts << (player_.beat().notes.isEmpty() ? filledIn(player_.beat().result, player_.measurements())
                                             : QString());
    return parts.join("\n\n").trimmed();
}

QString SpeakerView::nextWords() const {
    return nextBeat() != nullptr ? BeatPage(*nextBeat(), measurements_, false, {}).above : Tr::tr("The end");
}

void SpeakerView::follow() {
    setAccessibleDescription(notes());
    update();
    if (const std::pair now(player_.lesson().source, player_.beatIndex());
        std::exchange(shown_, now) == now) {
        return;
    }
    job_.reset();
    picture_ = {};
    measurements_ = {};
    const Beat* next = nextBeat();
    if (next == nullptr) {
        return;
    }
    const Experiment& experiment = *next->bookmark.experiment;
    measurements_.addScene(experiment, next->bookmark.cursor.frame);
    // A heavy run would slow the one that the class is watching.
    if (experiment.scene().swarm || next->bookmark.cursor.frame > affordableFrames(experiment)) {
        return;
    }
    Beat wordless = *next;
    wordless.text = wordless.result = QString();
    job_ = std::make_unique<ExportJob>(devices_, ExportRequest{.bookmark = next->bookmark,
                                                               .backend = Backend::Cpu,
                                                               .size = {{960, 540}},
                                                               .beat = wordless});
    connect(job_.get(), &Export::finished, this, [this] {
        picture_ = job_->image();
        measurements_ = job_->measurements();
        update();
    });
}

void SpeakerView::resizeEvent(QResizeEvent* /*event*/) {
    setFont(Look::forSize(size(), 1.15).font());
}

void SpeakerView::paintClock(QPainter& painter, const QRectF& area, const Look& look) const {
    const QTime taken = QTime(0, 0).addMSecs(static_cast<int>(elapsed_.elapsed() % 86'400'000));
    painter.setFont(look.font(3, QFont::Bold));
    drawLabel(painter, {area.left(), area.center().y()}, Qt::AlignLeft | Qt::AlignVCenter,
              taken.toString(taken.hour() > 0 ? "h:mm:ss" : "m:ss"), colours::ink);
    painter.setFont(look.font(3));
    drawLabel(
        painter, {area.right(), area.center().y()}, Qt::AlignRight | Qt::AlignVCenter,
        QLocale().toString(QTime::currentTime(), QLocale().timeFormat(QLocale::ShortFormat).remove(":ss")),
        colours::muted);
    painter.setFont(look.font(2));
    drawLabel(painter, area.center(), Qt::AlignCenter,
              player_.isOpen()
                  ? QStringLiteral("%1 / %2").arg(player_.beatIndex() + 1).arg(player_.lesson().beats.size())
                  : QString(),
              colours::muted);
}

void SpeakerView::paintNext(QPainter& painter, QRectF area, const Look& look) const {
    if (!picture_.isNull()) {
        const QRect place(
            area.topLeft().toPoint(),
            picture_.size().scaled(QSizeF(area.width(), 0.6 * area.height()).toSize(), Qt::KeepAspectRatio));
        painter.drawImage(place, picture_.scaled(place.size() * devicePixelRatioF(), Qt::IgnoreAspectRatio,
                                                 Qt::SmoothTransformation));
        area.setTop(place.bottom() + look.px(12));
    }
    paintFitted(painter, area, nextWords(), look.font(1.3));
}

void SpeakerView::paintEvent(QPaintEvent* /*event*/) {
    const Look look(font());
    QPainter painter(this);
    const double gap = look.px(12);
    QRectF area = QRectF(rect()).adjusted(gap, 0, -gap, -look.px(48));
    paintClock(painter, {area.topLeft(), QSizeF(area.width(), look.px(64))}, look);
    area.setTop(look.px(64));
    const double notesWidth = std::round(0.56 * area.width());
    paintFitted(painter,
                paintCard(painter, {area.topLeft(), QSizeF(notesWidth, area.height())}, windowTitle(), look),
                notes(), look.font(1.9));
    paintNext(painter, paintCard(painter, area.adjusted(notesWidth + gap, 0, 0, 0), Tr::tr("Next"), look),
              look);
}

} // namespace driftlab

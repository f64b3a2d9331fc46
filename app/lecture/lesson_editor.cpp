#include "app/lecture/lesson_editor.h"

#include "app/lecture/beat_form.h"
#include "app/lecture/beat_list.h"
#include "app/lecture/blank_list.h"
#include "app/lecture/words_field.h"
#include "app/look/look.h"
#include "app/panes/pane_title.h"
#include "core/base/numbers.h"
#include "core/base/words.h"
#include "core/lesson/lesson_edits.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>
#include <QLabel>
#include <QMenu>
#include <QSpinBox>
#include <QToolButton>
#include <set>

namespace driftlab {
namespace {

/// The first thing to put right in a beat, or empty.
QString troubleWith(const Beat& beat, const Measurements& measurements) {
    if (!beat.mistakes.empty()) {
        return beat.mistakes.front().reason;
    }
    const auto isKnown = [&](const Answer& answer) { return measurements.covers(answer.rightIf); };
    return std::ranges::all_of(beat.answers, isKnown) ? beat.faultOfAnswers(measurements) : QString();
}

} // namespace

LessonEditor::LessonEditor(LessonPlayer& player, LessonHistory& history, DeviceSource& devices)
    : player_(player), history_(history), devices_(devices),
      title_(new WordsField(Tr::tr("Title of the lesson"), Tr::tr("Title of the lesson"), 1)),
      beats_(new BeatList(player, history)), from_(new QSpinBox), to_(new QLabel), form_(new BeatForm),
      message_(new QLabel), blanks_(new BlankList) {
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    QFont bold;
    bold.setBold(true);
    title_->setFont(bold);
    from_->setObjectName("From frame");
    from_->setAccessibleName(Tr::tr("Runs from frame"));
    from_->setKeyboardTracking(false);
    message_->setObjectName("Trouble");
    message_->setTextFormat(Qt::PlainText);
    message_->setWordWrap(true);
    message_->setMargin(4);
    highlight(*message_);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 6);
    column->setSpacing(4);
    auto* heading = new QHBoxLayout;
    column->addLayout(heading);
    heading->addWidget(title_, 1);
    // A space that is typed after a stray Tab must not press it, or the next letters would be commands.
    addButton(*heading, Tr::tr("Done"), Tr::tr("Close the editor"), [this] {
        Q_EMIT doneRequested();
    })->setFocusPolicy(Qt::ClickFocus);
    column->addWidget(beats_, 4);
    column->addLayout(makeBeatButtons());
    column->addLayout(makeViewButtons());
    column->addWidget(form_, 11);
    column->addWidget(message_);
    column->addWidget(blanks_, 5);

    connect(title_, &WordsField::entered, &history, &LessonHistory::endTyping);
    connect(title_, &WordsField::typed, this, [this] { history_.setTitle(title_->words()); });
    connect(from_, &QSpinBox::valueChanged, this, [this](int frame) { history_.setStart(frame); });
    connect(form_, &BeatForm::typed, this, [this] { history_.setWords(form_->words()); });
    connect(form_, &BeatForm::entered, this, [this](std::optional<std::size_t> answer) {
        history_.endTyping();
        player_.preview(answer);
    });
    connect(form_, &BeatForm::blankRequested, blanks_, qOverload<>(&QWidget::setFocus));
    connect(blanks_, &BlankList::picked, form_, &BeatForm::insert);
    connect(&history, &LessonHistory::refused, this, &LessonEditor::showMessage);
    connect(&player, &LessonPlayer::changed, this, &LessonEditor::refresh);
}

QAbstractButton* LessonEditor::addButton(QBoxLayout& row, const QString& text, const QString& tip,
                                         const std::function<void()>& run) {
    auto* button = new QToolButton;
    button->setText(text);
    button->setToolTip(tip);
    button->setAccessibleName(tip);
    button->setObjectName(tip);
    // Otherwise a formula box would keep the keyboard, and take Ctrl+Z for its own text.
    button->setFocusPolicy(Qt::StrongFocus);
    button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(button, &QToolButton::clicked, this, run);
    row.addWidget(button);
    return button;
}

QBoxLayout* LessonEditor::makeBeatButtons() {
    auto* row = new QHBoxLayout;
    addButton(*row, Tr::tr("Add"), Tr::tr("Add this view as a beat"), [this] {
        history_.addBeat();
        focusWords();
    });
    addButton(*row, Tr::tr("Duplicate"), Tr::tr("Duplicate the beat"), [this] { history_.copyBeat(); });
    remove_ = addButton(*row, Tr::tr("Delete"), Tr::tr("Delete the beat"), [this] { history_.removeBeat(); });
    up_ = addButton(*row, "↑", Tr::tr("Move the beat up"),
                    [this] { history_.moveBeat(player_.beatIndex() - 1); });
    down_ = addButton(*row, "↓", Tr::tr("Move the beat down"),
                      [this] { history_.moveBeat(player_.beatIndex() + 1); });
    return row;
}

QBoxLayout* LessonEditor::makeViewButtons() {
    auto* run = new QHBoxLayout;
    run->addWidget(new QLabel(from_->accessibleName()));
    run->addWidget(from_);
    run->addWidget(to_, 1);
    run->addWidget(makeSpeedChoice());
    addButton(*run, Tr::tr("Play"), Tr::tr("Play the beat as the class will see it"), [this] {
        player_.phase() == LessonPlayer::Phase::Asking ? player_.next()
                                                       : player_.goTo(player_.beatIndex(), false);
    });
    auto* view = new QHBoxLayout;
    addButton(*view, Tr::tr("Mark Lines…"), Tr::tr("Choose the lines that the beat points at"),
              [this] { offerMarks(); });
    take_ = addButton(*view, Tr::tr("Use This View"),
                      Tr::tr("Give the beat the scene, frame and views that the window shows"),
                      [this] { history_.takeView(false); });
    share_ = addButton(*view, {}, Tr::tr("Also give the scene to the other beats that had the old one"),
                       [this] { history_.takeView(true); });
    auto* both = new QVBoxLayout;
    both->addLayout(run);
    both->addLayout(view);
    return both;
}

QWidget* LessonEditor::makeSpeedChoice() {
    speed_ = new QComboBox;
    speed_->setObjectName("Beat speed");
    speed_->setAccessibleName(Tr::tr("Speed of the beat"));
    speed_->setToolTip(speed_->accessibleName());
    speed_->addItem(Tr::tr("auto"));
    for (int power = std::ilogb(Player::fastest); power >= std::ilogb(Player::slowest); --power) {
        speed_->addItem(QString(power < 0 ? "1/%1×" : "%1×").arg(1 << std::abs(power)),
                        std::ldexp(1.0, power));
    }
    connect(speed_, &QComboBox::activated, this, [this](int index) {
        history_.setSpeed(index > 0 ? std::optional(speed_->currentData().toDouble()) : std::nullopt);
    });
    return speed_;
}

void LessonEditor::offerMarks() {
    const Bookmark& view = player_.beat().bookmark;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (std::size_t pane = 0; pane < view.experiment->panes().size(); ++pane) {
        std::set<int> marked;
        for (const Mark& mark : view.views.marks) {
            if (mark.isOn(pane)) {
                marked.insert(mark.lines.begin(), mark.lines.end());
            }
        }
        menu->addSection(paneName(*view.experiment, pane).replace(u'&', "&&"));
        for (int line = 1; QString text : view.experiment->panes()[pane].lines) {
            QAction* action = menu->addAction(text.replace(u'&', "&&").left(60));
            action->setCheckable(true);
            action->setChecked(marked.contains(line));
            std::set<int> toggled = marked;
            if (toggled.erase(line) == 0) {
                toggled.insert(line);
            }
            connect(action, &QAction::triggered, this,
                    [this, pane, toggled] { history_.markLines(pane, {toggled.begin(), toggled.end()}); });
            ++line;
        }
    }
    menu->popup(mapToGlobal(form_->geometry().topLeft()));
}

void LessonEditor::focusWords() {
    form_->focusWords();
}

QSize LessonEditor::sizeHint() const {
    return {Look(font()).wholePx(370), 0};
}

bool LessonEditor::event(QEvent* event) {
    if (event->type() == QEvent::Show || event->type() == QEvent::Hide) {
        refresh();
    }
    // Words that miss their field must not drive the view.
    if (const auto* key =
            event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
        key != nullptr &&
        !key->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier) &&
        (key->key() < Qt::Key_Escape || key->key() == Qt::Key_Backspace)) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void LessonEditor::refresh() {
    if (!isVisible() || !player_.isOpen()) {
        shownBeat_.reset();
        audit_.reset();
        return;
    }
    if (!audit_) {
        audit_ = std::make_unique<LessonAudit>(devices_, player_.lesson());
        connect(audit_.get(), &LessonAudit::changed, this, &LessonEditor::refresh, Qt::QueuedConnection);
    }
    if (std::exchange(audited_, player_.lesson().source) != player_.lesson().source) {
        audit_->setLesson(player_.lesson());
    }
    const Beat& beat = player_.beat();
    const bool isAnother = std::exchange(shownBeat_, player_.beatIndex()) != player_.beatIndex();
    if (isAnother) {
        history_.endTyping();
    }
    title_->showWords(player_.lesson().title.trimmed());
    beats_->refresh(*audit_);
    form_->showBeat(beat, isAnother);
    form_->showVerdicts(beat, player_.measurements());
    blanks_->showValues(*beat.bookmark.experiment, player_.measurements());
    showButtons();
    const bool isElsewhere = player_.isOffScript() && beat.mistakes.empty();
    showMessage(isElsewhere ? Tr::tr("What the window shows is not in the beat until you use this view.")
                            : troubleWith(beat, player_.measurements()));
}

void LessonEditor::showButtons() {
    const Beat& beat = player_.beat();
    const std::size_t index = player_.beatIndex();
    const std::size_t sharing = beatsSharingScene(player_.lesson(), index);
    const QSignalBlocker quiet(from_);
    from_->setMaximum(static_cast<int>(beat.bookmark.cursor.frame));
    if (from_->value() != beat.from) {
        from_->setValue(static_cast<int>(beat.from));
    }
    speed_->setCurrentIndex(beat.speed ? speed_->findData(*beat.speed) : 0);
    to_->setText(Tr::tr("to %1").arg(countText(beat.bookmark.cursor.frame)));
    remove_->setEnabled(player_.lesson().beats.size() > 1);
    up_->setEnabled(index > 0);
    down_->setEnabled(index + 1 < player_.lesson().beats.size());
    take_->setEnabled(!player_.isAsking() &&
                      (player_.isOffScript() || player_.phase() == LessonPlayer::Phase::Running));
    share_->setText(Tr::tr("Use Its Scene in All %1 Beats").arg(sharing));
    share_->setVisible(sharing > 1 && !player_.isAsking() && !player_.hasItsScene());
}

void LessonEditor::showMessage(const QString& message) {
    message_->setText(withTypographicQuotes(message.left(1).toUpper() + message.mid(1)));
    message_->setVisible(!message.isEmpty());
}

} // namespace driftlab

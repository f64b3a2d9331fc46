#include "app/window/transport_bar.h"

#include "app/look/icons.h"
#include "app/menus/actions.h"
#include "core/base/numbers.h"
#include "core/base/words.h"
#include "core/numerics/method.h"
#include "core/scene/scene_edits.h"

#include <QComboBox>
#include <QEvent>
#include <QLabel>

namespace driftlab {
namespace {

QLabel* caption(const QString& text) {
    auto* label = new QLabel(text);
    label->setContentsMargins(10, 0, 4, 0);
    return label;
}

} // namespace

TransportBar::TransportBar(Workbench& workbench, const PaneGrid& panes, QWidget& window, QMenu& menu)
    : workbench_(workbench), panes_(panes), system_(new QComboBox),
      frame_(new NumberField(Tr::tr("Frame"), 11)), time_(new NumberField(Tr::tr("Time"), 8)),
      unit_(caption({})), speed_(new QComboBox) {
    unit_->setTextFormat(Qt::PlainText);
    setMovable(false);
    setContextMenuPolicy(Qt::PreventContextMenu);
    addSystemChoice();
    addPlayback(window, menu);
    addPlace(window, menu);
    addSpeed(window, menu);
    connect(&workbench.timeline, &Timeline::changed, this, &TransportBar::showPlace);
    connect(&workbench.player, &Player::changed, this, &TransportBar::showPlayer);
    connect(&workbench.document, &Document::changed, this, &TransportBar::showWhatApplies);
    showPlace();
    showPlayer();
}

void TransportBar::setShowingMore(bool showsMore) {
    showsMore_ = showsMore;
    showWhatApplies();
}

void TransportBar::showWhatApplies() {
    const Scene& scene = workbench_.document.scene();
    const bool hasSubsteps = std::ranges::any_of(
        scene.panes, [](const PaneSetup& pane) { return pane.substeps > 1 || pane.tolerance; });
    for (QAction* button : substepButtons_) {
        button->setVisible(showsMore_ || hasSubsteps);
    }
    for (QAction* part : timeParts_) {
        part->setVisible(showsMore_ || !scene.timeUnit.name.isEmpty());
    }
}

void TransportBar::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange) {
        setIconSize(QSize(1, 1) * Look(font()).wholePx(22));
    }
    QToolBar::changeEvent(event);
}

void TransportBar::addSystemChoice() {
    system_->setObjectName("system");
    system_->setAccessibleName(Tr::tr("System"));
    system_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    for (const System& system : systems()) {
        system_->addItem(translated(system.name), system.id);
    }
    const auto show = [this] {
        system_->setCurrentIndex(system_->findData(workbench_.document.scene().system.kind));
    };
    connect(&workbench_.document, &Document::changed, this, show);
    connect(&workbench_.document, &Document::refused, this, show);
    connect(system_, &QComboBox::activated, this, &TransportBar::chooseSystem);
    show();
    addWidget(caption(Tr::tr("System")));
    addWidget(system_);
    addWidget(caption({}));
}

void TransportBar::chooseSystem() {
    const QString kind = system_->currentData().toString();
    releaseFocus(*this);
    if (kind != workbench_.document.scene().system.kind) {
        workbench_.document.edit(Tr::tr("Change system"), [&](Scene& scene) {
            changeSystem(scene, kind);
            replaceUnfitMethods(scene);
        });
        workbench_.plots.resetZoom();
    }
}

void TransportBar::addPlayback(QWidget& window, QMenu& menu) {
    Timeline& timeline = workbench_.timeline;
    Player& player = workbench_.player;
    const auto add = [&](Glyph glyph, const QString& text, const QList<QKeySequence>& keys,
                         std::function<void()> run) {
        QAction* action = addCommand(menu, window, text, keys, std::move(run));
        action->setIcon(icon(glyph));
        if (glyph == Glyph::SubstepBack || glyph == Glyph::SubstepForward) {
            substepButtons_ << addButtonFor(*this, action);
        } else {
            addAction(action);
        }
        return action;
    };
    const auto frames = [&](int count) {
        return [&timeline, &player, count] {
            player.setPlaying(false);
            timeline.stepFrames(count);
        };
    };
    const auto substep = [&](int direction) {
        return [this, &timeline, &player, direction] {
            player.setPlaying(false);
            timeline.stepSubstep(panes_.selected(), direction);
        };
    };
    add(Glyph::Reset, Tr::tr("&Reset"), {Qt::Key_Home, Qt::CTRL | Qt::Key_R},
        [&timeline] { timeline.reset(); });
    add(Glyph::FrameBack, Tr::tr("Frame &Back"), {Qt::Key_Left}, frames(-1));
    add(Glyph::SubstepBack, Tr::tr("Substep Back"), {Qt::SHIFT | Qt::Key_Left}, substep(-1));
    play_ = add(Glyph::Play, Tr::tr("&Play or Pause"), {Qt::Key_Space},
                [&player] { player.setPlaying(!player.isPlaying()); });
    play_->setAutoRepeat(false);
    add(Glyph::SubstepForward, Tr::tr("Substep Forward"), {Qt::SHIFT | Qt::Key_Right}, substep(1));
    add(Glyph::FrameForward, Tr::tr("Frame &Forward"), {Qt::Key_Right}, frames(1));
    menu.addSeparator();
}

void TransportBar::addPlace(QWidget& window, QMenu& menu) {
    for (NumberField* field : {frame_, time_}) {
        timeParts_ = {addWidget(caption(field == frame_ ? Tr::tr("frame") : QStringLiteral("t"))),
                      addWidget(field)};
        field->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        field->setToolTip(Tr::tr("Type a number and press Enter to go there"));
        connect(field, &NumberField::rejected, &workbench_.document, &Document::refused);
    }
    addWidget(unit_);
    connect(frame_, &NumberField::entered, this, &TransportBar::goToFrame);
    connect(time_, &NumberField::entered, this, [this](double time) {
        const Scene& scene = workbench_.document.scene();
        time *= scene.timeUnit.length;
        goToFrame(time >= 0 && time <= scene.timeOf(maxFrames) ? static_cast<double>(scene.frameAt(time))
                                                               : time / scene.frame);
    });
    addCommand(menu, window, Tr::tr("&Go to Frame…"), {Qt::CTRL | Qt::Key_G, Qt::Key_G},
               [this] { frame_->setFocus(Qt::ShortcutFocusReason); });
    addCommand(menu, window, Tr::tr("Fast Forward 1000 Periods"), {Qt::Key_F}, [this] {
        workbench_.timeline.fastForward(1000);
    })->setAutoRepeat(false);
    addCommand(menu, window, Tr::tr("Go to Furthest Frame"), {Qt::Key_End, Qt::CTRL | Qt::SHIFT | Qt::Key_R},
               [this] { workbench_.timeline.seek({workbench_.timeline.reached()}); });
    menu.addSeparator();
}

void TransportBar::goToFrame(double frame) {
    if (!(frame >= 0 && frame <= maxFrames) || frame != std::floor(frame)) {
        Q_EMIT workbench_.document.refused(
            Tr::tr("The frame must be a whole number from 0 to the limit of %1, not %2")
                .arg(countText(maxFrames), exactText(frame)));
        return;
    }
    workbench_.player.setPlaying(false);
    workbench_.timeline.seek({static_cast<qint64>(frame)});
}

void TransportBar::addSpeed(QWidget& window, QMenu& menu) {
    Player& player = workbench_.player;
    speed_->setAccessibleName(Tr::tr("Speed"));
    speed_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    speed_->setMaxVisibleItems(20);
    for (int power = std::ilogb(Player::fastest); power >= std::ilogb(Player::slowest); --power) {
        speed_->addItem(QString(power < 0 ? "1/%1×" : "%1×").arg(1 << std::abs(power)),
                        std::ldexp(1.0, power));
    }
    connect(speed_, &QComboBox::activated, this, [this, &player] {
        player.setSpeed(speed_->currentData().toDouble());
        releaseFocus(*this);
    });
    addWidget(caption(Tr::tr("speed")));
    addWidget(speed_);
    addCommand(menu, window, Tr::tr("Faster"), {Qt::Key_Up, Qt::Key_BracketRight},
               [&player] { player.setSpeed(player.speed() * 2); });
    addCommand(menu, window, Tr::tr("Slower"), {Qt::Key_Down, Qt::Key_BracketLeft},
               [&player] { player.setSpeed(player.speed() / 2); });
}

void TransportBar::showPlace() {
    const Cursor cursor = workbench_.timeline.cursor();
    const Scene& scene = workbench_.timeline.experiment()->scene();
    frame_->display(
        countText(cursor.frame) +
        (cursor.part > 0 ? QStringLiteral("+%1/%2").arg(cursor.part).arg(cursor.parts) : QString()));
    time_->display(QString::number((scene.timeOf(cursor.frame) + cursor.fraction() * scene.frame) /
                                       scene.timeUnit.length,
                                   'g', scene.timeUnit.length == 1 ? 9 : 6));
    unit_->setText(translated(scene.timeUnit.name).left(16));
    unit_->setMaximumWidth(scene.timeUnit.name.isEmpty() ? 0 : QWIDGETSIZE_MAX);
}

void TransportBar::showPlayer() {
    play_->setIcon(icon(workbench_.player.isPlaying() ? Glyph::Pause : Glyph::Play));
    speed_->setCurrentIndex(speed_->findData(workbench_.player.speed()));
}

} // namespace driftlab

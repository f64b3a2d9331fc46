#include "app/window/main_window.h"

#include "app/inspector/findings_panel.h"
#include "app/lecture/lesson_editor.h"
#include "app/lecture/lesson_panel.h"
#include "app/look/access.h"
#include "app/look/icons.h"
#include "app/menus/actions.h"
#include "app/menus/checking_commands.h"
#include "app/menus/export_commands.h"
#include "app/menus/file_commands.h"
#include "app/window/blackout.h"
#include "app/window/message_bar.h"
#include "app/window/parameter_panel.h"
#include "app/window/second_screen.h"
#include "app/window/status_line.h"
#include "app/window/timeline_slider.h"
#include "app/window/transport_bar.h"
#include "core/base/numbers.h"
#include "core/base/words.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QFileInfo>
#include <QLabel>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>

namespace driftlab {

MainWindow::MainWindow(Workbench& workbench, Settings& settings)
    : workbench_(workbench), settings_(settings), files_(new FileCommands(*this, workbench, settings)),
      checking_(new CheckingCommands(*this, workbench, *files_)),
      findings_(new FindingsPanel(workbench.explainer)), messages_(new MessageBar),
      lesson_(new LessonPanel(workbench.lesson, this)),
      editor_(new LessonEditor(workbench.lesson, workbench.lessonHistory, workbench.devices)),
      parameters_(new ParameterPanel(workbench.document)), views_(new ViewArea(workbench, settings)),
      exports_(new ExportCommands(*this, workbench, settings, *views_)),
      blackout_(new Blackout(*this, workbench.player)), secondScreen_(new SecondScreen(*this, workbench)),
      slider_(new TimelineSlider(workbench)), place_(new QLabel) {
    setWindowIcon(icon(Glyph::Logo));
    setAcceptDrops(true);
    // Type grows with the window, so the layout must not be what sets its least size.
    setMinimumSize(800, 520);
    setStatusBar(new StatusLine(workbench));
    layOutViews();
    addMenus();
    letFocusedControlsKeepArrows(*this);
    showFocusIn(*this);
    connectMessages();
    showMessage(std::exchange(workbench.firstWarning, {}));
    connect(&workbench.document, &Document::titleChanged, this, &MainWindow::showTitle);
    connect(&workbench.timeline, &Timeline::shown, this, &MainWindow::showPlace);
    workbench.player.setDisplayRate(screen()->refreshRate());
    if (!restoreGeometry(settings.geometry)) {
        const QSize room = screen()->availableSize();
        const QSize wanted = (room * 0.85).expandedTo({1280, 720});
        // Only the desktop knows how much its title bar takes.
        const bool fits = wanted.width() <= room.width() && wanted.height() + 40 <= room.height();
        resize(fits ? wanted : room * 0.9);
        setWindowState(fits ? Qt::WindowNoState : Qt::WindowMaximized);
    }
    setWindowState(windowState() & ~Qt::WindowFullScreen);
    arrange();
    setFocus();
}

void MainWindow::layOutViews() {
    place_->setAlignment(Qt::AlignRight);
    place_->setForegroundRole(QPalette::PlaceholderText);
    auto* views = new QVBoxLayout;
    views->addWidget(views_, 1);
    views->addWidget(slider_);
    views->addWidget(place_);
    // Below the views, so that no control moves from under the pointer when a message comes.
    views->addWidget(findings_);
    views->addWidget(messages_);
    auto* row = new QHBoxLayout;
    row->addWidget(parameters_);
    row->addLayout(views, 1);
    setCentralWidget(new QWidget);
    auto* all = new QHBoxLayout(centralWidget());
    all->setSpacing(0);
    all->addWidget(editor_);
    all->addLayout(besideLesson_ = new QHBoxLayout, 1);
    besideLesson_->setSpacing(8);
    besideLesson_->addWidget(lesson_);
    besideLesson_->addLayout(row, 1);
}

void MainWindow::connectMessages() {
    connect(findings_, &FindingsPanel::ownSceneRequested, checking_, &CheckingCommands::findOwnScene);
    connect(checking_, &CheckingCommands::reported, this, &MainWindow::showMessage);
    connect(files_, &FileCommands::reported, this, &MainWindow::showMessage);
    connect(&workbench_.lessonHistory, &LessonHistory::refused, this,
            [this](const QString& reason) { showMessage(editor_->isVisible() ? QString() : reason); });
    connect(exports_, &ExportCommands::reported, this, &MainWindow::showMessage);
    connect(&workbench_.timeline.worker(), &Worker::failed, this, &MainWindow::showMessage);
    connect(&workbench_.document, &Document::refused, this, &MainWindow::showMessage);
    connect(&workbench_.timeline.swarm(), &SwarmFrames::refused, this, &MainWindow::showMessage);
    for (const FollowedFile* file : {&workbench_.document.file(), &workbench_.lesson.file()}) {
        connect(file, &FollowedFile::reported, this, &MainWindow::showMessage);
        connect(file, &FollowedFile::caughtUp, messages_, &QWidget::hide);
    }
    connect(&workbench_.lesson, &LessonPlayer::lessonChanged, messages_, &QWidget::hide);
    connect(&workbench_.document, &Document::changed, messages_, &QWidget::hide);
    connect(&workbench_.timeline, &Timeline::deviceChanged, this, [this] {
        const QString notice = workbench_.timeline.deviceStatus().value_or(DeviceStatus()).notice;
        if (std::exchange(lastNotice_, notice) != notice && !notice.isEmpty()) {
            showMessage(notice);
        }
    });
}

bool MainWindow::isExporting() const {
    return exports_->isBusy();
}

void MainWindow::showMessage(const QString& message) {
    messages_->showMessage(message);
}

void MainWindow::setPresenting(bool presenting) {
    if (std::exchange(isPresenting_, presenting) != presenting) {
        isTryingWhatIf_ = isEditing_ && !presenting && settings_.showsParameters;
        setFocus();
        setWindowState(windowState().setFlag(Qt::WindowFullScreen, presenting));
        secondScreen_->setPresenting(presenting);
        messages_->hide();
        arrange();
    }
}

void MainWindow::setEditing(bool editing) {
    LessonPlayer& lesson = workbench_.lesson;
    editing = editing && lesson.isOpen();
    if (editing) {
        setPresenting(false);
    }
    if (std::exchange(isEditing_, editing) != editing) {
        isTryingWhatIf_ = editing && settings_.showsParameters;
        // A what-if stays, since it may be what the beat is to show.
        if (editing && !lesson.isOffScript()) {
            lesson.goTo(lesson.beatIndex(), true);
        }
    }
    arrange();
    editing ? editor_->focusWords() : setFocus();
}

void MainWindow::arrange() {
    const bool hasLesson = workbench_.lesson.isOpen();
    if (hasLesson && !std::exchange(settings_.hasStartedLesson, true)) {
        settings_.save();
    }
    for (QWidget* chrome : std::initializer_list<QWidget*>{menuBar(), transport_, statusBar(), slider_}) {
        chrome->setVisible(!isPresenting_);
    }
    static_cast<StatusLine*>(statusBar())->setInviting(!settings_.hasStartedLesson);
    place_->setVisible(isPresenting_ && !hasLesson);
    const bool hasEditor = isEditing_ && hasLesson && !isPresenting_;
    // Qt would pass the keyboard on to some field.
    if (!hasEditor && editor_->isAncestorOf(focusWidget())) {
        setFocus();
    }
    editor_->setVisible(hasEditor);
    parameters_->setVisible(hasLesson || isPresenting_ ? isTryingWhatIf_ : settings_.showsParameters);
    besideLesson_->setDirection(isPresenting_ || hasEditor ? QBoxLayout::BottomToTop
                                                           : QBoxLayout::LeftToRight);
    besideLesson_->setContentsMargins(hasEditor ? 8 : 0, 0, 0, hasEditor ? 6 : 0);
    centralWidget()->layout()->setContentsMargins(parameters_->isHidden() || hasLesson ? 8 : 0, 6, 8,
                                                  isPresenting_ ? 6 : 0);
    using enum LessonPanel::Form;
    lesson_->setForm(isPresenting_ ? Band : (hasEditor ? Preview : Column));
    views_->panes().setPlain(isPresenting_);
    showMore();
    setZoom(settings_.zoom);
    showTitle();
    showPlace();
}

void MainWindow::showMore() {
    parameters_->setShowingMore(settings_.showsMore);
    transport_->setShowingMore(settings_.showsMore);
    for (QAction* button : moreButtons_) {
        button->setVisible(settings_.showsMore || (button == moreButtons_.last() &&
                                                   !workbench_.explainer.views().camera.isAutomatic()));
    }
}

void MainWindow::showTitle() {
    const LessonPlayer& lesson = workbench_.lesson;
    QString name = lesson.isOpen() ? translated(lesson.lesson().title) : workbench_.document.name();
    // A doubled "[*]" is literal; a single one marks where Qt shows unsaved changes.
    setWindowTitle(name.replace("[*]", "[*][*]") + "[*] – Driftlab");
    setWindowModified(workbench_.document.isModified() || lesson.isModified());
}

void MainWindow::showPlace() {
    if (isPresenting_) {
        const qint64 frame = workbench_.timeline.snapshot().cursor.frame;
        place_->setText(Tr::tr("frame %1, t = %2")
                            .arg(countText(frame), workbench_.document.scene().timeUnit.textOf(
                                                       workbench_.document.scene().timeOf(frame), 6)));
    }
}

void MainWindow::setZoom(double zoom) {
    zoom = settings_.zoom = std::clamp(zoom, Settings::leastZoom, Settings::mostZoom);
    // The controls grow less, or they would crowd out what the audience came to see.
    setFont(Look::forSize(size(), std::pow(zoom, 0.35)).font());
    const QFont shown =
        (isPresenting_ ? Look::forProjector(size(), zoom) : Look::forSize(size(), zoom)).font();
    for (QWidget* view : std::initializer_list<QWidget*>{views_, lesson_, place_}) {
        view->setFont(shown);
    }
    views_->setLeastPaneArea(isPresenting_ ? 0.5 * width() * height() : 0);
    lesson_->fitBandTo(size());
}

void MainWindow::dismiss() {

    Timeline& timeline = workbench_.timeline;
    if (timeline.isOverdue() || (!timeline.isReady() && !workbench_.player.isPlaying())) {
        workbench_.player.setPlaying(false);
        timeline.stopComputing();
    } else if (!messages_->isHidden()) {
        messages_->hide();
    } else if (isPresenting_) {
        setPresenting(false);
    } else if (workbench_.explainer.views().enlarged != Part()) {
        workbench_.explainer.setEnlarged({});
    } else if (workbench_.explainer.views().view != View::Motion) {
        workbench_.explainer.setView(View::Motion);
    } else {
        setWindowState(windowState() & ~Qt::WindowFullScreen);
    }
    setFocus();
}

void MainWindow::rememberLayout() {
    settings_.geometry = saveGeometry();
    settings_.save();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    // Leaving a field enters what was typed in it.
    setFocus();
    event->setAccepted(exports_->mayAbandon() && files_->mayDiscard());
    if (event->isAccepted()) {
        exports_->cancel();
        rememberLayout();
    }
}

void MainWindow::resizeEvent(QResizeEvent* /*event*/) {
    setZoom(settings_.zoom);
    blackout_->setGeometry(rect());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    const QList<QUrl> urls = event->mimeData()->urls();
    event->setAccepted(!urls.isEmpty() && std::ranges::all_of(urls, &QUrl::isLocalFile));
}

void MainWindow::dropEvent(QDropEvent* event) {
    QStringList paths;
    std::ranges::transform(event->mimeData()->urls(), std::back_inserter(paths), &QUrl::toLocalFile);
    openLater(paths);
}

void MainWindow::openLater(const QStringList& paths) {
    waitingPaths_ += paths;
    // The program that the files come from is not held up by a question, and Finder sends them one by one.
    QTimer::singleShot(0, this, [this] {
        const QStringList all = std::exchange(waitingPaths_, {});
        if (all.size() == 1 && !QFileInfo(all.front()).isDir()) {
            files_->open(all.front());
        } else if (!all.isEmpty()) {
            checking_->mark(all);
        }
    });
}

} // namespace driftlab

#include "app/window/main_window.h"

#include "app/editing/parameter_panel.h"
#include "app/look/icons.h"
#include "app/window/actions.h"
#include "app/window/device_menu.h"
#include "app/window/explain_menu.h"
#include "app/window/file_commands.h"
#include "app/window/help.h"
#include "app/window/message_bar.h"
#include "app/window/status_line.h"
#include "app/window/timeline_slider.h"
#include "app/window/transport_bar.h"
#include "app/window/view_area.h"
#include "core/base/words.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QToolButton>

namespace driftlab {

MainWindow::MainWindow(Workbench& workbench, const std::vector<Backend>& gpuBackends)
    : workbench_(workbench), files_(new FileCommands(*this, workbench.document)), messages_(new MessageBar),
      parameters_(new ParameterPanel(workbench.document)), views_(new ViewArea(workbench)) {
    setWindowIcon(icon(Glyph::Logo));
    setAcceptDrops(true);
    // Type grows with the window, so the layout must not be what sets its least size.
    setMinimumSize(800, 560);
    layOutViews();

    files_->addFileMenu();
    QAction* addPane = addEditMenu();
    auto* transport =
        new TransportBar(workbench, views_->panes(), *this, *menuBar()->addMenu(Tr::tr("&Run")));
    QAction* fullScreen = addViewMenu();
    auto* explain = new ExplainMenu(workbench, views_->panes(), *this);
    menuBar()->addMenu(explain);
    connect(explain, &ExplainMenu::reported, messages_, &MessageBar::showMessage);
    connect(views_, &ViewArea::equalCostRequested, explain, &ExplainMenu::equaliseCost);
    files_->addExamplesMenu();
    fillDeviceMenu(*menuBar()->addMenu(Tr::tr("&Device")), workbench, gpuBackends);
    addHelpMenu(*this);

    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    transport->addWidget(gap);
    transport->addActions({explain->nextLineButton(), explain->menuAction(), addPane, fullScreen});
    static_cast<QToolButton*>(transport->widgetForAction(explain->menuAction()))
        ->setPopupMode(QToolButton::InstantPopup);
    addToolBar(transport);
    setStatusBar(new StatusLine(workbench));

    letFocusedControlsKeepArrows(*this);
    connectMessages();
    connect(&workbench.document, &Document::titleChanged, this, &MainWindow::showTitle);
    showTitle();
    workbench.player.setDisplayRate(screen()->refreshRate());
    resize((screen()->availableSize() * 0.85).expandedTo({1280, 720}).boundedTo(screen()->availableSize()));
    setFocus();
}

void MainWindow::layOutViews() {
    auto* views = new QVBoxLayout;
    views->addWidget(views_, 1);
    views->addWidget(new TimelineSlider(workbench_));
    // Below the views, so that no control moves from under the pointer when a message comes.
    views->addWidget(messages_);
    setCentralWidget(new QWidget);
    auto* row = new QHBoxLayout(centralWidget());
    row->setContentsMargins(0, 6, 8, 0);
    row->setSpacing(8);
    row->addWidget(parameters_);
    row->addLayout(views, 1);
}

QAction* MainWindow::addEditMenu() {
    Document& document = workbench_.document;
    QUndoStack& history = document.undoStack();
    QMenu& menu = *menuBar()->addMenu(Tr::tr("&Edit"));
    QAction* undo =
        addCommand(menu, *this, Tr::tr("&Undo"), {QKeySequence::Undo}, [&history] { history.undo(); });
    QAction* redo =
        addCommand(menu, *this, Tr::tr("&Redo"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y},
                   [&history] { history.redo(); });
    menu.addSeparator();
    QAction* add = addCommand(menu, *this, Tr::tr("&Add Pane"), {Qt::CTRL | Qt::Key_T},
                              [&document] { addPane(document); });
    QAction* remove = addCommand(menu, *this, Tr::tr("Re&move Selected Pane"), {Qt::CTRL | Qt::Key_W},
                                 [this, &document] { removePane(document, views_->panes().selected()); });
    addCommand(menu, *this, Tr::tr("Edit Selected Pane's &Lines"), {Qt::Key_E, Qt::Key_F2},
               [this] { views_->panes().editSelectedRule(); });
    QMenu& select = *menu.addMenu(Tr::tr("&Select Pane"));
    for (int pane = 0; pane < maxPanes; ++pane) {
        addCommand(select, *this, Tr::tr("Pane %1").arg(pane + 1), {Qt::Key_1 + pane}, [this, pane] {
            views_->panes().select(pane);
        })->setData(pane);
    }
    const auto enable = [=, &document, &history, &select] {
        const std::size_t count = document.scene().panes.size();
        undo->setEnabled(history.canUndo());
        redo->setEnabled(history.canRedo());
        add->setEnabled(count < maxPanes);
        remove->setEnabled(count > 1);
        for (QAction* action : select.actions()) {
            action->setEnabled(action->data().toUInt() < count);
        }
    };
    connect(&history, &QUndoStack::indexChanged, this, enable);
    connect(&document, &Document::opened, this, enable);
    enable();
    return add;
}

QAction* MainWindow::addViewMenu() {
    QMenu& menu = *menuBar()->addMenu(Tr::tr("&View"));
    QAction* fullScreen = addCommand(menu, *this, Tr::tr("&Full Screen"), {Qt::Key_F11},
                                     [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    addCommand(menu, *this, Tr::tr("Show or Hide &Parameters"), {Qt::Key_F9},
               [this] { parameters_->setVisible(parameters_->isHidden()); });
    menu.addSeparator();
    addCommand(menu, *this, Tr::tr("&Larger Type and Lines"),
               {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal}, [this] { setZoom(zoom_ + 0.125); });
    addCommand(menu, *this, Tr::tr("&Smaller Type and Lines"), {Qt::CTRL | Qt::Key_Minus},
               [this] { setZoom(zoom_ - 0.125); });
    addCommand(menu, *this, Tr::tr("&Normal Size"), {Qt::CTRL | Qt::Key_0}, [this] { setZoom(1); });
    menu.addSeparator();
    addCommand(menu, *this, Tr::tr("Reset Chart &Zoom"), {Qt::Key_0},
               [this] { workbench_.plots.resetZoom(); });
    addCommand(menu, *this, Tr::tr("&Cancel or Dismiss"), {Qt::Key_Escape}, [this] { dismiss(); });
    return fullScreen;
}

void MainWindow::connectMessages() {
    connect(files_, &FileCommands::recordingChosen, this, [this](const QString& path) {
        workbench_.player.setPlaying(workbench_.player.isPlaying() && path.isEmpty());
        workbench_.explainer.checkRecording(path);
    });
    connect(&workbench_.explainer, &Explainer::compared, messages_, &MessageBar::showMessage);
    connect(files_, &FileCommands::failed, messages_, &MessageBar::showMessage);
    connect(&workbench_.document, &Document::refused, messages_, &MessageBar::showMessage);
    connect(&workbench_.document, &Document::changed, messages_, &QWidget::hide);
    connect(&workbench_.timeline, &Timeline::deviceChanged, this, [this] {
        const QString notice = workbench_.timeline.deviceStatus().value_or(DeviceStatus()).notice;
        if (std::exchange(lastNotice_, notice) != notice && !notice.isEmpty()) {
            messages_->showMessage(notice);
        }
    });
}

void MainWindow::showTitle() {
    // A doubled "[*]" is literal; a single one marks where Qt shows unsaved changes.
    setWindowTitle(QString(workbench_.document.name()).replace("[*]", "[*][*]") + " [*]– Driftlab");
    setWindowModified(workbench_.document.isModified());
}

void MainWindow::setZoom(double zoom) {
    zoom_ = std::clamp(zoom, 0.75, 2.0);
    // The controls grow less, or they would crowd out what the audience came to see.
    setFont(Look::forSize(size(), std::pow(zoom_, 0.35)).font());
    views_->setFont(Look::forSize(size(), zoom_).font());
}

void MainWindow::dismiss() {
    if (!workbench_.timeline.isReady()) {
        workbench_.timeline.stopComputing();
    } else if (!messages_->isHidden()) {
        messages_->hide();
    } else if (workbench_.explainer.view() != Explainer::View::Motion) {
        workbench_.explainer.setView(Explainer::View::Motion);
    } else {
        setWindowState(windowState() & ~Qt::WindowFullScreen);
    }
    setFocus();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    // Leaving a field enters what was typed in it.
    setFocus();
    event->setAccepted(files_->mayDiscard());
}

void MainWindow::resizeEvent(QResizeEvent* /*event*/) {
    setZoom(zoom_);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    const QList<QUrl> urls = event->mimeData()->urls();
    event->setAccepted(urls.size() == 1 && urls.front().isLocalFile());
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Later, so that the program the file came from is not held up by a question.
    QTimer::singleShot(
        0, this, [this, path = event->mimeData()->urls().value(0).toLocalFile()] { files_->open(path); });
}

} // namespace driftlab

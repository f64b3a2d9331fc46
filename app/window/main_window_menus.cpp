// The part of MainWindow that builds its menus and toolbar.

#include "app/editing/scene_rows.h"
#include "app/lecture/lesson_editor.h"
#include "app/lecture/lesson_panel.h"
#include "app/menus/actions.h"
#include "app/menus/checking_commands.h"
#include "app/menus/device_menu.h"
#include "app/menus/edit_menu.h"
#include "app/menus/explain_menu.h"
#include "app/menus/export_commands.h"
#include "app/menus/help.h"
#include "app/menus/laboratory_commands.h"
#include "app/menus/lesson_commands.h"
#include "app/menus/view_menu.h"
#include "app/window/blackout.h"
#include "app/window/main_window.h"
#include "app/window/parameter_panel.h"
#include "app/window/second_screen.h"
#include "app/window/status_line.h"
#include "app/window/transport_bar.h"
#include "core/base/words.h"
#include "core/io/examples.h"

#include <QMenuBar>
#include <QShortcut>
#include <QToolButton>

namespace driftlab {

void MainWindow::addMenus() {
    auto* lessons = new LessonCommands(workbench_, *files_, *this);
    connectLesson(*lessons);
    QAction* gallery = addFileMenu(*lessons);
    QMenu& edit = *menuBar()->addMenu(Tr::tr("&Edit"));
    QAction* addPane = fillEditMenu(edit, *this, workbench_, views_->panes());
    edit.addSeparator();
    addCommand(edit, *this, Tr::tr("Add a wall"), {},
               [this] { workbench_.document.edit(Tr::tr("Add a wall"), addWall); });
    addLaboratories(edit);
    edit.addSeparator();
    lessons->addBeatMaking(edit);
    addCommand(edit, *this, Tr::tr("&Copy Picture"), {QKeySequence::Copy}, [this] { exports_->copy(); });
    QMenu& run = *menuBar()->addMenu(Tr::tr("&Run"));
    transport_ = new TransportBar(workbench_, views_->panes(), *this, run);
    run.addSeparator();
    lessons->addClicker(run);
    run.addSeparator();
    fillDeviceMenu(*run.addMenu(Tr::tr("&Device")), workbench_);
    const QList<QAction*> ofView = addViewMenu();
    auto* explain = new ExplainMenu(workbench_, views_->panes(), *this);
    menuBar()->addMenu(explain);
    connect(explain, &ExplainMenu::reported, this, &MainWindow::showMessage);
    connect(views_, &ViewArea::equalCostRequested, explain, &ExplainMenu::equaliseCost);
    // Many clickers send a full stop to blank the screen.
    connect(new QShortcut(Qt::Key_Period, this), &QShortcut::activated, this,
            [this, explain] { isPresenting_ ? blackout_->cover() : explain->nextLineButton()->trigger(); });
    addHelpMenu(*this, workbench_);

    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    transport_->addWidget(gap);
    transport_->addAction(explain->nextLineButton());
    for (QAction* command : QList{addPane} + ofView.first(ofView.size() - 1)) {
        moreButtons_ << addButtonFor(*transport_, command);
    }
    // These stay in place when the others come and go.
    transport_->addActions({gallery, explain->menuAction(), ofView.last()});
    connect(&workbench_.explainer, &Explainer::changed, this, &MainWindow::showMore);

    static_cast<QToolButton*>(transport_->widgetForAction(explain->menuAction()))
        ->setPopupMode(QToolButton::InstantPopup);
    addToolBar(transport_);
}

QAction* MainWindow::addFileMenu(LessonCommands& lessons) {
    QMenu& menu = *menuBar()->addMenu(Tr::tr("&File"));
    QAction* gallery = files_->addGallery(menu);
    gallery->setWhatsThis(Tr::tr("Lessons") + u' ' + Tr::tr("Examples"));
    files_->addOpenAndSave(menu);
    lessons.addClose(menu);
    exports_->addTo(menu);
    menu.addSeparator();
    checking_->addTo(menu);
    menu.addSeparator();
    addCommand(menu, *this, Tr::tr("&Quit"), {Qt::CTRL | Qt::Key_Q}, [this] {
        close();
    })->setMenuRole(QAction::QuitRole);
    return gallery;
}

QList<QAction*> MainWindow::addViewMenu() {
    QMenu& menu = *menuBar()->addMenu(Tr::tr("&View"));
    QAction* present = addCommand(menu, *this, Tr::tr("&Present"),
                                  {Qt::Key_F5, Qt::SHIFT | Qt::Key_F5, Qt::CTRL | Qt::Key_Return},
                                  [this] { setPresenting(!isPresenting_); });
    addCommand(menu, *this, Tr::tr("Spea&ker's Notes"), {}, [this] { secondScreen_->toggleWindow(); });
    addCommand(menu, *this, Tr::tr("&Blank the Screen"), {Qt::Key_B}, [this] {
        blackout_->cover();
    })->setAutoRepeat(false);
    addCommand(menu, *this, Tr::tr("&Full Screen"), {Qt::Key_F11, Qt::CTRL | Qt::SHIFT | Qt::Key_F}, [this] {
        isPresenting_ ? setPresenting(false) : setWindowState(windowState() ^ Qt::WindowFullScreen);
    });
    addCommand(menu, *this, Tr::tr("Show or Hide P&arameters"), {Qt::Key_F9, Qt::CTRL | Qt::Key_I}, [this] {
        (workbench_.lesson.isOpen() || isPresenting_ ? isTryingWhatIf_ : settings_.showsParameters) =
            parameters_->isHidden();
        arrange();
    });
    QAction* more = addSwitch(
        menu, *this, Tr::tr("More Controls"), {}, [this] { return settings_.showsMore; },
        [this](bool showsMore) {
            settings_.showsMore = showsMore;
            showMore();
        });
    connect(parameters_, &ParameterPanel::moreToggled, more, &QAction::trigger);
    more->setWhatsThis(QStringList{Tr::tr("Start"), Tr::tr("Clock"), Tr::tr("Tolerance"), Tr::tr("Nudge"),
                                   Tr::tr("Name of the pane")}
                           .join(u' '));
    menu.addSeparator();
    const QList<QAction*> ofPicture = addPictureCommands(menu, *this, workbench_, views_->panes());
    addEnlargeCommands(menu, *this, workbench_, views_->panes());
    menu.addSeparator();
    addCommand(menu, *this, Tr::tr("&Larger Type and Lines"),
               {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal},
               [this] { setZoom(settings_.zoom + 0.125); });
    addCommand(menu, *this, Tr::tr("&Smaller Type and Lines"), {Qt::CTRL | Qt::Key_Minus},
               [this] { setZoom(settings_.zoom - 0.125); });
    addCommand(menu, *this, Tr::tr("&Normal Size"), {Qt::CTRL | Qt::Key_0}, [this] { setZoom(1); });
    addAppearanceMenus(menu, *this, settings_);
    menu.addSeparator();
    addCommand(menu, *this, Tr::tr("&Cancel or Dismiss"), {Qt::Key_Escape}, [this] { dismiss(); });
    return ofPicture + QList{present};
}

void MainWindow::addLaboratories(QMenu& menu) {
    auto* commands = new LaboratoryCommands(menu, *this, workbench_);
    connect(commands, &LaboratoryCommands::reported, this, &MainWindow::showMessage);
    connect(parameters_, &ParameterPanel::hugeStepRequested, commands, &LaboratoryCommands::toggleHugeStep);
    connect(parameters_, &ParameterPanel::paneChosen, &views_->panes(), &PaneGrid::select);
    connect(&views_->panes(), &PaneGrid::selectionChanged, parameters_, &ParameterPanel::selectPane);
}

void MainWindow::connectLesson(LessonCommands& commands) {
    const auto setTrying = [this](bool isTrying) {
        isTryingWhatIf_ = isTrying;
        arrange();
    };
    connect(lesson_, &LessonPanel::closeRequested, &commands, &LessonCommands::closeLesson);
    connect(lesson_, &LessonPanel::whatIfRequested, this, [this, setTrying] { setTrying(!isTryingWhatIf_); });
    connect(&workbench_.lesson, &LessonPlayer::staged, this,
            [this, setTrying] { setTrying(isTryingWhatIf_ && isEditing_ && !isPresenting_); });
    connect(&commands, &LessonCommands::editRequested, this, [this] { setEditing(true); });
    connect(&commands, &LessonCommands::editToggled, this, [this] { setEditing(!editor_->isVisible()); });
    connect(lesson_, &LessonPanel::editRequested, this, [this] { setEditing(true); });
    connect(editor_, &LessonEditor::doneRequested, this, [this] { setEditing(false); });
    connect(&workbench_.document, &Document::opened, this, [this] { setEditing(false); });
    connect(&workbench_.lesson, &LessonPlayer::lessonChanged, this, &MainWindow::arrange);
    connect(static_cast<StatusLine*>(statusBar()), &StatusLine::invitationAccepted, this,
            [this] { files_->open(stockLessons().front().path); });
}

} // namespace driftlab

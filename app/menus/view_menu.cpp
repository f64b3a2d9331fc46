#include "app/menus/view_menu.h"

#include "app/look/language.h"
#include "app/menus/actions.h"
#include "core/base/words.h"

#include <QActionGroup>

namespace driftlab {
namespace {

void zoomAboutCursor(Workbench& workbench, double factor) {
    const FrameRange axis = workbench.plots.axis();
    const qint64 cursor = workbench.document.scene().localFrame(workbench.timeline.cursor().frame);
    const auto length = static_cast<qint64>(std::ceil(factor * static_cast<double>(axis.last - axis.first)));
    workbench.plots.setZoom({cursor - length / 2, cursor - length / 2 + length});
}

} // namespace

void addEnlargeCommands(QMenu& menu, QWidget& window, Workbench& workbench, const PaneGrid& panes) {
    Explainer& explainer = workbench.explainer;
    addSwitch(
        menu, window, Tr::tr("&Enlarge Selected Pane"), {Qt::Key_Z},
        [&explainer] { return explainer.enlarged().kind == Part::Kind::Pane; },
        [&](bool on) { explainer.setEnlarged(on ? Part{Part::Kind::Pane, panes.selected()} : Part()); });
    addCommand(menu, window, Tr::tr("Enlarge Next C&hart"), {Qt::SHIFT | Qt::Key_Z}, [&explainer] {
        const Part now = explainer.enlarged();
        explainer.setEnlarged({Part::Kind::Chart, now.kind == Part::Kind::Chart ? now.index + 1 : 0});
    });
    addCommand(menu, window, Tr::tr("Zoom Charts In"), {Qt::SHIFT | Qt::Key_Up},
               [&workbench] { zoomAboutCursor(workbench, 0.5); });
    addCommand(menu, window, Tr::tr("Zoom Charts Out"), {Qt::SHIFT | Qt::Key_Down},
               [&workbench] { zoomAboutCursor(workbench, 2); });
    addCommand(menu, window, Tr::tr("Reset Chart &Zoom"), {Qt::Key_0},
               [&workbench] { workbench.plots.resetZoom(); });
}

void addAppearanceMenus(QMenu& menu, QWidget& window, Settings& settings) {
    const auto choose = [&settings](auto Settings::* member, const auto& value) {
        settings.*member = value;
        Q_EMIT settings.appearanceChanged();
    };
    const QStringList themeNames{Tr::tr("Light"), Tr::tr("Dark"), Tr::tr("High Contrast")};
    QMenu& themes = *menu.addMenu(Tr::tr("&Theme"));
    auto* group = new QActionGroup(&themes);
    for (int index = 0; index < themeNames.size(); ++index) {
        const auto theme = static_cast<Theme>(index);
        addChoice(
            themes, *group, themeNames[index], [=] { choose(&Settings::theme, theme); },
            [&settings, theme] { return settings.theme == theme; });
    }
    themes.addSeparator();
    addCommand(themes, window, Tr::tr("Next Theme"), {Qt::CTRL | Qt::Key_D},
               [choose, next = (static_cast<int>(settings.theme) + 1) % themeNames.size()] {
                   choose(&Settings::theme, static_cast<Theme>(next));
               })
        ->setAutoRepeat(false);

    QMenu& tongues = *menu.addMenu(Tr::tr("Lan&guage"));
    group = new QActionGroup(&tongues);
    std::vector<Language> choices = languages();
    choices.insert(choices.begin(), {{}, Tr::tr("As the System")});
    for (const Language& language : choices) {
        addChoice(
            tongues, *group, language.name,
            [choose, code = language.code] { choose(&Settings::language, code); },
            [&settings, code = language.code] { return settings.language == code; });
    }
}

} // namespace driftlab

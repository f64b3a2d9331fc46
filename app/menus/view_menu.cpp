#include "app/menus/view_menu.h"

#include "app/look/language.h"
#include "app/menus/actions.h"
#include "core/base/words.h"

#include <QActionGroup>

#include <array>

namespace driftlab {
namespace {

void zoomAboutCursor(Workbench& workbench, double factor) {
    const FrameRange axis = workbench.plots.axis();
    const qint64 cursor = workbench.document.scene().localFrame(workbench.timeline.cursor().frame);
    const auto length = static_cast<qint64>(std::ceil(factor * static_cast<double>(axis.last - axis.first)));
    workbench.plots.setZoom({cursor - length / 2, cursor - length / 2 + length});
}

QAction* addViewSwitch(QMenu& menu, QWidget& window, Explainer& explainer, const QString& text, Qt::Key key,
                       bool Views::* member) {
    return addSwitch(
        menu, window, text, {key}, [&explainer, member] { return explainer.views().*member; },
        [&explainer, member](bool on) { explainer.set(member, on); });
}

void addCameraMoves(QMenu& menu, QWidget& window, const PaneGrid& panes) {
    const auto zoom = [&](const QString& text, const QList<QKeySequence>& keys, double factor) {
        addCommand(menu, window, text, keys, [&panes, factor] { panes.selectedPicture().zoom(factor); });
    };
    zoom(Tr::tr("Zoom In"), {Qt::Key_Plus, Qt::Key_Equal}, 1.25);
    zoom(Tr::tr("Zoom Out"), {Qt::Key_Minus}, 0.8);
    const std::array keys{Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down};
    const std::array<QPointF, 4> ways{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};
    const QStringList turns{Tr::tr("Pan or Turn Left"), Tr::tr("Pan or Turn Right"), Tr::tr("Pan or Turn Up"),
                            Tr::tr("Pan or Turn Down")};
    const QStringList pans{Tr::tr("Pan Left"), Tr::tr("Pan Right"), Tr::tr("Pan Up"), Tr::tr("Pan Down")};
    for (const bool mayTurn : {true, false}) {
        menu.addSeparator();
        for (int i = 0; i < std::ssize(keys); ++i) {
            addCommand(menu, window, (mayTurn ? turns : pans).at(i),
                       {(mayTurn ? Qt::Modifiers(Qt::CTRL) : Qt::CTRL | Qt::SHIFT) | keys.at(i)},
                       [&panes, mayTurn, way = ways.at(i)] {
                           PaneCanvas& picture = panes.selectedPicture();
                           // A key turns the camera the way that it points, where a drag takes the scene
                           // along.
                           const bool turns3d = mayTurn && picture.hasPicture() &&
                                                picture.scenery()->traits().fit == Viewport::Fit::Perspective;
                           picture.moveCamera(Look(picture.font()).px(18) *
                                                  QPointF(turns3d ? -way.x() : way.x(), way.y()),
                                              mayTurn);
                       });
        }
    }
}

} // namespace

QList<QAction*> addPictureCommands(QMenu& menu, QWidget& window, Workbench& workbench,
                                   const PaneGrid& panes) {
    Explainer& explainer = workbench.explainer;
    QAction* overlay =
        addViewSwitch(menu, window, explainer, Tr::tr("&Overlay"), Qt::Key_V, &Views::isOverlaid);
    addViewSwitch(menu, window, explainer, Tr::tr("Show the Co&de"), Qt::Key_D, &Views::showsCode);
    QMenu& camera = *menu.addMenu(Tr::tr("Ca&mera"));
    QAction* fit = addCommand(camera, window, Tr::tr("&Fit"), {Qt::Key_0}, [&workbench] {
        workbench.explainer.set(&Views::camera, workbench.explainer.views().camera.fitted());
        workbench.plots.resetZoom();
    });
    QAction* follow = addSwitch(
        camera, window, Tr::tr("F&ollow"), {Qt::Key_A},
        [&explainer] { return explainer.views().camera.follows; },
        [&explainer](bool on) {
            Camera changed = explainer.views().camera;
            changed.follows = on;
            explainer.set(&Views::camera, changed);
        });
    addCameraMoves(camera, window, panes);
    const auto show = [&explainer, overlay, follow] {
        overlay->setChecked(explainer.views().isOverlaid);
        follow->setChecked(explainer.views().camera.follows);
        overlay->setVisible(explainer.views().hasScenery());
        follow->setVisible(explainer.views().hasScenery());
    };
    QObject::connect(&explainer, &Explainer::changed, &menu, show);
    show();
    return {overlay, follow, fit};
}

void addEnlargeCommands(QMenu& menu, QWidget& window, Workbench& workbench, const PaneGrid& panes) {
    Explainer& explainer = workbench.explainer;
    addSwitch(
        menu, window, Tr::tr("&Enlarge Selected Pane"), {Qt::Key_Z},
        [&explainer] { return explainer.views().enlarged.kind == Part::Kind::Pane; },
        [&](bool on) { explainer.setEnlarged(on ? Part{Part::Kind::Pane, panes.selected()} : Part()); });
    addCommand(menu, window, Tr::tr("Enlarge Next C&hart"), {Qt::SHIFT | Qt::Key_Z}, [&explainer] {
        const Part now = explainer.views().enlarged;
        explainer.setEnlarged({Part::Kind::Chart, now.kind == Part::Kind::Chart ? now.index + 1 : 0});
    });
    QMenu& charts = *menu.addMenu(Tr::tr("Cha&rts"));
    addViewSwitch(charts, window, explainer, Tr::tr("Show What Lies &Ahead"), Qt::Key_U, &Views::showsFuture);
    addCommand(charts, window, Tr::tr("Zoom Charts In"), {Qt::SHIFT | Qt::Key_Up},
               [&workbench] { zoomAboutCursor(workbench, 0.5); });
    addCommand(charts, window, Tr::tr("Zoom Charts Out"), {Qt::SHIFT | Qt::Key_Down},
               [&workbench] { zoomAboutCursor(workbench, 2); });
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

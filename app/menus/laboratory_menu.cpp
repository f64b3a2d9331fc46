#include "app/menus/laboratory_menu.h"

#include "app/editing/laboratory_rows.h"
#include "app/menus/actions.h"
#include "app/panes/stages/fountain_stage.h"
#include "core/base/numbers.h"
#include "core/base/words.h"

namespace driftlab {

LaboratoryMenu::LaboratoryMenu(Workbench& workbench, QWidget& window)
    : QMenu(Tr::tr("L&aboratory"), &window), workbench_(workbench) {
    Document& document = workbench.document;
    const auto add = [&](const QString& text, Qt::Key key, const Setting& setting) {
        return addSwitch(
            *this, window, text, {key}, [&document, setting] { return setting.read(document.scene()) != 0; },
            [&document, setting](bool on) {
                document.edit(setting.label, [&](Scene& scene) { setting.write(scene, on ? 1 : 0); });
            });
    };
    const auto move = [&](const QString& text, const QList<QKeySequence>& keys, double across, double up,
                          double zoom) {
        Explainer& explainer = workbench.explainer;
        return addCommand(*this, window, text, keys, [=, &explainer] {
            explainer.setCamera(explainer.camera().turned(across, up).zoomed(zoom));
        });
    };
    add(Tr::tr("&Swarm"), Qt::Key_W, swarmSwitch(document));
    add(Tr::tr("&Clock Laboratory"), Qt::Key_O, clockLabSwitch(document));
    addSeparator();
    const QList<QAction*> ofFountain{add(Tr::tr("Speed Ca&p"), Qt::Key_X, speedCapSwitch(document)),
                                     addSwitch(
                                         *this, window, Tr::tr("One &Huge Step"), {Qt::Key_H},
                                         [&document] { return document.scene().hugeStep.has_value(); },
                                         [this](bool) { toggleHugeStep(); }),
                                     move(Tr::tr("Turn Left"), {Qt::CTRL | Qt::Key_Left}, 0.15, 0, 1),
                                     move(Tr::tr("Turn Right"), {Qt::CTRL | Qt::Key_Right}, -0.15, 0, 1),
                                     move(Tr::tr("Look from Higher"), {Qt::CTRL | Qt::Key_Up}, 0, 0.1, 1),
                                     move(Tr::tr("Look from Lower"), {Qt::CTRL | Qt::Key_Down}, 0, -0.1, 1),
                                     move(Tr::tr("Move Closer"), {Qt::Key_Plus, Qt::Key_Equal}, 0, 0, 1.25),
                                     move(Tr::tr("Move Away"), {Qt::Key_Minus}, 0, 0, 0.8)};
    const auto enable = [&document, ofFountain] {
        for (QAction* action : ofFountain) {
            action->setEnabled(document.experiment()->system().hugeStep.has_value());
        }
    };
    connect(&document, &Document::changed, this, enable);
    enable();
}

void LaboratoryMenu::toggleHugeStep() {
    Document& document = workbench_.document;
    Camera camera = workbench_.explainer.camera();
    camera.zoom = 1;
    if (document.scene().hugeStep || !document.experiment()->system().hugeStep) {
        document.edit(Tr::tr("Remove the huge step"), [](Scene& scene) { scene.hugeStep.reset(); });
        workbench_.explainer.setCamera(camera);
        return;
    }
    const System& system = systemById(document.scene().system.kind);
    const QString life = system.parameterWith(Parameter::Role::Lifetime);
    std::map<QString, double> values = document.scene().system.parameters;
    const double length = values["length"] =
        QString::number(evaluateConstant(system.hugeStep->length, values), 'g', 2).toDouble();
    const double thrown = evaluateConstant(system.hugeStep->reach, values);
    // Particles age by the step, and only those that outlive it show what it does.
    const double lifetime = std::ceil(1.5 * length);
    const bool prolongs = document.scene().swarm && system.isMortal() && values.at(life) < lifetime;
    const qint64 frame = workbench_.timeline.cursor().frame + 1;
    if (!document.edit(Tr::tr("Take one huge step"), [&](Scene& scene) {
            scene.hugeStep = {std::max<qint64>(scene.localFrame(frame), 1), length};
            if (prolongs) {
                scene.system.parameters.at(life) = lifetime;
            }
        })) {
        return;
    }
    workbench_.player.setPlaying(false);
    workbench_.timeline.seek({frame});
    workbench_.explainer.setCamera(
        camera.zoomed(std::min(1.0, 1.2 * FountainStage::reachOf(*document.experiment()) / thrown)));
    QString message = Tr::tr("Every pane has taken one step of %1 s. Switch the speed cap (X) to see what it "
                             "held back; H takes the step away.")
                          .arg(readableText(length));
    if (prolongs) {
        message += u' ' + Tr::tr("The lifetime is now %1 s, so that particles outlive the step.")
                              .arg(readableText(lifetime));
    }
    Q_EMIT reported(message);
}

} // namespace driftlab

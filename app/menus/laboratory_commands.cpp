#include "app/menus/laboratory_commands.h"

#include "app/editing/laboratory_rows.h"
#include "app/menus/actions.h"
#include "app/scenery/scenery.h"
#include "core/base/numbers.h"
#include "core/base/words.h"

namespace driftlab {

LaboratoryCommands::LaboratoryCommands(QMenu& menu, QWidget& window, Workbench& workbench)
    : QObject(&window), workbench_(workbench) {
    Document& document = workbench.document;
    const auto add = [&](const QString& text, Qt::Key key, const Setting& setting) {
        return addSwitch(
            menu, window, text, {key}, [&document, setting] { return setting.read(document.scene()) != 0; },
            [&document, setting](bool on) {
                document.edit(setting.label, [&](Scene& scene) { setting.write(scene, on ? 1 : 0); });
            });
    };

    add(Tr::tr("&Swarm"), Qt::Key_W, swarmSwitch(document));
    add(Tr::tr("&Clock Laboratory"), Qt::Key_O, clockLabSwitch(document));

    const QList<QAction*> ofFountain{add(Tr::tr("Speed Ca&p"), Qt::Key_X, speedCapSwitch(document)),
                                     addSwitch(
                                         menu, window, Tr::tr("One &Huge Step"), {Qt::Key_H},
                                         [&document] { return document.scene().hugeStep.has_value(); },
                                         [this](bool) { toggleHugeStep(); })};
    const auto enable = [&document, ofFountain] {
        for (QAction* action : ofFountain) {
            action->setEnabled(document.experiment()->system().hugeStep.has_value());
        }
    };
    connect(&document, &Document::changed, this, enable);
    enable();
}

void LaboratoryCommands::toggleHugeStep() {
    Document& document = workbench_.document;
    const Camera camera = workbench_.explainer.views().camera.fitted();
    if (document.scene().hugeStep || !document.experiment()->system().hugeStep) {
        document.edit(Tr::tr("Remove the huge step"), [](Scene& scene) { scene.hugeStep.reset(); });
        workbench_.explainer.set(&Views::camera, camera);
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
    const std::unique_ptr<Scenery> scenery = makeScenery(*document.experiment(), View::Motion);
    const Box opening = scenery->framed(scenery->opening(), scenery->opening());
    const double factor = std::min(thrown / (1.2 * opening.reach()), 1000.0);
    workbench_.explainer.set(&Views::camera,
                             factor > 1 && workbench_.explainer.views().view != View::Phase
                                 ? camera.showing(opening.scaled(factor, scenery->anchorOf(opening)))
                                 : camera);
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

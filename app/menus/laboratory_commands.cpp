#include "app/menus/laboratory_commands.h"

#include "app/editing/laboratory_rows.h"
#include "app/menus/actions.h"
#include "app/scenery/scenery.h"
#include "core/base/numbers.h"
#include "core/base/words.h"

namespace driftlab {

namespace {

bool hasCap(const System& system) {
    return !system.parameterWith(Parameter::Role::Cap).isEmpty();
}

struct HugeStepSize {
    double length = 0;
    double reach = 0; ///< How far it throws a body, or 0 if the camera has to find that out.
};

HugeStepSize hugeStepFor(const Experiment& experiment) {
    const auto rounded = [](double value) {
        return std::min(QString::number(value, 'g', 2).toDouble(), 1e6);
    };
    const std::optional<System::HugeStepFormulas>& formulas = experiment.system().hugeStep;
    if (!formulas) {
        return {rounded(experiment.solution().period())};
    }
    std::map<QString, double> values = experiment.scene().system.parameters;
    values["length"] = rounded(evaluateConstant(formulas->length, values));
    return {values.at("length"), evaluateConstant(formulas->reach, values)};
}

} // namespace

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

    QAction* cap = add(Tr::tr("Speed Ca&p"), Qt::Key_X, speedCapSwitch(document));
    addSwitch(
        menu, window, Tr::tr("One &Huge Step"), {Qt::Key_H},
        [&document] { return document.scene().hugeStep.has_value(); }, [this](bool) { toggleHugeStep(); });
    const auto enable = [&document, cap] { cap->setEnabled(hasCap(document.experiment()->system())); };
    connect(&document, &Document::changed, this, enable);
    enable();
}

void LaboratoryCommands::toggleHugeStep() {
    Document& document = workbench_.document;
    const Camera camera = workbench_.explainer.views().camera.fitted();
    if (document.scene().hugeStep) {
        document.edit(Tr::tr("Remove the huge step"), [](Scene& scene) { scene.hugeStep.reset(); });
        workbench_.explainer.set(&Views::camera, camera);
        return;
    }
    const System& system = systemById(document.scene().system.kind);
    const QString life = system.parameterWith(Parameter::Role::Lifetime);
    const HugeStepSize size = hugeStepFor(*document.experiment());
    const double length = size.length;
    // Particles age by the step, and only those that outlive it show what it does.
    const double lifetime = std::ceil(1.5 * length);
    const bool prolongs =
        document.scene().swarm && system.isMortal() && document.experiment()->lifetime() < lifetime;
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
    const double factor = std::min(size.reach / (1.2 * opening.reach()), 1000.0);
    workbench_.explainer.set(&Views::camera,
                             factor > 1 && workbench_.explainer.views().view != View::Phase
                                 ? camera.showing(opening.scaled(factor, scenery->anchorOf(opening)))
                                 : camera);
    QString message =
        (hasCap(system)
             ? Tr::tr("Every pane has taken one step of %1 s. Switch the speed cap (X) to see what it "
                      "held back; H takes the step away.")
             : Tr::tr("Every pane has taken one step of h = %1. H takes the step away."))
            .arg(readableText(length));
    if (prolongs) {
        message += u' ' + Tr::tr("The lifetime is now %1 s, so that particles outlive the step.")
                              .arg(readableText(lifetime));
    }
    Q_EMIT reported(message);
}

} // namespace driftlab

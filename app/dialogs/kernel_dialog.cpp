#include "app/dialogs/kernel_dialog.h"

#include "app/look/look.h"
#include "core/base/words.h"
#include "core/compiler/fusion.h"
#include "core/devices/kernel_source.h"

#include "core/coupling/topology.h"
#include "core/swarm/swarm_plan.h"
#include <QBoxLayout>
#include <QDialog>
#include <QLabel>
#include <QPlainTextEdit>

namespace driftlab {

namespace {

/// With a swarm, the kernel that steps its particles. With many bodies, that of the busiest pass.
KernelRecipe shownRecipe(const Timeline& timeline, std::size_t pane) {
    const Experiment& experiment = *timeline.experiment();
    const CompiledMethod& method = experiment.panes().at(pane).compiled;
    const DeviceStatus status = timeline.deviceStatus().value_or(DeviceStatus());
    if (timeline.swarm().isActive()) {
        const Step step = fastSwarmStep(experiment, pane);
        return particleRecipe("swarm", step.advance, step.start, birthShape(experiment).under(step),
                              status.device);
    }
    if (method.advance.coupling) {
        const Topology& topology = method.advance.coupling->topology();
        if (fitsOneGroup(method.advance, status.precision, status.device)) {
            return groupRecipe(method, status.precision);
        }
        const std::shared_ptr<const PassList> list = topology.passesOf(method.advance);
        const auto workIn = [&](const Pass& pass) {
            return pass.term.each.outputs.empty() ? 0 : topology.runsOf(pass.term);
        };
        return passRecipe(std::ranges::max(list->passes, {}, workIn), status.precision, status.device);
    }
    return trajectoryRecipe(method, status.precision);
}

} // namespace

void showKernel(QWidget& parent, const Timeline& timeline, std::size_t pane) {
    const Experiment& experiment = *timeline.experiment();
    const KernelRecipe recipe = shownRecipe(timeline, pane);
    QStringList key;
    for (const QString& name : experiment.dynamics().parameters) {
        key << QStringLiteral("parameter[%1] = %2").arg(QString::number(key.size()), name);
    }
    const Layout layout = timeline.swarm().isActive() ? fastSwarmStep(experiment, pane).layout
                                                      : experiment.panes().at(pane).compiled.layout;
    for (const auto& [name, first, size, role, over] : layout.fields()) {
        key << (size == 1 ? QStringLiteral("s[%1] = ").arg(first)
                          : QStringLiteral("s[%1…%2] = ").arg(first).arg(first + size - 1)) +
                   name;
    }
    auto* note = new QLabel(Tr::tr("The function advance() is made from the pane's lines and the force; the "
                                   "rest is the same for every rule. %1")
                                .arg(key.join(", ")));
    note->setTextFormat(Qt::PlainText);
    note->setWordWrap(true);

    auto* source = new QPlainTextEdit(QString::fromUtf8(kernelSource(recipe)));
    source->setObjectName("kernel");
    source->setReadOnly(true);
    source->setLineWrapMode(QPlainTextEdit::NoWrap);
    source->setFont(Look(parent.font()).codeFont());

    auto* dialog = new QDialog(&parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("The kernel of pane %1, in %2")
                               .arg(QString::number(pane + 1), precisionName(recipe.precision)));
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(note);
    column->addWidget(source, 1);
    dialog->resize(parent.size() * 0.75);
    dialog->show();
    // Searching back from the end leaves the function at the top of the view.
    source->moveCursor(QTextCursor::End);
    source->find("void advance", QTextDocument::FindBackward);
}

} // namespace driftlab

#include "tests/support/monkey.h"

#include "app/menus/export_commands.h"
#include "core/io/examples.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>

namespace driftlab::testing {

Monkey::Monkey(WindowDriver& ui, unsigned seed) : ui_(ui), random_(seed) {
    QObject::connect(&closer_, &QTimer::timeout, [] {
        if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
            dialog->reject();
        }
    });
    closer_.start(20);
}

template <typename Widget>
Widget* Monkey::any() {
    QList<Widget*> found = ui_.window.findChildren<Widget*>();
    found.removeIf([this](const Widget* widget) {
        return !widget->isVisible() || !widget->isEnabled() || widget->window() != &ui_.window;
    });
    return found.isEmpty() ? nullptr : found[below(found.size())];
}

QString Monkey::act() {
    constexpr std::array deeds{&Monkey::pressKey,   &Monkey::pressKey,   &Monkey::pressKey,
                               &Monkey::pressKey,   &Monkey::typeNumber, &Monkey::typeNumber,
                               &Monkey::useControl, &Monkey::useControl, &Monkey::useMouse,
                               &Monkey::useMouse,   &Monkey::editRule};
    QString deed;
    if (const int rare = below(100); rare < 5) {
        deed = rare < 3 ? open() : exportSomething();
    } else if (rare < 8) {
        ui_.window.resize(800 + below(600), 560 + below(300));
        deed = "resize";
    } else if (rare < 10) {
        ui_.bench.timeline.setBackend(backendsUnderTest().at(below(std::ssize(backendsUnderTest()))));
        deed = "change device";
    } else if (rare < 18) {
        ui_.bench.player.setPlaying(true);
        deed = "play";
    } else {
        deed = (this->*deeds.at(below(deeds.size())))();
    }
    keepWorkSmall();
    QTest::qWait(below(4) == 0 ? below(30) : 0);
    return deed;
}

/// Or most of the time would go on waiting for one long computation.
void Monkey::keepWorkSmall() {
    if (const std::optional<SwarmSetup>& swarm = ui_.scene().swarm;
        swarm && (swarm->count == 0 || swarm->count > 3000)) {
        ui_.bench.document.edit({}, [](Scene& scene) { scene.swarm->count = 777; });
    }
    if (ui_.bench.timeline.cursor().frame > 3000) {
        ui_.bench.timeline.reset();
    }
}

QString Monkey::pressKey() {
    const QAction* action = ui_.window.actions().at(below(ui_.window.actions().size()));
    // The first would end the test, and the second write over a file of the source tree.
    if (action->shortcut().isEmpty() || action->shortcut() == (Qt::CTRL | Qt::Key_Q) ||
        action->shortcuts().contains(QKeySequence::Save)) {
        QTest::keyClick(ui_.window.windowHandle(), Qt::Key_Tab);
        return "Tab";
    }
    if (below(4) > 0) {
        ui_.window.setFocus();
    }
    ui_.window.activateWindow();
    QTest::keySequence(ui_.window.windowHandle(), action->shortcut());
    return action->shortcut().toString();
}

QString Monkey::typeNumber() {
    const QStringList numbers{"0",   "1",  "2",    "3",    "-1",  "0.5", "0.05", "1/120",
                              "4.1", "30", "1e-9", "1e30", "1/0", "x",   "",     "1,5"};
    auto* field = any<QLineEdit>();
    if (field == nullptr) {
        return "nothing";
    }
    QString deed = "type in " + field->objectName() + ": ";
    const QString& number = numbers[below(numbers.size())];
    field->setFocus();
    field->selectAll();
    QTest::keyClicks(field, number);
    QTest::keyClick(field, Qt::Key_Return);
    return deed + number;
}

QString Monkey::useControl() {
    const int kind = below(3);
    if (auto* box = kind == 0 ? any<QComboBox>() : nullptr; box != nullptr && box->count() > 0) {
        const int index = below(box->count());
        QString deed = "choose " + box->itemText(index);
        box->setCurrentIndex(index);
        Q_EMIT box->activated(index);
        return deed;
    }
    if (auto* slider = kind == 1 ? any<QSlider>() : nullptr) {
        slider->setValue(slider->minimum() + below(slider->maximum() - slider->minimum() + 1));
        return "slide";
    }
    auto* button = any<QAbstractButton>();
    QString deed = button != nullptr ? "click " + button->text() : "nothing";
    if (button != nullptr && button->objectName() != u"qt_toolbar_ext_button" &&
        !button->text().startsWith("Explain")) {
        button->click();
    }
    return deed;
}

QString Monkey::useMouse() {
    const auto* drawing = any<PaintedWidget>();
    if (drawing == nullptr || drawing->size().isEmpty()) {
        return "nothing";
    }
    const QRect area(drawing->mapTo(&ui_.window, QPoint()), drawing->size());
    const auto somewhere = [&] { return area.topLeft() + QPoint{below(area.width()), below(area.height())}; };
    QPoint start = somewhere();
    if (const auto* pane = qobject_cast<const PaneCanvas*>(drawing);
        pane != nullptr && below(2) == 0 && pane->hasPicture()) {
        const QPointF body = pane->scenery()->bodyAt(pane->context().moment().drawn);
        start = isInside(pane->rect(), body) ? area.topLeft() + body.toPoint() : start;
    }
    const QPoint end = below(2) == 0 ? start : somewhere();
    QTest::mousePress(ui_.window.windowHandle(), Qt::LeftButton, {}, start);
    QTest::mouseMove(ui_.window.windowHandle(), end);
    QTest::mouseRelease(ui_.window.windowHandle(), Qt::LeftButton, {}, end);
    return "drag";
}

QString Monkey::editRule() {
    const QStringList rules{"v += accel(x, v)*h\nx += v*h",
                            "x = x*x*3",
                            "v = v/0",
                            "x += ",
                            "a = accel(x, v); x += v*h; v += a*h*1.5",
                            "x = v"};
    auto* editor = any<QPlainTextEdit>();
    if (editor == nullptr) {
        ui_.window.setFocus();
        QTest::keyClick(ui_.window.windowHandle(), Qt::Key_E);
        return "open the rule editor";
    }
    editor->selectAll();
    editor->insertPlainText(rules[below(rules.size())]);
    return "type a rule";
}

QString Monkey::open() {
    const std::vector<Example> stock = below(2) == 0 ? examples() : stockLessons();
    const QString path = stock.at(below(std::ssize(stock))).path;
    ui_.bench.prepareToOpen(path)();
    return "open " + path;
}

QString Monkey::exportSomething() {
    auto* exports = ui_.window.findChild<ExportCommands*>();
    if (exports->isBusy()) {
        exports->cancel();
        return "cancel the export";
    }
    ExportRequest request = exports->shown();
    request.size = {{200 + below(500), 200 + below(300)}};
    request.style = below(3) == 0 ? FigureStyle::Paper : FigureStyle::Screen;
    request.firstFrame = std::max<qint64>(request.bookmark.cursor.frame - 3, 0);
    request.path = folder_.filePath("out." + formatSuffixes().at(below(formatSuffixes().size())));
    exports->start(request);
    return "export " + request.path;
}

QString Monkey::staleness() {
    Workbench& bench = ui_.bench;
    bench.player.setPlaying(false);
    // A field with the focus may hold a number that is entered when it is left.
    ui_.window.setFocus();
    keepWorkSmall();
    ui_.settle();
    const Snapshot& shown = ui_.shown();
    if (shown.experiment != bench.document.experiment() || shown.cursor != bench.timeline.cursor() ||
        bench.plots.plot().experiment != shown.experiment) {
        return "the views are of another scene or frame";
    }
    const DeviceStatus status = *bench.timeline.deviceStatus();
    const Engine engine{shown.experiment.get(), &device(status.device.backend), status.precision};
    const qint64 frame = ui_.scene().localFrame(shown.cursor.frame);
    const Block fresh =
        computeBlock(engine, {0, Observables(*shown.experiment).start(status.precision)}, frame);
    for (std::size_t pane = 0; pane < shown.panes.size() && shown.cursor.part == 0; ++pane) {
        if (shown.panes[pane].sample.state != fresh.at(frame)[pane].state) {
            return QString("pane %1 differs from a fresh run").arg(pane + 1);
        }
    }
    if (shown.swarm) {
        Swarm run(*shown.experiment, *engine.device, Swarm::Use::Forward);
        run.reach(frame);
        if (run.read(shown.swarm->projection).back().tones != shown.swarm->panes.back().tones) {
            return "the swarm differs from a fresh run";
        }
    }
    return {};
}

} // namespace driftlab::testing

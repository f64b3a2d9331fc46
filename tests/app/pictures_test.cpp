// Every beat and example, as it is projected and as it is exported, at two sizes: all of it can be read.

#include "app/charts/chart_canvas.h"
#include "app/charts/chart_card.h"
#include "app/export/paper_figure.h"
#include "app/export/screen_figure.h"
#include "app/panes/pane_canvas.h"
#include "app/panes/pane_grid.h"
#include "app/panes/pane_header.h"
#include "app/panes/pane_painter.h"
#include "core/io/examples.h"
#include "tests/support/testing.h"
#include "tests/support/text_recorder.h"
#include "tests/support/window_driver.h"

using namespace driftlab;
using namespace driftlab::testing;

namespace {

constexpr std::array projectors{QSize(1280, 720), QSize(1920, 1080)};

QStringList faultsOfPainting(QSize size, const std::function<void(QPainter&)>& paint) {
    TextRecorder page(size);
    QPainter painter(&page);
    paint(painter);
    painter.end();
    return page.faults();
}

/// The largest share of a picture's width or height that all the panes' bodies, trails and ghosts span.
double shareOfSubject(const PaneCanvas& canvas) {
    const PaneContext context = canvas.context();
    const Snapshot& snapshot = context.snapshot;
    const std::unique_ptr<Scenery> scenery = canvas.scenery();
    QPolygonF points;
    const auto addState = [&](const State& state) {
        const Box box = scenery->boxOf(state);
        points << scenery->place(state);
        const Layout& layout = snapshot.experiment->dynamics().layout;
        if (scenery->traits().fit == Viewport::Fit::Perspective && !snapshot.experiment->elements().centre) {
            for (int body = 0; body < layout.elements(); ++body) {
                points << scenery->viewport().place(positionOf(state, body, layout.dimension()));
            }
        } else if (!box.isEmpty() && box.reach() > 0) {
            points << scenery->viewport().place(box.least) << scenery->viewport().place(box.most);
        }
    };
    for (std::size_t track = 0; track < snapshot.trails.size(); ++track) {
        for (const QPolygonF& line : scenery->linesOf(snapshot.trails[track].points)) {
            points << line;
        }
        for (const PathPtr& path : scenery->traits().keepsTrail ? snapshot.paths : std::vector<PathPtr>()) {
            for (const State& state : path->within(track, {0, snapshot.localFrame()})) {
                points << scenery->place(state);
            }
        }
    }
    for (const PaneMoment& moment : snapshot.panes) {
        addState(moment.drawn);
        addState(moment.ghost.value_or(moment.drawn));
    }
    if (snapshot.experiment->solution().isExact()) {
        std::ranges::for_each(snapshot.experiment->outline(), addState);
    }
    points.removeIf([](QPointF point) { return !std::isfinite(point.x() + point.y()); });
    const QRectF field = scenery->field();
    const QRectF span = points.boundingRect();
    return std::max(
        (std::min(span.right(), field.right()) - std::max(span.left(), field.left())) / field.width(),
        (std::min(span.bottom(), field.bottom()) - std::max(span.top(), field.top())) / field.height());
}

/// What a pane has to name: its bodies, and the labels of a beat's marks.
QStringList namesIn(const PaneContext& context) {
    QStringList names;
    const Elements& elements = context.experiment().elements();
    for (int body = 0; body < elements.names.size() && !context.snapshot.swarm; ++body) {
        names << elements.names[body];
    }
    for (const Mark& mark : context.views.marks) {
        if (mark.isOn(context.pane)) {
            names << mark.labels;
        }
    }
    names.removeAll(QString());
    return names;
}

QStringList faultsOfPane(WindowDriver& ui, const PaneCanvas& canvas) {
    const PaneContext context = canvas.context();
    const bool isShared = canvas.picture() == canvas.rect();
    TextRecorder page(canvas.size());
    QPainter painter(&page);
    if (isShared) {
        paintPicture(painter, context, canvas.rect());
    } else {
        paintPane(painter, context, ui.bench.explainer.paneView());
    }
    painter.end();
    QStringList faults = page.faults();
    if (!canvas.hasPicture()) {
        return faults;
    }
    QString words;
    for (const TextRecorder::Text& text : page.texts()) {
        words += text.words;
    }
    for (const QString& name : context.views.view == View::Motion ? namesIn(context) : QStringList()) {
        if (!words.contains(name)) {
            faults << "not named: " + name;
        }
    }
    // A swarm is framed by landmarks, which its own test holds it to.
    if (const double share = context.snapshot.swarm ? 1 : shareOfSubject(canvas); share < 0.5) {
        faults << QString("the subject spans %1 of its pane").arg(share, 0, 'f', 2);
    }
    return faults;
}

QStringList faultsOfWindow(WindowDriver& ui) {
    QStringList faults;
    for (QWidget* widget : ui.window.findChildren<QWidget*>()) {
        if (!widget->isVisible()) {
            continue;
        }
        if (const auto* pane = qobject_cast<PaneCanvas*>(widget)) {
            faults << faultsOfPane(ui, *pane);
        } else if (const auto* chart = qobject_cast<ChartCanvas*>(widget);
                   chart != nullptr && chart->chart() != nullptr) {
            faults << faultsOfPainting(chart->size(), [&](QPainter& painter) {
                chart->chart()->paintAxes(painter);
                chart->chart()->paintCursor(painter, ui.shown());
            });
        } else if (qobject_cast<PaneHeader*>(widget) != nullptr ||
                   qobject_cast<ChartCard*>(widget) != nullptr) {
            TextRecorder page(widget->size());
            widget->render(&page);
            faults << page.faults();
        }
    }
    return faults;
}

FigureSource sourceOf(WindowDriver& ui, QSize size) {
    const Framing& framing = ui.window.findChild<PaneCanvas*>()->context().framing;
    return {size, ui.shown(), ui.bench.explainer, framing, ui.bench.plots.plot(), {}, {}};
}

/// As wide as the text of a page, which is 17 by 11 cm.
QStringList faultsOnPaper(WindowDriver& ui) {
    const FigureSource source = sourceOf(ui, {2008, 1300});
    const PaperFigure figure(source);
    return faultsOfPainting(source.size, [&](QPainter& painter) { figure.paint(painter); });
}

QStringList faultsOfFigure(WindowDriver& ui, QSize size) {
    const FigureSource source = sourceOf(ui, size);
    // A caption of the usual length takes its room.
    const ScreenFigure figure(source, ui.bench.lesson.isOpen() ? "Words.\n\nMore words.\n\nA result." : "");
    return faultsOfPainting(size, [&](QPainter& painter) { figure.paint(painter); });
}

} // namespace

class PicturesTest : public QObject {
    Q_OBJECT

    /// Looks at what the window shows, at both sizes.
    static void look(WindowDriver& ui, const QString& name, QStringList& faults) {
        for (const QSize size : projectors) {
            ui.window.resize(size);
            ui.settle();
            const auto add = [&](const QString& where, QStringList found) {
                found.removeDuplicates();
                for (const QString& fault : found) {
                    faults << QString("%1, %2 at %3: %4")
                                  .arg(name, where, QString::number(size.height()), fault);
                }
            };
            add("window", faultsOfWindow(ui));
            add("figure", faultsOfFigure(ui, size));
            if (size == projectors.front()) {
                add("paper", faultsOnPaper(ui));
            }
            if (const QString folder = qEnvironmentVariable("DRIFTLAB_PICTURES"); !folder.isEmpty()) {
                ui.window.grab().save(
                    QString("%1/%2-%3.png").arg(folder, name, QString::number(size.height())));
            }
        }
    }

    static void report(const QStringList& faults) {
        for (const QString& fault : faults) {
            qWarning("%s", qPrintable(fault));
        }
        QCOMPARE(faults.size(), 0);
    }

private Q_SLOTS:
    void theRecorderFindsEachKindOfFault() {
        const QStringList faults = faultsOfPainting({200, 100}, [](QPainter& painter) {
            painter.drawText(10, 20, "Ex…er");
            painter.drawText(10, 50, "Jupiter");
            painter.drawText(14, 52, "Saturn");
            painter.drawText(180, 80, "Neptune");
            painter.drawText(100, 20, "Pluto");
        });
        QCOMPARE(faults, (QStringList{"elided: Ex…er", "overlap: Saturn | Jupiter", "clipped: Neptune"}));
    }

    void everyBeatCanBeRead() {
        WindowDriver ui;
        ui.bench.timeline.setBackend(Backend::Cpu);
        ui.press(Qt::Key_F5);
        ui.window.showNormal();
        QStringList faults;
        for (int number = 1; const Example& lesson : stockLessons()) {
            ui.bench.prepareToOpen(lesson.path)();
            for (std::size_t beat = 0; beat < ui.bench.lesson.lesson().beats.size(); ++beat) {
                ui.bench.lesson.goTo(beat, true);
                QTRY_VERIFY_WITH_TIMEOUT(ui.bench.lesson.phase() == LessonPlayer::Phase::Done, 120'000);
                look(ui, QString("%1.%2").arg(number).arg(beat + 1), faults);
            }
            ++number;
        }
        report(faults);
    }

    void everyExampleCanBeRead() {
        WindowDriver ui;
        ui.bench.timeline.setBackend(Backend::Cpu);
        QStringList faults;
        for (const Example& example : examples()) {
            ui.bench.prepareToOpen(example.path)();
            ui.bench.player.setPlaying(false);
            // Four seconds of playback, or less of a scene that is costly or starts again.
            const Scene& scene = ui.scene();
            qint64 frame =
                ui.bench.document.experiment()->isCrowded() ? 20 : std::llround(4 * scene.framesPerSecond);
            frame = scene.restartEvery > 0 ? std::min(frame, scene.restartEvery - 1) : frame;
            ui.bench.timeline.seek({frame});
            look(ui, QFileInfo(example.path).baseName(), faults);
        }
        report(faults);
    }
};

DRIFTLAB_TEST(PicturesTest)
#include "pictures_test.moc"

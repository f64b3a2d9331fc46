// Where things go in the window, and how a pane is told from the others.
#include "app/charts/chart_canvas.h"
#include "app/dialogs/gallery.h"
#include "app/lecture/lesson_panel.h"
#include "app/panes/pane_grid.h"
#include "app/panes/pane_header.h"
#include "app/panes/pane_layout.h"
#include "core/numerics/method.h"
#include "tests/support/testing.h"
#include "tests/support/text_recorder.h"
#include "tests/support/window_driver.h"

#include <QComboBox>
#include <QMenuBar>
#include <QPaintEngine>

#include <set>

using namespace driftlab;
using namespace driftlab::testing;

namespace {

QRect placeOf(const QWidget* widget) {
    return {widget->mapTo(widget->window(), QPoint()), widget->size()};
}

} // namespace

class LayoutTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void chartsGoUnderATraceAndBesideAnOrbit() {
        WindowDriver ui;
        QVERIFY(placeOf(ui.find<ChartCanvas>()).top() > placeOf(ui.find<PaneCanvas>()).bottom());
        ui.openExample("Circular orbit");
        QVERIFY(placeOf(ui.find<ChartCanvas>()).left() > placeOf(ui.find<PaneCanvas>({}, 2)).right());
    }

    void panesThatWouldBeTinyOpenInOnePicture() {
        WindowDriver ui;
        ui.openExample("Outer solar system");
        QVERIFY(ui.bench.explainer.views().isOverlaid);
        ui.openExample("Circular orbit");
        QVERIFY(!ui.bench.explainer.views().isOverlaid);
        ui.press(Qt::Key_V);
        ui.openExample("Eccentric orbit");
        QVERIFY(ui.bench.explainer.views().isOverlaid);
    }

    void aPresentationIsHalfPicturesAndHasNoSmallText() {
        for (const QSize size : {QSize(1280, 720), QSize(1366, 768), QSize(1920, 1080)}) {
            WindowDriver ui(realDevices(), {}, size);
            ui.press(Qt::Key_F5);
            ui.window.showNormal();
            ui.window.resize(size);
            QTRY_COMPARE(ui.window.size(), size);
            for (const Example& stock : {stockLessons().at(0), stockLessons().at(5), stockLessons().at(8)}) {
                ui.bench.prepareToOpen(stock.path)();
                while (ui.bench.lesson.beatIndex() < 2) {
                    QTest::keyClick(ui.window.windowHandle(), Qt::Key_PageDown);
                    QCoreApplication::processEvents();
                }
                ui.bench.player.setPlaying(false);
                ui.settle();
                int pixels = 0;
                for (const PaneCanvas* canvas : ui.window.findChildren<PaneCanvas*>()) {
                    pixels += canvas->isVisible() ? canvas->width() * canvas->height() : 0;
                }
                // The notes under a title belong to the picture.
                for (const PaneHeader* header : ui.window.findChildren<PaneHeader*>()) {
                    pixels += header->isVisible()
                                  ? header->width() * (header->height() - Look(header->font()).wholePx(30))
                                  : 0;
                }
                QVERIFY2(2 * pixels >= size.width() * size.height(),
                         qPrintable(QString("%1: %2").arg(stock.title).arg(pixels)));
                QVERIFY(ui.find<LessonPanel>()->fits() &&
                        ui.find<ChartCanvas>()->height() > size.height() / 8);
                TextRecorder image(size);
                ui.window.render(&image);
                QVERIFY(!image.texts().empty() &&
                        45 * std::ranges::min(image.texts(), {}, &TextRecorder::Text::pixelSize).pixelSize >=
                            size.height());
            }
        }
    }

    void aBandIsOnlyAsTallAsItsBeatNeeds() {
        WindowDriver ui(realDevices(), stockLessons().at(0).path);
        ui.press(Qt::Key_F5);
        const int first = ui.find<LessonPanel>()->height();
        ui.bench.lesson.goTo(2, true);
        ui.settle();
        QVERIFY(ui.find<LessonPanel>()->height() > first);
        const int tall = ui.find<LessonPanel>()->height();
        ui.bench.lesson.open(
            readLesson("title = 'T'\n[[beat]]\nscene.system.kind = 'spring'\ntext = 'Short.'", "l.toml"),
            "l.toml");
        ui.settle();
        QVERIFY(2 * ui.find<LessonPanel>()->height() < tall);
    }

    void oneLongLineShrinksNothingAndTheCodeCanGo() {
        WindowDriver ui;
        const QRectF picture = ui.find<PaneCanvas>()->picture();
        ui.bench.document.edit({}, [](Scene& scene) {
            scene.panes[1] = {.rule = "v += accel(x, v)*h\nx += v*h" + QString(" + 0*x").repeated(12)};
        });
        ui.settle();
        QCOMPARE(ui.find<PaneCanvas>()->picture(), picture);
        const PaneContext context = ui.find<PaneCanvas>({}, 1)->context();
        const std::vector<CodeRow> rows =
            PaneLayout(context.experiment(), context.views, context.area, context.look)
                .rowsOf(context.setup());
        QVERIFY(rows.size() > 2 && rows.back().statement == 1);
        ui.press(Qt::Key_D);
        QVERIFY(ui.find<PaneCanvas>()->picture().height() > picture.height() + 50);
    }

    void warningsCoverNoPane() {
        WindowDriver ui;
        ui.type("k", "410");
        auto* grid = ui.window.findChild<PaneGrid*>();
        QVERIFY(!grid->notices().empty() && pixelsOf(grid, colours::caution) > 10'000);
        const QImage pane = ui.find<PaneCanvas>()->grab().toImage();
        QVERIFY(pane.pixelColor(3, 10) == colours::paper &&
                ui.find<PaneCanvas>()->geometry().bottom() < grid->height() - 20);
    }

    void aHiddenPaneHasNoWarning() {
        WindowDriver ui;
        ui.type("k", "40");
        const auto* grid = ui.window.findChild<PaneGrid*>();
        QCOMPARE(grid->notices().size(), 1U);
        ui.press(Qt::Key_Escape);
        ui.press(Qt::Key_2);
        ui.press(Qt::Key_Z);
        QVERIFY(grid->notices().empty());
        ui.press(Qt::Key_1);
        QCOMPARE(grid->notices().size(), 1U);
    }

    void aMethodKeepsItsColourAndMarker() {
        applyTheme();
        std::set<std::pair<QRgb, std::size_t>> taken;
        for (const Method& method : methods()) {
            const PaneStyle alone = styleOf(*scene({}, "kind = 'spring'", pane(method.id)), 0);
            const PaneStyle second =
                styleOf(*scene({}, "kind = 'spring'", pane("x += v*h") + pane(method.id)), 1);
            QVERIFY2(method.colour.isEmpty() ||
                         (alone.colour == second.colour && alone.marker == second.marker &&
                          taken.emplace(alone.colour.rgb(), alone.marker).second),
                     qPrintable(method.id));
        }
        const ExperimentPtr mixed = scene(
            {}, "kind = 'spring'", pane("verlet") + pane("verlet", 2) + pane("x += v*h") + pane("x -= v*h"));
        QCOMPARE(styleOf(*mixed, 0).colour, QColor(0x009e73));
        QVERIFY(std::abs(styleOf(*mixed, 1).colour.hue() - styleOf(*mixed, 0).colour.hue()) > 40 &&
                styleOf(*mixed, 1).marker != styleOf(*mixed, 0).marker);
        QVERIFY(styleOf(*mixed, 2).colour != styleOf(*mixed, 3).colour);
        QCOMPARE(mixed->panes()[3].title, "Own rule 2");
    }

    void curvesAreDrawnAsTheyHappen() {
        WindowDriver ui;
        ui.type("Frame", "20");
        auto* canvas = ui.find<ChartCanvas>({}, 1);
        const auto colouredAhead = [&] {
            const QImage ahead =
                canvas->grab(QRect(QPoint(canvas->width() / 2, 0), canvas->rect().bottomRight())).toImage();
            int count = 0;
            for (int i = 0; i < ahead.width() * ahead.height(); ++i) {
                const QPoint pixel(i % ahead.width(), i / ahead.width());
                const QColor colour = ahead.pixelColor(pixel);
                count +=
                    colour.redF() - colour.blueF() > 0.15F && pixel.y() < canvas->chart()->plotArea().bottom()
                        ? 1
                        : 0;
            }
            return count;
        };
        QCOMPARE(colouredAhead(), 0);
        ui.press(Qt::Key_U);
        QVERIFY(colouredAhead() > 200);
    }

    void escapeInAListLeavesThePresentationOn() {
        WindowDriver ui;
        QCOMPARE(ui.window.menuBar()->actions().size(), 6);
        ui.press(Qt::Key_F5);
        ui.find<PaneHeader>()->findChild<QComboBox*>()->showPopup();
        QTRY_VERIFY(QApplication::activePopupWidget() != nullptr);
        QTest::keyClick(ui.window.windowHandle(), Qt::Key_Escape);
        QTRY_VERIFY(QApplication::activePopupWidget() == nullptr);
        QVERIFY(ui.window.isPresenting());
    }

    void theGalleryDrawsAnEntryAndOpensOne() {
        WindowDriver ui;
        auto* thumbnails = ui.window.findChild<Thumbnails*>();
        const QString path = examples().front().path;
        thumbnails->order({path});
        QTRY_VERIFY_WITH_TIMEOUT(!thumbnails->of(path).isNull(), 120'000);
        QVERIFY(!thumbnails->of(path).allGray());
        WindowDriver::answerNextDialog([](QWidget* /*dialog*/) {
            for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Return}) {
                QTest::keyClick(QApplication::activeModalWidget()->focusWidget(), key);
            }
        });
        ui.press(Qt::CTRL | Qt::Key_L);
        QCOMPARE(ui.bench.lesson.path(), stockLessons().at(1).path);
    }
};

DRIFTLAB_TEST(LayoutTest)
#include "layout_test.moc"

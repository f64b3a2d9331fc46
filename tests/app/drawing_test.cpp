#include "app/scenery/scenery.h"
#include "core/base/text_file.h"
#include "core/io/scene_reader.h"
#include "core/io/scene_writer.h"
#include "core/scene/scene_edits.h"
#include "core/scene/typed_system.h"
#include "tests/support/program.h"
#include "tests/support/testing.h"

using namespace driftlab;
using namespace driftlab::testing;

namespace {

constexpr const char* cart =
    "[[draw]]\nshape = 'polygon'\npoints = ['x + vec(-w, 0)', 'x + vec(w, 0)', 'x + vec(0, 1)']\nlabels = "
    "['base']\n"
    "[[draw]]\nshape = 'disc'\npoints = '5, 0'\nradius = 2\ncolour = 'sun'\n"
    "[[draw]]\nshape = 'spring'\npoints = ['0, 0', 'x', 'x.x, t']\nclosed = true\ndimensions = [2]\n";

ExperimentPtr cartScene(const QString& drawings = cart) {
    return scene({}, forceSystem("-x", "1, 0", "0, 1") + "parameters = { w = 0.5 }", drawings);
}

} // namespace

class DrawingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itsPointsFollowTheStateAndAreInView() {
        const ExperimentPtr experiment = cartScene();
        QCOMPARE(experiment->drawings().size(), 3U);
        const std::vector<Vector> expected{{2.5, 4, 0}, {3.5, 4, 0}, {3, 5, 0}};
        QVERIFY(pointsOf(experiment->drawings()[0].program, experiment->parameters(), {{3, 4, 0}}, 0) ==
                expected);
        QVERIFY(!experiment->drawings()[0].isStill() && experiment->drawings()[1].isStill());
        QCOMPARE(makeScenery(*experiment, View::Motion)->opening().most.x, 7.0);
        QVERIFY(makeScenery(*experiment, View::Phase)->opening().most.x < 2);
    }

    void itSurvivesSavingAndEdits() {
        Scene edited = cartScene()->scene();
        QVERIFY(readScene(writeScene(edited), "saved.toml")->scene() == edited);
        deriveParameters(edited);
        QVERIFY(edited.system.parameters.contains("w"));
        changeDimension(edited, 3);
        QCOMPARE(compile(edited)->drawings().size(), 1U);
    }

    void aMistakeIsNamedAtItsLine() {
        const auto errorOf = [](const QString& lines) {
            return errorFrom([&] { cartScene("[[draw]]\n" + lines); });
        };
        VERIFY_CONTAINS(errorOf("points = ['0, 0', 'x.x, hieght']"),
                        "test.toml:9: in `x.x, hieght`, `hieght` is not known");
        VERIFY_CONTAINS(errorOf("points = ['0, 0', 'x.x']"), "two or three coordinates");
        VERIFY_CONTAINS(errorOf("points = '0, 0'"), "has from 2");
        VERIFY_CONTAINS(errorOf("shape = 'disk'\npoints = '0, 0'"), "did you mean `disc`");
        VERIFY_CONTAINS(errorOf("shape = 'disc'\npoints = '0, 0'\nradius = -1"), "greater than 0");
    }

    void aSceneCanDrawTheStockSun() {
        const Executable program;
        const auto picture = [&](const QString& text) {
            program.write("a.toml", text + pane("v += accel(x, v)*h; x += v*h"));
            const bool isDrawn =
                program.run("render a.toml --device cpu --part picture -o a.png").status == 0;
            return isDrawn ? QImage(program.path("a.png")) : QImage();
        };
        const auto sunPixels = [](const QImage& image) {
            int count = 0;
            for (int i = 0; i < image.width() * image.height(); ++i) {
                const QColor colour = image.pixelColor(i % image.width(), i / image.width());
                count += colour.red() > 220 && colour.green() > 150 && colour.blue() < 110 ? 1 : 0;
            }
            return count;
        };
        const QString typed = "[system]\n" + forceSystem("-x/length(x)^3", "1, 0", "0, 1");
        const int stock = sunPixels(picture("[system]\nkind = 'orbit'\n"));
        QVERIFY(stock > 50);
        QCOMPARE(sunPixels(picture(typed)), 0);
        COMPARE_NEAR(
            sunPixels(picture(typed + "[[draw]]\nshape = 'disc'\npoints = '0, 0'\ncolour = 'sun'\n")), stock,
            0.2 * stock);
    }
};

DRIFTLAB_TEST(DrawingTest)
#include "drawing_test.moc"

// What lessons and pictures of format 1 say, and the program no longer does.

#include "app/scenery/scenery.h"
#include "core/io/examples.h"
#include "core/io/scene_reader.h"
#include "core/lesson/lesson_edits.h"
#include "tests/support/testing.h"

using namespace driftlab;
using namespace driftlab::testing;

namespace {

Views viewsFrom(const QString& keys, const Experiment& experiment) {
    return readViews(TomlTable::parse(keys, "beat"), experiment);
}

} // namespace

class MigrationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aBeatWithoutChartsKeepsThoseThatItHad() {
        for (const auto& [system, charts] :
             {std::pair<QString, QString>("kind = 'spring'", "energy amplitude"),
              {forceSystem("-x", "1", "0"), "energy amplitude"},
              {equationsSystem("a' = -a", "a = 1"), "distance position"},
              {"kind = 'bodies'\ngroup = [{shape = 'chain'}]", "energy strain"}}) {
            QCOMPARE(viewsFrom({}, *scene({}, system)).charts.join(' '), charts);
        }
    }

    // Format 1 showed the scenery's own framing, drawn back about its anchor.
    void aZoomBecomesBoundsThatShowAboutTheSame() {
        QStringList misses;
        for (const Example& example : examples()) {
            const ExperimentPtr experiment = loadScene(example.path);
            for (const QString view : {"motion", "phase"}) {
                const Views views = viewsFrom("camera = [1, 0.5, 0.25]\nview = '" + view + '\'', *experiment);
                const std::unique_ptr<Scenery> scenery = makeScenery(*experiment, views.view);
                const Box opening = scenery->framed(scenery->opening(), scenery->opening());
                const Box shown = views.camera.bounds.value_or(Box());
                const double ratio = shown.reach() / opening.reach() / 4;
                const bool isClose = experiment->system().id == u"fountain" && views.view == View::Motion
                                         ? std::abs(ratio - 1) < 1e-9
                                         : ratio > 0.5 && ratio < 2;
                if (!isClose || !shown.contains(opening)) {
                    misses << example.title + ", " + view + ": " + QString::number(ratio);
                }
            }
        }
        QVERIFY2(misses.isEmpty(), qPrintable(misses.join("; ")));
    }

    void aZoomOfGivenBoundsIsExact() {
        QCOMPARE(viewsFrom("bounds = [0, 4, 0, 2]\ncamera = [0, 0, 2]", *scene({})).camera.bounds,
                 (Box{{1, 0.5, 0}, {3, 1.5, 0}}));
    }

    void aBeatWithAZoomCanBeFittedAgain() {
        const Lesson lesson = readLesson(
            "title = 'T'\n[[beat]]\nscene.system.kind = 'fountain'\ncamera = [0.45, 0.3, 0.1]", "l.toml");
        Bookmark view = lesson.beats[0].bookmark;
        view.views.camera = {};
        QVERIFY(withView(lesson, 0, view, false).beats[0].bookmark.views.camera.isAutomatic());
    }
};

DRIFTLAB_TEST(MigrationTest)
#include "migration_test.moc"

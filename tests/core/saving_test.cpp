// Whatever is saved opens again, the same and with its comments.

#include "core/base/output_file.h"
#include "core/io/scene_reader.h"
#include "core/io/scene_writer.h"
#include "core/lesson/lesson_edits.h"
#include "core/models/bodies/bodies_model.h"
#include "core/models/bodies/body_edits.h"
#include "core/numerics/method.h"
#include "core/scene/scene_edits.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

#include <random>

using namespace driftlab;
using namespace driftlab::testing;

namespace {

constexpr const char* largeSheet = "[system]\nkind = 'bodies'\n[[system.group]]\nshape = 'sheet'\ncount = "
                                   "4096\nposition = [0, 0]\n[[pane]]\nmethod = 'verlet'\n";

/// Makes one of the edits that the window offers. It may leave a scene that does not compile.
class RandomEditor {
public:
    explicit RandomEditor(unsigned seed) : random_(seed) {}

    void edit(Scene& scene, const Experiment& before) {
        const auto pane = scene.panes.begin() + below(std::ssize(scene.panes));
        switch (below(before.dynamics().coupling ? 24 : 8)) {
        case 0: scene.panes.push_back({.method = methodIds().at(below(4))}); break;
        case 1: scene.panes.erase(pane); break;
        case 2: pane->substeps = 1 + below(9); break;
        case 3: pane->label = QStringList{"", "a \"b\" # c", "é\n\\"}.at(below(3)); break;
        case 4: scene.frame *= 1 + number() / 8; break;
        case 5: changeDimension(scene, 1 + below(3)); break;
        case 6: changeWalls(scene.system); break;
        case 7:
            if (below(4) == 0) {
                changeSystem(scene, systemIds().at(below(systemIds().size())));
            }
            break;
        default: editBodies(bodiesIn(scene.system), bodiesOf(before).network());
        }
    }

private:
    int below(qsizetype count) { return static_cast<int>(random_() % count); }
    double number() { return below(20'001) / 7000.0 - 1; }
    Vector vector(int dimension) {
        Vector value(0);
        for (int i = 0; i < dimension; ++i) {
            value[i] = number();
        }
        return value;
    }

    void changeWalls(SystemSetup& system) {
        if (!system.walls.empty() && below(2) == 0) {
            system.walls.erase(system.walls.begin() + below(std::ssize(system.walls)));
        } else if (system.kind == u"custom" || system.own.holds<BodiesSetup>()) {
            system.walls.push_back({{-100 + number(), 0, 0}, {1, 0, 0}});
        }
    }

    void editBodies(BodiesSetup& setup, const Network& network) {
        const int body = below(network.count());
        const Link link =
            network.links.empty() ? Link{body, 0} : network.links[below(std::ssize(network.links))];
        switch (below(10)) {
        case 0: pinBody(setup, network, body, !network.isPinned[body]); break;
        case 1: moveBody(setup, network, body, vector(network.dimension)); break;
        case 2: setPosition(setup, body, vector(network.dimension)); break;
        case 3: setVelocity(setup, network, body, vector(network.dimension)); break;
        case 4: setMass(setup, body, 2 + number()); break;
        case 5: addBody(setup, network, vector(network.dimension)); break;
        case 6: deleteBody(setup, network, body); break;
        case 7: toggleLink(setup, network, body, below(network.count())); break;
        case 8: toggleLink(setup, network, link.second, link.first); break;
        default: listLinksAt(setup, network, body);
        }
    }

    std::mt19937 random_;
};

/// As the window does it: an edit that is refused changes nothing.
ExperimentPtr edited(const ExperimentPtr& before, const std::function<void(Scene&)>& change) {
    try {
        Scene scene = before->scene();
        change(scene);
        return compile(scene);
    } catch (const InputError&) {
        return before;
    }
}

QString saved(const QString& text, const std::function<void(Scene&)>& change) {
    const Scene stored = readScene(text, "a.toml")->scene();
    Scene scene = stored;
    change(scene);
    return rewriteScene(text, compile(scene)->scene(), &stored);
}

} // namespace

class SavingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void afterAnyEditsWhatIsSavedOpensAndIsTheSame() {
        const QStringList starts{
            largeSheet,
            "[system]\nkind = 'bodies'\npair_potential = '-m1*m2/sqrt(r^2 + 1)'\nbody = [{name = 'sun', "
            "position = [9, 9, 9]}] # own\n"
            "group = [{shape = 'chain', count = 3, pinned = 'ends'}, {shape = 'disc', count = 2}, {shape = "
            "'sheet', count = 6, position = [0, 4, 0]}]\n",
            "system.kind = 'bodies'\nsystem.group = [\n  # rope\n  { shape = 'chain', count = 9 },\n]\n",
            "pane = [{method = 'rk4'}] # one\n[system]\nkind = 'custom'\nacceleration = '-x'\n"};
        for (unsigned seed = 0; seed < 8; ++seed) {
            RandomEditor editor(seed);
            QString text = starts.at(seed % 4);
            ExperimentPtr stored = readScene(text, "a.toml");
            ExperimentPtr now = stored;
            Lesson lesson = withNewBeat({.title = "T"}, 0, {now, {}, {.charts = {"position"}}});
            for (int edit = 1; edit <= (seed % 4 == 0 ? 6 : 36); ++edit) {
                now = edited(now, [&](Scene& scene) { editor.edit(scene, *now); });
                if (edit % 3 != 0) {
                    continue;
                }
                text = rewriteScene(text, now->scene(), &stored->scene());
                stored = now;
                const Bookmark view{now, {}, {.charts = {"position"}}};
                lesson = withView(lesson, 0, view, false);
                for (const ExperimentPtr& opened :
                     {readScene(text, "a.toml"), readBookmark(writeBookmark(view), "a.png").experiment,
                      lesson.beats[0].bookmark.experiment}) {
                    QVERIFY2(opened->scene() == now->scene(), qPrintable(text));
                }
                QVERIFY(text.size() < 20'000);
            }
        }
    }

    void anEditOfAGroupChangesOnlyItsOwnBody() {
        const ExperimentPtr before =
            scene({}, "kind = 'bodies'\npair_potential = '-m1*m2/r'\ngroup = [{shape = 'disc', count = 9}, "
                      "{shape = 'sheet', count = 9, position = [3, 0, 0]}]");
        ExperimentPtr now = before;
        for (const int body : {2, 2}) {
            now = edited(now, [&](Scene& scene) {
                deleteBody(bodiesIn(scene.system), bodiesOf(*now).network(), body);
            });
        }
        now = edited(
            now, [&](Scene& scene) { pinBody(bodiesIn(scene.system), bodiesOf(*now).network(), 2, true); });
        const Network& network = bodiesOf(*now).network();
        QCOMPARE(network.count(), 16);
        for (int body = 0; body < 16; ++body) {
            const State old = bodyOf(bodiesOf(*before).network().start, body < 2 ? body : body + 2, 3);
            QCOMPARE(bodyOf(network.start, body, 3), (State{old.x, body == 2 ? Vector(0) : old.v}));
        }
        QVERIFY(network.sheets.at(0).first == 7 && areLinked(network, 7, 8) && network.links.size() == 20);
    }

    void pinningOneBodyOfALargeSheetAddsAFewLines() {
        const ExperimentPtr sheet = readScene(largeSheet, "a.toml");
        QCOMPARE(saved(largeSheet,
                       [&](Scene& scene) {
                           pinBody(bodiesIn(scene.system), bodiesOf(*sheet).network(), 70, true);
                       }),
                 QString(largeSheet)
                     .replace("[[pane]]", "\n[[system.group.body]]\nnumber = 71\npinned = true\n[[pane]]"));
    }

    // Version 0.1.0 wrote an edited sheet out like this.
    void aSheetThatWasListedBodyByBodyOpensAndIsSavedAgain() {
        const ExperimentPtr sheet = readScene(largeSheet, "a.toml");
        const Network& network = bodiesOf(*sheet).network();
        Scene listed = sheet->scene();
        BodiesSetup& setup = bodiesIn(listed.system);
        setup.groups.clear();
        for (int body = 0; body < network.count(); ++body) {
            setup.bodies.push_back({.position = bodyOf(network.start, body, 2).x});
        }
        for (const Link& link : network.links) {
            setup.links.push_back({link.first, link.second, link.stiffness, link.restLength});
        }
        const QTemporaryDir folder;
        const QString text = writeScene(listed);
        QVERIFY(text.size() > 1 << 20);
        writeFile(folder.filePath("a.toml"), text.toUtf8());
        QVERIFY(loadScene(folder.filePath("a.toml"))->scene() == listed);
        setup.bodies[5].isPinned = true;
        QVERIFY(readScene(rewriteScene(text, listed), "a.toml")->scene() == listed);
    }

    void mistakesInAGroupsChangesAreNamed() {
        for (const auto& [keys, words] : {std::pair("body = [{number = 10}]", "limit of 9"),
                                          {"body = [{pinned = true}]", "`number` is missing"},
                                          {"body = [{number = 2}, {number = 2}]", "given twice"},
                                          {"body = [{number = 2, mass = 0}]", "greater than 0"},
                                          {"cut = [{between = [1, 3]}]", "two bodies that it links"}}) {
            VERIFY_CONTAINS(
                errorFrom([text = keys] {
                    scene({},
                          QString("kind = 'bodies'\ngroup = [{shape = 'sheet', count = 9, %1}]").arg(text));
                }),
                words);
        }
    }

    void aRemovedPanesCommentsGoWithIt() {
        const QString inBrackets = "system.kind = 'spring'\npane = [\n  # first\n  { method = 'verlet' }, # "
                                   "one\n  # second\n  { method = 'verlet' }, # two\n]\n";
        const QString underHeaders = "[system]\nkind = 'spring'\n# first\n[[pane]]\nmethod = 'verlet' # "
                                     "one\n# second\n[[pane]]\nmethod = 'verlet' # two\n";
        for (const QString& text : {inBrackets, underHeaders}) {
            for (const int removed : {0, 1}) {
                const QString result = saved(text, [removed](Scene& scene) {
                    scene.panes.push_back({.method = "rk4"});
                    scene.panes.erase(scene.panes.begin() + removed);
                    scene.panes[0].substeps = 3;
                });
                QCOMPARE(result.contains("# first") || result.contains("# one"), removed == 1);
                QCOMPARE(result.contains("# second") || result.contains("# two"), removed == 0);
                QVERIFY2(result.indexOf(removed == 0 ? "# two" : "# one") < result.indexOf("rk4"),
                         qPrintable(result));
            }
        }
    }

    void soDoThoseOfABody() {
        const QString text = "[system]\nkind = 'bodies'\nbody = [\n  { position = 1 }, # one\n  { position = "
                             "2, mass = 5 }, # two\n]\n";
        QCOMPARE(
            saved(text,
                  [](Scene& scene) { bodiesIn(scene.system).bodies = {{.mass = 5, .position = {3, 0, 0}}}; }),
            "[system]\nkind = 'bodies'\nbody = [\n  { position = [3.0], mass = 5 }, # two\n]\n");
    }
};

DRIFTLAB_TEST(SavingTest)
#include "saving_test.moc"

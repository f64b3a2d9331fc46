#include "core/analysis/worked_step.h"
#include "core/language/parser.h"
#include "core/language/printer.h"
#include "core/timeline/block.h"
#include "tests/support/testing.h"

using namespace driftlab;
using namespace driftlab::testing;

namespace {

constexpr const char* gaussRule =
    "a, b, c = 1/4, 1/4 - sqrt(3)/6, 1/4 + sqrt(3)/6\n"
    "solve k1, k2 = slope(y + (a*k1 + b*k2)*h, t + (a + b)*h), slope(y + (c*k1 + a*k2)*h, t + (c + a)*h)\n"
    "y += (k1 + k2)*(h/2)";

QString ruleErrorOn(const QString& system, const QString& rule) {
    return errorFrom([&] { scene({}, system, pane(rule)); });
}

} // namespace

class RuleWordsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data() { addDeviceRows(); }

    void twoStageGaussTurnsASpringByItsPadeAngle() {
        const double step = 0.5;
        const Block run = runFrames(scene("frame = 0.5", "kind = 'spring'", pane(gaussRule)), 100);
        const double angle = 100 * 2 * std::atan2(step / 2, 1 - step * step / 12);
        COMPARE_NEAR(run.at(100)[0].state.x.x, std::cos(angle), tolerance(1e-12, 1e-4));
        COMPARE_NEAR(run.at(100)[0].state.v.x, -std::sin(angle), tolerance(1e-12, 1e-4));
    }

    void twoStageGaussHasOrderFour() {
        const Block run = runOnCpu(scene("frame = 0.2", "kind = 'orbit'\nvelocity = [0, 1.1]",
                                         pane(gaussRule, 2) + pane(gaussRule, 4)),
                                   10);
        COMPARE_NEAR(std::log2(run.at(10)[0][Quantity::Distance] / run.at(10)[1][Quantity::Distance]), 4,
                     0.05);
    }

    // A first guess of 0 would lie in the sun.
    void anUnknownStateStartsFromTheStateThatItAddsTo() {
        const Block run =
            runFrames(scene("frame = 0.02", "kind = 'orbit'",
                            pane("solve next = y + slope(next)*h\ny = next") + pane("implicit-euler")),
                      10);
        COMPARE_NEAR(distance(run.at(10)[0].state, run.at(10)[1].state), 0, tolerance(1e-13, 1e-5));
    }

    void unknownsMayBeOfDifferentKinds() {
        const ExperimentPtr experiment = scene(
            {}, "kind = 'orbit'", pane("solve p, s = vec(1, 2) + vec(s, 0), p.y - p.x\nx = p\nv = v*s"));
        const State end = runFrames(experiment, 1).at(1)[0].state;
        COMPARE_NEAR(distance(end, {{1.5, 2, 0}, {0, 0.5, 0}}), 0, tolerance(1e-14, 1e-6));
        const Pane& own = experiment->panes()[0];
        QCOMPARE(own.lines[0], "solve p, s = vec(1, 2) + vec(s, 0), p.y - p.x");
        const StateVector start = own.stateFrom(own.start, experiment->parameters(), Precision::Float64);
        VERIFY_CONTAINS(workStep(*experiment, 0, {start, 0, 0.1}).lines[0].numbers,
                        "p = (1.5, 2.0), s = 0.5");

        VERIFY_CONTAINS(ruleErrorOn("kind = 'spring'", "solve a, a = 1, 2"), "among the unknowns already");
        VERIFY_CONTAINS(ruleErrorOn("kind = 'spring'", "solve a, b = 1"), "`,`");
        VERIFY_CONTAINS(ruleErrorOn("kind = 'spring'", "solve a, v = 1, v + a*h"), "so it cancels");
        VERIFY_CONTAINS(ruleErrorOn("kind = 'spring'", "a, b = slope(y + b), slope(y + a)"), "with `solve`");
        VERIFY_CONTAINS(ruleErrorOn("kind = 'spring'", "solve a = slope(y + b)\nsolve b = slope(y + a)"),
                        "share one");
        QStringList names;
        for (int i = 0; i < 17; ++i) {
            names << "k" + QString::number(i);
        }
        VERIFY_CONTAINS(ruleErrorOn("kind = 'spring'", "solve " + names.join(", ") + " = " +
                                                           QStringList(17, "slope(y)").join(", ")),
                        "limit of 32");
    }

    void aQuaternionIsRenormalisedByName() {
        const QString system = equationsSystem("angle' = 2\\nre' = -im\\nim' = re\\nj' = 0",
                                               "angle = 0, re = 1, im = 0, j = 0") +
                               "axes = ['re', 'im']\n";
        const QString rule = "y += slope(y, t)*h\nn = sqrt(y.re^2 + y.im^2 + y.j^2)\ny.re, y.im = y.re/n, "
                             "y.im/n\ny.angle = min(y.angle, 3)";
        const ExperimentPtr experiment = scene("frame = 0.1", system, pane(rule));
        const State end = runFrames(experiment, 100).at(100)[0].state;
        COMPARE_NEAR(end.x.x, std::cos(100 * std::atan(0.1)), tolerance(1e-13, 1e-5));
        COMPARE_NEAR(end.x.y, std::sin(100 * std::atan(0.1)), tolerance(1e-13, 1e-5));
        QCOMPARE(end.at(experiment->dynamics().layout.slotOf(u"angle"), 2), 3.0);
        QCOMPARE(experiment->warningOf(0), QString());

        VERIFY_CONTAINS(ruleErrorOn(system, "y += slope(y)*h\ny.angl = 0"), "did you mean `angle`");
        VERIFY_CONTAINS(ruleErrorOn(system, "y += slope(y)*h\ny.re = im"), "as `y.im`");
        VERIFY_CONTAINS(scene({}, system, pane("y += slope(y)*h\nre = 0"))->warningOf(0), "is `y.re`");
        VERIFY_CONTAINS(ruleErrorOn("kind = 'orbit'", "x.prey = 0"), "`.x`, `.y` or `.z`");
    }

    void aComponentKeepsItsPlaceAndTheDoubtIsNamed() {
        const ExperimentPtr experiment =
            scene({}, equationsSystem("w' = 0\\nx' = 0", "w = 1, x = 2"), pane("y += slope(y)*h\ny.x = 7"));
        QCOMPARE(runFrames(experiment, 1).at(1)[0].state.x, Vector(7, 2, 0));
        VERIFY_CONTAINS(experiment->warningOf(0),
                        "`.x` means variable 1, which is `w`, and not the variable `x`");
    }

    void borisHasItsReferenceValues() {
        for (const auto& [field, expected] :
             {std::pair("0",
                        State{{-0.955026705724, -0.703480200739, 0}, {0.296519799261, 0.955026705724, 0}}),
              {"0.1", State{{4.140475964848, -0.633132180665, 0}, {0.366867819335, 0.859524035152, 0}}}}) {
            const QString force = QString("vec(v.y, %1 - v.x)").arg(field);
            const Block run =
                runFrames(scene("frame = 0.5", forceSystem(force, "0, 0", "1, 0"), pane("boris")), 100);
            COMPARE_NEAR(distance(run.at(100)[0].state, expected), 0, tolerance(2e-12, 1e-4));
        }
    }
};

DRIFTLAB_TEST(RuleWordsTest)
#include "rule_words_test.moc"

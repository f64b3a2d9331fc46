#include "core/compiler/method_runner.h"
#include "core/diagnosis/homework/findings.h"
#include "core/diagnosis/homework/mistake.h"
#include "tests/support/testing.h"

#include <random>

using namespace driftlab;
using namespace driftlab::testing;

namespace {

using OwnStep = std::function<void(double& x, double& v, double h)>;

void verletStep(double& x, double& v, double h) {
    v += -3 * x * h / 2;
    x += v * h;
    v += -3 * x * h / 2;
}

OwnStep gameStep(double k = 3, double factor = 1) {
    return [=](double& x, double& v, double h) {
        v = (v - k * x * h) * factor;
        x += v * h;
    };
}

/// A student's program on a spring with k = 3. The form takes t, x and v as %1, %2 and %3.
struct Student {
    OwnStep step = verletStep;
    QString header = "t,x,v\n";
    QString form = "%1,%2,%3\n";
    double x = 0.7;
    double v = 0.2;
    double h = 0.05;
    double timeScale = 1;
    double jitter = 0;
    bool writesAfter = false;

    [[nodiscard]] QString table() const {
        Student now = *this;
        QString text = header;
        double t = 0;
        for (int row = 0; row < 60; ++row) {
            const double length = h * (1 + jitter * std::sin(row * 2.4));
            Student next = now;
            step(next.x, next.v, length);
            const Student& shown = writesAfter ? next : now;
            text += QString(form)
                        .replace("%1", QString::number(t * timeScale, 'g', 10))
                        .replace("%2", QString::number(shown.x, 'f', 8))
                        .replace("%3", QString::number(shown.v, 'f', 8));
            now = next;
            t += length;
        }
        return text;
    }
};

ExperimentPtr assignment(const QString& panes = pane("verlet")) {
    return scene("frame = 0.05", "kind = 'spring'\nk = 3.0\nposition = [0.7]\nvelocity = [0.2]", panes);
}

Comparison diagnosisOfText(const ExperimentPtr& experiment, const QString& text,
                           const QStringList& columns = {}) {
    return *compareRuns(experiment, readTable(text, "mine.csv", {columns})).front();
}

template <typename Real = double>
std::vector<State> statesOf(const Scene& setup, const PaneSetup& pane, int steps) {
    Scene own = setup;
    own.panes = {pane};
    const ExperimentPtr experiment = compile(own);
    const CompiledMethod& method = experiment->panes()[0].compiled;
    Interpreter<Real> step(method.advance, experiment->parameters(), setup.frame);
    StateVector state =
        MethodRunner(method, experiment->parameters(), setup.frame).start(setup.system.initial, 0);
    std::vector<State> states{setup.system.initial};
    for (int i = 0; i < steps; ++i) {
        state = step.step(state, i * setup.frame);
        states.push_back(method.layout.motionOf(state));
    }
    return states;
}

QString tableOf(const Scene& setup, const std::vector<State>& states, int decimals) {
    QString text = setup.system.dimension == 1 ? "t x v\n" : "t x vx y vy\n";
    for (std::size_t row = 0; row < states.size(); ++row) {
        text += QString::number(static_cast<double>(row) * setup.frame, 'g', 12);
        for (int axis = 0; axis < setup.system.dimension; ++axis) {
            text += QString(" %1 %2")
                        .arg(states[row].x[axis], 0, 'f', decimals)
                        .arg(states[row].v[axis], 0, 'f', decimals);
        }
        text += u'\n';
    }
    return text;
}

Scene randomScene(std::mt19937& random) {
    const auto hundredths = [&](int least, int most) {
        return (least + static_cast<int>(random() % (most - least))) / 100.0;
    };
    Scene setup = defaultScene(QStringList{"spring", "orbit", "pendulum"}.at(random() % 3));
    setup.frame = hundredths(2, 8);
    setup.system.parameters.at(
        std::map<QString, QString>{{"spring", "k"}, {"orbit", "gm"}, {"pendulum", "g"}}.at(
            setup.system.kind)) = hundredths(80, 150);
    setup.system.initial.x.x = hundredths(90, 130);
    setup.system.initial.v.x = hundredths(5, 30);
    return setup;
}

} // namespace

class DiagnosisTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void namesTheCause_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("method");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* cause, const Student& student, const QString& method,
                            const QString& words) {
            QTest::newRow(cause) << student.table() << method << words;
        };
        const OwnStep taylor = [](double& x, double& v, double h) {
            const double a = -3 * x;
            x += v * h + a * h * h / 2;
            v += a * h;
        };
        row("parameter", {.step = gameStep(3.6)}, "symplectic-euler", "k/mass = 3.6");
        row("start", {.v = std::sqrt(2.0)}, "verlet", "√2");
        row("step", {.h = 0.03}, "verlet", "0.03");
        row("variable-step", {.step = gameStep(), .jitter = 0.3}, "symplectic-euler", "step");
        row("time-unit", {.timeScale = 1000}, "verlet", "millisecond");
        row("written-after-step", {.writesAfter = true}, "verlet", "before");
        row("per-step-damping", {.step = gameStep(3, 0.97)}, "symplectic-euler", "by 0.97");
        row("stale-force", {.step = taylor}, "verlet", "accel(x, v))*(h/2)");
        row("wrong-sign", {.step = gameStep(-3)}, "symplectic-euler", "sign");
    }
    void namesTheCause() {
        QFETCH(const QString, text);
        QFETCH(const QString, method);
        QFETCH(const QString, words);
        const Comparison comparison = diagnosisOfText(assignment(), text);
        QCOMPARE(comparison.causeIds(), QStringList(QTest::currentDataTag()));
        QCOMPARE(comparison.bestMethod(), method);
        QVERIFY(!comparison.passes());
        VERIFY_CONTAINS(findingsOf(comparison).text(), words);
    }

    void readsTablesAsProgramsPrintThem_data() {
        QTest::addColumn<QString>("header");
        QTest::addColumn<QString>("form");
        QTest::newRow("no header") << "" << "%1 %2 %3\n";
        QTest::newRow("no header, in another order") << "" << "%2\t%3\t%1\n";
        QTest::newRow("no time") << "x,v\n" << "%2,%3\n";
        QTest::newRow("vertical") << "time (s);height;vy\n" << "%1;%2;%3\n";
        QTest::newRow("named values") << "" << "t=%1 pos=%2 vel=%3\n";
        QTest::newRow("a line for each") << "k = 3\n" << "Time: %1\nPosition: %2\nVelocity: %3\n";
        QTest::newRow("velocity first") << "" << "%1 %3 %2\n";
        QTest::newRow("tuples") << "" << "(%1, %2, %3)\n";
        QTest::newRow("vectors") << "time,position,velocity\n" << "%1,(%2, 0.0, 0.0),(%3, 0.0, 0.0)\n";
    }
    void readsTablesAsProgramsPrintThem() {
        QFETCH(const QString, header);
        QFETCH(const QString, form);
        const QString text = Student{.header = header, .form = form}.table();
        const Comparison given = diagnosisOfText(assignment(), text);
        QVERIFY(given.passes());
        QCOMPARE(given.recording->rows(), 60U);

        const Comparison found = diagnosisOfText(nullptr, text);
        QCOMPARE(found.bestMethod(), "verlet");
        QCOMPARE(found.experiment->scene().system, assignment()->scene().system);
        QCOMPARE(found.experiment->scene().frame, 0.05);
    }

    void columnsCanBeNamed() {
        const QString text = Student{.header = "a,b,c\n", .form = "%3,%1,%2\n"}.table();
        QVERIFY(diagnosisOfText(assignment(), text, {"v", "t", "x"}).passes());
        QVERIFY(!diagnosisOfText(assignment(), text, {"x", "t", "v"}).passes());
    }

    void eachRunOfAFileIsJudged() {
        const auto runs =
            compareRuns(assignment(), readTable(Student().table() + "\n" +
                                                    Student{.step = gameStep(), .header = ""}.table(),
                                                "two.csv"));
        QCOMPARE(runs.size(), 2U);
        QVERIFY(runs[0]->passes());
        QCOMPARE(runs[1]->bestMethod(), "symplectic-euler");
    }

    void everyPaneIsACandidate() {
        const ExperimentPtr listed = assignment(
            pane("verlet") + "\n[[pane]]\nlabel = 'Twice the kick'\nrule = 'v += 2*accel(x, v)*h; x += v*h'");
        VERIFY_CONTAINS(findingsOf(diagnosisOfText(listed, Student{.step = gameStep(6)}.table())).headline,
                        "Twice the kick");
    }

    void anotherMotionThanTheScenesIsNamed() {
        const ExperimentPtr pendulum = scene("frame = 0.05", "kind = 'pendulum'", pane("verlet"));
        VERIFY_CONTAINS(findingsOf(diagnosisOfText(pendulum, Student().table())).text(),
                        "Without the scene, Verlet explains them. It is a spring, with k/mass = 3");
        const QString still = Student{.step = [](double& /*x*/, double& /*v*/, double /*h*/) {}}.table();
        VERIFY_CONTAINS(findingsOf(diagnosisOfText(assignment(), still)).text(), "never changes");
    }

    void aSlowGrowthIsNoSpringWithAWrongSign() {
        QString text;
        double y = 0;
        for (int row = 0; row < 50; ++row) {
            const double t = row * 0.001;
            y += (t * t + 3) * 0.001;
            text += QString::number(t) + u' ' + QString::number(y) + u'\n';
        }
        QVERIFY(!diagnosisOfText(nullptr, text).causeIds().contains("wrong-sign"));
    }

    void aSpringWithoutStiffnessIsNoSpring() {
        QString text;
        float speed = 0;
        for (int row = 0; row < 369; ++row) {
            speed += (9.8F - 12.5F / 68.1F * speed) * 0.2F;
            text += QString::number(speed, 'f', 6) + u'\n';
        }
        const Comparison found = diagnosisOfText(nullptr, text);
        QVERIFY2(!found.diagnosis.explains || !found.diagnosis.description.contains("spring"),
                 qPrintable(found.diagnosis.description));
    }

    void saysWhatTheDataCannotDecide() {
        // A factor in each step is exactly a damping with another stiffness.
        const QString text = Student{.step = gameStep(100, 0.98), .h = 1.0 / 60}.table();
        const Comparison found = diagnosisOfText(nullptr, text);
        QCOMPARE(found.causeIds(), QStringList("per-step-damping"));
        QCOMPARE(found.diagnosis.fitted.at("k"), 100);
        VERIFY_CONTAINS(findingsOf(found).text(), "cannot decide");
        VERIFY_CONTAINS(findingsOf(found).text(), "damping/mass ≈ 1.2");

        const Comparison fine = diagnosisOfText(nullptr, Student{.h = 0.0002}.table());
        VERIFY_CONTAINS(findingsOf(fine).headline, "only one method that fits");
        VERIFY_CONTAINS(findingsOf(fine).notes.join(u' '),
                        "The true motion may need slightly different ones");
        QVERIFY(!diagnosisOfText(nullptr, Student().table()).diagnosis.isExact);
    }

    void aClockThatCountsStepsIsFoundWithNoScene() {
        const Comparison found = diagnosisOfText(nullptr, Student{.timeScale = 20}.table());
        QCOMPARE(found.causeIds(), QStringList("time-unit"));
        QCOMPARE(found.experiment->scene().frame, 0.05);
    }

    void findsEachSystemWithNoScene() {
        Scene thrown = defaultScene("custom");
        thrown.system = {
            "custom", {{"g", 9.81}}, 2, {{0, 1, 0}, {3, 4, 0}}, {{"acceleration", "vec(0, -g)"}}};
        std::mt19937 random(2);
        std::map<QString, Scene> setups{{"projectile", thrown}};
        while (setups.size() < 4) {
            const Scene setup = randomScene(random);
            setups.emplace(setup.system.kind, setup);
        }
        for (const auto& [system, setup] : setups) {
            const Comparison found = diagnosisOfText(
                nullptr, tableOf(setup, statesOf(setup, {.method = "explicit-euler"}, 50), 7));
            QCOMPARE(found.diagnosis.system, system);
            QCOMPARE(found.bestMethod(), "explicit-euler");
            QVERIFY(found.experiment->scene().system.initial.x == setup.system.initial.x);
        }
    }

    void float32IsAllowedOnlyWhatItDoes() {
        Scene setup = defaultScene("orbit");
        setup.frame = 0.01;
        setup.precision = Precision::Float32;
        setup.system.initial.v.y = 1.3;
        setup.panes = {{.method = "rk4"}};
        const auto judged = [&](const QString& method) {
            return diagnosisOfText(compile(setup),
                                   tableOf(setup, statesOf<float>(setup, {.method = method}, 3000), 7));
        };
        QVERIFY(judged("rk4").passes());
        const Comparison wrong = judged("midpoint");
        QVERIFY(!wrong.passes());
        QCOMPARE(wrong.bestMethod(), "midpoint");
    }

    void theTrueMethodIsAlwaysACandidateAndADifferentOneNever() {
        std::mt19937 random(1);
        std::vector<PaneSetup> rules;
        for (const Mistake& mistake : mistakes()) {
            for (const Mistake::Form& form : mistake.forms) {
                if (mistake.constants.empty() && form.acceleration.isEmpty() && form.start.isEmpty()) {
                    rules.push_back({.rule = form.rule, .label = "Listed"});
                }
            }
        }
        const QStringList ids{"explicit-euler", "symplectic-euler", "verlet",  "midpoint", "heun", "rk4",
                              "implicit-euler", "adams-bashforth2", "yoshida4"};
        for (int trial = 0; trial < 40; ++trial) {
            Scene setup = randomScene(random);
            const PaneSetup truth = trial % 4 == 3 ? rules[random() % rules.size()]
                                                   : PaneSetup{.method = ids[random() % ids.size()]};
            const int decimals = 3 + static_cast<int>(random() % 9);
            const std::vector<State> states = statesOf(setup, truth, 25);
            setup.panes = {truth};
            const Comparison comparison = diagnosisOfText(compile(setup), tableOf(setup, states, decimals));
            QVERIFY2(comparison.passes() && comparison.candidates.contains(truth.label + truth.method),
                     qPrintable(QString::number(trial)));
            for (const QString& id : ids) {
                const std::vector<State> others = statesOf(setup, {.method = id}, 25);
                double gap = 0;
                for (std::size_t row = 0; row < states.size(); ++row) {
                    gap = std::max({gap, std::abs(states[row].x.x - others[row].x.x),
                                    std::abs(states[row].v.x - others[row].v.x)});
                }
                // Two numbers more than one last digit apart cannot round to the same.
                QVERIFY2(gap < 1.1 * std::pow(10.0, -decimals) || !comparison.candidates.contains(id),
                         qPrintable(id));
            }
        }
    }

    void everyKnownMistakeIsRecognised() {
        Scene setup = scene("frame = 0.1",
                            "kind = 'custom'\nacceleration = '-sin(x) - 0.2*v'\nposition "
                            "= [1.0]\nvelocity = [0.3]",
                            pane("verlet"))
                          ->scene();
        for (const Mistake& mistake : mistakes()) {
            for (const Mistake::Form& form : mistake.forms) {
                if (mistake.constants.empty() && form.acceleration.isEmpty() && form.start.isEmpty()) {
                    setup.panes = {{.method = form.method}};
                    const Comparison comparison = diagnosisOfText(
                        compile(setup), tableOf(setup, statesOf(setup, {.rule = form.rule}, 20), 10));
                    QVERIFY2(comparison.causeIds() == QStringList(mistake.id),
                             qPrintable(form.rule + u'\n' + findingsOf(comparison).text()));
                }
            }
        }
    }
};

DRIFTLAB_TEST(DiagnosisTest)
#include "diagnosis_test.moc"

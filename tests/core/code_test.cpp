#include "core/base/text_file.h"
#include "core/compiler/method_runner.h"
#include "core/diagnosis/code/code_diagnosis.h"
#include "tests/support/testing.h"

#include <set>

using namespace driftlab;
using namespace driftlab::testing;

namespace {

CodeDiagnosis diagnosisOf(const QString& text, const QString& fileName = {}) {
    return diagnoseCode({text, code::languageOfFile(fileName)});
}

QString problemsOf(const QString& text) {
    QStringList texts;
    for (const code::Problem& problem : diagnosisOf(text).problems) {
        texts << problemText(problem, text);
    }
    return texts.join(u'\n');
}

QStringList faultLinesOf(const CodeDiagnosis& diagnosis) {
    std::set<int> lines;
    std::ranges::transform(diagnosis.faults, std::inserter(lines, lines.end()), &code::Fault::line);
    QStringList texts;
    std::ranges::transform(lines, std::back_inserter(texts), [](int line) { return QString::number(line); });
    return texts;
}

Scene sceneOf(const CodeDiagnosis& diagnosis) {
    return diagnosis.scene.value_or(defaultScene("pendulum"));
}

State afterSteps(const Scene& scene, int steps) {
    const ExperimentPtr experiment = compile(scene);
    return MethodRunner(experiment->panes()[0].compiled, experiment->parameters(), scene.frame)
        .run(scene.system.initial, 0, steps);
}

/// A row for each sample of a file, with the parts of its heading and its code.
void addSamples(const QString& path) {
    QTest::addColumn<QStringList>("heading");
    QTest::addColumn<QString>("text");
    for (const QString& sample : readTextFile(path).text.split("\n=== ").mid(1)) {
        QStringList heading = sample.section(u'\n', 0, 0).split(u'|');
        std::ranges::transform(heading, heading.begin(), [](const QString& part) { return part.trimmed(); });
        QTest::newRow(qPrintable(heading[0])) << heading << sample.section(u'\n', 1);
    }
}

} // namespace

class CodeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void codeDoesNotStartAtRest() {
        const CodeDiagnosis diagnosis = diagnosisOf("v += -k*(x - rest)*dt;\nx += v*dt;");
        QVERIFY(sceneOf(diagnosis).system.initial.x.x != sceneOf(diagnosis).system.parameters.at("rest"));
    }

    void findsTheMethodAndTheForce_data() { addSamples("data/update_code.txt"); }
    void findsTheMethodAndTheForce() {
        QFETCH(const QStringList, heading);
        QFETCH(const QString, text);
        const CodeDiagnosis diagnosis = diagnosisOf(text, heading[0]);
        QVERIFY2(diagnosis.faults.empty(),
                 qPrintable(diagnosis.faults.empty() ? "" : diagnosis.faults[0].cause));
        QCOMPARE(diagnosis.report.likeness.method, heading[1]);
        QCOMPARE(heading[2] == u'?' ? heading[2] : diagnosis.translation.force, heading[2]);
        QVERIFY(!diagnosis.dependsOnFrameRate);
        // Only explicit Euler needs mending.
        QCOMPARE(diagnosis.advice.size(), heading[1] == u"explicit-euler" ? 1U : 0U);
    }

    void namesTheLineOfEachFault_data() { addSamples("data/faulty_code.txt"); }
    void namesTheLineOfEachFault() {
        QFETCH(const QStringList, heading);
        QFETCH(const QString, text);
        const CodeDiagnosis diagnosis = diagnosisOf(text, heading[0]);
        QCOMPARE(faultLinesOf(diagnosis).join(u' '), heading[1]);
        VERIFY_CONTAINS(diagnosis.hasVerdict() ? diagnosis.text() : diagnosis.problems[0].message(),
                        heading[2]);
        QVERIFY(heading[1].isEmpty() || !diagnosis.text().contains("needs mending"));
    }

    /// Real compilers and interpreters gave the states in these headings.
    void agreesWithTheRealLanguages_data() { addSamples("data/generated_programs.txt"); }
    void agreesWithTheRealLanguages() {
        QFETCH(const QStringList, heading);
        QFETCH(const QString, text);
        const CodeDiagnosis diagnosis = diagnosisOf(text, heading[0]);
        QVERIFY(diagnosis.hasVerdict());
        QCOMPARE(diagnosis.faults.empty(), !heading[1].isEmpty());
        QVERIFY(heading[1].isEmpty() || diagnosis.report.likeness.method == heading[1]);
        // The variables may be in another order.
        const Scene scene = sceneOf(diagnosis);
        const State state = afterSteps(scene, 40);
        const QStringList printed = heading[3].split(u' ');
        for (const QString& number : printed) {
            double nearest = 1;
            for (int slot = 0; slot < printed.size(); ++slot) {
                nearest = std::min(nearest,
                                   std::abs(state.at(slot, scene.system.dimension) / number.toDouble() - 1));
            }
            COMPARE_NEAR(nearest, 0, 1e-9);
        }
    }

    void theTextShowsItsLanguage() {
        for (const QString file : {"data/generated_programs.txt", "data/faulty_code.txt"}) {
            for (const QString& sample : readTextFile(file).text.split("\n=== ").mid(1)) {
                const code::Language* named = code::languageOfFile(sample.section(u' ', 0, 0));
                const code::Language& shown = code::languageOfText(sample.section(u'\n', 1));
                QVERIFY2(shown.syntax == named->syntax,
                         qPrintable(sample.section(u' ', 0, 0) + u' ' + shown.name));
            }
        }
    }

    void anotherLanguageIsNamedWithAWayOut() {
        const QString lua =
            "local y, vy = 30, 0\nfunction love.update(dt)\n  vy = vy + 14*dt\n  y = y + vy*dt\nend";
        VERIFY_CONTAINS(problemsOf(lua), "this is Lua, which is not read");
        VERIFY_CONTAINS(problemsOf(lua), "print(string.format(");
        VERIFY_CONTAINS(
            problemsOf("fn step(b: &mut Body, dt: f64) {\n  b.v += -b.x*dt;\n  b.x += b.v*dt;\n}"),
            "this is Rust");
    }

    void renamingChangesNoVerdict() {
        const QString step =
            "def %1(%2, %3, %4):\n  %5 = -3*%2\n  %2 += %3*%4\n  %3 += %5*%4\n  return %2, %3";
        for (const QStringList& names : {QStringList{"step", "x", "v", "dt", "a"},
                                         {"fn", "v", "x", "k", "pressed"},
                                         {"draw", "a", "b", "c", "d"}}) {
            const CodeDiagnosis diagnosis =
                diagnosisOf(step.arg(names[0], names[1], names[2], names[3], names[4]));
            QCOMPARE(diagnosis.report.likeness.method, "explicit-euler");
            QCOMPARE(diagnosis.translation.force, "-3*x");
        }
    }

    void runsAsWritten() {
        const CodeDiagnosis diagnosis = diagnosisOf(R"(
            double x = 2, v = 0.5, dt = 1.0/64, e = 0.8;
            for (int i = 0; i < n; i++) {
                v += -9.81*dt;
                v *= 0.98;
                x += v*dt;
                if (x < 0.0f && v < 0.0f) { x = 0.0f; v = -e*v; }
            })");
        double x = 2;
        double v = 0.5;
        int bounces = 0;
        for (int step = 0; step < 150; ++step) {
            v = (v + -9.81 / 64) * 0.98;
            x += v / 64;
            if (x < 0 && v < 0) {
                x = 0;
                v = -0.8 * v;
                ++bounces;
            }
        }
        QVERIFY(bounces > 1);
        COMPARE_NEAR(afterSteps(sceneOf(diagnosis), 150).x.x, x, 1e-13);
        COMPARE_NEAR(afterSteps(sceneOf(diagnosis), 150).v.x, v, 1e-13);
        QCOMPARE(diagnosis.report.likeness.method, "");
        QVERIFY(sceneOf(diagnosis).system.walls == std::vector{Wall{.bounce = 0.8}});
        VERIFY_CONTAINS(diagnosis.text(), "This is Symplectic Euler, but with faults");
    }

    void takesAStockSystemWithTheCodesNumbers() {
        const Scene scene = sceneOf(diagnosisOf(
            "GM = 4\nr = np.array([2.0, 0])\nv = np.array([0, np.sqrt(GM/2)])\ndt = 0.01\nwhile True:\n"
            "  v -= GM*r/norm(r)**3*dt\n  r += v*dt"));
        QCOMPARE(scene.system.kind, "orbit");
        QCOMPARE(scene.system.parameters.at("gm"), 4);
        QCOMPARE(scene.frame, 0.01);
        QVERIFY(scene.system.initial.v == Vector(0, std::sqrt(2.0), 0));
    }

    void memoryStartsAsTheCodeSaysOrElseAsIsStated() {
        const QString step = "next = 2*pos - prev - k*pos*dt*dt; prev = pos; pos = next;";
        const code::Translation assumed = diagnosisOf(step).translation;
        VERIFY_CONTAINS(assumed.rule, "keep prev = x - v*h + -(k*x)*(h*h/2)\n");
        VERIFY_CONTAINS(assumed.notes.join(u' '), "what it keeps from step to step");
        const CodeDiagnosis still = diagnosisOf("pos = 1; prev = pos;\nwhile (true) {" + step + "}");
        QVERIFY(still.translation.rule.startsWith("keep prev = x - v*h\n") &&
                sceneOf(still).system.initial.v.x == 0);
        VERIFY_CONTAINS(diagnosisOf("pos = 1; prev = 1;\nwhile (true) {" + step + "}").text(),
                        "This is Störmer, with a start of its own");
    }

    void givesTheSmallestChange_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<bool>("dependsOnRate");
        const auto row = [](const char* mended, const QString& code, bool depends) {
            QTest::newRow(mended) << code << depends;
        };
        row("v *= pow(0.98f, 60 * dt);", "v += a*dt;\nv *= 0.98f;\nx += v*dt;", true);
        row("v = (v + a*dt)*drag**(60 * dt)", "v = (v + a*dt)*drag\nx += v*dt", true);
        row("vel *= Mathf.Pow(f, 60 * Time.deltaTime);",
            "float f = 0.9f;\nvoid Update() {\nvel *= f;\npos += vel*Time.deltaTime; }", true);
        row("v -= 0.02*v * 60 * dt", "v += a*dt\nv -= 0.02*v\nx += v*dt", true);
        row("x += v * 60 * dt", "v += -k*x*dt\nx += v", true);
        row("x += v * dt", "dt = 0.01\nwhile True:\n  v += -k*x*dt\n  x += v", true);
        row("x += v*dt;", "v += -k*x*0.016f;\nx += v*0.016f;", true);
        row("pos.add(vel.copy().mult(60 * dt));", "vel.add(acc);\npos.add(vel);", true);
        row("const vx = (p.x - p.old) * Math.pow(0.99, 60 * dt);",
            "const vx = (p.x - p.old) * 0.99;\np.old = p.x;\np.x += vx + g*dt*dt;", true);
        row("v *= pow(0.98f, dt);", "v += a*dt;\nv *= 0.98f*dt;\nx += v*dt;", true);
        row("v = Vector3.Lerp(v, Vector3.zero, 1 - Mathf.Pow(1 - 0.1f, 60 * Time.deltaTime));",
            "v = Vector3.Lerp(v, Vector3.zero, 0.1f);\npos += v*Time.deltaTime;", true);
        row("v += a / 60.0", "a = -k*x*dt\nv += a*dt\nx += v*dt", true);
        row("p.y += gravity * 3600 * dt * dt;",
            "vy = (p.y - p.oldy)*friction;\np.oldy = p.y;\np.y += vy;\np.y += gravity;", true);
        row("vel += a*dt\npos += vel*dt", "a = -k*pos\npos += vel*dt\nvel += a*dt", false);
        row("v = v + a*dt\nx = x + v*dt", "a = -k*x\nx, v = x + v*dt, v + a*dt", false);
        row("x[i+1] = x[i] + v[i+1]*h", "v[i+1] = v[i] - x[i]*h\nx[i+1] = x[i] + v[i]*h", false);
        row("x += v*dt + 1.0f/2*a*dt*dt;", "float a = -k*x;\nx += v*dt + 1/2*a*dt*dt;\nv += a*dt;", false);
        row("k4 = f(y + k3*h)",
            "k1 = f(y)\nk2 = f(y + k1*h/2)\nk3 = f(y + k2*h/2)\nk4 = f(y + k3*h/2)\ny += (k1 + 2*k2 + 2*k3 + "
            "k4)*h/6",
            false);
        row("k3 = f(y + k2*h/2)",
            "k1 = f(y)\nk2 = f(y + k1*h/2)\nk3 = f(y + k1*h/2)\nk4 = f(y + k3*h)\ny += (k1 + 2*k2 + 2*k3 + "
            "k4)*h/6",
            false);
        row("v = v + (a0 + accel(x, v))*(h/2)", "a = -k*x\nx += v*dt + 1/2*a*dt**2\nv += a*dt", false);
    }
    void givesTheSmallestChange() {
        QFETCH(const QString, text);
        QFETCH(const bool, dependsOnRate);
        const CodeDiagnosis diagnosis = diagnosisOf(text);
        QVERIFY2(
            std::ranges::count(diagnosis.advice, QString(QTest::currentDataTag()), &Advice::rightLines) == 1,
            qPrintable(diagnosis.text()));
        QCOMPARE(diagnosis.dependsOnFrameRate, dependsOnRate);
    }

    void namesLinesThatDoNotDoWhatTheySeemTo() {
        VERIFY_CONTAINS(diagnosisOf("acc += -k*x\nv += acc*dt\nx += v*dt").text(),
                        "`acc` is added to in every step");
        VERIFY_CONTAINS(
            diagnosisOf("x = np.array([1.0, 0])\nwhile True:\n  old = x\n  x += v*dt\n  v -= old*dt").text(),
            "Line 3 gives `x` a second name and makes no copy");
        QCOMPARE(
            diagnosisOf("x = 1.0\nwhile True:\n  old = x\n  x += v*dt\n  v -= old*dt").report.likeness.method,
            "explicit-euler");
        VERIFY_CONTAINS(diagnosisOf("x += v*dt\nv -= x*dt\nx += v*dt").text(), "at the rate `2*v`");
        VERIFY_CONTAINS(problemsOf("x = 2*x - old - x*dt*dt\nold = x"),
                        "line 2, column 1: `old` is saved after the move");
    }

    void twoConstantsAreNeverPrintedAsOne() {
        const QString text = diagnosisOf("import numpy as np\ndef run(s, r):\n  q = s.read()\n  a = q\n  q = "
                                         "r.read()\n  u, dt = 1.0, 0.1\n"
                                         "  for i in range(99):\n    u += dt*(a - q*u)")
                                 .text();
        VERIFY_CONTAINS(text, "Explicit Euler");
        QVERIFY2(!text.contains("q*u + q") && !text.contains("q - q*u"), qPrintable(text));
    }

    void aStepThatIgnoresItsLengthHasNoOrder() {
        QVERIFY(!diagnosisOf("function draw() { vy += 0.5; y += vy; }").report.order);
    }

    void dampingByTheStepAndLimitsAreNoFault() {
        for (const QString line : {"v *= exp(-c*dt)", "v /= 1 + c*dt", "v *= pow(0.5, dt)",
                                   "v = clamp(v, -2, 2)", "if (x > 2) v = -abs(v)", "v = lerp(v, 0, c*dt)"}) {
            const CodeDiagnosis diagnosis = diagnosisOf("v += -k*x*dt\n" + line + "\nx += v*dt");
            QVERIFY2(diagnosis.hasVerdict() && !diagnosis.dependsOnFrameRate && diagnosis.advice.empty(),
                     qPrintable(line));
        }
    }

    void marksWhatItCannotTranslate_data() {
        QTest::addColumn<QString>("line");
        QTest::newRow("line 2, column 6: the function `wind` is not known") << "v += wind(x)*dt;";
        QTest::newRow("line 2, column 6: `^` is an exclusive or") << "v += x^2*dt;";
        QTest::newRow("line 2, column 1: no step was found in this loop")
            << "for (int j = 0; j < n; j++) v += dt;";
        QTest::newRow("line 2, column 1: the function `damp` is not known") << "damp(&v);";
        QTest::newRow("line 2, column 1: the function `collide` is not known") << "collide();";
        QTest::newRow("gives `drag` a value before it is used") << "{ double drag; v -= drag*v*dt; }";
        QTest::newRow("line 2, column 13: this could not be read, as `)` was expected") << "v += (x + dt;";
        QTest::newRow("line 2, column 1: this line works out a value") << "v == v*0.5;";
        QTest::newRow("nested deeper than the limit") << "v += " + QString(5000, u'(');
        QTest::newRow("too long to be followed") << "v += f(x)*dt; float f(float x) { return f(x) + f(x); }";
    }
    void marksWhatItCannotTranslate() {
        QFETCH(const QString, line);
        VERIFY_CONTAINS(problemsOf("v += -x*dt; x += v*dt;\n" + line), QTest::currentDataTag());
    }

    void leavesOutOnlyWhatCannotMatter() {
        const CodeDiagnosis diagnosis =
            diagnosisOf("e = measure(x, v)\nv -= x*dt\nx += v*dt\nscreen.blit(ball, [x, 0])\nlog(e)");
        QCOMPARE(diagnosis.translation.rule, "v -= x*h\nx += v*h");
        VERIFY_CONTAINS(problemsOf("print('hello')"), "no step was found");
        VERIFY_CONTAINS(problemsOf("v += -x*dt;\nx = v*dt;"),
                        "line 2, column 1: `x` is replaced by its change");
        VERIFY_CONTAINS(errorFrom([] { diagnosisOf(QString(longestCode + 1, u' ')); }), "limit of");
    }
};

DRIFTLAB_TEST(CodeTest)
#include "code_test.moc"

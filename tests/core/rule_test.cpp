#include "core/compiler/method_runner.h"
#include "core/devices/kernel_source.h"
#include "core/language/parser.h"
#include "core/language/printer.h"
#include "tests/support/testing.h"

using namespace driftlab;
using namespace driftlab::testing;

namespace {

CompiledMethod compiled(const QString& rule, int dimension = 2) {
    return compileRule(parseRule(rule),
                       {Layout::ofBodies(dimension), {"k"}, ratesOf(parseFormula("-k*x + t*v"))});
}

/// One step with k = 5, h = 0.5 and t = 7.
State stepOf(const QString& rule) {
    const Program program = compiled(rule).advance;
    return Interpreter<double>(program, std::array{5.0}, 0.5).step({{3, 4, 0}, {1, -2, 0}}, 7);
}

} // namespace

class RuleTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void evaluates_data() {
        QTest::addColumn<double>("expected");
        const std::vector<std::pair<const char*, double>> cases{
            {"1 + 2*3", 7},
            {"10 - 4 - 3", 3},
            {"24/4/3", 2},
            {"-k^2", -25},
            {"2^3^2", 512},
            {"k^-1", 0.2},
            {"v.y^3", -8},
            {"x.y^0.5", 2},
            {"k^0", 1},
            {"length(x)", 5},
            {"dot(x, v)", -5},
            {"min(k, 2) + max(k, 2)", 7},
            {"abs(v.y)", 2},
            {"select(k > 4, 1, 2)", 1},
            {"select(k <= 4, x, v).y", -2},
            {"(k == 5) + (k != 5)*2 + (k >= 5)*4 + (k < 5)*8", 5},
            {"accel(x, v).x", -8},
            {"accel(v, x, 1).y", 14},
            {"vec(h, t).y", 7},
            {"1e1 + .5 + 2.", 12.5},
            {"cos(pi)", -1},
            {"2 × k − dt² ÷ ½", 9.5},
            {"sign(v.y) + sign(0)", -1},
            {"floor(-k/2)", -3},
            {"mod(-k, 3)", 1},
            {"clamp(k, 0, 2)", 2},
            {"lerp(x, v, 0.25).y", 2.5},
            {"pow(k, 2)", 25},
            {"cross(x, v)", -10},
            {"normalize(x).y", 0.8},
            {"normalize(0*x).y", 0},
            {"tan(k)", std::tan(5)},
            {"asin(h)", std::asin(0.5)},
            {"asin(-2*h)", std::asin(-1)},
            {"atan(k)", std::atan(5)},
            {"atan2(-k, -t)", std::atan2(-5, -7)},
            {"atan2(k, 0)", std::atan2(5, 0)},
            {"sinh(k)", std::sinh(5)},
            {"sinh(k/11)", std::sinh(5.0 / 11)},
            {"cosh(k)", std::cosh(5)},
            {"tanh(k*1e-9)*1e9", 5},
            {"tanh(-k*1000)", -1},
            {"2*k**2", 50},
            {"!k + 1", 1},
            {"not k + 1", 0},
            {"k > 4 and not h > 1", 1},
            {"k and 0 or 0", 0},
            {"0 || !(k < 0) && 3", 1},
            {"1 if k < 0 else 2 if k < 9 else 3", 2},
            {"1 + if k < 0 then 1 else 2", 3},
            {"k # - 1", 5},
            {"k // - 1", 5}};
        for (const auto& [formula, expected] : cases) {
            QTest::newRow(formula) << expected;
        }
    }
    void evaluates() {
        QFETCH(const double, expected);
        QCOMPARE(stepOf("x.x = " + QString::fromUtf8(QTest::currentDataTag())).x.x, expected);
    }

    void linesRunInOrder() {
        QCOMPARE(stepOf("x += v*h; v -= k*x*h"), (State{{3.5, 3, 0}, {-7.75, -9.5, 0}}));
        QCOMPARE(stepOf("old = x\nx = v\n\nv = old; v.y += 1"), (State{{1, -2, 0}, {3, 5, 0}}));
        QCOMPARE(stepOf("x, v.x, v.y = v, x.y, x.x; x *= 2; v /= h"), (State{{2, -4, 0}, {8, 6, 0}}));
    }

    void branchesMayBeWrittenAsInAnyLanguage() {
        for (const QString form :
             {"if A:\n  x = v\n  v *= 2\nelif B:\n  x *= 3\nelse:\n  v = x\nx.y = 9",
              "if (A) { x = v; v *= 2; } else if (B) { x *= 3 } else { v = x } x.y = 9",
              "if (A)\n{\nx = v;\nv *= 2;\n}\nelse if (B) x *= 3;\nelse v = x;\nx.y = 9",
              "if A: x = v; v *= 2\nelse:\n\tif B: x *= 3\n\telse: v = x\nx.y = 9",
              "if A then\n x = v\n v *= 2\nelse if B then\n x *= 3\nelse\n v = x\nend\nx.y = 9"}) {
            const auto with = [&](const char* a, const char* b) {
                return QString(form).replace('A', a).replace('B', b);
            };
            QCOMPARE(stepOf(with("k > 0", "k > 0")), (State{{1, 9, 0}, {2, -4, 0}}));
            QCOMPARE(stepOf(with("k < 0", "k > 0")), (State{{9, 9, 0}, {1, -2, 0}}));
            QCOMPARE(stepOf(with("k < 0", "k < 0")), (State{{3, 9, 0}, {3, 4, 0}}));
            const Rule rule =
                parseRule(with("k > 0", "not -k > 0 or (1 if k else 0)").replace("not -k", "not k"));
            QVERIFY(parseRule(printLines(rule).join('\n')) == rule);
        }
        QCOMPARE(stepOf("if k > 0: a = v\nelse: a = x\nx = a").x, Vector(1, -2, 0));
    }

    void memoryStartsOnceAndIsCarried() {
        const CompiledMethod method = compiled("keep n = k; x.x = n; keep twice = 2*n*v; n += 1; v = twice");
        QCOMPARE(method.layout.size(), 7);
        QCOMPARE(MethodRunner(method, std::array{5.0}, 0.5).run({{3, 4, 0}, {1, -2, 0}}, 0, 3),
                 (State{{7, 4, 0}, {10, -20, 0}}));
    }

    void aTemporaryDoesNotChangeTheForce() {
        QCOMPARE(stepOf("k = 0; v = accel(x, v)"), stepOf("v = accel(x, v)"));
    }

    void inOneDimensionVectorsAreScalars() {
        const Program program = compiled("v = sin(x) + x*v + 1", 1).advance;
        QCOMPARE(Interpreter<double>(program, {}).step({{2, 0, 0}, {3, 0, 0}}, 0).v.x, std::sin(2) + 7);
    }

    void explainsMistakes_data() {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("message");
        const auto row = [](const QString& rule, const QString& message) {
            QTest::newRow(qPrintable(message)) << rule << message;
        };
        row("a = 1\nx += vel*h", "line 2, column 6: `vel` is not known; did you mean `v`?");
        row("v += acel(x, v)", "line 1, column 6: `acel` is not known; did you mean `accel`?");
        row("v += curl(x)", "`curl` is not known.");
        row("v += height", "`height` is not known.");
        row("x += v*", "line 1, column 8: the line ends where a number");
        row("x += (v*h", "column 10: the line ends where `)`");
        row("x += v*h)", "column 9: this `)` closes no bracket");
        row("x += 2v", "column 7: an operator is missing");
        row("x += v*0,5", "decimal comma");
        row("x += (0, 5)", "a vector is written `vec(a, b)`");
        row("x += v @ h", "column 8: `@` has no meaning");
        row("x += h", "a vector is needed");
        row("x = x*v", "column 6: two vectors cannot be multiplied");
        row("x = x + 1", "cannot join a vector and a single number");
        row("x = h/v", "divided by a vector");
        row("x.z = 1", "there is no `.z`");
        row("a = sqrt(x)", "a single number is needed");
        row("x = vec(1, 2, 3)", "`vec(a, b)`");
        row("t += h", "`t` cannot be assigned");
        row("a += 1", "`a` is not known");
        row(QString("x.x = sin(sin(x.x))\n").repeated(150), "a sine counts as 50");
        row("next = 2*x - before; before = x; x = next",
            "such as `keep before = x - v*h + accel(x, v)*(h*h/2)`");
        row("x = 2*x - prev", "`prev` is not known. Set it on an earlier line, or with `keep`");
        row("a = accel(x, v); x += earlier*h; earlier = a", "such as `keep earlier = accel(x, v)`");
        row("a = x; keep b = a", "cannot read `a`");
        row("keep a = 0; a = v", "must stay a vector or a number");
        row("keep v = x", "`v` is kept from step to step already");
        row("keep a", "`=` and a first value");
        row("if k > 0: keep a = 0", "inside an `if`");
        row("if k > 0: a = v\nx += a", "only some branches");
        row("if k > 0:\nx += v", "this branch is empty");
        row("if k > 0 { x += v", "`}` should follow");
        row("x += v\nelse: x = v", "follows no `if`");
        row("if (k < 0);\n  v = x", "ends the branch");
        row("x, v = v", "`,` should follow");
        row("keep a = 0; keep b = 0; keep c = 0; keep d = 0; keep e = 0; keep f = 0; keep g = 0; keep i = 0; "
            "keep j = 0",
            "limit of 8");
        row("a = 1e999", "out of range");
        row(" # nothing", "the rule is empty");
        row(QString("a = 1\n").repeated(201),
            "line 201, column 1: the rule is longer than the limit of 200 lines");
        row("a = " + QString(65, '(') + '1' + QString(65, ')'), "limit of 64");
        row("a = 1" + QString("+1").repeated(100'000), "limit of 1000");
        row(("v = x" + QString(" + v").repeated(100) + '\n').repeated(100), "limit of 10000 operations");
    }
    void explainsMistakes() {
        QFETCH(const QString, rule);
        QFETCH(const QString, message);
        VERIFY_CONTAINS(errorFrom([&] { compiled(rule); }), message);
    }

    void acceptsRulesAtTheLimits() {
        QCOMPARE(stepOf(QString("x.x += 1\n").repeated(200)).x.x, 203.0);
        QCOMPARE(stepOf("x.x = " + QString(64, '(') + '1' + QString(64, ')')).x.x, 1.0);
    }

    void printsOnlyTheBracketsThatMatter() {
        QCOMPARE(print(parseFormula("((a*b))*(c*d) - (e - f) + (-g)^2 - (-(h^2))")),
                 "a*b*(c*d) - (e - f) + (-g)^2 - -h^2");
        QCOMPARE(printLines(parseRule("a0=1;x+=v")), (QStringList{"a0 = 1", "x += v"}));
    }

    void typedNamesNeverReachAKernel() {
        const QString source =
            kernelSource({"trajectory", compiled("mine = v; half = mine*h # evil\nx += half").advance});
        for (const char* word : {"mine", "half", "evil"}) {
            QVERIFY2(!source.contains(word), qPrintable(source));
        }
        QVERIFY(!kernelSource({"trajectory", compiled("v.x = x.x^3").advance}).contains("Pow"));
    }

    void aStateKeepsItsNumbersWhileItGrowsShrinksAndIsShared() {
        StateVector state;
        std::vector<double> expected;
        for (const int size : {3, 6, 7, 40, 7, 5, 6, 9, 0, 8}) {
            const StateVector copy = state;
            const std::vector<double> before = expected;
            state.resize(size, size);
            expected.resize(size, size);
            if (size > 0) {
                state[size / 2] = expected[size / 2] = -size;
            }
            QVERIFY(std::ranges::equal(state, expected) && std::ranges::equal(copy, before));
        }
    }
};

DRIFTLAB_TEST(RuleTest)
#include "rule_test.moc"

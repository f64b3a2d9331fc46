// Seeded random rules and forces.

#include "core/compiler/fusion.h"
#include "core/language/parser.h"
#include "core/language/printer.h"
#include "tests/support/testing.h"

#include <numeric>
#include <random>

using namespace driftlab;
using namespace driftlab::testing;

namespace {

/// Writes well-typed source. Functions are kept inside their domains and continuous, since a last-bit
/// difference between devices would otherwise be free to grow as large as it liked.
class Writer {
public:
    explicit Writer(unsigned seed) : random_(seed), dimension_(1 + static_cast<int>(seed % 3)) {}

    [[nodiscard]] int dimension() const { return dimension_; }

    QString force() { return "-x + 0.1*" + vector(3); }

    QString rule() {
        inRule_ = true;
        QStringList lines;
        for (const char* name : {"float", "main", "r0"}) {
            const bool isVector = pick(2) == 0;
            lines << QString("%1 = %2").arg(name, isVector ? vector(2) : scalar(2));
            (isVector ? vectors_ : scalars_) << name;
        }
        lines << "v += (accel(x, v) + 0.1*" + vector(3) + ")*h" << "x += (v - 0.1*" + vector(3) + ")*dt"
              << "v.x -= h*h*" + scalar(2);
        return lines.join(pick(2) == 0 ? "\n" : "; ");
    }

private:
    int pick(qsizetype count) { return static_cast<int>(random_() % count); }

    /// Fills the holes of a form: S takes a scalar, V a vector.
    QString fill(const QStringList& forms, int depth) {
        QString text;
        for (const QChar character : forms[pick(forms.size())]) {
            if (character == 'S' || character == 'V') {
                text += character == 'S' ? scalar(depth - 1) : vector(depth - 1);
            } else {
                text += character;
            }
        }
        return '(' + text + ')';
    }

    QString scalar(int depth) {
        if (depth == 0) {
            return pick(3) == 0 ? QString::number(pick(200) / 100.0) : scalars_[pick(scalars_.size())];
        }
        return fill({"S + S",
                     "S - S",
                     "S*S/4",
                     "S/(2 + S^2)",
                     "-S",
                     "sin(S)",
                     "cos(S)",
                     "exp(sin(S))",
                     "log(2 + abs(S))",
                     "sqrt(1 + S^2)",
                     "acos(cos(S)/2)",
                     "(1.5 + sin(S))^cos(S)",
                     "(2 + cos(S))^-3",
                     "min(S, S)",
                     "max(S, S)",
                     "select(k > 1, S, S)",
                     "(k <= 1)*S",
                     "S if k > 1 and not k > 2 else S",
                     "atan(S)",
                     "tanh(S)",
                     "length(V)",
                     "dot(V, V)/4",
                     "V.x"},
                    depth);
    }

    QString vector(int depth) {
        if (depth == 0) {
            return vectors_[pick(vectors_.size())];
        }
        QStringList forms{"V + V",
                          "V - V",
                          "V*sin(S)",
                          "V/(2 + cos(S))",
                          "-V",
                          "select(k == 2, V, V)",
                          "vec(" + QStringList(dimension_, "S").join(", ") + ')'};
        if (inRule_) {
            forms << "accel(V, V, S)/4";
        }
        return fill(forms, depth);
    }

    std::mt19937 random_;
    int dimension_;
    bool inRule_ = false;
    QStringList scalars_{"t", "k"};
    QStringList vectors_{"x", "v"};
};

} // namespace

double gap(const StateVector& a, const StateVector& b) {
    return std::sqrt(std::inner_product(a.begin(), a.end(), b.begin(), 0.0, std::plus(),
                                        [](double p, double q) { return (p - q) * (p - q); }));
}

class PropertyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void printThenParseChangesNothing() {
        for (unsigned seed = 0; seed < 1000; ++seed) {
            Writer writer(seed);
            const Expression force = parseFormula(writer.force());
            QVERIFY2(parseFormula(print(force)) == force, qPrintable(print(force)));
            const Rule rule = parseRule(writer.rule());
            QVERIFY2(parseRule(printLines(rule).join('\n')) == rule, qPrintable(printLines(rule).join('\n')));
        }
    }

    void everyDeviceAgreesWithTheCpu() {
        const std::array parameters{1.3};
        for (unsigned seed = 0; seed < 24; ++seed) {
            Writer writer(seed);
            const Dynamics dynamics{
                Layout::ofBodies(writer.dimension()), {"k"}, ratesOf(parseFormula(writer.force()))};
            const QString rule = writer.rule();
            const Step step = compileRule(parseRule(rule), dynamics).asStep();
            SystemSetup setup{.initial = {{0.7, -0.4, 0.2}, {0.1, 0.5, -0.6}}};
            setup.setDimension(writer.dimension());
            const Precision precision = seed % 2 == 0 ? Precision::Float64 : Precision::Float32;
            const Trajectory trajectory{.step = &step,
                                        .parameters = parameters,
                                        .precision = precision,
                                        .start = Layout::vectorOf(setup.initial, writer.dimension()),
                                        .range = {.interval = 0.02, .steps = 40}};
            const TrajectoryResult expected = runTrajectories(device(Backend::Cpu), {&trajectory, 1})[0];
            QVERIFY2(!expected.diverged && gap(expected.end, trajectory.start) > 0.01, qPrintable(rule));
            const Step fused{step.layout, step.start, fuse(step.advance, parameters)};
            Trajectory fusedTrajectory = trajectory;
            fusedTrajectory.step = &fused;
            QVERIFY2(gap(runTrajectories(device(Backend::Cpu), {&fusedTrajectory, 1})[0].end, expected.end) <
                         (precision == Precision::Float64 ? 1e-12 : 1e-4),
                     qPrintable(rule));
            for (const Backend backend : backendsUnderTest(precision)) {
                const double miss =
                    gap(runTrajectories(device(backend), {&trajectory, 1})[0].end, expected.end);
                QVERIFY2(
                    miss < (precision == Precision::Float64 ? 1e-12 : 1e-4),
                    qPrintable(QString("%1 misses by %2:\n%3").arg(backendId(backend)).arg(miss).arg(rule)));
            }
        }
    }
};

DRIFTLAB_TEST(PropertyTest)
#include "property_test.moc"

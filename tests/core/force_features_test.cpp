// Short pushes, narrow hills and small units, under a tolerance and in the reference.

#include "tests/support/testing.h"

using namespace driftlab;
using namespace driftlab::testing;

namespace {

/// Each pane and then the reference, at a time that some number of frames reach.
std::vector<Sample> endAt(double time, double frame, const QString& system, const QString& panes) {
    const qint64 frames = std::llround(time / frame);
    return runOnCpu(scene("frame = " + QString::number(frame), system, panes), frames)
        .checkpoint(frames)
        .tracks;
}

} // namespace

class ForceFeaturesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aBodyTurnsBackAtAHillThatItCannotClimb_data() {
        QTest::addColumn<QString>("force");
        QTest::newRow("bell") << "400*x*exp(-x^2/0.01)";
        QTest::newRow("narrow bell") << "4e6*x*exp(-x^2/1e-6)";
        QTest::newRow("quotient") << "160*(10*x)^7/(1 + (10*x)^8)^2";
        QTest::newRow("sech") << "200*tanh(50*x)/cosh(50*x)^2";
        QTest::newRow("tent") << "200*sign(x) if abs(x) < 0.01 else 0";
    }

    void aBodyTurnsBackAtAHillThatItCannotClimb() {
        QFETCH(const QString, force);
        for (const double frame : {0.01, 3.0, 7.0}) {
            const std::vector<Sample> end =
                endAt(21, frame, forceSystem(force, "-10", "1"),
                      controlled("dormand-prince", 1e-9) + controlled("rk4", 1e-6));
            for (const Sample& sample : end) {
                QVERIFY(sample.isLive());
                COMPARE_NEAR(sample.state.v.x, -1, 2e-3);
            }
            COMPARE_NEAR(end[0][Quantity::Distance], 0, 1e-4);
        }
    }

    void everyFrameOnTheWayToAHillIsRight() {
        const Block run =
            runOnCpu(scene("frame = 0.01",
                           forceSystem("400*x*exp(-x^2/0.01)", "-10", "1") + "potential = '2*exp(-x^2/0.01)'",
                           controlled("dormand-prince", 1e-9)),
                     2000);
        for (qint64 frame = 0; frame <= 2000; ++frame) {
            COMPARE_NEAR(run.at(frame)[0][Quantity::Energy], 0.5, 1e-6);
        }
        COMPARE_NEAR(run.at(2000)[0].state.x.x, -10.13048, 1e-5);
    }

    // Nothing in this force is watched, and its peaks are far narrower than a step. Only a frame can land on
    // one.
    void aSideStepThatFailsSendsTheLongStepBack() {
        const ExperimentPtr experiment =
            scene("frame = 0.01", forceSystem("((((((1 - cos(t/10))/2)^8)^8)^8)^8)^8", "0", "0"),
                  controlled("dormand-prince", 1e-9));
        const Block run = runOnCpu(experiment, 4000);
        QVERIFY(run.at(4000).back().state.v.x > 0.1);
        COMPARE_NEAR(run.at(4000)[0][Quantity::Distance], 0, 1e-5);
        // The tries that the picture shows are those that were made.
        const Engine engine{experiment.get(), &device(Backend::Cpu), Precision::Float64};
        const ErrorControl& control = experiment->panes()[0].control.value();
        const std::vector<StateVector> tries =
            engine.triesBetween(0, run.at(0)[0].run, run.at(4000)[0].run, 100'000);
        QCOMPARE(control.progressIn(tries.back()).accepted,
                 control.progressIn(run.at(4000)[0].run.state).accepted);
    }

    // Each gives a body at rest an impulse of 1, at about t = 20.
    void aShortPushIsFelt_data() {
        QTest::addColumn<QString>("push");
        QTest::newRow("window") << "100 if t > 20.03 and t < 20.04 else 0";
        QTest::newRow("instant") << "1e5 if t >= 20.03 and t <= 20.03001 else 0";
        QTest::newRow("abs") << "100*(abs(t - 20.035) < 0.005)";
        QTest::newRow("square") << "100*((t - 20.035)^2 < 0.005^2)";
        QTest::newRow("mod") << "100*(mod(t + 10, 30.03) < 0.01)";
        QTest::newRow("crest") << "100*(sin(pi*t/40.06) > cos(pi*0.005/40.06))";
        QTest::newRow("bell") << "exp(-((t - 20.035)/0.001)^2)/(0.001*sqrt(pi))";
        QTest::newRow("power") << "2^(-((t - 20.035)/0.001)^2)/(0.001*sqrt(pi/log(2)))";
    }

    void aShortPushIsFelt() {
        QFETCH(const QString, push);
        for (const double frame : {0.01, 3.0, 7.0}) {
            for (const Sample& sample :
                 endAt(21, frame, forceSystem(push, "0", "0"),
                       controlled("dormand-prince", 1e-9) + controlled("verlet", 1e-6))) {
                QVERIFY(sample.isLive());
                COMPARE_NEAR(sample.state.v.x, 1, 1e-3);
            }
        }
    }

    // A frame holds more than one period.
    void theTrueMotionFeelsEveryCrestOfAWave() {
        const auto endOf = [](const QString& force, const QString& x, const QString& v) {
            return runOnCpu(scene("frame = 10", forceSystem(force, x, v), controlled("rk4", 1e-9)), 2)
                .checkpoint(2)
                .tracks;
        };
        for (const Sample& sample : endOf("100 if sin(t) > 0.99999 else 0", "0", "0")) {
            COMPARE_NEAR(sample.state.v.x, 600 * std::acos(0.99999), 1e-5);
        }
        for (const Sample& sample : endOf("1e4*sin(x)*exp(1e4*(cos(x) - 1))", "3", "1")) {
            COMPARE_NEAR(sample.state.x.x, 2.1209, 1e-3);
        }
    }

    void aSpringIsPushedAndStruckAsTheClosedFormSays() {
        for (const Sample& sample :
             endAt(30, 0.05, forceSystem("-x + (1 if t > 20 and t < 20.5 else 0)", "0", "0"),
                   controlled("dormand-prince", 1e-9))) {
            COMPARE_NEAR(sample.state.x.x, std::cos(9.5) - std::cos(10.0), 1e-7);
        }
        const Sample truth =
            endAt(2.6, 0.1,
                  forceSystem("-x + (100 if t > 1.03 and t < 1.04 else 0)", "0", "0") + "potential = 'x^2/2'",
                  pane("rk4"))
                .back();
        COMPARE_NEAR(truth.state.x.x, 100 * (std::cos(1.56) - std::cos(1.57)), 1e-10);
        COMPARE_NEAR(truth[Quantity::Energy], 0.5, 1e-5);
    }

    void aBodyThatFallsFromRestFindsAThinLayer() {
        for (const Sample& sample :
             endAt(3, 3,
                   forceSystem("-10 + (5000 if x < -1 and x > -1.001 else 0)", "0", "0") +
                       "potential = '10*x + 5000*clamp(-1 - x, 0, 0.001)'",
                   controlled("dormand-prince", 1e-9))) {
            COMPARE_NEAR(sample.state.v.x * sample.state.v.x / 2 + 10 * sample.state.x.x, -5, 1e-5);
        }
    }

    void atomsFromAfarDoNotPassThroughEachOther() {
        const QString atoms = "kind = 'bodies'\npair_potential = '4*(1/r^12 - 1/r^6)'\nbody = [{position = "
                              "-300, velocity = 1}, {position = 0}]";
        COMPARE_NEAR(endAt(600, 300, atoms, controlled("dormand-prince", 1e-6))[0].state.v.x, 0, 1e-3);
    }

    void dryFrictionAtRestEndsTheReferenceButNotAPane() {
        const std::vector<Sample> end =
            endAt(3, 0.1, forceSystem("-sign(v)", "1", "1"), controlled("dormand-prince", 1e-3));
        QVERIFY(end[0].isLive() && !end[1].isLive());
        COMPARE_NEAR(end[0].state.x.x, 1.5, 0.05);
    }

    void smallUnitsAreSolvedAsWellAsLargeOnes() {
        for (const char* method : {"dormand-prince", "heun", "implicit-euler"}) {
            const auto errorsIn = [&](const QString& unit) {
                const QString panes = controlled(method, 1e-6);
                const double size = unit.toDouble();
                const State chain =
                    endAt(10, 0.1,
                          equationsSystem("a' = -a; b' = a - b; T' = 0", "a = " + unit + ", b = 0, T = 300"),
                          panes)[0]
                        .state;
                const State spring = endAt(10, 0.1, forceSystem("-x", unit, "0"), panes)[0].state;
                return std::array{chain.x.x / size - std::exp(-10.0), chain.x.y / size - 10 * std::exp(-10.0),
                                  spring.x.x / size - std::cos(10.0)};
            };
            const std::array usual = errorsIn("1");
            for (const char* unit : {"1e-9", "1e-24"}) {
                const std::array small = errorsIn(unit);
                for (std::size_t i = 0; i < usual.size(); ++i) {
                    COMPARE_NEAR(small.at(i), 0, 2 * std::abs(usual.at(i)));
                }
            }
        }
        COMPARE_NEAR(
            endAt(10, 0.1, equationsSystem("c' = -c", "c = 1e-9"), controlled("dormand-prince", 1e-6))[0]
                .state.x.x,
            4.54e-14, 5e-16);
    }

    void anEpidemicFromOneCaseInABillionPeaksOnTime() {
        COMPARE_NEAR(endAt(20, 10, equationsSystem("n' = n*(1 - n)", "n = 1e-9"),
                           controlled("dormand-prince", 1e-6))[0]
                         .state.x.x,
                     1 / (1 + 1e9 * std::exp(-20.0)), 1e-4);
    }

    void aBalanceOfForcesTakesFewSteps() {
        const Sample end = endAt(100, 0.1, forceSystem("-3*x - 9.81 - abs(v)*v", "-3.27000000000000046", "0"),
                                 controlled("dormand-prince", 1e-9))[0];
        QVERIFY(end.isLive() && end[Quantity::Steps] + end[Quantity::Rejected] < 5000);
    }
};

DRIFTLAB_TEST(ForceFeaturesTest)
#include "force_features_test.moc"

#pragma once

#include "core/devices/choice/device_choice.h"
#include "core/timeline/chart_data.h"
#include "tests/support/registry.h"

#include <QTest>

/// Fails unless `actual` is within `tolerance` of `expected`; NaN is not.
#define COMPARE_NEAR(actual, expected, tolerance)                                                            \
    QVERIFY2(std::abs((actual) - (expected)) <= (tolerance),                                                 \
             qPrintable(driftlab::testing::missText(actual, expected, tolerance)))

#define VERIFY_CONTAINS(text, part)                                                                          \
    do {                                                                                                     \
        const QString miss = driftlab::testing::missingPart(text, part);                                     \
        QVERIFY2(miss.isEmpty(), qPrintable(miss));                                                          \
    } while (false)

/// For what an operating system lacks, and never for a missing device.
#define SKIP_UNLESS(isPossible, reason)                                                                      \
    do {                                                                                                     \
        if constexpr (!(isPossible)) {                                                                       \
            QSKIP(reason);                                                                                   \
        }                                                                                                    \
    } while (false)

namespace driftlab::testing {

QString missText(double actual, double expected, double tolerance);

/// Empty if `text` contains `part`.
inline QString missingPart(const QString& text, const QString& part) {
    return text.contains(part) ? QString() : "`" + part + "` is not in: " + text;
}

/// This computer's GPUs, less any without float64: the tests that take them hold their numbers to that
/// precision.
DeviceSource& realDevices();

/// The GPUs and then the CPU. On Linux those are Vulkan and, in a test about devices, OpenGL. Elsewhere it is
/// the one that `auto` takes. DRIFTLAB_TEST_DEVICES may list others. Given a precision, only those that have
/// it.
std::vector<Backend> backendsUnderTest(PrecisionChoice precision = {});

/// A new connection to a GPU, whatever its precision.
std::unique_ptr<Device> openRealGpu(Backend backend);

/// The device itself, never a stand-in: the test program fails when it is missing.
Device& device(Backend backend);

/// For `initTestCase_data`: every test then runs on each device in each precision.
void addDeviceRows();
Device& currentDevice();
Precision currentPrecision();

/// `inFloat64` or `inFloat32`, by the current row.
double tolerance(double inFloat64, double inFloat32);

/// A scene file's text. The parts are its top-level lines, those of [system], and the rest.
ExperimentPtr scene(const QString& top, const QString& system = "kind = 'spring'", const QString& panes = {});
QString pane(const QString& method, int substeps = 1);

QString controlled(const QString& method, double allowed);

/// The lines of [system] for first-order equations, and for a typed force.
QString equationsSystem(const QString& equations, const QString& start);
QString forceSystem(const QString& acceleration, const QString& position, const QString& velocity);

/// Frames 0 to `frames` of every pane, on the current device.
Block runFrames(const ExperimentPtr& experiment, qint64 frames);

/// The same on the CPU in float64, for a test that is not about devices.
Block runOnCpu(const ExperimentPtr& experiment, qint64 frames);

/// Processes events until `isDone`, and aborts if that takes minutes.
void awaitUntil(const std::function<bool()>& isDone);
/// The same, until the timeline, and the plots if given, have caught up.
void settle(const Timeline& timeline, const ChartData* plots = nullptr);

/// Runs an event loop, which unlike QTest::qWait sleeps when there is nothing to do.
void runFor(int milliseconds);

/// The message of the Error that `action` throws, or "no error".
QString errorFrom(const std::function<void()>& action);

} // namespace driftlab::testing

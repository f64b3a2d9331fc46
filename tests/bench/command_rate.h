#pragma once

#include "core/io/scene_writer.h"
#include "tests/support/program.h"

#include <QElapsedTimer>

namespace driftlab::testing {

/// The frames a second of `driftlab simulate`, from the difference of a long and a short run, so that its
/// start cancels. Each is the quickest of three.
inline double commandRate(const Scene& scene, qint64 frames, const QString& options) {
    const Executable program;
    program.write("scene.toml", writeScene(scene));
    const auto secondsFor = [&](qint64 count) {
        double least = std::numeric_limits<double>::infinity();
        for (int run = 0; run < 3; ++run) {
            QElapsedTimer timer;
            timer.start();
            const Executable::Outcome outcome =
                program.run(QString("simulate scene.toml --frames %1 %2").arg(count).arg(options));
            least = std::min(least, static_cast<double>(timer.nsecsElapsed()) / 1e9);
            if (outcome.status != 0 || outcome.out.contains("diverged") || outcome.out.contains("unsolved")) {
                throw std::runtime_error("the run has failed: " + outcome.errors.toStdString());
            }
        }
        return least;
    };
    const double start = secondsFor(2);
    return static_cast<double>(frames) / (secondsFor(2 + frames) - start);
}

/// Writes only the first and the last frame.
constexpr const char* noFrames = "--every 1000000000";

} // namespace driftlab::testing

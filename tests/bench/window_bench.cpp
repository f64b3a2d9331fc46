// Times the real window at 1920×1080 with three bounded panes, and prints each figure as a fraction of its
// target. The exit status is 1 when one is missed. docs/performance.md explains the method.

#include "app/look/look.h"
#include "app/window/main_window.h"
#include "core/base/heap.h"
#include "core/base/output_file.h"
#include "core/base/text_file.h"
#include "core/devices/rhi/rhi_source.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

#include "tests/support/system.h"
#include <chrono>
#include <cstdio>
#include <ctime>
#include <random>
#include <set>

using namespace driftlab;
using namespace driftlab::testing;

namespace {

double nowMs() {
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now().time_since_epoch())
        .count();
}

double residentMegabytes() {
    return residentBytes() / 1e6;
}

double percentile(std::vector<double> values, double fraction) {
    std::ranges::sort(values);
    return values.at(static_cast<std::size_t>(fraction * static_cast<double>(values.size() - 1)));
}

/// Notes when each picture has been painted and flushed, and what it cost the window's thread.
class TimedApplication : public QApplication {
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override {
        const bool isPicture = event->type() == QEvent::UpdateRequest && receiver->isWidgetType();
        const double start = nowMs();
        ++depth_;
        const bool result = QApplication::notify(receiver, event);
        busy_ += --depth_ == 0 ? nowMs() - start : 0;
        if (isPicture && depth_ == 0) {
            finished.push_back(nowMs());
            costs.push_back(std::exchange(busy_, 0));
            if (onPicture) {
                onPicture();
            }
        }
        return result;
    }

    std::vector<double> finished;
    std::vector<double> costs;
    std::function<void()> onPicture;

private:
    int depth_ = 0;
    double busy_ = 0;
};

class Bench {
public:
    Bench(TimedApplication& application, const QString& path, double launched)
        : application_(application), bench_(source_, {}, path), window_(bench_, settings_) {
        window_.setGeometry(0, 0, 1920, 1080);
        window_.show();
        show(1);
        const DeviceStatus status = bench_.timeline.deviceStatus().value();
        std::printf("%s, %s\n", qPrintable(bench_.document.scene().system.kind),
                    qPrintable(status.device.describe(status.precision)));
        if (!bench_.document.scene().swarm && !bench_.document.experiment()->dynamics().coupling) {
            report("first computed picture, ms", nowMs() - launched, 1000);
        }
    }

    void playback() {
        const double early = play(1000);
        show(1'000'000);
        const double late = play(1'000'000);
        report("median frame cost, late / early", late / early, 1.25);
    }

    /// Counts the pictures that show a new frame.
    void crowdPlayback() {
        bench_.player.setPlaying(true);
        runFor(1000);
        const qint64 first = bench_.timeline.cursor().frame;
        std::set<qint64> painted;
        application_.onPicture = [&] { painted.insert(bench_.timeline.snapshot().cursor.frame); };
        application_.costs.clear();
        const double start = nowMs();
        runFor(6000);
        const double seconds = (nowMs() - start) / 1000;
        application_.onPicture = {};
        const bool isFast = bench_.timeline.deviceStatus()->device.isHardwareGpu;
        const Snapshot& last = bench_.timeline.snapshot();
        if (!std::ranges::all_of(last.panes, [](const PaneMoment& pane) { return pane.sample.isLive(); })) {
            throw std::runtime_error("a pane has ended");
        }
        std::printf("  3 panes x %lld: %.1f pictures and %.1f frames a second\n",
                    last.swarm ? last.swarm->count : last.experiment->dynamics().layout.elements(),
                    static_cast<double>(painted.size()) / seconds,
                    static_cast<double>(bench_.timeline.cursor().frame - first) / seconds);
        std::printf("  cost of a picture: median %.1f ms, 95th percentile %.1f ms\n",
                    percentile(application_.costs, 0.5), percentile(application_.costs, 0.95));
        report("mean time between new pictures, ms", 1000 * seconds / static_cast<double>(painted.size()),
               isFast ? 1000.0 / 60 : 1000.0 / 30);
    }

    void seeking() {
        std::mt19937 random(1);
        std::vector<double> times;
        for (int i = 0; i < 200; ++i) {
            const double start = nowMs();
            show(static_cast<qint64>(random() % 1'000'000));
            times.push_back(nowMs() - start);
        }
        report("slowest of 200 seeks, ms", percentile(times, 1), 50);
    }

    /// Opens the maps while playing; they include baking each kernel.
    void stabilityMaps() {
        show(1000);
        bench_.player.setPlaying(true);
        runFor(50);
        application_.finished = {nowMs()};
        bench_.explainer.setView(View::Stability);
        awaitUntil([this] { return bench_.explainer.isReady(); });
        report("512x512 stability map, mean of three, ms", (nowMs() - application_.finished.front()) / 3,
               500);
        report("longest gap between frames meanwhile, ms", percentile(intervals(), 1), 100);
        bench_.player.setPlaying(false);
        bench_.explainer.setView(View::Motion);
    }

    /// Each rule has a number of its own, so that no driver has it in a cache.
    void ruleEdits() {
        show(200);
        std::vector<double> results;
        std::vector<double> times;
        for (int i = 0; i < 20; ++i) {
            const double start = nowMs();
            const QString rule =
                QString("v += accel(x, v)*h; x += v*h*%1").arg(1 + std::fmod(start, 1e4) * 1e-9, 0, 'g', 17);
            bench_.document.edit({}, [&](Scene& scene) { scene.panes[0] = {.rule = rule}; });
            settle(bench_.timeline);
            results.push_back(nowMs() - start);
            show(200);
            times.push_back(nowMs() - start);
        }
        report("slowest of 20 new rules, to its result, ms", percentile(results, 1), 100);
        std::printf("  %-52s %8.2f\n", "the same, to a repainted window and charts, ms",
                    percentile(times, 1));
    }

    void resources() {
        // The last edit has begun a new run, which has yet to fill its checkpoints and trails.
        std::printf("  %-52s %8.2f\n", "resident memory at frame 200, MB", residentMegabytes());
        show(1'000'000);
        const double before = residentMegabytes();
        show(4'000'000);
        report("resident memory, MB", residentMegabytes(), 300);
        report("memory at frame 4e6 / at 1e6", residentMegabytes() / before, 1.05);
        runFor(500);
        const std::clock_t start = std::clock();
        runFor(3000);
        report("CPU while paused, % of a core",
               100.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / 3, 0.1);
    }

    [[nodiscard]] bool hasMissed() const { return hasMissed_; }

private:
    void report(const QString& name, double value, double target) {
        std::printf("  %-52s %8.2f   target %6g   %4.2f of it%s\n", qPrintable(name), value, target,
                    value / target, value > target ? "   MISSED" : "");
        hasMissed_ = hasMissed_ || value > target;
    }

    [[nodiscard]] std::vector<double> intervals() const {
        std::vector<double> gaps(application_.finished.size());
        std::adjacent_difference(application_.finished.begin(), application_.finished.end(), gaps.begin());
        return {gaps.begin() + 1, gaps.end()};
    }

    void show(qint64 frame) {
        bench_.timeline.seek({frame});
        settle(bench_.timeline, &bench_.plots);
        window_.repaint();
    }

    /// Returns the median cost of a frame.
    double play(qint64 from) {
        show(from);
        bench_.player.setPlaying(true);
        runFor(50);
        application_.finished.clear();
        application_.costs.clear();
        runFor(6000);
        bench_.player.setPlaying(false);
        const QString where = QString("from frame %1: ").arg(from);
        report(where + "frame cost, 95th percentile, ms", percentile(application_.costs, 0.95), 16.7);
        report(where + "frame gap, 95th percentile, ms", percentile(intervals(), 0.95), 16.7);
        report(where + "frame gap, mean, ms", 6000.0 / static_cast<double>(intervals().size()), 16.7);
        return percentile(application_.costs, 0.5);
    }

    TimedApplication& application_;
    RhiSource source_;
    Settings settings_;
    Workbench bench_;
    MainWindow window_;
    bool hasMissed_ = false;
};

int run(int argc, char** argv) {
    const double launched = nowMs();
    TimedApplication application(argc, argv);
    applyTheme();
    const QTemporaryDir folder;
    const QString kind = QApplication::arguments().value(1, "spring");
    if (kind == "ring") {
        const QString count = QApplication::arguments().value(2, "100000");
        writeFile(folder.filePath("ring.toml"),
                  ("frame = 0.01\nframes_per_second = " + QApplication::arguments().value(4, "60") +
                   "\n[system]\nkind = 'orbit'\n" +
                   pane("verlet", QApplication::arguments().value(3, "2").toInt()).repeated(3) +
                   "[swarm]\ncount = " + count)
                      .toUtf8());
        Bench bench(application, folder.filePath("ring.toml"), launched);
        bench.crowdPlayback();
        return bench.hasMissed() ? 1 : 0;
    }
    if (kind == "galaxy" || kind == "cloth") {
        QString text = readTextFile(kind == "cloth" ? ":/lessons/examples/39-cloth.toml"
                                                    : ":/lessons/examples/40-galaxy.toml")
                           .text;
        text.replace("count = 2048", "count = " + QApplication::arguments().value(2, "32768"));
        text.replace("frames_per_second = 60",
                     "frames_per_second = " + QApplication::arguments().value(3, "60"));
        writeFile(folder.filePath("bodies.toml"), text.toUtf8());
        Bench bench(application, folder.filePath("bodies.toml"), launched);
        bench.crowdPlayback();
        return bench.hasMissed() ? 1 : 0;
    }
    writeFile(folder.filePath("bench.toml"), ("[system]\nkind = '" + kind + "'\n" + pane("symplectic-euler") +
                                              pane("verlet") + pane("x += v*h; v += accel(x, v)*h"))
                                                 .toUtf8());
    Bench bench(application, folder.filePath("bench.toml"), launched);
    bench.playback();
    bench.seeking();
    bench.stabilityMaps();
    bench.ruleEdits();
    bench.resources();
    return bench.hasMissed() ? 1 : 0;
}

} // namespace

int main(int argc, char** argv) {
    keepHeapsTrimmed();
    try {
        return run(argc, argv);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 2;
    }
}

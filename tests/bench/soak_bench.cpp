// Plays the window for some minutes (30 unless given), going round the same scenes, edits and exports, and
// prints memory and the cost of a frame for each round. The exit status is 1 when either has grown.

#include "app/menus/export_commands.h"
#include "core/base/heap.h"

#include "tests/support/window_driver.h"

#include <QTemporaryDir>

#include "tests/support/system.h"
#include <cstdio>
#include <ctime>

using namespace driftlab;
using namespace driftlab::testing;

namespace {

struct Round {
    double megabytes = 0;
    double frameMs = 0;
};

/// Processor time of this thread, which other load on the machine changes far less than it does wall time.
double threadMs() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) * 1e-6;
}

Round playRound(WindowDriver& ui, const QString& folder) {
    Workbench& bench = ui.bench;
    auto* exports = ui.window.findChild<ExportCommands*>();
    for (const char* name :
         {"04-eccentric-orbit", "11-patch-on-a-spring", "16-spiral-of-death", "01-spring"}) {
        bench.prepareToOpen(QString(":/lessons/examples/%1.toml").arg(name))();
        bench.player.setPlaying(true);
        for (int edit = 1; edit <= 4; ++edit) {
            runFor(500);
            bench.document.edit({}, [edit](Scene& scene) { scene.panes[1].substeps = edit; });
        }
    }
    ExportRequest request = exports->shown();
    request.path = folder + "/soak.png";
    exports->start(request);
    runFor(32'000);

    std::vector<double> costs;
    double last = threadMs();
    const QObject context;
    QObject::connect(&bench.timeline, &Timeline::shown, &context, [&] {
        const double before = std::exchange(last, threadMs());
        costs.push_back(last - before);
    });
    runFor(20'000);
    std::ranges::sort(costs);
    return {residentBytes() / 1e6, costs.at(costs.size() / 2)};
}

double median(std::span<const Round> rounds, double Round::* figure) {
    std::vector<double> values(rounds.size());
    std::ranges::transform(rounds, values.begin(), figure);
    std::ranges::sort(values);
    return values[values.size() / 2];
}

int run() {
    const int minutes = std::max(QApplication::arguments().value(1, "30").toInt(), 3);
    const QTemporaryDir folder;
    WindowDriver ui;
    std::vector<Round> rounds(minutes);
    for (Round& round : rounds) {
        round = playRound(ui, folder.path());
        std::printf("%6.1f MB  %5.2f ms a frame\n", round.megabytes, round.frameMs);
        std::fflush(stdout);
    }
    const std::span first = std::span(rounds).first(minutes / 3);
    const std::span last = std::span(rounds).last(minutes / 3);
    const double memory = median(last, &Round::megabytes) / median(first, &Round::megabytes);
    const double time = median(last, &Round::frameMs) / median(first, &Round::frameMs);
    std::printf("last third over first: memory %.3f (at most 1.1), cost of a frame %.3f (at most 1.25)\n",
                memory, time);
    return memory <= 1.1 && time <= 1.25 ? 0 : 1;
}

} // namespace

int main(int argc, char** argv) {
    keepHeapsTrimmed();
    try {
        const QApplication application(argc, argv);
        return run();
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 2;
    }
}

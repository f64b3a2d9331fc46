#include "core/base/interrupt.h"

#include "core/base/words.h"

#include <array>
#include <atomic>
#include <csignal>

namespace driftlab {
namespace {

constexpr std::array stopSignals{SIGINT, SIGTERM,
#ifdef Q_OS_WIN
                                 SIGBREAK
#else
                                 SIGHUP
#endif
};

std::atomic<int> waitingSignal = 0;
int deferrals = 0;

void noteSignal(int number) {
    waitingSignal = number;
    std::signal(number, SIG_DFL);
}

/// A signal that the program was started to ignore, as by nohup, stays ignored.
void handleStopSignals(void (*handler)(int)) {
    for (const int number : stopSignals) {
        if (std::signal(number, handler) == SIG_IGN) {
            std::signal(number, SIG_IGN);
        }
    }
}

} // namespace

DeferredInterrupt::DeferredInterrupt() {
    if (deferrals++ == 0) {
        handleStopSignals(noteSignal);
    }
}

DeferredInterrupt::~DeferredInterrupt() {
    if (--deferrals == 0) {
        handleStopSignals(SIG_DFL);
        if (waitingSignal != 0) {
            std::raise(waitingSignal);
        }
    }
}

void DeferredInterrupt::check() {
    if (waitingSignal != 0) {
        throw OutputError(Tr::tr("interrupted"));
    }
}

} // namespace driftlab

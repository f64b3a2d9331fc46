#pragma once

#include "tests/support/window_driver.h"

#include <QTemporaryDir>
#include <QTimer>

#include <random>

namespace driftlab::testing {

/// Works a window at random, without waiting for it, and closes whatever dialogs that opens.
class Monkey {
public:
    Monkey(WindowDriver& ui, unsigned seed);

    /// Returns what it did.
    QString act();

    /// Pauses, waits, and says how the window differs from a fresh run to the same frame; empty if it does
    /// not.
    QString staleness();

private:
    [[nodiscard]] int below(qsizetype count) { return static_cast<int>(random_() % count); }
    template <typename Widget>
    Widget* any();

    QString pressKey();
    QString typeNumber();
    QString useControl();
    QString useMouse();
    QString editRule();
    QString open();
    QString exportSomething();
    void keepWorkSmall();

    WindowDriver& ui_;
    std::mt19937 random_;
    QTemporaryDir folder_;
    QTimer closer_;
};

} // namespace driftlab::testing

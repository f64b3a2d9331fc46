#pragma once

#include <QString>

#include <cstdio>

namespace driftlab {

/// Prints figures beside their targets.
class Report {
public:
    void atLeast(const QString& name, double value, double target) {
        print(name, value, "at least", target, value >= target);
    }
    void atMost(const QString& name, double value, double target) {
        print(name, value, "at most", target, value <= target);
    }

    bool hasMissed = false;

private:
    void print(const QString& name, double value, const char* sense, double target, bool isMet) {
        std::printf("  %-58s %9.3g   %s %g%s\n", qPrintable(name), value, sense, target,
                    isMet ? "" : "   MISSED");
        std::fflush(stdout);
        hasMissed = hasMissed || !isMet;
    }
};

} // namespace driftlab

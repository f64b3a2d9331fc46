#include "core/analysis/report_rows.h"

#include "core/base/numbers.h"
#include "core/base/words.h"
#include "core/numerics/stability.h"

namespace driftlab {
namespace {

QString orderText(std::optional<double> order) {
    if (!converges(order)) {
        return Tr::tr("does not converge");
    }
    return order && std::isfinite(*order) ? QString::number(*order, 'f', 2) : Tr::tr("not measurable");
}

QString limitText(std::optional<double> limit) {
    if (!limit) {
        return Tr::tr("not measurable");
    }
    if (std::isinf(*limit)) {
        return Tr::tr("every ωh tried");
    }
    return *limit == 0 ? Tr::tr("no step") : "ωh < " + readableText(*limit, 4);
}

QString areaText(std::optional<double> factor) {
    if (!factor) {
        return Tr::tr("not measurable");
    }
    return std::abs(*factor - 1) < 1e-13 ? Tr::tr("×1, kept") : u'×' + factorText(*factor);
}

} // namespace

std::vector<std::pair<QString, QString>> reportRows(const RuleReport& report) {
    return {{Tr::tr("Order, measured"), orderText(report.order)},
            {Tr::tr("Order with drag"), orderText(report.orderWithDrag)},
            {Tr::tr("Holds a spring at"), limitText(report.stabilityLimit)},
            {Tr::tr("Area, at ωh = 0.1"), areaText(report.areaFactor)},
            {Tr::tr("Time-reversible"), report.isReversible
                                            ? (*report.isReversible ? Tr::tr("yes") : Tr::tr("no"))
                                            : Tr::tr("not measurable")},
            {Tr::tr("Force evaluations, as written"),
             report.solves ? Tr::tr("%1, more with each round").arg(report.forceEvaluations)
                           : QString::number(report.forceEvaluations)}};
}

} // namespace driftlab

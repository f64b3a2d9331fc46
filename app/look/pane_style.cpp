#include "app/look/pane_style.h"

#include "core/numerics/method.h"

#include <algorithm>
#include <array>

namespace driftlab {
namespace {

/// An own rule that is labelled with a method's name counts as that method.
const Method* namedMethod(const PaneSetup& pane) {
    const auto method = pane.method.isEmpty() ? std::ranges::find(methods(), pane.label, &Method::name)
                                              : std::ranges::find(methods(), pane.method, &Method::id);
    return method == methods().end() ? nullptr : &*method;
}

std::optional<PaneStyle> declaredStyle(const PaneSetup& pane) {
    static const QStringList colourIds = paletteNames();
    static const QStringList markerIds = markerNames();
    const Method* method = namedMethod(pane);
    if (method == nullptr || !colourIds.contains(method->colour) || !markerIds.contains(method->marker)) {
        return std::nullopt;
    }
    return PaneStyle{paletteColour(colourIds.indexOf(method->colour)),
                     static_cast<std::size_t>(markerIds.indexOf(method->marker))};
}

/// Spare colours are handed out from the end of the palette, where no classic method has its own.
PaneStyle spareStyle(const std::vector<PaneSetup>& panes, std::size_t pane) {
    const auto place = static_cast<std::size_t>(std::ranges::count_if(
        std::span(panes).first(pane), [](const PaneSetup& other) { return !declaredStyle(other); }));
    std::vector<QColor> spare;
    for (auto index = static_cast<std::size_t>(paletteNames().size()); index-- > 0;) {
        if (std::ranges::none_of(panes, [&](const PaneSetup& other) {
                return declaredStyle(other).value_or(PaneStyle()).colour == paletteColour(index);
            })) {
            spare.push_back(paletteColour(index));
        }
    }
    return {spare.at(place), maxPanes - 1 - place};
}

} // namespace

QStringList markerNames() {
    return {"triangle", "square", "circle", "diamond", "wedge", "star", "cross", "pentagon"};
}

PaneStyle styleOf(const Experiment& experiment, std::size_t pane) {
    const std::vector<PaneSetup>& panes = experiment.scene().panes;
    const auto isSame = [&](const PaneSetup& other) {
        return namedMethod(other) == namedMethod(panes.at(pane)) &&
               (namedMethod(other) != nullptr || other.rule == panes[pane].rule);
    };
    const auto first = static_cast<std::size_t>(std::ranges::find_if(panes, isSame) - panes.begin());
    const auto repeat = static_cast<std::size_t>(std::ranges::count_if(std::span(panes).first(pane), isSame));
    PaneStyle style = declaredStyle(panes[first]).value_or(PaneStyle());
    if (!style.colour.isValid()) {
        style = spareStyle(panes, first);
    }
    // Positive shades lie towards the ink, and negative ones towards the paper.
    constexpr std::array<double, maxPanes> shades{0, 0.42, -0.3, 0.68, 0.22, -0.15, 0.55, 0.8};
    constexpr std::array dashes{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine,
                                Qt::DashDotDotLine};
    const double shade = shades.at(repeat);
    style.colour = mixed(style.colour, shade > 0 ? colours::ink : colours::paper, std::abs(shade));
    // The plain dash comes late, since the true motion has it.
    constexpr std::array<std::size_t, 5> inPrint{0, 3, 2, 4, 1};
    style.dash = dashes.at(dashesPanes() ? inPrint.at(pane % inPrint.size()) : repeat % dashes.size());
    return style;
}

} // namespace driftlab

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

double colourDistance(const QColor& one, const QColor& other) {
    // The eye weighs green most, and blue least.
    return std::hypot(1.5 * (one.red() - other.red()), 2.0 * (one.green() - other.green()),
                      1.2 * (one.blue() - other.blue()));
}

/// The first colour of the palette that is clearly unlike all that are taken, or else the most unlike; and a
/// marker that is free.
PaneStyle spareStyle(const std::vector<std::optional<PaneStyle>>& taken) {
    constexpr double clearlyUnlike = 260;
    // Not those of the three methods that everyone meets first. The true motion is grey, so charcoal comes
    // last.
    static const QStringList order{"pink",  "orange", "sky",   "teal",    "violet",  "wine",
                                   "olive", "indigo", "brown", "magenta", "charcoal"};
    PaneStyle spare;
    double best = -1;
    for (const QString& name : order) {
        const auto index = static_cast<std::size_t>(paletteNames().indexOf(name));
        double nearest = clearlyUnlike;
        for (const std::optional<PaneStyle>& style : taken) {
            nearest =
                style ? std::min(nearest, colourDistance(style->colour, paletteColour(index))) : nearest;
        }
        if (nearest > best) {
            best = nearest;
            spare.colour = paletteColour(index);
        }
    }
    const auto hasIt = [&](const std::optional<PaneStyle>& style) {
        return style && style->marker == spare.marker;
    };
    for (const std::size_t marker : {3, 1, 0, 2, 5, 4, 6, 7}) {
        spare.marker = marker;
        if (std::ranges::none_of(taken, hasIt)) {
            break;
        }
    }
    return spare;
}

} // namespace

QStringList markerNames() {
    return {"triangle", "square", "circle", "diamond", "wedge", "star", "cross", "pentagon"};
}

PaneStyle styleOf(const Experiment& experiment, std::size_t pane) {
    const std::vector<PaneSetup>& panes = experiment.scene().panes;
    // The first pane of each method has that method's own style. The others take what is left, in order.
    std::vector<std::optional<PaneStyle>> styles(panes.size());
    for (std::size_t i = 0; i < panes.size(); ++i) {
        const auto isSame = [&](const PaneSetup& other) {
            return namedMethod(other) == namedMethod(panes[i]);
        };
        if (std::ranges::none_of(std::span(panes).first(i), isSame)) {
            styles[i] = declaredStyle(panes[i]);
        }
    }
    for (std::size_t i = 0; !styles.at(pane); ++i) {
        if (!styles[i]) {
            styles[i] = spareStyle(styles);
        }
    }
    PaneStyle style = *styles[pane];
    // The plain dash comes late, since the true motion has it.
    constexpr std::array inPrint{Qt::SolidLine, Qt::DashDotLine, Qt::DotLine, Qt::DashDotDotLine,
                                 Qt::DashLine};
    style.dash = dashesPanes() ? inPrint.at(pane % inPrint.size()) : Qt::SolidLine;
    return style;
}

} // namespace driftlab

#pragma once

#include "app/look/theme.h"
#include "core/experiment/experiment.h"

namespace driftlab {

/// How a pane is told from the others, everywhere. It comes from the pane's method, and not from its place.
struct PaneStyle {
    QColor colour;
    std::size_t marker = 0; ///< An index of `markerNames`, so that nothing depends on colour alone.
    Qt::PenStyle dash = Qt::SolidLine;

    [[nodiscard]] QColor text() const { return legible(colour); }
};

QStringList markerNames();
/// A repeat of a method, and an own rule, take a colour and a marker that no other pane has.
PaneStyle styleOf(const Experiment& experiment, std::size_t pane);

} // namespace driftlab

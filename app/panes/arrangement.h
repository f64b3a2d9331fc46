#pragma once

#include "app/panes/notices.h"
#include "core/lesson/views.h"

namespace driftlab {

// How the window and a figure share their room. It follows the shape of the picture.

/// Where the shelf of charts goes: beside a round picture, and under a wide one.
struct ShelfPlace {
    bool isBeside = false;
    double paneFraction = 1; ///< Of the width or height, that the panes have.

    bool operator==(const ShelfPlace&) const = default;
};

/// `usualFraction` is for one row of wide panes above their charts.
ShelfPlace placeShelf(const Experiment& experiment, const Views& views, QSizeF room, double usualFraction);

struct PaneArrangement {
    PaneArrangement(const Experiment& experiment, const Views& views, QRectF area, const Look& look,
                    const std::vector<Notice>& notices, bool namesSubsteps = true);

    [[nodiscard]] QRectF headingOf(std::size_t pane) const;
    [[nodiscard]] QRectF bodyOf(std::size_t pane) const;

    std::vector<QRectF> cards; ///< One for each pane. It is empty if the pane is not shown.
    QRectF picture;            ///< If the panes share one.
    QRectF band;               ///< For the notices.
    double headingHeight = 0;
};

/// The cell at `index` of a grid over `area`, on whole pixels and all of one size.
QRectF cellOf(const QRectF& area, int columns, int rows, int index, double gap);

/// Whether the panes' own pictures would be too small to read in this room, and one that they share much
/// larger.
bool needsOverlay(const Experiment& experiment, Views views, QSizeF room, const Look& look);

} // namespace driftlab

#include "app/panes/arrangement.h"

#include "app/panes/loop_painter.h"
#include "app/panes/pane_layout.h"
#include "app/panes/pane_title.h"
#include "app/panes/readout.h"

#include <algorithm>
#include <cmath>

namespace driftlab {
namespace {

constexpr double cardGap = 8;

/// Of the width, that panes have when their charts stand beside them.
double fractionBeside(const Views& views, std::size_t pictures) {
    if (pictures == 1 && !views.sharesPicture()) {
        return 0.6;
    }
    return views.shelf == Shelf::Convergence ? 0.62 : 0.73;
}

int rowsFor(int count, int columns) {
    return (count + columns - 1) / columns;
}

/// Those that make the pictures largest. One row is easiest to compare along, so another grid has to be
/// clearly better.
int bestColumns(const Experiment& experiment, const Views& views, const QRectF& area, const Look& look,
                double headingHeight) {
    const int count = static_cast<int>(experiment.panes().size());
    const auto merit = [&](int columns) {
        const int rows = rowsFor(count, columns);
        const QRectF body = cellOf(area, columns, rows, 0, cardGap).adjusted(0, headingHeight, 0, 0);
        const PaneLayout layout(experiment, views, body, look);
        // A narrow pane has no room for its words.
        const double fit =
            std::pow(std::min(1.0, body.width() / look.px(215)), 4) * (layout.hasAllCode ? 1 : 0.3);
        return layout.pictureSize * fit * (rows == 1 ? 1.15 : 1) * (rows * columns == count ? 1.1 : 1);
    };
    int best = count;
    for (int columns = count - 1; columns > 0; --columns) {
        best = merit(columns) > merit(best) ? columns : best;
    }
    return best;
}

} // namespace

QRectF cellOf(const QRectF& area, int columns, int rows, int index, double gap) {
    const QSizeF size(std::floor((area.width() + gap) / columns - gap),
                      std::floor((area.height() + gap) / rows - gap));
    const int row = index / columns;
    return {area.topLeft() + QPointF((index % columns) * (size.width() + gap), row * (size.height() + gap)),
            size.expandedTo({1, 1})};
}

ShelfPlace placeShelf(const Experiment& experiment, const Views& views, QSizeF room, double usualFraction) {
    const std::size_t count = views.sharesPicture() ? 1 : experiment.panes().size();
    const bool hasTwoRows = count > 4;
    if (views.enlarged.kind == Part::Kind::Chart) {
        return {false, 0};
    }
    if (views.enlarged != Part() || views.shelf == Shelf::None) {
        return {};
    }
    if (views.shelf == Shelf::Reports || views.shelf == Shelf::Table) {
        return {false, hasTwoRows ? 0.7 : 0.62};
    }
    if (views.shelf == Shelf::Charts && views.view == View::Step) {
        return {};
    }
    const Scenery::Traits traits =
        views.hasScenery() ? makeScenery(experiment, views.view)->traits() : Scenery::Traits();
    // Several hanging things in a row need all the width.
    const bool isRound = views.hasScenery() && !traits.isWide && !(traits.hangs && count > 2);
    // Three phase planes in a row need all the width for their axes.
    const bool isCrowded = isRound && count == 3 && traits.fit == Viewport::Fit::Square;
    if (isRound && !isCrowded && room.width() > 1.2 * room.height()) {
        return {true, fractionBeside(views, count)};
    }
    if (views.shelf == Shelf::Convergence) {
        return {false, hasTwoRows ? 0.62 : 0.5};
    }
    return {false, hasTwoRows
                       ? 0.74
                       : std::max(usualFraction,
                                  !traits.isWide || experiment.schedule().loop() != nullptr ? 0.68 : 0)};
}

PaneArrangement::PaneArrangement(const Experiment& experiment, const Views& views, QRectF area,
                                 const Look& look, const std::vector<Notice>& notices, bool namesSubsteps)
    : cards(experiment.panes().size()) {
    const auto headingFor = [&](double width) {
        return headingHeightOf(experiment, width, look, namesSubsteps);
    };
    headingHeight = headingFor(area.width());
    const int count = static_cast<int>(cards.size());
    if (views.enlarged.kind == Part::Kind::Picture) {
        picture = area;
        return;
    }
    if (const double height = noticesHeight(notices, area.width(), 0.25 * area.height(), look); height > 0) {
        band = {area.left(), area.bottom() - height, area.width(), height};
        area.setBottom(band.top() - cardGap);
    }
    if (views.enlarged.kind == Part::Kind::Pane) {
        cards.at(std::min(views.enlarged.index, cards.size() - 1)) = area;
        return;
    }
    int columns = count <= 4 ? count : (count + 1) / 2;
    if (views.sharesPicture()) {
        // The cards are the picture's legend: beside it if they have room there for their code, and otherwise
        // above it.
        const double aspect = makeScenery(experiment, views.view)->traits().isWide ? 2 : 1;
        const double width =
            std::floor(std::clamp(area.width() - aspect * area.height(), look.px(265), look.px(335)));
        headingHeight = headingFor(width);
        const double code = experiment.schedule().loop() != nullptr ? look.px(loopGaugesHeight + 3)
                                                                    : codeHeight(experiment, width, look);
        picture = area;
        if (views.showsCode &&
            cellOf(area, 1, count, 0, cardGap).height() > headingHeight + readoutHeight(width, look) + code &&
            2 * width < area.width()) {
            columns = 1;
            area.setWidth(width);
            picture.setLeft(area.right() + cardGap);
        } else {
            headingHeight = headingFor(cellOf(area, columns, 1, 0, cardGap).width());

            area.setHeight(rowsFor(count, columns) *
                               (headingHeight +
                                readoutHeight(cellOf(area, columns, 1, 0, cardGap).width(), look) + cardGap) -
                           cardGap);
            picture.setTop(std::min(area.bottom() + cardGap, picture.bottom() - 1));
        }
    } else if (views.hasScenery()) {
        columns = bestColumns(experiment, views, area, look, headingHeight);
    }
    for (int pane = 0; pane < count; ++pane) {
        cards[pane] = cellOf(area, columns, rowsFor(count, columns), pane, cardGap);
    }
    headingHeight = headingFor(cards.front().width());
}

QRectF PaneArrangement::headingOf(std::size_t pane) const {
    return {cards.at(pane).topLeft(), QSizeF(cards[pane].width(), headingHeight)};
}

QRectF PaneArrangement::bodyOf(std::size_t pane) const {
    return {headingOf(pane).bottomLeft(),
            QSizeF(cards[pane].width(), std::max(cards[pane].height() - headingHeight, 1.0))};
}

bool needsOverlay(const Experiment& experiment, Views views, QSizeF room, const Look& look) {
    // An overlay has no room for a loop's gauges, and one swarm or crowd would hide another.
    if (!views.hasScenery() || views.enlarged != Part() || experiment.panes().size() < 3 ||
        experiment.schedule().loop() != nullptr || experiment.scene().swarm || experiment.isCrowded() ||
        makeScenery(experiment, views.view)->traits().aspect() > 1) {
        return false;
    }
    const auto arranged = [&] {
        const ShelfPlace shelf = placeShelf(experiment, views, room, 1);
        const QSizeF size(room.width() * (shelf.isBeside ? shelf.paneFraction : 1),
                          room.height() * (shelf.isBeside ? 1 : shelf.paneFraction));
        return PaneArrangement(experiment, views, {QPointF(), size}, look, {});
    };
    views.isOverlaid = false;
    const double own = PaneLayout(experiment, views, arranged().bodyOf(0), look).pictureSize;
    views.isOverlaid = true;
    const QRectF shared = arranged().picture;
    return own < look.px(190) && std::min(shared.width(), shared.height()) > 2 * own;
}

} // namespace driftlab

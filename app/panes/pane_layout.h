#pragma once

#include "app/look/look.h"
#include "core/lesson/views.h"

#include <QRectF>

namespace driftlab {

/// A row of a pane's code on screen: a statement, or a part of a long one.
struct CodeRow {
    QString text;
    std::size_t statement = 0;
};

/// Where the parts of a pane go, under its heading. It is the same for all panes of one size, so that they
/// share a scale.
struct PaneLayout {
    PaneLayout(const Experiment& experiment, const Views& views, const QRectF& area, const Look& look);

    /// Long statements wrap. If there is no room for all of a rule, the last row says how much is missing.
    [[nodiscard]] std::vector<CodeRow> rowsOf(const Pane& pane) const;

    QRectF picture;         ///< Empty if the panes share one.
    QRectF code;            ///< In the clock laboratory, the loop's gauges stand here.
    double pictureSize = 0; ///< How large a picture of the scenery's shape can be there.
    bool hasAllCode = true;
    double rowHeight = 0;
    double letterWidth = 0;
};

/// What the longest rule takes in a pane of this width.
double codeHeight(const Experiment& experiment, double width, const Look& look);

} // namespace driftlab

#pragma once

#include "app/look/drawing.h"
#include "core/lesson/views.h"
#include "core/timeline/snapshot.h"

namespace driftlab {

/// A warning about a pane, or about all of them.
struct Notice {
    QString text;
    std::optional<PaneStyle> style;

    bool operator==(const Notice& other) const { return text == other.text; }
};

/// The panes' warnings, and why a pane or the reference has stopped. They have a band of their own, so that
/// they cover nothing. A pane that is hidden by another's enlargement has none.
std::vector<Notice> noticesOf(const Snapshot& snapshot, const Part& enlarged, bool hasWarnings);

/// With 0 for none, and at most `limit`.
double noticesHeight(const std::vector<Notice>& notices, double width, double limit, const Look& look);
/// As many as fit. The last row says how many do not.
void paintNotices(QPainter& painter, const QRectF& area, const Look& look,
                  const std::vector<Notice>& notices);

} // namespace driftlab

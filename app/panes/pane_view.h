#pragma once

#include "app/scenery/pane_context.h"

namespace driftlab {

/// Something that every pane can show in place of its motion.
class PaneView {
public:
    PaneView() = default;
    PaneView(const PaneView&) = delete;
    PaneView& operator=(const PaneView&) = delete;
    virtual ~PaneView() = default;

    /// The area is already blank.
    virtual void paint(QPainter& painter, const PaneContext& context) const = 0;

    /// The edit that a click or drag at a point makes, if any.
    [[nodiscard]] virtual std::function<void(Scene&)> editAt(const PaneContext& /*context*/,
                                                             QPointF /*point*/) const {
        return {};
    }
};

} // namespace driftlab

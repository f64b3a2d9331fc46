#include "app/panes/pane_painter.h"

#include "app/panes/loop_painter.h"
#include "app/panes/mark_painter.h"

namespace driftlab {
namespace {

void paintCode(QPainter& painter, const PaneContext& context, const PaneLayout& layout) {
    const QFont font = context.look.codeFont();
    QRectF place(layout.code.topLeft(), QSizeF(layout.code.width(), layout.rowHeight));
    for (const auto& [text, statement] : layout.rowsOf(context.setup())) {
        if (isMarked(context, statement)) {
            const double width =
                std::min(place.width(), static_cast<double>(text.size()) * layout.letterWidth);
            painter.fillRect(QRectF(place.left() - 3, place.top(), width + 6, place.height()),
                             mixed(colours::caution, colours::star, 0.3));
        }
        drawFitted(painter, place, font, text, colours::ink);
        place.translate(0, layout.rowHeight);
    }
}

} // namespace

void paintPane(QPainter& painter, const PaneContext& context, const PaneView* view, Backdrop* backdrop) {
    const PainterScope scope(painter);
    painter.fillRect(context.area, colours::paper);
    painter.setClipRect(context.area, Qt::IntersectClip);
    painter.setRenderHint(QPainter::Antialiasing);
    if (view != nullptr) {
        view->paint(painter, context);
        return;
    }
    const PaneLayout layout(context.experiment(), context.views, context.area, context.look);
    if (!layout.picture.isEmpty()) {
        paintPicture(painter, context, layout.picture, backdrop);
    }
    if (context.moment().sample.loop() != nullptr) {
        paintLoopGauges(painter, context, layout.code);
    } else {
        paintCode(painter, context, layout);
    }
    const auto [headline, detail] = paneReadout(context.snapshot, context.pane);
    paintReadout(painter, context, headline, detail);
}

} // namespace driftlab

#include "app/panes/pane_painter.h"

#include "app/look/stamp.h"
#include "app/panes/loop_painter.h"
#include "app/panes/mark_painter.h"

namespace driftlab {
namespace {

void paintCode(QPainter& painter, const PaneContext& context, const PaneLayout& layout) {
    const QFont font = context.look.codeFont();
    const QRectF row(0, 0, layout.code.width(), layout.rowHeight);
    QPointF start = layout.code.topLeft().toPoint();
    for (const CodeRow& line : layout.rowsOf(context.setup())) {
        const QColor ground =
            isMarked(context, line.statement) ? mixed(colours::caution, colours::star, 0.3) : colours::paper;
        const double width =
            std::min(row.width(), static_cast<double>(line.text.size()) * layout.letterWidth);
        // Letters that the code's font lacks may be twice as wide.
        const QRectF bounds(-3, 0, std::min(row.width(), 2 * width) + 6, row.height());
        drawStamp(painter, start, bounds, qHashMulti(0, line.text, font, ground.rgba(), colours::ink.rgba()),
                  [&](QPainter& own) {
                      own.fillRect(bounds, colours::paper);
                      own.fillRect(QRectF(-3, 0, width + 6, row.height()), ground);
                      drawFitted(own, row, font, line.text, colours::ink);
                  });
        start.ry() += layout.rowHeight;
    }
}

} // namespace

void paintPane(QPainter& painter, const PaneContext& context, const PaneView* view, Backdrop* backdrop) {
    const PainterScope scope(painter);
    painter.setClipRect(context.area, Qt::IntersectClip);
    painter.setRenderHint(QPainter::Antialiasing);
    if (view != nullptr) {
        painter.fillRect(context.area, colours::paper);
        view->paint(painter, context);
        return;
    }
    const PaneLayout layout(context.experiment(), context.views, context.area, context.look);
    // A backdrop covers its part.
    for (const QRect& bare :
         QRegion(context.area.toAlignedRect()) - (backdrop != nullptr ? layout.picture.toRect() : QRect())) {
        painter.fillRect(bare, colours::paper);
    }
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

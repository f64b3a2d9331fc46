#pragma once

#include "app/panes/pane_view.h"

#include <QImage>

namespace driftlab {

/// What lies behind the moving parts of a picture: its scenery and the trails that last. It is kept as an
/// image, to which playback only adds.
class Backdrop {
public:
    void paint(QPainter& painter, const Scenery& scenery, const PaneContext& context, const QRectF& area);

private:
    /// All that the image depends on, but for the cursor.
    struct Key {
        ExperimentPtr experiment;
        View view = View::Motion;
        bool isShared = false;
        bool hasSwarm = false;
        glm::dmat4 matrix{1};
        QRectF area;
        double unit = 0; ///< In the device's pixels.
        qint64 firstFrame = 0;

        bool operator==(const Key&) const = default;
    };

    Key key_;
    QImage image_;
    qint64 lastFrame_ = 0;
};

/// The scenery of the context's pane, aimed at an area.
std::unique_ptr<Scenery> sceneryFor(const PaneContext& context, const QRectF& area);

/// The moving picture of the context's pane, or of all the panes if they share it. Without a backdrop,
/// everything is painted afresh.
void paintPicture(QPainter& painter, const PaneContext& context, const QRectF& area,
                  Backdrop* backdrop = nullptr);

} // namespace driftlab

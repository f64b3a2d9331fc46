#pragma once

#include "core/timeline/player.h"

#include <QWidget>

namespace driftlab {

/// Covers a window in black and holds its playback, until any key or click.
class Blackout : public QWidget {
    Q_OBJECT

public:
    Blackout(QWidget& window, Player& player);

    void cover();

protected:
    bool event(QEvent* event) override;

private:
    Player& player_;
    bool wasPlaying_ = false;
};

} // namespace driftlab

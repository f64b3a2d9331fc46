#pragma once

#include <QWidget>

namespace driftlab {

/// A widget that paints its own content. It takes the keyboard's focus, and tells a screen reader in words
/// what it shows.
class PaintedWidget : public QWidget {
    Q_OBJECT

public:
    explicit PaintedWidget(const QString& name);

    [[nodiscard]] virtual QString accessibleValue() const = 0;
};

/// Rings whichever widget of a window has the focus, once the keyboard has been used to move it.
void showFocusIn(QWidget& window);

} // namespace driftlab

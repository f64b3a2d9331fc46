#pragma once

#include "app/editing/code_edit.h"

namespace driftlab {

/// A CodeEdit whose lines move up and down, by Alt and an arrow or by the grips at their left.
class LineEditor : public CodeEdit {
    Q_OBJECT

public:
    explicit LineEditor(const QString& name);

    /// Puts the caret on a line, counted from 0, and starts a drag of it from this height on the screen.
    void grabLine(int line, double screenY);
    void dragLineTo(double screenY);

    [[nodiscard]] QWidget* grips() const { return grips_; }

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Swaps the caret's line with its neighbour; returns whether there was one.
    bool moveLine(int direction);
    void paintGrips();

    QWidget* grips_;
    double grabbedY_ = 0;
};

} // namespace driftlab

#pragma once

#include "app/look/theme.h"

#include <QComboBox>

namespace driftlab {

/// A heading that is also a list of choices: bold text and a small arrow, without a frame.
class FlatComboBox : public QComboBox {
    Q_OBJECT

public:
    explicit FlatComboBox(const QString& name);

    void setColour(const QColor& colour);
    /// Of its heading on one line.
    [[nodiscard]] double naturalWidth() const;
    /// A heading that is wider takes further lines.
    void allowWidth(double width);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;
    void showPopup() override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    QColor colour_ = colours::ink;
    qsizetype lines_ = 1;
};

} // namespace driftlab

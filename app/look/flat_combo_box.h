#pragma once

#include <QComboBox>

namespace driftlab {

/// A heading that is also a list of choices: bold text and a small arrow, without a frame.
class FlatComboBox : public QComboBox {
    Q_OBJECT

public:
    FlatComboBox(const QString& name, const QColor& colour);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;
    void showPopup() override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    QColor colour_;
};

} // namespace driftlab

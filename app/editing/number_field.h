#pragma once

#include <QLineEdit>

namespace driftlab {

/// A field for an exact number, or arithmetic that gives one: 0.1, 1/120, sqrt(2).
class NumberField : public QLineEdit {
    Q_OBJECT

public:
    /// `name` labels the field in messages and for screen readers; `characters` is its width.
    NumberField(const QString& name, int characters);

    /// Leaves alone a field that is being typed in.
    void display(const QString& text);

    [[nodiscard]] QSize sizeHint() const override;

Q_SIGNALS:
    /// Afterwards the field shows whatever was last given to `display`.
    void entered(double value);
    void rejected(const QString& reason);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool event(QEvent* event) override;

private:
    void commit();
    void revert();

    QString displayed_;
    int characters_;
};

/// Gives the keyboard back to the window, whose keys drive playback.
void releaseFocus(QWidget& widget);

} // namespace driftlab

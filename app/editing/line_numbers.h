#pragma once

#include <QPlainTextEdit>

namespace driftlab {

/// The numbers of a text box's lines, to stand at its left. The box must not wrap them.
class LineNumbers : public QWidget {
public:
    explicit LineNumbers(const QPlainTextEdit& text);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const QPlainTextEdit& text_;
};

} // namespace driftlab

#pragma once

#include <QWidget>

class QLabel;

namespace driftlab {

/// A strip for errors and notices. It never takes the keyboard or stops playback, as a dialog would.
class MessageBar : public QWidget {
    Q_OBJECT

public:
    MessageBar();

    void showMessage(const QString& text);
    /// Empty when it is hidden.
    [[nodiscard]] QString message() const;

private:
    QLabel* label_;
};

} // namespace driftlab

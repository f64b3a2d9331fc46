#pragma once

#include "app/dialogs/thumbnails.h"
#include "core/io/examples.h"

#include <QDialog>

class QLineEdit;
class QListWidgetItem;

namespace driftlab {

/// The stock lessons and examples, each with a picture and a line on what to watch. A click or Enter chooses
/// one.
class Gallery : public QDialog {
    Q_OBJECT

public:
    Gallery(QWidget& window, Thumbnails& thumbnails);

    /// The path of what was chosen.
    [[nodiscard]] const QString& chosen() const { return chosen_; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void choose(const QListWidgetItem* item);
    QWidget* makePage(const std::vector<Example>& entries, bool isNumbered);

    Thumbnails& thumbnails_;
    QLineEdit* search_ = nullptr;
    QString chosen_;
};

} // namespace driftlab

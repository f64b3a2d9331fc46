#pragma once

#include "app/dialogs/thumbnails.h"
#include "core/io/examples.h"

#include <QDialog>

namespace driftlab {

/// The stock lessons and examples, each with a picture and a line on what to watch. A click or Enter chooses
/// one.
class Gallery : public QDialog {
    Q_OBJECT

public:
    Gallery(QWidget& window, Thumbnails& thumbnails);

    /// The path of what was chosen.
    [[nodiscard]] const QString& chosen() const { return chosen_; }

private:
    QWidget* makePage(const std::vector<Example>& entries, bool isNumbered);

    Thumbnails& thumbnails_;
    QString chosen_;
};

} // namespace driftlab

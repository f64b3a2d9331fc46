#pragma once

#include "core/lesson/measurements.h"

#include <QWidget>

class QLineEdit;
class QTreeWidget;

namespace driftlab {

/// The measurements that a beat can name, with their present values, to pick one from.
class BlankList : public QWidget {
    Q_OBJECT

public:
    BlankList();

    void showValues(const Experiment& experiment, const Measurements& measurements);

Q_SIGNALS:
    /// `style` is what follows the name in a blank, as in ":%".
    void picked(const QString& name, const QString& style);

protected:
    /// The arrows and Enter work the list from the search box.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void filter();
    void pick();

    QLineEdit* search_;
    QTreeWidget* rows_;
};

} // namespace driftlab

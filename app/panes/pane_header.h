#pragma once

#include "app/editing/document.h"
#include "app/look/flat_combo_box.h"
#include "app/look/pane_style.h"

#include <QWidget>

class QLabel;
class QSpinBox;
class QToolButton;

namespace driftlab {

/// A pane's marker, method and substeps, and the button that closes it.
class PaneHeader : public QWidget {
    Q_OBJECT

public:
    PaneHeader(Document& document, std::size_t pane);

    /// Shows the document's pane, which must exist.
    void refresh();
    void setSelected(bool selected);
    /// For presenting: the substeps are among the notes, and there is no button.
    void setPlain(bool plain);

Q_SIGNALS:
    void used();
    void editRequested();
    void enlargeRequested();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void chooseMethod(int index);
    void setSubsteps(int substeps);
    void fit();

    Document& document_;
    std::size_t pane_;
    bool isSelected_ = false;
    bool isPlain_ = false;
    PaneStyle style_;
    FlatComboBox* method_;
    QLabel* substepsLabel_;
    QSpinBox* substeps_;
    QToolButton* close_;
};

/// Adds a pane with a method that no other has yet, where there is one.
void addPane(Document& document);
void removePane(Document& document, std::size_t pane);

} // namespace driftlab

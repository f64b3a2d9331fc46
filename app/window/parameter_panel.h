#pragma once

#include "app/editing/document.h"
#include "app/editing/force_editor.h"

#include <QScrollArea>

class QVBoxLayout;

namespace driftlab {

/// The numbers of the open scene: its system's parameters, its start and its clock.
class ParameterPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit ParameterPanel(Document& document);

    [[nodiscard]] QSize sizeHint() const override;

    /// Whose game loop it shows.
    void selectPane(std::size_t pane);

Q_SIGNALS:
    void paneChosen(std::size_t pane);
    void hugeStepRequested();

private:
    void addLaboratories(QVBoxLayout& column, bool areOn);
    void addHugeStep(QVBoxLayout& column);
    void rebuildIfReshaped();
    void rebuild();
    /// Puts empty rows in place of some, at a place in the panel.
    QVBoxLayout& renew(QWidget*& rows, int place);
    void addParameters(QVBoxLayout& column);
    void addClock(QVBoxLayout& column);

    Document& document_;
    ForceEditor* force_;
    QWidget* aboveForce_ = nullptr;
    QWidget* belowForce_ = nullptr;
    QWidget* paneRows_ = nullptr;
    std::optional<std::size_t> paneShape_; ///< The pane that they are for.
    std::size_t pane_ = 0;
    QStringList shape_; ///< What the rows were built for.
};

} // namespace driftlab

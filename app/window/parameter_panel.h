#pragma once

#include "app/editing/document.h"
#include "app/editing/force_editor.h"

#include <QScrollArea>

class QToolButton;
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

    /// Without it, the panel has only the parameters, the step, and whatever the scene has switched on.
    void setShowingMore(bool showsMore);

Q_SIGNALS:
    void moreToggled(bool showsMore);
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
    void addMore(QVBoxLayout& column);

    Document& document_;
    ForceEditor* force_;
    QWidget* aboveForce_ = nullptr;
    QWidget* belowForce_ = nullptr;
    QWidget* moreRows_ = nullptr;
    QWidget* paneRows_ = nullptr;
    std::optional<std::pair<std::size_t, bool>>
        paneShape_; ///< The pane that they are for, and whether they apply.
    QToolButton* more_;
    std::size_t pane_ = 0;
    QStringList shape_; ///< What the rows were built for.
};

} // namespace driftlab

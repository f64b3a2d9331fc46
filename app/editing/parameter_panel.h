#pragma once

#include "app/editing/document.h"

#include <QScrollArea>

class QVBoxLayout;

namespace driftlab {

/// The numbers of the open scene: its system's parameters, its start and its clock.
class ParameterPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit ParameterPanel(Document& document);

    [[nodiscard]] QSize sizeHint() const override;

private:
    void rebuildIfReshaped();
    void addParameters(QVBoxLayout& column);
    void addStart(QVBoxLayout& column);
    void addVector(QVBoxLayout& column, const QString& name, const QString& label, Vector State::* part);
    void addClock(QVBoxLayout& column);

    Document& document_;
    QStringList shape_; ///< What the rows were built for.
};

} // namespace driftlab

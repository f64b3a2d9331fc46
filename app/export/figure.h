#pragma once

#include "app/inspector/explainer.h"
#include "core/timeline/chart_data.h"

#include <QPainter>

namespace driftlab {

/// The panes and charts without the window's controls, drawn by the window's own painters.
class Figure {
public:
    /// The explainer says what it shows; if a part is enlarged there, only that. A caption is Markdown.
    Figure(QSize size, const Experiment& experiment, const Explainer& explainer, QString caption = {});

    /// How the swarm has to be binned for it, at so many pixels to each of its own.
    [[nodiscard]] Projection projection(double density) const;

    void paint(QPainter& painter, const Snapshot& snapshot, const Plot& plot,
               const Comparison* comparison) const;

private:
    [[nodiscard]] QRectF bodyOf(const QRectF& card) const;
    void paintHeading(QPainter& painter, const QRectF& card, double indent, const QString& title,
                      const QColor& colour, const QString& note = {}) const;
    void paintPaneCard(QPainter& painter, const Snapshot& snapshot, std::size_t pane,
                       const Comparison* comparison) const;
    void paintChartCard(QPainter& painter, const Snapshot& snapshot, const Plot& plot,
                        std::size_t chart) const;

    QSize size_;
    const Experiment& experiment_;
    const Explainer& explainer_;
    Views views_;
    QString caption_;
    Look look_;
    QRectF banner_;
    QRectF captionCard_;
    QRectF shelf_;
    std::map<std::size_t, QRectF> panes_;
    std::map<std::size_t, QRectF> charts_;
};

} // namespace driftlab

#pragma once

#include "app/inspector/explainer.h"
#include "app/panes/arrangement.h"
#include "core/timeline/chart_data.h"

#include <map>

namespace driftlab {

/// The panes and charts without the window's controls, drawn by the window's own painters. What it is given
/// must outlive it.
class Figure {
public:
    /// The explainer says what it shows; if a part is enlarged there, only that. A caption is Markdown. A
    /// figure with one has no warnings, since a lesson has its own words for them.
    Figure(QSize size, const Snapshot& snapshot, const Explainer& explainer, const Framing& framing,
           QString caption = {});

    /// How the swarm has to be binned for it, at so many pixels to each of its own.
    [[nodiscard]] Projection projection(double density) const;
    void paint(QPainter& painter, const Plot& plot, const ComparisonPtr& comparison) const;

private:
    /// Takes room for the banner, the caption and the shelf, and returns what is left for the panes.
    QRectF layOut();
    [[nodiscard]] PaneContext contextOf(std::size_t pane, const Comparison* comparison = nullptr) const;
    [[nodiscard]] QRectF bodyOf(const QRectF& card) const;
    void paintHeading(QPainter& painter, const QRectF& card, double indent, const QString& title,
                      const QColor& colour, const QString& note = {}) const;
    void paintPaneCard(QPainter& painter, const PaneContext& context) const;
    void paintChartCard(QPainter& painter, const Plot& plot, std::size_t chart,
                        const ComparisonPtr& comparison) const;

    QSize size_;
    const Snapshot& snapshot_;
    const Experiment& experiment_;
    const Explainer& explainer_;
    const Framing& framing_;
    const Views& views_;
    QString caption_;
    Look look_;
    QRectF banner_;
    QRectF captionCard_;
    QRectF shelf_;
    std::map<std::size_t, QRectF> charts_;
    std::vector<Notice> notices_;
    std::optional<PaneArrangement> panes_; ///< Nothing for a chart alone.
};

} // namespace driftlab

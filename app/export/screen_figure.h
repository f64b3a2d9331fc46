#pragma once

#include "app/export/figure.h"

#include <map>

namespace driftlab {

/// A figure as the window shows it, for slides and clips.
class ScreenFigure : public Figure {
public:
    /// A caption is Markdown. A figure with one has no warnings, since a lesson has its own words for them.
    ScreenFigure(const FigureSource& source, QString caption);

    [[nodiscard]] Projection projection(double density) const override;
    void paint(QPainter& painter) const override;

private:
    /// Takes room for the banner, the caption and the shelf, and returns what is left for the panes.
    QRectF layOut();
    [[nodiscard]] PaneContext contextOf(std::size_t pane) const;
    [[nodiscard]] QRectF bodyOf(const QRectF& card) const;
    void paintHeading(QPainter& painter, const QRectF& card, double indent, const QString& title,
                      const QColor& colour, const QString& note = {}) const;
    void paintPaneCard(QPainter& painter, const PaneContext& context) const;
    void paintChartCard(QPainter& painter, std::size_t chart) const;

    FigureSource source_;
    const Experiment& experiment_;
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

#pragma once

#include "app/export/figure.h"
#include "app/look/theme.h"

namespace driftlab {

/// A figure for print: small type, a legend, lines that differ in grey, and no cursor, headings or colours of
/// the window. Its charts' curves fill their axes. While it lasts, the colours are those for paper.
class PaperFigure : public Figure {
public:
    explicit PaperFigure(const FigureSource& source);

    [[nodiscard]] Projection projection(double density) const override;
    void paint(QPainter& painter) const override;
    [[nodiscard]] QString omission() const override { return omission_; }

private:
    /// Returns whether the panes are among them.
    bool chooseParts();
    void makeLegend(bool hasPanes);
    /// Puts the legend at the top of an area, and returns the rest.
    QRectF belowLegend(QRectF area);
    [[nodiscard]] QStringList nameLines(std::size_t pane) const;
    void arrangePanes(const QRectF& area);
    void placeCharts(const QRectF& area);
    [[nodiscard]] PaneContext contextOf(std::size_t pane) const;
    void paintChart(QPainter& painter, const QString& id, QRectF area) const;

    PrintColours colours_;
    FigureSource source_;
    const Experiment& experiment_;
    Views views_;
    Look look_ = Look::forPaper();
    Legend legend_;
    QRectF legendArea_;
    QRectF reports_;
    QStringList charts_;
    std::vector<QRectF> chartAreas_;
    std::optional<PaneArrangement> panes_;
    QString omission_;
};

} // namespace driftlab

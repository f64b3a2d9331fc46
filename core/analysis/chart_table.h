#pragma once

#include "core/analysis/chart_kind.h"
#include "core/swarm/swarm.h"
#include "core/timeline/block.h"

namespace driftlab {

/// One curve of a chart against time, as a column of numbers.
struct ChartColumn {
    QString name;  ///< Of the pane.
    QString id;    ///< Of the quantity, in every language,
    QString title; ///< and in the user's.
    std::size_t track = 0;
    Quantity quantity = Quantity::Energy;
    bool isOfSwarm = false;
};

/// Each pane's curve in each of these charts, and the true motion's where it has one. Ids of other charts are
/// passed over.
std::vector<ChartColumn> chartColumns(const Experiment& experiment, const QStringList& chartIds);

/// A user's text as a cell that a spreadsheet will not take for a formula.
QString spreadsheetText(const QString& text);

/// The numbers behind charts as CSV, for every frame of a range, made a piece at a time.
class ChartCsv {
public:
    /// What the engine points to must outlive it.
    ChartCsv(const Engine& engine, std::vector<ChartColumn> columns, qint64 firstFrame, qint64 lastFrame);

    /// Some tens of milliseconds' worth, which may be nothing. `swarm` is made when it is first needed.
    QByteArray next(const Engine& engine, std::optional<Swarm>& swarm);
    [[nodiscard]] qint64 nextFrame() const { return next_; }
    [[nodiscard]] bool isFinished() const { return next_ > lastFrame_; }
    /// Each pane and then the true motion, as far as the table has come.
    [[nodiscard]] std::vector<Sample> tracks() const { return block_.checkpoint(block_.last).tracks; }

private:
    [[nodiscard]] QString row(const Scene& scene, std::span<const Sample> tracks) const;

    std::vector<ChartColumn> columns_;
    qint64 firstFrame_;
    qint64 lastFrame_;
    qint64 next_ = 0;
    Block block_;
};

} // namespace driftlab

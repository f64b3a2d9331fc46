#pragma once

#include "core/timeline/chart_data.h"

#include <QTableView>

namespace driftlab {

/// The numbers behind the charts, a row for each frame up to the cursor. In a long run a row holds the range
/// over several frames, as the charts do.
class NumberTable : public QTableView {
    Q_OBJECT

public:
    NumberTable(const Timeline& timeline, const ChartData& chartData);

    void setCharts(const QStringList& ids);
    /// The selected cells under their headings, with tabs between and every digit.
    [[nodiscard]] QString selectionText() const;

protected:
    void showEvent(QShowEvent* event) override;

private:
    class Model;

    void follow();

    const Timeline& timeline_;
    const ChartData& chartData_;
    QStringList chartIds_;
    Model* model_;
};

} // namespace driftlab

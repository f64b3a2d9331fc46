#include "app/charts/number_table.h"

#include "core/analysis/chart_table.h"
#include "core/base/numbers.h"
#include "core/base/words.h"

#include <QHeaderView>

namespace driftlab {

class NumberTable::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    /// Returns whether anything changed.
    bool show(const Plot& plot, const QStringList& chartIds, qint64 lastFrame) {
        const FrameRange held = plot.summary->frames();
        const int rows = lastFrame < held.first || held.last < held.first
                             ? 0
                             : static_cast<int>(plot.summary->bucketOf(std::min(lastFrame, held.last))) + 1;
        if (plot.summary == plot_.summary && plot.swarm == plot_.swarm && chartIds == chartIds_ &&
            rows == rows_) {
            return false;
        }
        beginResetModel();
        plot_ = plot;
        chartIds_ = chartIds;
        columns_ = chartColumns(*plot.experiment, chartIds);
        rows_ = rows;
        endResetModel();
        return true;
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : rows_;
    }
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : 2 + static_cast<int>(columns_.size());
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (role != Qt::DisplayRole || orientation != Qt::Horizontal) {
            return {};
        }
        if (section < 2) {
            return section == 0 ? Tr::tr("frame") : "t";
        }
        const ChartColumn& column = columns_.at(section - 2);
        return column.name + u'\n' + column.title;
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        if (role == Qt::TextAlignmentRole) {
            return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
        }
        if (role != Qt::DisplayRole && role != Qt::UserRole) {
            return {};
        }
        const Extent extent = extentAt(index);
        const auto text = [&](double value) {
            return role == Qt::UserRole ? exactText(value)
                                        : readableText(value, index.column() == 0 ? 10 : 7);
        };
        if (extent.isEmpty()) {
            return QString();
        }
        return extent.size() > 0 ? Tr::tr("%1 to %2").arg(text(extent.least), text(extent.most))
                                 : text(extent.least);
    }

private:
    [[nodiscard]] Extent extentAt(const QModelIndex& index) const {
        const auto [first, last] = plot_.summary->framesIn(index.row());
        if (index.column() < 2) {
            const double unit = index.column() == 0 ? 1 : plot_.experiment->scene().frame;
            return {unit * static_cast<double>(first), unit * static_cast<double>(last)};
        }
        const ChartColumn& column = columns_.at(index.column() - 2);
        const Summary part = (column.isOfSwarm ? plot_.swarm : plot_.summary)->slice({first, last});
        Extent extent;
        for (std::size_t bucket = 0; bucket < part.bucketCount(); ++bucket) {
            extent.include(part.at(bucket, column.track, column.quantity));
        }
        return extent;
    }

    Plot plot_;
    QStringList chartIds_;
    std::vector<ChartColumn> columns_;
    int rows_ = 0;
};

NumberTable::NumberTable(const Timeline& timeline, const ChartData& chartData)
    : timeline_(timeline), chartData_(chartData), model_(new Model(this)) {
    setModel(model_);
    setAccessibleName(Tr::tr("The numbers behind the charts"));
    setFrameShape(QFrame::NoFrame);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setTabKeyNavigation(false);
    setWordWrap(false);
    verticalHeader()->hide();
    connect(&timeline, &Timeline::shown, this, &NumberTable::follow);
    connect(&chartData, &ChartData::changed, this, &NumberTable::follow);
    connect(&chartData, &ChartData::swarmChanged, this, &NumberTable::follow);
}

void NumberTable::setCharts(const QStringList& ids) {
    chartIds_ = ids;
    follow();
}

void NumberTable::showEvent(QShowEvent* event) {
    QTableView::showEvent(event);
    follow();
}

void NumberTable::follow() {
    const Snapshot& snapshot = timeline_.snapshot();
    if (isVisible() && chartData_.plot().summary &&
        model_->show(chartData_.plot(), chartIds_, snapshot.cursor.frame - snapshot.restartFrame())) {
        const bool hasRanges = chartData_.plot().summary->framesPerBucket() > 1;
        const int least = fontMetrics().horizontalAdvance(u'0') * (hasRanges ? 26 : 13);
        for (int column = 0; column < model_->columnCount({}); ++column) {
            setColumnWidth(column, std::max(column < 2 ? least * 2 / 3 : least,
                                            horizontalHeader()->sectionSizeHint(column)));
        }
        verticalHeader()->setDefaultSectionSize(fontMetrics().height() * 4 / 3);
        scrollToBottom();
    }
}

QString NumberTable::selectionText() const {
    std::map<int, std::map<int, QString>> rows;
    for (const QModelIndex& index : selectedIndexes()) {
        rows[-1][index.column()] =
            spreadsheetText(model_->headerData(index.column(), Qt::Horizontal, Qt::DisplayRole).toString());
        rows[index.row()][index.column()] = index.data(Qt::UserRole).toString();
    }
    QString text;
    for (auto& [row, cells] : rows) {
        QStringList line;
        for (const auto& heading : rows.at(-1)) {
            line << cells[heading.first];
        }
        text += line.join(u'\t') + u'\n';
    }
    return text;
}

} // namespace driftlab

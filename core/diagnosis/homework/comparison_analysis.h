#pragma once

#include "core/analysis/analysis.h"
#include "core/diagnosis/homework/comparison.h"

namespace driftlab {

/// Reads a table once, and compares it again after every edit of the scene.
class ComparisonAnalysis : public Analysis {
    Q_OBJECT

public:
    /// Whether the table is held against the scene, or has to tell of its own.
    enum class Against : std::uint8_t { Scene, OwnScene, SceneIfItAgrees };

    struct Request {
        QString path; ///< Empty to put the table away.
        Against against = Against::Scene;
        QStringList columns; ///< In place of the header's names.
        std::size_t run = 0;
    };

    explicit ComparisonAnalysis(Timeline& timeline) : Analysis(timeline) {}

    void ask(const Request& request);
    [[nodiscard]] const Request& request() const { return request_; }

    /// Null when there is no file, or it could not be compared. One that found its own scene lasts while that
    /// is the timeline's.
    [[nodiscard]] const ComparisonPtr& result() const { return result_; }
    /// Why not, or empty.
    [[nodiscard]] const QString& failure() const { return failure_; }
    /// What the file calls each of its runs; empty ones if nothing.
    [[nodiscard]] const QStringList& runLabels() const { return runLabels_; }
    /// The percentage of its budget that a long check has spent; nothing unless one is under way.
    [[nodiscard]] std::optional<int> progress() const { return progress_; }

Q_SIGNALS:
    void progressed();

protected:
    Task makeTask() override;

private:
    Request request_;
    ColumnHints hints_;
    std::shared_ptr<const Table> table_;
    ComparisonPtr result_;
    QStringList runLabels_;
    QString failure_;
    std::optional<int> progress_;
};

} // namespace driftlab

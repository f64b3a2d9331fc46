#pragma once

#include "core/analysis/analysis.h"
#include "core/checking/comparison.h"

namespace driftlab {

/// Reads a recording once, and compares it again after every edit of the scene.
class ComparisonAnalysis : public Analysis {
public:
    explicit ComparisonAnalysis(Timeline& timeline) : Analysis(timeline, Worker::Priority::Low) {}

    /// An empty path puts the recording away.
    void setFile(const QString& path);

    /// Null when there is no file, or it could not be compared.
    [[nodiscard]] const Comparison* result() const { return result_.get(); }
    /// Why not, or empty.
    [[nodiscard]] const QString& failure() const { return failure_; }

protected:
    Task makeTask() override;

private:
    QString path_;
    VariableRoles roles_;

    std::shared_ptr<const Recording> recording_;
    std::shared_ptr<const Comparison> result_;
    QString failure_;
};

} // namespace driftlab

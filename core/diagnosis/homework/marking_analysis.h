#pragma once

#include "core/analysis/analysis.h"
#include "core/diagnosis/homework/marking.h"

namespace driftlab {

/// Marks some files one after another, and all of them again after every edit of the scene.
class MarkingAnalysis : public Analysis {
public:
    MarkingAnalysis(Timeline& timeline, QStringList paths);

    [[nodiscard]] const QStringList& paths() const { return paths_; }
    /// What the files are marked against.
    [[nodiscard]] const ExperimentPtr& experiment() const { return experiment_; }
    /// Of the first files, so far. A verdict may change when the last has arrived.
    [[nodiscard]] const std::vector<MarkedFile>& marks() const { return marks_; }

protected:
    Task makeTask() override;

private:
    QStringList paths_;
    ExperimentPtr experiment_;
    std::vector<MarkedFile> marks_;
};

} // namespace driftlab

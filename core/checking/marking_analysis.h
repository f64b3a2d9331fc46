#pragma once

#include "core/analysis/analysis.h"
#include "core/checking/marking.h"

namespace driftlab {

/// Marks some files one after another, and all of them again after every edit of the scene.
class MarkingAnalysis : public Analysis {
public:
    MarkingAnalysis(Timeline& timeline, QStringList paths);

    [[nodiscard]] const QStringList& paths() const { return paths_; }
    /// Of the first files, so far.
    [[nodiscard]] const std::vector<MarkedFile>& marks() const { return marks_; }

protected:
    Task makeTask() override;

private:
    QStringList paths_;
    std::vector<MarkedFile> marks_;
};

} // namespace driftlab

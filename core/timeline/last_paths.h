#pragma once

#include "core/timeline/path.h"
#include "core/timeline/worker.h"

#include <QObject>
#include <map>

namespace driftlab {

/// The way that each pane went just before it exploded or stopped. It outlasts the frames near the cursor.
class LastPaths : public QObject {
    Q_OBJECT

public:
    explicit LastPaths(Worker& worker) : worker_(worker) {}

    void reset() { entries_.clear(); }
    /// For a pane that is lost in this sample. The first call orders them, and gives nothing until they have
    /// arrived.
    std::optional<std::vector<PathPtr>> of(const Experiment& experiment, std::size_t pane,
                                           const Sample& sample);

Q_SIGNALS:
    void arrived();

private:
    struct Entry {
        Job job;
        std::optional<std::vector<PathPtr>> paths;
    };

    Worker& worker_;
    std::map<std::size_t, Entry> entries_;
};

} // namespace driftlab

#include "core/analysis/analysis.h"

namespace driftlab {

Analysis::Analysis(Timeline& timeline, Worker::Priority priority) : timeline_(timeline), priority_(priority) {
    connect(&timeline, &Timeline::restarted, this, &Analysis::order);
}

void Analysis::setWanted(bool wanted) {
    if (std::exchange(isWanted_, wanted) != wanted) {
        order();
    }
}

void Analysis::order() {
    Task task = isWanted_ ? makeTask() : Task();
    isPending_ = static_cast<bool>(task);
    job_ = task ? timeline_.worker().post(priority_, std::move(task)) : Job();
}

void Analysis::arrived(bool isLast) {
    isPending_ = isPending_ && !isLast;
    Q_EMIT changed();
}

} // namespace driftlab

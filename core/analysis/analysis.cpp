#include "core/analysis/analysis.h"

namespace driftlab {

Analysis::Analysis(Timeline& timeline, Worker::Queue queue) : timeline_(timeline), queue_(queue) {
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
    timeline_.worker().post(queue_, std::move(task));
}

void Analysis::arrived(bool isLast) {
    isPending_ = isPending_ && !isLast;
    Q_EMIT changed();
}

} // namespace driftlab

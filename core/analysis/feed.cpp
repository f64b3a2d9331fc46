#include "core/analysis/feed.h"

namespace driftlab {

Feed::Feed(Timeline& timeline, Worker::Queue queue) : timeline_(timeline), queue_(queue) {
    connect(&timeline, &Timeline::restarted, this, &Feed::order);
}

void Feed::setWanted(bool wanted) {
    if (std::exchange(isWanted_, wanted) != wanted) {
        order();
    }
}

void Feed::order() {
    Task task = isWanted_ ? makeTask() : Task();
    isPending_ = static_cast<bool>(task);
    timeline_.worker().post(queue_, std::move(task));
}

void Feed::arrived(bool isLast) {
    isPending_ = isPending_ && !isLast;
    Q_EMIT changed();
}

} // namespace driftlab

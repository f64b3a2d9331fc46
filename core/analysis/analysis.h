#pragma once

#include "core/timeline/timeline.h"

namespace driftlab {

/// Something that the worker computes for each pane of a timeline's experiment, only while a view wants it.
class Analysis : public QObject {
    Q_OBJECT

public:
    explicit Analysis(Timeline& timeline, Worker::Priority priority = Worker::Priority::Normal);

    void setWanted(bool wanted);
    /// Whether all that is wanted has arrived.
    [[nodiscard]] bool isReady() const { return !isPending_; }

Q_SIGNALS:
    void changed();

protected:
    /// A task for the current experiment, or none if nothing is missing.
    virtual Task makeTask() = 0;

    /// Cancels the present task and posts a new one. Each new experiment calls it too.
    void order();

    /// A task's delivery calls this once it has stored its result.
    void arrived(bool isLast);

    [[nodiscard]] const Timeline& timeline() const { return timeline_; }

private:
    Timeline& timeline_;
    Worker::Priority priority_;
    Job job_;
    bool isWanted_ = false;
    bool isPending_ = false;
};

} // namespace driftlab

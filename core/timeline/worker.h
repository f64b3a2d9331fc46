#pragma once

#include "core/devices/choice/device_choice.h"
#include "core/swarm/swarm.h"
#include "core/timeline/history.h"

#include <QObject>
#include <QThread>

#include <atomic>
#include <condition_variable>
#include <deque>
#include <mutex>

namespace driftlab {

/// What a task works with, on the worker's thread.
struct TaskContext {
    Engine engine;
    History* history = nullptr;
    std::optional<Swarm>* swarm = nullptr; ///< Empty until a task of this generation makes it.

    /// Calls a function on the thread that owns the worker, unless the job is cancelled by then.
    std::function<void(std::function<void()>)> deliver;
};

/// Does a few milliseconds of work, and returns whether that finished it.
using Task = std::function<bool(TaskContext&)>;

/// A task that a worker has been given. Destroying or replacing the job cancels the task and drops the
/// results that are on their way, so no result is ever stale, and none arrives after its receiver has gone.
class [[nodiscard]] Job {
public:
    Job() = default;

private:
    friend class Worker;
    using Flag = std::shared_ptr<std::atomic<bool>>;
    explicit Job(const Flag& isCancelled)
        : canceller_(nullptr, [isCancelled](void*) { *isCancelled = true; }) {}

    std::shared_ptr<void> canceller_;
};

/// What computes the current generation.
struct DeviceStatus {
    DeviceInfo device;
    Precision precision = Precision::Float64;
    QString notice;         ///< Why it is not the device that was asked for, or empty.
    bool hasFailed = false; ///< That device is missing or broken, and not just unsuited to the scene.
};

/// Owns the device and the history on a thread of their own, and runs tasks there a slice at a time.
/// Its functions and signals belong to the thread that made it.
class Worker : public QObject {
    Q_OBJECT

public:
    /// The most urgent first. Jobs of one priority run in the order that they came.
    enum class Priority : std::uint8_t { Urgent, High, Normal, Low, Idle };

    explicit Worker(DeviceSource& source);
    ~Worker() override;

    /// Begins a new generation, the run of one experiment on one device. All jobs are cancelled.
    void start(ExperimentPtr experiment, BackendChoice backend);
    /// Makes the next generation open its device anew, even if it is the same one.
    void forgetDevice();

    Job post(Priority priority, Task task);

Q_SIGNALS:
    /// The first thing that a generation does. It comes even if a later one has begun meanwhile.
    void analysed(const driftlab::ExperimentPtr& experiment);
    void deviceReady(const driftlab::DeviceStatus& status);

    /// The device failed and the CPU has taken over. Nothing more is computed until `start` is called again.
    void deviceLost();

    /// The CPU itself failed, and the task was given up.
    void failed(const QString& reason);

    /// The worker's thread emits it to have `takeResult` called on this object's thread.
    void resultsWaiting(QPrivateSignal);

private:
    struct Generation {
        Job::Flag isOver;
        ExperimentPtr experiment;
        BackendChoice backend;
        int opening = 0;
    };
    struct Entry {
        Task task;
        Job::Flag isCancelled;
    };
    struct Resources;

    void work();
    /// Returns whether the task is finished.
    bool runSlice(Resources& resources, const Generation& generation, Entry& entry);
    void prepare(Resources& resources, const Generation& generation);
    void takeOver(Resources& resources, const QString& reason);
    void deliver(const Job::Flag& isCancelled, std::function<void()> result);
    void takeResult();

    DeviceSource& source_;
    std::mutex mutex_; ///< Guards the next four.
    Generation generation_;
    std::multimap<Priority, std::shared_ptr<Entry>> tasks_;
    std::deque<std::pair<Job::Flag, std::function<void()>>> results_;
    bool isStopping_ = false;
    std::condition_variable wake_;
    std::unique_ptr<QThread> thread_;
};

} // namespace driftlab

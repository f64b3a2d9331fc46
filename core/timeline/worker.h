#pragma once

#include "core/compute/choice/device_choice.h"
#include "core/swarm/swarm_run.h"
#include "core/timeline/history.h"

#include <QObject>
#include <QThread>

#include <condition_variable>
#include <deque>
#include <mutex>

namespace driftlab {

/// What a task works with, on the worker's thread.
struct TaskContext {
    Stepper stepper;
    History* history = nullptr;
    std::optional<SwarmRun>* swarm = nullptr; ///< Empty until a task of this generation makes it.

    /// Calls a function on the thread that owns the worker, unless the generation has changed by then.
    std::function<void(std::function<void()>)> deliver;
};

/// Does a few milliseconds of work, and returns whether that finished it.
using Task = std::function<bool(TaskContext&)>;

/// What computes the current generation.
struct DeviceStatus {
    DeviceInfo device;
    Precision precision = Precision::Float64;
    QString notice; ///< Why it is not the device that was asked for, or empty.
};

/// Owns the device and the history on a thread of their own, and runs tasks there a slice at a time.
/// Its functions and signals belong to the thread that made it.
class Worker : public QObject {
    Q_OBJECT

public:
    /// The most urgent first. A queue holds one task: a new one replaces it.
    enum class Queue : std::uint8_t {
        Steps,
        Frames,
        Beat,
        Reports,
        Convergence,
        StabilityMap,
        Plot,
        Comparison,
        Swarm,
        Export
    };

    explicit Worker(DeviceSource& source);
    ~Worker() override;

    /// Begins a new generation: all tasks are dropped, and results on their way are never delivered.
    void start(ExperimentPtr experiment, BackendChoice backend);
    /// Makes the next generation open its device anew, even if it is the same one.
    void forgetDevice();

    void post(Queue queue, Task task);
    void cancel(Queue queue) { post(queue, {}); }

Q_SIGNALS:
    void deviceReady(const driftlab::DeviceStatus& status);

    /// The device failed and the CPU has taken over. Nothing more is computed until `start` is called again.
    void deviceLost();

    /// The CPU itself failed, and the task was given up.
    void failed(const QString& reason);

    /// For itself, from the other thread.
    void resultsWaiting(QPrivateSignal);

private:
    struct Generation {
        quint64 number = 0;
        ExperimentPtr experiment;
        BackendChoice backend;
        int opening = 0;
    };
    struct Engine;

    void work();
    void runSlice(Engine& engine, const Generation& generation, Queue queue,
                  const std::shared_ptr<Task>& task);
    void prepare(Engine& engine, const Generation& generation);
    void takeOver(Engine& engine, const QString& reason);
    void deliver(quint64 generation, std::function<void()> result);
    void takeResults();

    DeviceSource& source_;
    std::mutex mutex_; ///< Guards the next four.
    Generation generation_;
    std::map<Queue, std::shared_ptr<Task>> tasks_;
    std::deque<std::pair<quint64, std::function<void()>>> results_; ///< With their generations.
    bool isStopping_ = false;
    std::condition_variable wake_;
    std::unique_ptr<QThread> thread_;
};

} // namespace driftlab

#include "core/timeline/worker.h"

#include "core/base/heap.h"
#include "core/base/words.h"

namespace driftlab {

/// What lives on the worker's thread.
struct Worker::Engine {
    Generation generation;
    OpenDevice open;
    std::optional<History> history; ///< Nothing after a device was lost.
    std::optional<SwarmRun> swarm;
};

Worker::Worker(DeviceSource& source) : source_(source), thread_(QThread::create([this] { work(); })) {
    // Shader compilers recurse deeply on a long rule.
    constexpr unsigned stackBytes = 32U << 20U;
    // Qt only logs a thread that cannot start, and whoever waited for it would wait for ever.
    if (!canAllocate(std::size_t{2} * stackBytes)) {
        throw std::bad_alloc();
    }
    connect(this, &Worker::resultsWaiting, this, &Worker::takeResults, Qt::QueuedConnection);
    thread_->setObjectName("worker");
    thread_->setStackSize(stackBytes);
    thread_->start();
}

Worker::~Worker() {
    {
        const std::scoped_lock lock(mutex_);
        isStopping_ = true;
        tasks_.clear();
    }
    wake_.notify_one();
    thread_->wait();
}

void Worker::start(ExperimentPtr experiment, BackendChoice backend) {
    const std::scoped_lock lock(mutex_);
    generation_ = {generation_.number + 1, std::move(experiment), backend, generation_.opening};
    tasks_.clear();
}

void Worker::forgetDevice() {
    const std::scoped_lock lock(mutex_);
    ++generation_.opening;
}

void Worker::post(Queue queue, Task task) {
    const std::scoped_lock lock(mutex_);
    if (task) {
        tasks_[queue] = std::make_shared<Task>(std::move(task));
        wake_.notify_one();
    } else {
        tasks_.erase(queue);
    }
}

void Worker::work() {
    Engine engine;
    for (;;) {
        std::unique_lock lock(mutex_);
        wake_.wait(lock, [this] { return isStopping_ || !tasks_.empty(); });
        if (isStopping_) {
            return;
        }
        const Generation generation = generation_;
        const auto [queue, task] = *tasks_.begin();
        lock.unlock();

        runSlice(engine, generation, queue, task);
    }
}

void Worker::prepare(Engine& engine, const Generation& generation) {
    const PrecisionChoice precision = generation.experiment->scene().precision;
    engine.swarm.reset();
    engine.history.reset();
    const Generation previous = std::exchange(engine.generation, generation);
    if (!engine.open.device || previous.backend != generation.backend ||
        previous.opening != generation.opening || previous.experiment->scene().precision != precision) {
        engine.open = {};
        try {
            engine.open = openDevice(source_, generation.backend, precision);
        } catch (const DeviceError& error) {
            engine.open = openCpu(precision, Tr::tr("%1. The CPU computes instead.").arg(error.message()));
        }
    }
    engine.history.emplace(*generation.experiment, engine.open.precision);
    const DeviceStatus status{engine.open.device->info(), engine.open.precision, engine.open.notice};
    deliver(generation.number, [this, status] { Q_EMIT deviceReady(status); });
}

void Worker::runSlice(Engine& engine, const Generation& generation, Queue queue,
                      const std::shared_ptr<Task>& task) {
    const auto isCurrent = [&] {
        const auto found = tasks_.find(queue);
        return found != tasks_.end() && found->second == task;
    };
    const auto isCancelled = [&] {
        const std::scoped_lock lock(mutex_);
        return !isCurrent();
    };
    const quint64 number = generation.number;
    bool isFinished = true;
    try {
        if (number != engine.generation.number) {
            prepare(engine, generation);
        }
        if (engine.history) {
            TaskContext context{
                {engine.generation.experiment.get(), engine.open.device.get(), engine.open.precision,
                 isCancelled},
                &*engine.history,
                &engine.swarm,
                [this, number](std::function<void()> result) { deliver(number, std::move(result)); }};
            isFinished = (*task)(context);
        }
    } catch (const Cancelled&) {
        return;
    } catch (const DeviceError& error) {
        takeOver(engine, error.message());
    } catch (const std::bad_alloc&) {
        takeOver(engine, Tr::tr("there is not enough memory"));
    }
    const std::scoped_lock lock(mutex_);
    if (isFinished && isCurrent()) {
        tasks_.erase(queue);
    }
}

void Worker::takeOver(Engine& engine, const QString& reason) {
    if (!engine.open.device || engine.open.device->info().backend == Backend::Cpu) {
        engine.swarm.reset();
        deliver(engine.generation.number, [this, reason] { Q_EMIT failed(reason); });
        return;
    }
    const QString notice = Tr::tr("%1 failed: %2. The CPU has taken over.")
                               .arg(backendName(engine.open.device->info().backend), reason);
    engine.swarm.reset();
    engine.history.reset();
    engine.open = openCpu(engine.generation.experiment->scene().precision, notice);
    deliver(engine.generation.number, [this] { Q_EMIT deviceLost(); });
}

// ThreadSanitizer cannot see Qt's locks, so the mutex guards both the result and the making of its event.
void Worker::deliver(quint64 generation, std::function<void()> result) {
    const std::scoped_lock lock(mutex_);
    results_.emplace_back(generation, std::move(result));
    Q_EMIT resultsWaiting(QPrivateSignal());
}

/// One for each signal, so that a busy worker cannot keep the window from its other events.
void Worker::takeResults() {
    std::unique_lock lock(mutex_);
    const auto [generation, result] = std::move(results_.front());
    results_.pop_front();
    const bool isCurrent = generation == generation_.number;
    lock.unlock();
    if (isCurrent) {
        result();
    }
}

} // namespace driftlab

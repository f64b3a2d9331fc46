#include "core/timeline/worker.h"

#include "core/base/heap.h"
#include "core/base/threads.h"
#include "core/base/words.h"

namespace driftlab {

/// What lives on the worker's thread.
struct Worker::Resources {
    Generation generation;
    OpenDevice open;
    bool hasFailed = false;         ///< See DeviceStatus.
    std::optional<History> history; ///< Nothing after a device was lost.
    std::optional<Swarm> swarm;
};

Worker::Worker(DeviceSource& source) : source_(source), thread_(QThread::create([this] { work(); })) {
    // Shader compilers recurse deeply on a long rule.
    constexpr unsigned stackBytes = 32U << 20U;
    // Qt only logs a thread that cannot start, and whoever waited for it would wait for ever.
    if (!canAllocate(std::size_t{2} * stackBytes)) {
        throw std::bad_alloc();
    }
    connect(this, &Worker::resultsWaiting, this, &Worker::takeResult, Qt::QueuedConnection);
    thread_->setObjectName("worker");
    thread_->setStackSize(stackBytes);
    thread_->start();
}

Worker::~Worker() {
    start({}, {});
    {
        const std::scoped_lock lock(mutex_);
        isStopping_ = true;
    }
    wake_.notify_one();
    thread_->wait();
}

void Worker::start(ExperimentPtr experiment, BackendChoice backend) {
    const std::scoped_lock lock(mutex_);
    if (generation_.isOver) {
        *generation_.isOver = true;
    }
    generation_ = {std::make_shared<std::atomic<bool>>(), std::move(experiment), backend,
                   generation_.opening};
    for (const auto& [priority, entry] : std::exchange(tasks_, {})) {
        *entry->isCancelled = true;
    }
    results_.clear();
}

void Worker::forgetDevice() {
    const std::scoped_lock lock(mutex_);
    ++generation_.opening;
}

Job Worker::post(Priority priority, Task task) {
    const auto entry = std::make_shared<Entry>(Entry{std::move(task), std::make_shared<std::atomic<bool>>()});
    const std::scoped_lock lock(mutex_);
    Q_ASSERT(entry->task && generation_.experiment);
    std::erase_if(tasks_, [](const auto& queued) { return queued.second->isCancelled->load(); });
    tasks_.emplace(priority, entry);
    wake_.notify_one();
    return Job(entry->isCancelled);
}

void Worker::work() {
    prepareThread();
    Resources resources;
    for (std::unique_lock lock(mutex_);;) {
        wake_.wait(lock, [this] { return isStopping_ || !tasks_.empty(); });
        if (isStopping_) {
            return;
        }
        const Generation generation = generation_;
        const std::shared_ptr<Entry> entry = tasks_.begin()->second;
        lock.unlock();
        const bool isFinished = *entry->isCancelled || runSlice(resources, generation, *entry);
        lock.lock();
        std::erase_if(tasks_, [&](const auto& queued) { return isFinished && queued.second == entry; });
    }
}

void Worker::prepare(Resources& resources, const Generation& generation) {
    generation.experiment->analyse();
    deliver(std::make_shared<std::atomic<bool>>(),
            [this, experiment = generation.experiment] { Q_EMIT analysed(experiment); });
    const PrecisionChoice precision = generation.experiment->scene().precision;
    resources.swarm.reset();
    resources.history.reset();
    const Generation previous = std::exchange(resources.generation, generation);
    if (!resources.open.device || previous.backend != generation.backend ||
        previous.opening != generation.opening || previous.experiment->scene().precision != precision ||
        previous.experiment->precision() != generation.experiment->precision() ||
        !previous.experiment->dynamics().coupling != !generation.experiment->dynamics().coupling) {
        resources.open = {};
        resources.hasFailed = false;
        try {
            resources.open = openDeviceFor(source_, generation.backend, *generation.experiment);
        } catch (const DeviceError& error) {
            resources.hasFailed = true;
            resources.open = openCpu(precision, Tr::tr("%1. The CPU computes instead.").arg(error.message()));
        }
    }
    resources.history.emplace(Engine{generation.experiment.get(), resources.open.device.get(),
                                     resources.open.precision, [&] { return generation.isOver->load(); }});
    const DeviceStatus status{resources.open.device->info(), resources.open.precision, resources.open.notice,
                              resources.hasFailed};
    deliver(generation.isOver, [this, status] { Q_EMIT deviceReady(status); });
}

bool Worker::runSlice(Resources& resources, const Generation& generation, Entry& entry) {
    try {
        if (generation.isOver != resources.generation.isOver) {
            prepare(resources, generation);
        }
        if (!resources.history) {
            return true;
        }
        TaskContext context{
            {generation.experiment.get(), resources.open.device.get(), resources.open.precision,
             [&] { return entry.isCancelled->load(); }},
            &*resources.history,
            &resources.swarm,
            [&](std::function<void()> result) { deliver(entry.isCancelled, std::move(result)); }};
        return entry.task(context);
    } catch (const Cancelled&) {
        return true;
    } catch (const DeviceError& error) {
        takeOver(resources, error.message());
    } catch (const std::bad_alloc&) {
        takeOver(resources, Tr::tr("there is not enough memory"));
    }
    return true;
}

void Worker::takeOver(Resources& resources, const QString& reason) {
    if (!resources.open.device || resources.open.device->info().backend == Backend::Cpu) {
        resources.swarm.reset();
        deliver(resources.generation.isOver, [this, reason] { Q_EMIT failed(reason); });
        return;
    }
    const QString notice = Tr::tr("%1 failed: %2. The CPU has taken over.")
                               .arg(backendName(resources.open.device->info().backend), reason);
    resources.swarm.reset();
    resources.history.reset();
    resources.hasFailed = true;
    resources.open = openCpu(resources.generation.experiment->scene().precision, notice);
    deliver(resources.generation.isOver, [this] { Q_EMIT deviceLost(); });
}

// ThreadSanitizer cannot see Qt's locks, so the mutex guards both the result and the making of its event.
void Worker::deliver(const Job::Flag& isCancelled, std::function<void()> result) {
    const std::scoped_lock lock(mutex_);
    results_.emplace_back(isCancelled, std::move(result));
    Q_EMIT resultsWaiting(QPrivateSignal());
}

/// One result for each signal, so that a busy worker cannot keep the window from its other events.
void Worker::takeResult() {
    std::unique_lock lock(mutex_);
    if (results_.empty()) {
        return;
    }
    const auto [isCancelled, result] = std::move(results_.front());
    results_.pop_front();
    lock.unlock();
    if (!*isCancelled) {
        result();
    }
}

} // namespace driftlab

#include "core/devices/rhi/body_run.h"
#include <QElapsedTimer>
#include <numeric>

namespace driftlab {

namespace {

constexpr qint64 threadsInGroup = 128;
constexpr qsizetype headerBytes = 16;

/// The modes of shaders/bodies_columns.comp.
enum class ColumnTask : std::uint8_t { Load, Read, Check, Copy, SumInParts, AddParts };

qint64 stretchesOf(qint64 items, qint64 inEach) {
    return (items + inEach - 1) / inEach;
}

/// Indices are stored as reals, which hold them exactly; see shaders/bodies.glsl.
QByteArray networkBytes(const LinkOrder& order, Precision precision) {
    JobWriter bytes(precision);
    const auto addAll = [&](const std::vector<int>& indices) {
        for (const double index : indices) {
            bytes.reals({index});
        }
    };
    addAll(order.bodyStarts);
    for (const Link& link : order.atBodies) {
        bytes.reals({static_cast<double>(link.second), link.stiffness, link.restLength, link.damping});
    }
    for (const Link& link : order.byColour) {
        bytes.reals({static_cast<double>(link.first), static_cast<double>(link.second), link.stiffness,
                     link.restLength});
    }
    addAll(order.colourStarts);
    return bytes.bytes();
}

template <typename Real>
class BodyRun {
public:
    BodyRun(const TrajectoryJob& job, KernelRunner& runner, BodyWorkspace& workspace,
            const DeviceInfo& device, std::uint32_t& ticket)
        : job_(job), runner_(runner), workspace_(workspace), device_(device), ticket_(ticket),
          topology_(job.program->coupling->topology()), count_(topology_.count()),
          links_(std::ssize(topology_.graph().links)), map_(outputLayout(*job.program)) {
        Q_ASSERT(map_.size() == std::ssize(job.program->outputs));
        if (workspace.networkOf.lock() != job.program->coupling ||
            workspace.networkPrecision != job.precision) {
            workspace.networkOf.reset();
            const QByteArray bytes = networkBytes(topology_.linkOrder(), job.precision);
            workspace.network = runner.makeBuffer(bytes.size(), bytes);
            workspace.networkOf = job.program->coupling;
            workspace.networkPrecision = job.precision;
        }
    }

    TrajectoryResult run() {
        if (count_ > fewElements) {
            return runInPasses(job_.range.steps);
        }
        // One step that is too long for a dispatch is taken in passes.
        const std::optional<TrajectoryResult> result = runInGroup();
        return result ? *result : runInPasses(1);
    }

private:
    /// The fields of a job that each kernel reads in its own way.
    struct Order {
        qint64 mode = 0;
        qint64 first = 0;
        qint64 size = 0;
        qint64 place = 0;
        qint64 stride = 0;
        std::uint32_t ticket = 0;
    };

    std::optional<TrajectoryResult> runInGroup() {
        const auto& [interval, substeps, firstStep, steps, startTime] = job_.range;
        const qint64 every = job_.recordEvery;
        const qint64 untilRecord = every == 0 ? steps + 1 : every - firstStep % every;
        const auto recordsIn = [&](qint64 taken) {
            return taken < untilRecord ? 0 : 1 + (taken - untilRecord) / every;
        };
        // No more steps than this fit in the kernel's fuel.
        const qint64 most = std::min<qint64>(steps, 2048);
        JobWriter writer(job_.precision);
        writer.words({++ticket_, firstStep / substeps, firstStep % substeps, substeps, most, every,
                      untilRecord, job_.tries, count_, links_,
                      std::ssize(topology_.linkOrder().colourStarts) - 1, topology_.linkOrder().mostAtBody});
        writer.reals({startTime, interval, job_.range.h()});
        writer.parameters(job_.parameters);
        reserve(workspace_.columns, links_);
        const qsizetype numbers = count_ * map_.size();
        KernelCall call{groupRecipe(*job_.program, job_.precision),
                        writer.bytes(),
                        headerBytes + (1 + recordsIn(most)) * numbers * qsizetype{sizeof(Real)},
                        1,
                        {workspace_.columns.get(), workspace_.network.get()}};
        appendStart(call.job);
        const QByteArray bytes = runner_.submit({&call, 1}).front();
        ResultReader reader(bytes, job_.precision, ticket_);
        TrajectoryResult result{.end = stateIn(bytes, 0),
                                .steps = std::min<qint64>(reader.word(), most),
                                .diverged = reader.word() != 0};
        for (qint64 record = 1; record <= recordsIn(result.steps); ++record) {
            result.records.push_back(stateIn(bytes, record * numbers));
        }
        return reader.word() > 0 || result.diverged ? std::optional(result) : std::nullopt;
    }

    TrajectoryResult runInPasses(qint64 steps) {
        const std::shared_ptr<const PassList> list = topology_.passesOf(*job_.program);
        status_ = list->columns * count_;
        reserve(workspace_.columns, status_ + 2 + links_);
        std::vector<int> loaded(PassList::FirstSlot + map_.size());
        std::iota(loaded.begin(), loaded.end(), 0);
        const std::vector<int> state(loaded.begin() + PassList::FirstSlot, loaded.end());
        addColumnTask(ColumnTask::Load, {}, loaded);
        appendStart(calls_.back().job);

        TrajectoryResult result;
        while (result.steps < steps && !result.diverged) {
            const qint64 every = job_.recordEvery > 0 ? job_.recordEvery : Device::maxStepsPerDispatch;
            const qint64 stop =
                std::min(steps, result.steps + every - (job_.range.firstStep + result.steps) % every);
            for (qint64 step = result.steps; step < stop && !hasDiverged_;) {
                step += takeStep(*list, state, job_.range.timeOf<Real>(step)) ? 1 : 0;
            }

            const QByteArray bytes = read(state, count_);
            result.end = stateIn(bytes, 0);
            result.diverged = hasDiverged_;
            result.steps = job_.tries > 0 ? stop - (hasDiverged_ ? 1 : 0) : stepsTaken_;
            if (!hasDiverged_ && result.steps != stop) {
                throw DeviceError(Tr::tr("the GPU took %1 of %2 steps").arg(result.steps).arg(stop));
            }
            if (job_.recordEvery > 0 && !hasDiverged_ && (job_.range.firstStep + stop) % every == 0) {
                result.records.push_back(result.end);
            }
        }
        return result;
    }

    /// Returns whether that ends a step, which a try under error control need not.
    bool takeStep(const PassList& list, const std::vector<int>& state, double time) {
        // Submissions that begin with a step are alike.
        constexpr std::size_t enoughCalls = 96;
        if (calls_.size() >= enoughCalls) {
            flush();
        }
        time_ = time;
        for (std::size_t next = 0; next < list.passes.size();) {
            const Pass& pass = list.passes[next++];
            if (pass.kind != Pass::Kind::Repeat) {
                addPass(pass);
            } else if (isSet(pass.from[0])) {
                next = pass.back;
            }
        }
        addColumnTask(ColumnTask::Check, list.outputs, {});
        addColumnTask(ColumnTask::Copy, list.outputs, state, 1);
        return job_.tries == 0 || isSet(state.back());
    }

    void addPass(const Pass& pass) {
        const bool isLocal = pass.kind == Pass::Kind::Local;
        if (!isLocal && pass.term.kind == Term::Kind::Total) {
            const auto parts = static_cast<qint64>(std::min(256.0, std::ceil(std::sqrt(count_))));
            reserve(workspace_.parts, 3 * parts);
            addColumnTask(ColumnTask::SumInParts, pass.from, {}, parts);
            addColumnTask(ColumnTask::AddParts, {}, pass.to, parts, 1);
            return;
        }
        const KernelRecipe recipe = passRecipe(pass, job_.precision, device_);
        if (isLocal || pass.term.kind == Term::Kind::Links) {
            add(recipe, pass.from, pass.to, {}, stretchesOf(count_, threadsInGroup),
                topology_.runsOf(pass.term), workspace_.network.get());
        } else if (pass.term.kind == Term::Kind::Pairs) {
            addPairs(pass, recipe);
        } else {
            addProjection(pass, recipe);
        }
    }

    // The parts depend only on the count and the kind of device, so the bits do not depend on how the groups
    // are spread over submissions.
    void addPairs(const Pass& pass, const KernelRecipe& recipe) {
        constexpr qint64 wantedGroups = 4096;
        const qint64 inBlock = threadsInGroup * recipe.constants.at("EACH");
        const qint64 blocks = stretchesOf(count_, inBlock);
        // Long groups leave a GPU idle while the last ones end. Mesa's software device has no room for more
        // parts, and ends a kernel's loops after 65,535 turns.
        const qint64 most = device_.isHardwareGpu ? 4096 : 16'384;
        const qint64 partners = std::clamp<qint64>(
            stretchesOf(count_ * blocks / wantedGroups, threadsInGroup) * threadsInGroup, 256, most);
        const qint64 parts = stretchesOf(count_, partners);
        reserve(workspace_.parts, parts * pass.term.results * count_);
        for (qint64 first = 0; first < blocks * parts;) {
            const auto affordable =
                static_cast<qint64>(workspace_.allowance / operationsOf(recipe, inBlock * partners));
            const qint64 groups = std::clamp<qint64>(affordable, 1, blocks * parts - first);
            add(recipe, pass.from, {}, {.first = first, .size = partners}, groups,
                groups * inBlock * partners, workspace_.parts.get());
            first += groups;
        }
        addColumnTask(ColumnTask::AddParts, {}, pass.to, parts, count_);
    }

    void addProjection(const Pass& pass, const KernelRecipe& recipe) {
        addColumnTask(ColumnTask::Copy, {pass.from.begin(), pass.from.begin() + pass.term.results}, pass.to);
        std::vector<int> arguments = pass.from;
        std::ranges::copy(pass.to, arguments.begin());
        const std::vector<int>& starts = topology_.linkOrder().colourStarts;
        for (int sweep = 0; sweep < pass.term.sweeps; ++sweep) {
            for (std::size_t colour = 0; colour + 1 < starts.size(); ++colour) {
                const qint64 size = starts[colour + 1] - starts[colour];
                add(recipe, arguments, {}, {sweep, starts[colour], size, status_ + 2},
                    stretchesOf(size, threadsInGroup), size, workspace_.network.get());
            }
        }
    }

    [[nodiscard]] KernelRecipe columnRecipe(ColumnTask task) const {
        return {.name = "bodies_columns",
                .precision = job_.precision,
                .leastSlots = Term::Own,
                .constants = {{"MODE", static_cast<int>(task)}}};
    }

    void addColumnTask(ColumnTask task, const std::vector<int>& from, const std::vector<int>& to,
                       qint64 first = 0, qint64 stride = 0) {
        add(columnRecipe(task), from, to,
            {0, first, std::max(std::ssize(from), std::ssize(to)), status_, stride},
            stretchesOf(count_ * (task == ColumnTask::AddParts ? std::ssize(to) : 1), threadsInGroup), count_,
            workspace_.parts.get());
    }

    /// Many GPUs are far slower in float64.
    static double operationsOf(const KernelRecipe& recipe, qint64 runs) {
        return static_cast<double>(runs * stepCost(recipe.step)) * (sizeof(Real) == sizeof(float) ? 1 : 8);
    }

    void add(const KernelRecipe& recipe, const std::vector<int>& from, const std::vector<int>& to,
             const Order& order, qint64 groups, qint64 runs, QRhiBuffer* extra) {
        constexpr std::size_t mostCalls = 128;
        const double operations = operationsOf(recipe, runs);
        if (calls_.size() >= mostCalls || operations_ + operations > workspace_.allowance) {
            flush();
        }
        operations_ += operations;
        calls_.push_back(callOf(recipe, from, to, order, groups, extra));
    }

    KernelCall callOf(const KernelRecipe& recipe, const std::vector<int>& from, const std::vector<int>& to,
                      const Order& order, qint64 groups, QRhiBuffer* extra) {
        constexpr std::size_t mostFrom = 64;
        std::array<std::uint32_t, 3 * mostFrom> columns{};
        Q_ASSERT(from.size() <= mostFrom && to.size() <= 2 * mostFrom);
        std::ranges::copy(from, columns.begin());
        std::ranges::copy(to, columns.begin() + mostFrom);
        JobWriter words(job_.precision);
        words.words(
            {order.ticket, count_, links_, order.mode, order.first, order.size, order.place, order.stride});
        JobWriter reals(job_.precision);
        // Without the time, a pass's job is the same in every step, and need not be uploaded again.
        reals.reals({recipe.step.reads(input::t) ? time_ : 0, job_.range.h()});
        reals.parameters(job_.parameters);
        return {recipe,
                words.bytes() + QByteArray(reinterpret_cast<const char*>(columns.data()), sizeof columns) +
                    reals.bytes(),
                0,
                groups,
                {workspace_.columns.get(), extra}};
    }

    void flush() {
        if (!calls_.empty()) {
            read({}, 0);
        }
    }

    bool isSet(int column) {
        const QByteArray bytes = read({column}, 1);
        ResultReader reader(bytes, job_.precision, ticket_);
        reader.words(3);
        return reader.real() != 0 && !hasDiverged_;
    }

    /// Submits what is pending, and returns some columns of the first bodies.
    QByteArray read(const std::vector<int>& columns, qint64 bodies) {
        constexpr double wantedSeconds = 0.05;
        calls_.push_back(callOf(columnRecipe(ColumnTask::Read), columns, {},
                                {0, bodies, std::ssize(columns), status_, 0, ++ticket_},
                                std::max<qint64>(1, stretchesOf(bodies, threadsInGroup)), nullptr));
        // The calls share the first one's result, so only one of the runner's slots ever holds a large one.
        calls_.front().resultBytes = headerBytes + std::ssize(columns) * bodies * qsizetype{sizeof(Real)};
        const int baked = runner_.kernelsBaked();
        QElapsedTimer timer;
        timer.start();
        const QByteArray bytes = runner_.submit(std::exchange(calls_, {})).front();
        const double affordable =
            std::exchange(operations_, 0) * wantedSeconds * 1e9 / static_cast<double>(timer.nsecsElapsed());
        // A small submission says little, since most of its time is not spent on operations.
        if (baked == runner_.kernelsBaked() && (affordable > workspace_.allowance || timer.hasExpired(100))) {
            workspace_.allowance = std::clamp(affordable, 1e7, 4 * workspace_.allowance);
        }
        ResultReader reader(bytes, job_.precision, ticket_);
        stepsTaken_ = reader.word();
        hasDiverged_ = reader.word() != 0;
        if (job_.poll) {
            job_.poll();
        }
        return bytes;
    }

    void reserve(std::unique_ptr<QRhiBuffer>& buffer, qint64 numbers) {
        const qint64 bytes = (numbers + 2) * qint64{sizeof(Real)};
        // Every GPU allows a buffer of 128 MiB, and Mesa's software device no more.
        if (bytes > (device_.isHardwareGpu ? std::min<qint64>(device_.memory, 1 << 30) : 128 << 20)) {
            throw DeviceError(Tr::tr("the GPU is out of memory"));
        }
        if (!buffer || std::cmp_less(buffer->size(), bytes)) {
            flush();
            buffer = runner_.makeBuffer(bytes);
        }
    }

    void appendStart(QByteArray& bytes) const {
        const qsizetype header = bytes.size();
        bytes.resize(header + (PassList::FirstSlot + map_.size()) * count_ * qsizetype{sizeof(Real)});
        Real* numbers = reinterpret_cast<Real*>(bytes.data() + header);
        for (qint64 body = 0; body < count_; ++body) {
            numbers[PassList::Mass * count_ + body] = static_cast<Real>(topology_.graph().masses[body]);
            numbers[PassList::IsFree * count_ + body] = topology_.graph().isPinned[body] ? 0 : 1;
        }
        for (int slot = 0; slot < map_.size(); ++slot) {
            map_.readColumn(job_.start, slot, &numbers[(PassList::FirstSlot + slot) * count_]);
        }
    }

    [[nodiscard]] StateVector stateIn(const QByteArray& result, qsizetype first) const {
        const Real* numbers = reinterpret_cast<const Real*>(result.constData() + headerBytes) + first;
        StateVector state(map_.wholeSize());
        for (int slot = 0; slot < map_.size(); ++slot) {
            map_.writeColumn(numbers + slot * count_, slot, state);
        }
        return state;
    }

    const TrajectoryJob& job_;
    KernelRunner& runner_;
    BodyWorkspace& workspace_;
    const DeviceInfo& device_;
    std::uint32_t& ticket_;
    const Topology& topology_;
    qint64 count_;
    qint64 links_;
    Layout map_;

    qint64 status_ = 0; ///< Its place, after the columns.
    double time_ = 0;
    std::vector<KernelCall> calls_; ///< Those that are pending,
    double operations_ = 0;         ///< and their work.
    qint64 stepsTaken_ = 0;         ///< This and the next are as last read.
    bool hasDiverged_ = false;
};

} // namespace

TrajectoryResult runBodies(const TrajectoryJob& job, KernelRunner& runner, BodyWorkspace& workspace,
                           const DeviceInfo& device, std::uint32_t& ticket) {
    return job.precision == Precision::Float32
               ? BodyRun<float>(job, runner, workspace, device, ticket).run()
               : BodyRun<double>(job, runner, workspace, device, ticket).run();
}

} // namespace driftlab

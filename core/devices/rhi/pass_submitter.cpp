#include "core/devices/rhi/pass_submitter.h"

#include "core/base/words.h"
#include "core/devices/rhi/kernel_data.h"
#include <QElapsedTimer>
#include <numeric>

namespace driftlab {

namespace {

constexpr qint64 threadsInGroup = 128;

/// The modes of shaders/bodies_columns.comp.
enum class ColumnTask : std::uint8_t { Load, Read, Check, Copy, SumInParts, AddParts, ReadSums };

qint64 stretchesOf(qint64 items, qint64 inEach) {
    return (items + inEach - 1) / inEach;
}

/// Queues the dispatches for one state. Its buffer has the columns of the masses, the pins and the slots; two
/// whose first numbers say whether a step has diverged and how many were taken; the temporaries of whichever
/// program runs; and a multiplier for each link.
class PassSubmitter {
public:
    PassSubmitter(CoupledState& state, CouplingWorkspace& workspace)
        : state_(state), workspace_(workspace), layout_(state.shape().layout),
          precision_(state.shape().precision), topology_(state.coupling->topology()),
          network_(workspace.networkOf(state)), count_(topology_.count()),
          links_(std::ssize(topology_.graph().links)), slots_(layout_.size()),
          status_((PassList::FirstSlot + layout_.size()) * count_) {
        std::iota(slots_.begin(), slots_.end(), int{PassList::FirstSlot});
    }

    void fetchValues() {
        if (!state_.hasValues) {
            addRead(slots_, 0, count_);
            state_.values = state_.stateIn(flush().constData() + resultHeaderBytes);
            state_.hasValues = true;
        }
    }

    StepResult advance(const StepJob& job) {
        job_ = &job;
        parameters_ = job.parameters;
        h_ = job.range.h();
        const std::shared_ptr<const PassList> steps = topology_.passesOf(job.step->advance);
        const std::shared_ptr<const PassList> start =
            job.isStart ? topology_.passesOf(job.step->start) : steps;
        const std::shared_ptr<const PassList> summed =
            job.sampling.summed != nullptr ? topology_.passesOf(*job.sampling.summed) : steps;
        load({steps.get(), start.get(), summed.get()});
        if (job.isStart) {
            addPasses(*start, 0);
            addColumnTask(ColumnTask::Copy, start->outputs, slots_);
        }

        qint64 step = 0;
        qint64 nextRecord = job.sampling.untilRecord(job.range);
        while (step < job.range.steps && !hasDiverged_) {
            if (!takeStep(*steps, step)) {
                continue;
            }
            if (++step == nextRecord) {
                addRecord(*summed, step);
                nextRecord += job.sampling.every;
            }
        }
        flush();
        // Under a tolerance the device counts tries, and a step that diverges is seen at once.
        result_.steps = job.tries > 0 ? step : stepsTaken_;
        result_.diverged = hasDiverged_;
        if (!hasDiverged_ && result_.steps != job.range.steps) {
            throw DeviceError(Tr::tr("the GPU took %1 of %2 steps").arg(result_.steps).arg(job.range.steps));
        }
        result_.records.resize(job.sampling.recordsIn(job.range, result_.steps));
        if (!job.sampling.element && !result_.records.empty() &&
            nextRecord - job.sampling.every == result_.steps) {
            state_.values = result_.records.back().state;
            state_.hasValues = true;
        }
        return std::move(result_);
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

    /// The first column after the status.
    [[nodiscard]] int firstFree() const { return PassList::FirstSlot + layout_.size() + 2; }

    /// Makes room for these programs, uploads the state unless it is there, and clears the status.
    void load(std::initializer_list<const PassList*> lists) {
        int temporaries = 0;
        for (const PassList* list : lists) {
            temporaries = std::max(temporaries, list->columns - list->firstTemporary);
        }
        multipliers_ = (firstFree() + temporaries) * count_;
        if (!CouplingWorkspace::holds(state_.columns, multipliers_ + links_, precision_)) {
            fetchValues();
            state_.hasColumns = false;
            state_.columns = workspace_.makeBuffer(multipliers_ + links_, precision_);
        }
        std::vector<int> loaded(state_.hasColumns ? 0 : PassList::FirstSlot + layout_.size());
        std::iota(loaded.begin(), loaded.end(), 0);
        addColumnTask(ColumnTask::Load, {}, loaded);
        if (!std::exchange(state_.hasColumns, true)) {
            calls_.back().job += state_.columnBytes();
        }
        state_.hasValues = false;
        hasDiverged_ = false;
    }

    /// Returns whether that ends a step, which a try under a tolerance need not.
    bool takeStep(const PassList& list, qint64 step) {
        // Submissions that begin with a step are alike, so their jobs need not be uploaded again.
        constexpr std::size_t enoughCalls = 96;
        constexpr qint64 enoughNumbers = 1 << 21;
        if (calls_.size() >= enoughCalls || resultNumbers_ >= enoughNumbers) {
            flush();
        }
        addPasses(list, precision_ == Precision::Float32 ? job_->range.timeOf<float>(step)
                                                         : job_->range.timeOf<double>(step));
        addColumnTask(ColumnTask::Check, list.outputs, {});
        addColumnTask(ColumnTask::Copy, list.outputs, slots_, 1);
        return job_->tries == 0 || isSet(PassList::FirstSlot + layout_.slotOf(field::done));
    }

    void addPasses(const PassList& list, double time) {
        time_ = time;
        firstTemporary_ = list.firstTemporary;
        for (std::size_t next = 0; next < list.passes.size();) {
            const Pass& pass = list.passes[next++];
            if (pass.kind != Pass::Kind::Repeat) {
                addPass(pass);
            } else if (isSet(pass.from[0])) {
                next = pass.back;
            }
        }
    }

    void addPass(const Pass& pass) {
        const bool isLocal = pass.kind == Pass::Kind::Local;
        if (!isLocal && pass.term.kind == Term::Kind::Total) {
            const auto parts = static_cast<qint64>(std::min(256.0, std::ceil(std::sqrt(count_))));
            reserveParts(3 * parts);
            addColumnTask(ColumnTask::SumInParts, pass.from, {}, parts);
            addColumnTask(ColumnTask::AddParts, {}, pass.to, parts, 1);
            return;
        }
        const KernelRecipe recipe = passRecipe(pass, precision_, workspace_.device);
        if (isLocal || pass.term.kind == Term::Kind::Links) {
            add(recipe, pass.from, pass.to, {}, stretchesOf(count_, threadsInGroup),
                topology_.runsOf(pass.term), network_);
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
        const qint64 most = workspace_.device.isHardwareGpu ? 4096 : 16'384;
        const qint64 partners = std::clamp<qint64>(
            stretchesOf(count_ * blocks / wantedGroups, threadsInGroup) * threadsInGroup, 256, most);
        const qint64 parts = stretchesOf(count_, partners);
        reserveParts(parts * pass.term.results * count_);
        for (qint64 first = 0; first < blocks * parts;) {
            const auto affordable =
                static_cast<qint64>(workspace_.pacer.budget() / operationsOf(recipe, inBlock * partners));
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
                add(recipe, arguments, {}, {sweep, starts[colour], size, multipliers_},
                    stretchesOf(size, threadsInGroup), size, network_);
            }
        }
    }

    [[nodiscard]] KernelRecipe columnRecipe(ColumnTask task) const {
        return {.name = "bodies_columns",
                .precision = precision_,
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
    [[nodiscard]] double operationsOf(const KernelRecipe& recipe, qint64 runs) const {
        return static_cast<double>(runs * stepCost(recipe.step)) * (precision_ == Precision::Float32 ? 1 : 8);
    }

    void add(const KernelRecipe& recipe, const std::vector<int>& from, const std::vector<int>& to,
             const Order& order, qint64 groups, qint64 runs, QRhiBuffer* extra) {
        constexpr std::size_t mostCalls = 128;
        const double operations = operationsOf(recipe, runs);
        if (calls_.size() >= mostCalls || operations_ + operations > workspace_.pacer.budget()) {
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
        const auto placeOf = [this](int column) {
            return column < firstTemporary_ ? column : column - firstTemporary_ + firstFree();
        };
        std::ranges::transform(from, columns.begin(), placeOf);
        std::ranges::transform(to, columns.begin() + mostFrom, placeOf);
        JobWriter words(precision_);
        words.words(
            {order.ticket, count_, links_, order.mode, order.first, order.size, order.place, order.stride});
        JobWriter reals(precision_);
        // Without the time, a pass's job is the same in every step, and need not be uploaded again.
        reals.reals({recipe.step.reads(input::t) ? time_ : 0, h_});
        reals.parameters(parameters_);
        return {recipe,
                words.bytes() + QByteArray(reinterpret_cast<const char*>(columns.data()), sizeof columns) +
                    reals.bytes(),
                0,
                groups,
                {state_.columns.get(), extra}};
    }

    /// Adds some columns of some elements to the next result.
    void addRead(const std::vector<int>& columns, qint64 firstElement, qint64 elements,
                 std::uint32_t ticket = 0) {
        calls_.push_back(
            callOf(columnRecipe(ColumnTask::Read), columns, {},
                   {firstElement, elements, std::ssize(columns), status_, resultNumbers_, ticket},
                   std::max<qint64>(1, stretchesOf(elements, threadsInGroup)), nullptr));
        resultNumbers_ += std::ssize(columns) * elements;
    }

    [[nodiscard]] qint64 partsOfSum() const {
        return std::min<qint64>(stretchesOf(count_, 4 * threadsInGroup), 64);
    }

    /// A record's numbers are read in one submission.
    void addRecord(const PassList& summed, qint64 step) {
        const auto& [every, element, program] = job_->sampling;
        if (program != nullptr) {
            addPasses(summed, job_->range.timeOf<double>(step));
        }
        recordPlaces_.push_back(resultNumbers_);
        if (program != nullptr) {
            const qint64 groups = std::ssize(summed.outputs) * partsOfSum();
            calls_.push_back(callOf(columnRecipe(ColumnTask::ReadSums), summed.outputs, {},
                                    {.first = partsOfSum(), .stride = resultNumbers_}, groups, nullptr));
            resultNumbers_ += groups;
        }
        firstTemporary_ = firstFree();
        if (element) {
            addRead({slots_.begin(), slots_.begin() + layout_.motionSize()}, *element, 1);
        } else {
            addRead(slots_, 0, count_);
        }
    }

    [[nodiscard]] Record recordIn(const QByteArray& bytes, qint64 place) const {
        const auto& [every, element, program] = job_->sampling;
        ResultReader reader(bytes, precision_, workspace_.ticket);
        reader.words(3 + place * bytesPerReal(precision_) / 4);
        Record record{{}, QList<double>(program != nullptr ? std::ssize(program->outputs) : 0)};
        for (double& sum : record.sums) {
            const StateVector parts = reader.state(partsOfSum());
            sum = std::accumulate(parts.begin(), parts.end(), 0.0);
        }
        record.state = element ? reader.state(layout_.motionSize())
                               : state_.stateIn(reinterpret_cast<const char*>(reader.words(0).data()));
        return record;
    }

    bool isSet(int column) {
        const qint64 place = resultNumbers_;
        addRead({column}, 0, 1);
        const QByteArray bytes = flush();
        ResultReader reader(bytes, precision_, workspace_.ticket);
        reader.words(3 + place * bytesPerReal(precision_) / 4);
        return reader.real() != 0 && !hasDiverged_;
    }

    /// Submits what is pending, takes its records, and returns its result.
    QByteArray flush() {
        addRead({}, 0, 0, ++workspace_.ticket);
        // The calls share the first one's result, so only one of the runner's slots ever holds a large one.
        calls_.front().resultBytes =
            resultHeaderBytes + std::exchange(resultNumbers_, 0) * bytesPerReal(precision_);
        const int baked = workspace_.runner.kernelsBaked();
        QElapsedTimer timer;
        timer.start();
        const QByteArray bytes = workspace_.runner.submit(std::exchange(calls_, {})).front();
        if (const double operations = std::exchange(operations_, 0);
            baked == workspace_.runner.kernelsBaked()) {
            workspace_.pacer.learn(operations, timer.nsecsElapsed());
        }
        ResultReader reader(bytes, precision_, workspace_.ticket);
        stepsTaken_ = reader.word();
        hasDiverged_ = reader.word() != 0;
        for (const qint64 place : std::exchange(recordPlaces_, {})) {
            result_.records.push_back(recordIn(bytes, place));
        }
        if (job_ != nullptr && job_->poll) {
            job_->poll();
        }
        return bytes;
    }

    void reserveParts(qint64 numbers) {
        if (!CouplingWorkspace::holds(workspace_.parts, numbers, precision_)) {
            // Calls that are pending may use the old buffer.
            flush();
            workspace_.parts = workspace_.makeBuffer(numbers, precision_);
        }
    }

    CoupledState& state_;
    CouplingWorkspace& workspace_;
    const Layout& layout_;
    Precision precision_;
    const Topology& topology_;
    QRhiBuffer* network_;
    qint64 count_;
    qint64 links_;
    std::vector<int> slots_; ///< Their columns.
    qint64 status_;          ///< Its place in the buffer,
    qint64 multipliers_ = 0; ///< and theirs.

    const StepJob* job_ = nullptr;
    std::span<const double> parameters_;
    double h_ = 0;
    double time_ = 0;
    int firstTemporary_ = firstFree(); ///< Of the program whose passes are being added.

    std::vector<KernelCall> calls_;    ///< Those that are pending,
    double operations_ = 0;            ///< their work,
    qint64 resultNumbers_ = 0;         ///< what they read,
    std::vector<qint64> recordPlaces_; ///< and where each record starts in that.
    qint64 stepsTaken_ = 0;            ///< As last read.
    bool hasDiverged_ = false;
    StepResult result_;
};

} // namespace

StepResult advanceInPasses(const StepJob& job, CouplingWorkspace& workspace) {
    return PassSubmitter(static_cast<CoupledState&>(*job.state), workspace).advance(job);
}

void fetchValues(CoupledState& state, CouplingWorkspace& workspace) {
    if (!state.hasValues) {
        PassSubmitter(state, workspace).fetchValues();
    }
}

} // namespace driftlab

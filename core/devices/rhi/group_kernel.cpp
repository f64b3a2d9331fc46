#include "core/devices/rhi/group_kernel.h"

#include "core/devices/rhi/kernel_data.h"

namespace driftlab {

namespace {

/// No more steps than this fit in the kernel's fuel.
constexpr qint64 mostSteps = 2048;

CoupledState& stateOf(const StepJob& job) {
    return static_cast<CoupledState&>(*job.state);
}

qsizetype stateBytes(const BufferShape& shape) {
    return qsizetype{shape.layout.elements()} * shape.layout.size() * bytesPerReal(shape.precision);
}

KernelCall groupCall(const StepJob& job, CouplingWorkspace& workspace) {
    CoupledState& state = stateOf(job);
    const Precision precision = state.shape().precision;
    const Topology& topology = state.coupling->topology();
    const qint64 links = std::ssize(topology.graph().links);
    const StepRange range = StepRange(job.range).take(mostSteps);
    JobWriter writer(precision);
    writer.words({workspace.ticket, range.firstStep / range.substeps, range.firstStep % range.substeps,
                  range.substeps, range.steps, std::min(job.sampling.every, range.steps + 1),
                  job.sampling.untilRecord(range), job.tries, topology.count(), links,
                  std::ssize(topology.linkOrder().colourStarts) - 1, topology.linkOrder().mostAtBody});
    writer.reals({range.startTime, range.interval, range.h()});
    writer.parameters(job.parameters);
    // The kernel keeps the links' multipliers there.
    state.hasColumns = false;
    if (!CouplingWorkspace::holds(state.columns, links, precision)) {
        state.columns = workspace.makeBuffer(links, precision);
    }
    return {groupRecipe(*job.step, precision),
            writer.bytes() + state.columnBytes(),
            resultHeaderBytes + (1 + job.sampling.recordsIn(range, range.steps)) * stateBytes(state.shape()),
            1,
            {state.columns.get(), workspace.networkOf(state)}};
}

std::optional<StepResult> readGroup(const StepJob& job, const QByteArray& bytes, std::uint32_t ticket) {
    CoupledState& state = stateOf(job);
    ResultReader reader(bytes, state.shape().precision, ticket);
    StepResult result{.steps = std::min<qint64>({reader.word(), mostSteps, job.range.steps}),
                      .diverged = reader.word() != 0};
    if (reader.word() == 0 && !result.diverged) {
        return std::nullopt;
    }
    const char* columns = bytes.constData() + resultHeaderBytes;
    state.values = state.stateIn(columns);
    for (qint64 step = job.sampling.untilRecord(job.range); step <= result.steps;
         step += job.sampling.every) {
        columns += stateBytes(state.shape());
        result.records.push_back(recordOf(job, state.stateIn(columns), job.range.timeOf<double>(step)));
    }
    return result;
}

} // namespace

std::vector<std::optional<StepResult>> advanceInGroups(std::span<const StepJob> jobs,
                                                       CouplingWorkspace& workspace) {
    ++workspace.ticket;
    std::vector<KernelCall> calls;
    for (const StepJob& job : jobs) {
        Q_ASSERT(!job.isStart && stateOf(job).coupling == stateOf(jobs.front()).coupling &&
                 job.state->shape().precision == jobs.front().state->shape().precision);
        calls.push_back(groupCall(job, workspace));
    }
    const std::vector<QByteArray> written = workspace.runner.submit(calls);
    std::vector<std::optional<StepResult>> results;
    results.reserve(jobs.size());
    for (std::size_t i = 0; i < jobs.size(); ++i) {
        results.push_back(readGroup(jobs[i], written[i], workspace.ticket));
    }
    return results;
}

} // namespace driftlab

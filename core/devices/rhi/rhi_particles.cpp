// The part of RhiDevice that works on swarms.

#include "core/devices/rhi/kernel_data.h"
#include "core/devices/rhi/rhi_device.h"

namespace driftlab {
namespace {

constexpr qint64 groupSize = 128;
constexpr qint64 surveyedByGroup = groupSize * 32; ///< As in shaders/survey.comp.
constexpr qint64 movedByThread = 16;               ///< In a copy or a clear.

class RhiParticles : public StateBuffer {
public:
    RhiParticles(const BufferShape& shape, std::unique_ptr<QRhiBuffer> memory)
        : StateBuffer(shape), buffer(std::move(memory)) {}

    std::unique_ptr<QRhiBuffer> buffer;
};

QRhiBuffer* bufferOf(const StateBuffer* buffer) {
    return static_cast<const RhiParticles*>(buffer)->buffer.get();
}

qint64 groupsFor(qint64 items, qint64 inEach) {
    return (items + inEach - 1) / inEach;
}

/// A copy or a clear of so many items.
KernelCall moveCall(const QString& name, qint64 items, qsizetype resultBytes, const DeviceInfo& device,
                    std::uint32_t ticket) {
    JobWriter job(Precision::Float32);
    job.words({ticket, items, movedByThread, 0});
    return {{.name = name, .isForHardware = device.isHardwareGpu},
            job.bytes(),
            resultBytes,
            groupsFor(items, groupSize * movedByThread)};
}

qint64 talliesIn(const SurveyJob& job) {
    qint64 tallies = 0;
    for (const StateBuffer* buffer : job.particles) {
        tallies += groupsFor(buffer->shape().count, surveyedByGroup);
    }
    return tallies;
}

void addSurveyCalls(std::vector<KernelCall>& calls, const SurveyJob& job, const DeviceInfo& device,
                    std::uint32_t ticket) {
    const Precision precision = job.particles.front()->shape().precision;
    const Projection& projection = job.projection;
    const QSize size = projection.size.isEmpty() ? QSize(0, 0) : projection.size;
    const qint64 firstBin = 1 + talliesIn(job) * (4 + 5 * bytesPerReal(precision) / 4);
    const qint64 quads = groupsFor(firstBin + projection.pixels(), 4);
    calls.push_back(moveCall("clear", quads, 16 * quads, device, ticket));

    qint64 firstTally = 0;
    for (std::size_t i = 0; i < job.particles.size(); ++i) {
        const BufferShape& shape = job.particles[i]->shape();
        JobWriter writer(precision);
        writer.words({shape.count, firstTally, firstBin, size.width(), size.height(), ticket});
        writer.reals({job.time, job.startAmplitudes.least, job.startAmplitudes.most});
        for (const int row : {0, 1, 3}) {
            const glm::dmat4& matrix = projection.matrix;
            writer.reals({matrix[0][row], matrix[1][row], matrix[2][row], matrix[3][row]});
        }
        writer.parameters(job.parameters);
        calls.push_back({particleRecipe("survey", *job.formulas, {}, shape, device),
                         writer.bytes(),
                         0,
                         groupsFor(shape.count, surveyedByGroup),
                         {bufferOf(job.particles[i]), bufferOf(job.births[i])}});
        firstTally += calls.back().groups;
    }
}

} // namespace

std::unique_ptr<StateBuffer> RhiDevice::makeCopies(const BufferShape& shape, const QByteArray& contents) {
    return std::make_unique<RhiParticles>(shape, runner_.makeBuffer(shape.bytes(), contents));
}

QByteArray RhiDevice::read(const StateBuffer& buffer) {
    return runner_.read(*bufferOf(&buffer), buffer.shape().bytes());
}

void RhiDevice::copy(const StateBuffer& from, StateBuffer& to) {
    KernelCall call = moveCall("copy", from.shape().bytes() / 4, 4, info_, ++ticket_);
    call.buffers = {bufferOf(&to), bufferOf(&from)};
    const ResultReader checked(runner_.submit({&call, 1}).front(), Precision::Float32, ticket_);
    runner_.expectEnding(
        *bufferOf(&to),
        runner_.read(*bufferOf(&from), std::min<qsizetype>(from.shape().bytes(), KernelRunner::endingBytes)));
}

std::vector<StepResult> RhiDevice::advanceCopies(std::span<const StepJob> jobs) {
    ++ticket_;
    std::vector<KernelCall> calls;
    for (const StepJob& job : jobs) {
        const BufferShape& shape = job.state->shape();
        Q_ASSERT(job.range.steps <= maxStepsPerDispatch);
        const auto& [interval, substeps, firstStep, steps, startTime] = job.range;
        // A software device is slow to start a thread, so each takes several particles, within Mesa's limit
        // on loops.
        const qint64 each =
            info_.isHardwareGpu
                ? 1
                : std::clamp<qint64>(
                      stepsPerDispatch(job.step->advance) / std::max<qint64>({steps, job.tries, 1}), 1, 32);
        const qint64 groups = groupsFor(shape.count, groupSize * each);
        JobWriter writer(shape.precision);
        writer.words({ticket_, shape.count, firstStep / substeps, firstStep % substeps, substeps, steps,
                      job.seed, each, job.isStart ? 1 : 0, job.tries});
        writer.reals({startTime, interval, job.range.h(), job.lifetime, StepJob::longestRest});
        writer.parameters(job.parameters);
        calls.push_back({particleRecipe("swarm", job.step->advance, job.step->start, shape, info_),
                         writer.bytes(),
                         12,
                         groups,
                         {bufferOf(job.state), job.births != nullptr ? bufferOf(job.births) : nullptr},
                         steadyValues(job.step->advance, job.parameters, job.range.h())});
    }
    const std::vector<QByteArray> written = runner_.submit(calls);
    std::vector<StepResult> results;
    for (std::size_t i = 0; i < jobs.size(); ++i) {
        ResultReader reader(written[i], Precision::Float32, ticket_);
        const qint64 done = reader.word();
        if (done != jobs[i].range.steps) {
            throw DeviceError(Tr::tr("the GPU took %1 of %2 steps").arg(done).arg(jobs[i].range.steps));
        }
        const bool isBehind = jobs[i].tries > 0 && reader.word() == ticket_;
        results.push_back({isBehind ? 0 : done});
    }
    return results;
}

std::vector<Survey> RhiDevice::survey(std::span<const SurveyJob> jobs) {
    ++ticket_;
    std::vector<KernelCall> calls;
    for (const SurveyJob& job : jobs) {
        addSurveyCalls(calls, job, info_, ticket_);
    }
    std::vector<QByteArray> results = runner_.submit(calls);
    std::erase_if(results, [](const QByteArray& result) { return result.isEmpty(); });

    std::vector<Survey> surveys(jobs.size());
    for (std::size_t i = 0; i < jobs.size(); ++i) {
        ResultReader reader(results[i], jobs[i].particles.front()->shape().precision, ticket_);
        for (qint64 left = talliesIn(jobs[i]); left > 0; --left) {
            reader.expectTicket();
            surveys[i].tally.join({reader.word(),
                                   reader.word(),
                                   reader.word(),
                                   reader.real(),
                                   reader.real(),
                                   std::sqrt(reader.real()),
                                   {reader.real(), reader.real()}});
        }
        surveys[i].memory = results[i];
        surveys[i].bins = reader.words(jobs[i].projection.pixels());
    }
    return surveys;
}

} // namespace driftlab

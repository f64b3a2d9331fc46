#include "core/compute/rhi/kernel_runner.h"

#include "core/base/words.h"
#include "core/compute/kernel_source.h"
#include "core/compute/rhi/autorelease_pool.h"

#if QT_CONFIG(opengl)
#include <QOpenGLContext>
#include <QOpenGLExtraFunctions>
#endif

#include <bit>

namespace driftlab {
namespace {

constexpr std::size_t kernelsKept = 48;

/// The size is an int or a quint32, by Qt's version.
using BufferSize = decltype(std::declval<QRhiBuffer>().size());

QShaderBaker::GeneratedShader bakeTarget(QRhi::Implementation backend) {
    switch (backend) {
    case QRhi::OpenGLES2: return {QShader::GlslShader, QShaderVersion(430)};
    case QRhi::D3D11: return {QShader::HlslShader, QShaderVersion(50)};
    case QRhi::Metal: return {QShader::MslShader, QShaderVersion(12)};
    default: return {QShader::SpirvShader, QShaderVersion(100)};
    }
}

/// Returns whether the buffer had to be replaced.
bool reserve(QRhi& rhi, std::unique_ptr<QRhiBuffer>& buffer, qsizetype bytes) {
    if (buffer && static_cast<qsizetype>(buffer->size()) >= bytes) {
        return false;
    }
    const auto size = static_cast<BufferSize>(std::bit_ceil(static_cast<std::size_t>(bytes)));
    buffer.reset(rhi.newBuffer(QRhiBuffer::Static, QRhiBuffer::StorageBuffer, size));
    if (!buffer->create()) {
        buffer.reset();
        throw DeviceError(Tr::tr("the GPU is out of memory"));
    }
    return true;
}

} // namespace

std::vector<QByteArray> KernelRunner::submit(std::span<const KernelCall> calls) {
    const AutoreleasePool pool;
    std::vector<QRhiComputePipeline*> pipelines;
    for (std::size_t i = 0; i < calls.size(); ++i) {
        prepareSlot(i, calls[i]);
        pipelines.push_back(pipelineFor(calls[i]));
    }

    QRhiCommandBuffer* commands = nullptr;
    if (rhi_->beginOffscreenFrame(&commands) != QRhi::FrameOpSuccess) {
        throw DeviceError(Tr::tr("the GPU was lost"));
    }
    QRhiResourceUpdateBatch* uploads = rhi_->nextResourceUpdateBatch();
    QRhiResourceUpdateBatch* readbacks = rhi_->nextResourceUpdateBatch();
    for (std::size_t i = 0; i < calls.size(); ++i) {
        Slot& slot = *slots_[i];
        uploads->uploadStaticBuffer(slot.job.get(), 0, static_cast<BufferSize>(calls[i].job.size()),
                                    calls[i].job.constData());
        readbacks->readBackBuffer(slot.result.get(), 0, static_cast<BufferSize>(calls[i].resultBytes),
                                  &slot.readback);
    }
    const bool isOpenGL = rhi_->backend() == QRhi::OpenGLES2;
    commands->beginComputePass(uploads, isOpenGL ? QRhiCommandBuffer::ExternalContent
                                                 : QRhiCommandBuffer::BeginPassFlags());
    for (std::size_t i = 0; i < calls.size(); ++i) {
        commands->setComputePipeline(pipelines[i]);
        commands->setShaderResources(slots_[i]->bindings.get());
        commands->dispatch(calls[i].groups, 1, 1);
    }
    if (isOpenGL) {
        makeWritesReadable(*commands);
    }
    commands->endComputePass(readbacks);
    const bool finished = rhi_->endOffscreenFrame() == QRhi::FrameOpSuccess && !rhi_->isDeviceLost();

    std::vector<QByteArray> results;
    for (std::size_t i = 0; i < calls.size(); ++i) {
        results.push_back(std::exchange(slots_[i]->readback.data, {}));
        if (!finished || results.back().size() != calls[i].resultBytes) {
            throw DeviceError(Tr::tr("the GPU was lost"));
        }
    }
    while (kernels_.size() > kernelsKept) {
        kernels_.pop_back();
    }
    return results;
}

/// QRhi's OpenGL readback issues no memory barrier of its own.
void KernelRunner::makeWritesReadable([[maybe_unused]] QRhiCommandBuffer& commands) const {
#if QT_CONFIG(opengl)
    constexpr GLbitfield bufferUpdateBarrier = 0x200;
    commands.beginExternal();
    static_cast<const QRhiGles2NativeHandles*>(rhi_->nativeHandles())
        ->context->extraFunctions()
        ->glMemoryBarrier(bufferUpdateBarrier);
    commands.endExternal();
#endif
}

void KernelRunner::prepareSlot(std::size_t index, const KernelCall& call) {
    if (index == slots_.size()) {
        slots_.push_back(std::make_unique<Slot>());
        slots_.back()->bindings.reset(rhi_->newShaderResourceBindings());
    }
    Slot& slot = *slots_[index];
    const bool newJob = reserve(*rhi_, slot.job, call.job.size());
    const bool newResult = reserve(*rhi_, slot.result, call.resultBytes);
    if (newJob || newResult) {
        using Binding = QRhiShaderResourceBinding;
        slot.bindings->setBindings({Binding::bufferLoadStore(0, Binding::ComputeStage, slot.job.get()),
                                    Binding::bufferLoadStore(1, Binding::ComputeStage, slot.result.get())});
        if (!slot.bindings->create()) {
            throw DeviceError(Tr::tr("the GPU refused a kernel's buffers"));
        }
    }
}

QRhiComputePipeline* KernelRunner::pipelineFor(const KernelCall& call) {
    const auto known = std::ranges::find_if(kernels_, [&](const Kernel& kernel) {
        return kernel.precision == call.precision && kernel.name == call.kernel &&
               kernel.program == *call.program;
    });
    if (known != kernels_.end()) {
        kernels_.splice(kernels_.begin(), kernels_, known);
        return known->pipeline.get();
    }
    std::unique_ptr<QRhiComputePipeline> pipeline(rhi_->newComputePipeline());
    pipeline->setShaderStage(
        {QRhiShaderStage::Compute, bake(kernelSource(call.kernel, *call.program, call.precision))});
    // Every slot has the same layout, so the first stands for all.
    pipeline->setShaderResourceBindings(slots_.front()->bindings.get());
    if (!pipeline->create()) {
        throw DeviceError(Tr::tr("the GPU's driver refused a kernel"));
    }
    ++kernelsBaked_;
    kernels_.push_front({call.kernel, *call.program, call.precision, std::move(pipeline)});
    return kernels_.front().pipeline.get();
}

QShader KernelRunner::bake(const QByteArray& source) const {
    QShaderBaker baker;
    baker.setSourceString(source, QShader::ComputeStage);
    baker.setGeneratedShaders({bakeTarget(rhi_->backend())});
    baker.setGeneratedShaderVariants({QShader::StandardShader});
    const QShader shader = baker.bake();
    if (!shader.isValid()) {
        throw DeviceError(Tr::tr("a kernel did not compile: %1").arg(baker.errorMessage()));
    }
    return shader;
}

} // namespace driftlab

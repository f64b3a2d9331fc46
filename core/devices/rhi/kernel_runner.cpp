#include "core/devices/rhi/kernel_runner.h"

#include "core/base/words.h"

#include "core/devices/rhi/autorelease_pool.h"
#include "core/devices/rhi/baking.h"

#if QT_CONFIG(opengl)
#include <QOpenGLContext>
#include <QOpenGLExtraFunctions>
#endif

#include <bit>

namespace driftlab {
namespace {

constexpr std::size_t kernelsKept = 128;

/// The size is an int or a quint32, by Qt's version.
using BufferSize = decltype(std::declval<QRhiBuffer>().size());

} // namespace

std::mutex& rhiLifetimeMutex() {
    static std::mutex mutex;
    return mutex;
}

KernelRunner::~KernelRunner() {
    const AutoreleasePool pool;
    const std::scoped_lock lock(rhiLifetimeMutex());
    kernels_.clear();
    slots_.clear();
    rhi_.reset();
}

QRhiCommandBuffer& KernelRunner::beginFrame() {
    QRhiCommandBuffer* commands = nullptr;
    if (rhi_->beginOffscreenFrame(&commands) != QRhi::FrameOpSuccess) {
        throw DeviceError(Tr::tr("the GPU was lost"));
    }
    return *commands;
}

void KernelRunner::endFrame() {
    if (rhi_->endOffscreenFrame() != QRhi::FrameOpSuccess || rhi_->isDeviceLost() || fault_ == Fault::Loss) {
        throw DeviceError(Tr::tr("the GPU was lost"));
    }
}

std::unique_ptr<QRhiBuffer> KernelRunner::makeBuffer(qsizetype bytes, const QByteArray& contents) {
    const AutoreleasePool pool;
    // After an upload to any but an immutable buffer, QRhi keeps a copy of its size in the computer's memory.
    std::unique_ptr<QRhiBuffer> buffer(
        rhi_->newBuffer(contents.isEmpty() ? QRhiBuffer::Static : QRhiBuffer::Immutable,
                        QRhiBuffer::StorageBuffer, static_cast<BufferSize>(bytes)));
    if (fault_ == Fault::Memory || !buffer->create()) {
        throw DeviceOutOfMemory(Tr::tr("the GPU is out of memory"));
    }
    if (!contents.isEmpty()) {
        QRhiCommandBuffer& commands = beginFrame();
        QRhiResourceUpdateBatch* upload = rhi_->nextResourceUpdateBatch();
        if (fault_ != Fault::Upload) {
            upload->uploadStaticBuffer(buffer.get(), contents.constData());
        }
        commands.resourceUpdate(upload);
        endFrame();
        expectEnding(*buffer, contents);
    }
    return buffer;
}

void KernelRunner::expectEnding(QRhiBuffer& buffer, QByteArrayView contents) {
    const qsizetype bytes = std::min(contents.size(), endingBytes);
    if (read(buffer, bytes) != contents.last(bytes)) {
        throw DeviceOutOfMemory(Tr::tr("the GPU is out of memory"));
    }
}

QByteArray KernelRunner::read(QRhiBuffer& buffer, qsizetype bytes) {
    const AutoreleasePool pool;
    BufferReadback readback;
    QRhiCommandBuffer& commands = beginFrame();
    QRhiResourceUpdateBatch* batch = rhi_->nextResourceUpdateBatch();
    batch->readBackBuffer(&buffer, buffer.size() - static_cast<BufferSize>(bytes),
                          static_cast<BufferSize>(bytes), &readback);
    commands.resourceUpdate(batch);
    endFrame();
    if (readback.data.size() != bytes) {
        throw DeviceOutOfMemory(Tr::tr("the GPU is out of memory"));
    }
    return readback.data;
}

std::vector<QByteArray> KernelRunner::submit(std::span<const KernelCall> calls) {
    const AutoreleasePool pool;
    std::vector<QRhiComputePipeline*> pipelines;
    QRhiBuffer* result = nullptr;
    for (std::size_t i = 0; i < calls.size(); ++i) {
        result = prepareSlot(i, calls[i], result);
        pipelines.push_back(pipelineFor(calls[i]));
    }

    QRhiCommandBuffer& commands = beginFrame();
    QRhiResourceUpdateBatch* uploads = rhi_->nextResourceUpdateBatch();
    QRhiResourceUpdateBatch* readbacks = rhi_->nextResourceUpdateBatch();
    for (std::size_t i = 0; i < calls.size(); ++i) {
        Slot& slot = *slots_[i];
        if (std::exchange(slot.uploaded, calls[i].job) != calls[i].job) {
            uploads->uploadStaticBuffer(slot.job.get(), 0, static_cast<BufferSize>(calls[i].job.size()),
                                        calls[i].job.constData());
        }
        if (!calls[i].uniforms.isEmpty()) {
            uploads->updateDynamicBuffer(slot.uniforms.get(), 0,
                                         static_cast<BufferSize>(calls[i].uniforms.size()),
                                         calls[i].uniforms.constData());
        }
        if (calls[i].resultBytes > 0) {
            readbacks->readBackBuffer(slot.result.get(), 0, static_cast<BufferSize>(calls[i].resultBytes),
                                      &slot.readback);
        }
    }
    const bool isOpenGL = rhi_->backend() == QRhi::OpenGLES2;
    commands.beginComputePass(uploads, isOpenGL ? QRhiCommandBuffer::ExternalContent
                                                : QRhiCommandBuffer::BeginPassFlags());
    for (std::size_t i = 0; i < calls.size(); ++i) {
        commands.setComputePipeline(pipelines[i]);
        commands.setShaderResources(slots_[i]->bindings.get());
        commands.dispatch(static_cast<int>(calls[i].groups), 1, 1);
    }
    if (isOpenGL) {
        makeWritesReadable(commands);
    }
    commands.endComputePass(readbacks);
    endFrame();

    std::vector<QByteArray> results;
    for (std::size_t i = 0; i < calls.size(); ++i) {
        // The slot keeps the memory for its next result, since fresh pages are slow to come by.
        results.push_back(calls[i].resultBytes > 0 ? slots_[i]->readback.data : QByteArray());
        if (results.back().size() != calls[i].resultBytes) {
            throw DeviceError(Tr::tr("the GPU was lost"));
        }
    }
    while (kernels_.size() > kernelsKept) {
        kernels_.pop_back();
    }
    return results;
}

/// On OpenGL, QRhi issues no memory barrier for a readback, nor between one pass and the next.
void KernelRunner::makeWritesReadable([[maybe_unused]] QRhiCommandBuffer& commands) const {
#if QT_CONFIG(opengl)
    constexpr GLbitfield bufferUpdateBarrier = 0x200;
    constexpr GLbitfield shaderStorageBarrier = 0x2000;
    commands.beginExternal();
    static_cast<const QRhiGles2NativeHandles*>(rhi_->nativeHandles())
        ->context->extraFunctions()
        ->glMemoryBarrier(bufferUpdateBarrier | shaderStorageBarrier);
    commands.endExternal();
#endif
}

void KernelRunner::reserve(std::unique_ptr<QRhiBuffer>& buffer, qsizetype bytes) {
    if (!buffer || static_cast<qsizetype>(buffer->size()) < bytes) {
        buffer = makeBuffer(static_cast<qsizetype>(std::bit_ceil(std::max<std::size_t>(bytes, 16))));
    }
}

QRhiBuffer* KernelRunner::prepareSlot(std::size_t index, const KernelCall& call, QRhiBuffer* earlierResult) {
    if (index == slots_.size()) {
        slots_.push_back(std::make_unique<Slot>());
    }
    Slot& slot = *slots_[index];
    reserve(slot.job, call.job.size());
    reserve(slot.result, call.resultBytes);
    QRhiBuffer* result = call.resultBytes > 0 ? slot.result.get() : earlierResult;
    std::array buffers{slot.job.get(), result, call.buffers[0], call.buffers[1]};
    for (std::size_t i = 0; i < slot.placeholders.size(); ++i) {
        reserve(slot.placeholders.at(i), 0);
        buffers.at(2 + i) =
            call.buffers.at(i) != nullptr ? call.buffers.at(i) : slot.placeholders.at(i).get();
    }
    // QRhi notices by itself when a new buffer has the address of an old one.
    if (slot.bindings && slot.bound == buffers) {
        return result;
    }
    std::vector<QRhiShaderResourceBinding> bindings;
    bindings.reserve(buffers.size() + 1);
    for (int place = 0; place < std::ssize(buffers); ++place) {
        bindings.push_back(QRhiShaderResourceBinding::bufferLoadStore(
            place, QRhiShaderResourceBinding::ComputeStage, buffers.at(place)));
    }
    if (!slot.uniforms) {
        std::unique_ptr<QRhiBuffer> uniforms(
            rhi_->newBuffer(QRhiBuffer::Dynamic, QRhiBuffer::UniformBuffer, steadyCount * sizeof(float)));
        if (!uniforms->create()) {
            throw DeviceOutOfMemory(Tr::tr("the GPU is out of memory"));
        }
        slot.uniforms = std::move(uniforms);
    }
    bindings.push_back(QRhiShaderResourceBinding::uniformBuffer(4, QRhiShaderResourceBinding::ComputeStage,
                                                                slot.uniforms.get()));
    slot.bound = buffers;
    if (slot.bindings) {
        slot.bindings->setBindings(bindings.begin(), bindings.end());
        slot.bindings->updateResources();
        return result;
    }
    std::unique_ptr<QRhiShaderResourceBindings> fresh(rhi_->newShaderResourceBindings());
    fresh->setBindings(bindings.begin(), bindings.end());
    if (!fresh->create()) {
        throw DeviceError(Tr::tr("the GPU refused a kernel's buffers"));
    }
    slot.bindings = std::move(fresh);
    return result;
}

std::vector<KernelRecipe> KernelRunner::recentRecipes() const {
    std::vector<KernelRecipe> recipes(kernels_.size());
    std::ranges::transform(kernels_, recipes.begin(), &Kernel::recipe);
    return recipes;
}

QRhiComputePipeline* KernelRunner::pipelineFor(const KernelCall& call) {
    const auto known = std::ranges::find(kernels_, call.recipe, &Kernel::recipe);
    if (known != kernels_.end()) {
        kernels_.splice(kernels_.begin(), kernels_, known);
        return known->pipeline.get();
    }
    std::unique_ptr<QRhiComputePipeline> pipeline(rhi_->newComputePipeline());
    const QByteArray source = kernelSource(call.recipe) + (fault_ == Fault::Kernel ? "broken" : "");
    pipeline->setShaderStage({QRhiShaderStage::Compute, bakeKernel(source, rhi_->backend())});
    // Every slot has the same layout, so the first stands for all.
    pipeline->setShaderResourceBindings(slots_.front()->bindings.get());
    if (!pipeline->create()) {
        throw DeviceError(Tr::tr("the GPU's driver refused a kernel"));
    }
    ++kernelsBaked_;
    kernels_.push_front({call.recipe, std::move(pipeline)});
    return kernels_.front().pipeline.get();
}

} // namespace driftlab

#pragma once

#include "core/devices/kernel_source.h"
#include "core/devices/rhi/qrhi.h"

#include <atomic>
#include <list>
#include <mutex>
#include <span>

namespace driftlab {

/// One dispatch of a kernel that reads a job from binding 0 and writes a result to binding 1.
struct KernelCall {
    KernelRecipe recipe;
    QByteArray job;
    qsizetype resultBytes = 0; ///< With 0, it writes into the result of the call before.
    qint64 groups = 1;
    std::array<QRhiBuffer*, 2> buffers{}; ///< Bindings 2 and 3.
    QByteArray uniforms;                  ///< Binding 4.
};

/// A Vulkan instance keeps an unguarded table of its devices, so one QRhi at a time is made or destroyed.
std::mutex& rhiLifetimeMutex();

/// Bakes kernels, keeps the recent ones, and runs them on an offscreen QRhi. Throws DeviceError.
class KernelRunner {
public:
    /// No working GPU fails on request, so tests inject a fault here.
    enum class Fault : std::uint8_t { None, Loss, Kernel, Memory, Upload };
    void inject(Fault fault) { fault_ = fault; }

    explicit KernelRunner(std::unique_ptr<QRhi> rhi) : rhi_(std::move(rhi)) {}
    ~KernelRunner();

    /// One submission; returns what each call wrote.
    std::vector<QByteArray> submit(std::span<const KernelCall> calls);

    /// A buffer for kernels to keep things in, and its contents.
    std::unique_ptr<QRhiBuffer> makeBuffer(qsizetype bytes, const QByteArray& contents = {});
    /// Its last `bytes` bytes.
    QByteArray read(QRhiBuffer& buffer, qsizetype bytes);
    /// Out of memory, Vulkan skips an upload with only a warning, and OpenGL makes a buffer with nothing
    /// behind it. Either fails whole, so the end of a buffer shows it. Throws DeviceOutOfMemory.
    void expectEnding(QRhiBuffer& buffer, QByteArrayView contents);
    static constexpr qsizetype endingBytes = 4096;

    [[nodiscard]] int kernelsBaked() const { return kernelsBaked_; }
    [[nodiscard]] std::vector<KernelRecipe> recentRecipes() const;

private:
    struct Kernel {
        KernelRecipe recipe;
        std::unique_ptr<QRhiComputePipeline> pipeline;
    };

    /// The buffers of one call of a submission.
    struct Slot {
        std::unique_ptr<QRhiBuffer> job;
        std::unique_ptr<QRhiBuffer> result;
        std::unique_ptr<QRhiBuffer> uniforms;
        std::array<std::unique_ptr<QRhiBuffer>, 2>
            placeholders; ///< Stand-ins, so that all kernels have one layout.
        std::unique_ptr<QRhiShaderResourceBindings> bindings;
        BufferReadback readback;
        /// These spare the driver a call that is the same as the slot's last.
        QByteArray uploaded;
        std::array<QRhiBuffer*, 4> bound{};
    };

    void reserve(std::unique_ptr<QRhiBuffer>& buffer, qsizetype bytes);
    /// Returns the buffer that the call writes its result to.
    QRhiBuffer* prepareSlot(std::size_t index, const KernelCall& call, QRhiBuffer* earlierResult);
    QRhiCommandBuffer& beginFrame();
    void endFrame();
    QRhiComputePipeline* pipelineFor(const KernelCall& call);

    void makeWritesReadable(QRhiCommandBuffer& commands) const;

    std::unique_ptr<QRhi> rhi_;
    std::vector<std::unique_ptr<Slot>> slots_;
    std::list<Kernel> kernels_; ///< Most recently used first.
    int kernelsBaked_ = 0;
    std::atomic<Fault> fault_ = Fault::None;
};

} // namespace driftlab

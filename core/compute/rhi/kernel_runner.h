#pragma once

#include "core/compute/device.h"
#include "core/compute/rhi/qrhi.h"

#include <list>

namespace driftlab {

/// One dispatch of a kernel that reads a job from binding 0 and writes a result to binding 1.
struct KernelCall {
    QString kernel; ///< The name of a template in shaders/.
    const Program* program = nullptr;
    Precision precision = Precision::Float32;
    QByteArray job;
    qsizetype resultBytes = 0;
    int groups = 1;
};

/// Bakes kernels, keeps the recent ones, and runs them on an offscreen QRhi. Throws DeviceError.
class KernelRunner {
public:
    explicit KernelRunner(std::unique_ptr<QRhi> rhi) : rhi_(std::move(rhi)) {}

    /// One submission; returns what each call wrote.
    std::vector<QByteArray> submit(std::span<const KernelCall> calls);

    [[nodiscard]] int kernelsBaked() const { return kernelsBaked_; }

private:
    struct Kernel {
        QString name;
        Program program;
        Precision precision;
        std::unique_ptr<QRhiComputePipeline> pipeline;
    };

    /// The buffers of one call of a submission.
    struct Slot {
        std::unique_ptr<QRhiBuffer> job;
        std::unique_ptr<QRhiBuffer> result;
        std::unique_ptr<QRhiShaderResourceBindings> bindings;
        BufferReadback readback;
    };

    void prepareSlot(std::size_t index, const KernelCall& call);
    QRhiComputePipeline* pipelineFor(const KernelCall& call);
    [[nodiscard]] QShader bake(const QByteArray& source) const;
    void makeWritesReadable(QRhiCommandBuffer& commands) const;

    std::unique_ptr<QRhi> rhi_;
    std::vector<std::unique_ptr<Slot>> slots_;
    std::list<Kernel> kernels_; ///< Most recently used first.
    int kernelsBaked_ = 0;
};

} // namespace driftlab

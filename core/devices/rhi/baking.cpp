#include "core/devices/rhi/baking.h"

#include "core/base/errors.h"
#include "core/base/words.h"

namespace driftlab {
namespace {

QShaderBaker::GeneratedShader bakeTarget(QRhi::Implementation backend) {
    switch (backend) {
    case QRhi::OpenGLES2: return {QShader::GlslShader, QShaderVersion(430)};
    case QRhi::D3D11: return {QShader::HlslShader, QShaderVersion(50)};
    case QRhi::Metal: return {QShader::MslShader, QShaderVersion(12)};
    default: return {QShader::SpirvShader, QShaderVersion(100)};
    }
}

QByteArray preambleFor(QRhi::Implementation backend) {
    switch (backend) {
    case QRhi::D3D11: return "#define DIRECT3D\n";
    // Newer Qts turn each precise operation into a call that Metal may not optimise, which is many times
    // slower. `replaysExactly` guards the bits instead.
    case QRhi::Metal: return "#define precise\n";
    default: return {};
    }
}

} // namespace

QShader bakeKernel(const QByteArray& source, QRhi::Implementation backend) {
    QShaderBaker baker;
    baker.setSourceString(source, QShader::ComputeStage);
    baker.setPreamble(preambleFor(backend));
    baker.setGeneratedShaders({bakeTarget(backend)});
    baker.setGeneratedShaderVariants({QShader::StandardShader});
    const QShader shader = baker.bake();
    if (!shader.isValid()) {
        throw DeviceError(Tr::tr("a kernel did not compile: %1").arg(baker.errorMessage().simplified()));
    }
    return shader;
}

} // namespace driftlab

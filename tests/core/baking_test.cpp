// Direct3D and Metal get their kernels by translation, which needs neither of them.

#include "core/base/text_file.h"
#include "core/devices/rhi/baking.h"
#include "core/devices/rhi/rhi_device.h"
#include "core/swarm/swarm.h"
#include "tests/support/testing.h"

#include <QFileInfo>
#include <QRegularExpression>

using namespace driftlab;
using namespace driftlab::testing;

namespace {

void takeOneFrame(Device& gpu, const QString& system, const QString& panes) {
    const ExperimentPtr experiment = scene("frame = 0.001", system, panes);
    computeBlock({experiment.get(), &gpu, Precision::Float32},
                 {0, Observables(*experiment).start(Precision::Float32)}, 1);
}

/// Each word of the language that changes a kernel's shape is among these.
void useEveryKernel(Device& gpu) {
    const QString everyFunction =
        "-sin(x) + cos(t)*exp(-abs(v)) + atan(log(2 + x^2)) + acos(0.1*v) + abs(x)^1.7";
    takeOneFrame(gpu, forceSystem(everyFunction, "1", "0"),
                 pane("implicit-euler") + pane("rk45") + "tolerance = 1e-3");
    for (const char* count : {"20", "200"}) {
        const QString group = QString("[[system.group]]\ncount = %1\n").arg(count);
        takeOneFrame(gpu, "kind = 'bodies'\npair_potential = '-m1*m2/r'\n" + group + "shape = 'disc'",
                     pane("verlet"));
        takeOneFrame(gpu, "kind = 'bodies'\n" + group + "shape = 'chain'\nalong = [2, 0]\nk = 9",
                     pane("implicit-euler") + pane("position-based"));
    }
    for (const char* system : {"kind = 'orbit'", "kind = 'fountain'"}) {
        const ExperimentPtr experiment = scene({}, system, pane("verlet") + "[swarm]\ncount = 100");
        Swarm run(*experiment, gpu, Swarm::Use::Seeking);
        run.reach(200);
        std::ignore = run.read();
    }
    const ExperimentPtr spring = scene({});
    gpu.logGrowth({.method = &spring->panes()[0].compiled,
                   .spanned = {0, 1},
                   .parameters = spring->parameters(),
                   .precision = Precision::Float32,
                   .columns = 1,
                   .rows = 1,
                   .hSpacing = 1});
}

/// As a laptop's GPU would be given it.
KernelRecipe forLaptop(KernelRecipe recipe) {
    recipe.isForHardware = true;
    recipe.movesPairs = false;
    if (recipe.constants.contains("EACH") && recipe.constants.at("ARGUMENTS") <= 4) {
        recipe.constants["EACH"] = 4;
    }
    return recipe;
}

/// Empty when the translation is one that a GPU without float64 can take.
QString faultOf(const KernelRecipe& recipe, QRhi::Implementation backend, QShader::Source language) {
    const QShader shader = bakeKernel(kernelSource(recipe), backend);
    const QShaderKey key = shader.availableShaders().value(0);
    const QString text = shader.shader(key).shader();
    // Direct3D 11 has no count of groups, and QRhi binds every buffer there as a writable one.
    // Metal would run each precise operation as a call that it may not optimise.
    static const QRegularExpression lacking(
        R"(\bdouble\d?\b|NumWorkgroups|\bByteAddressBuffer|optnone|spvFMul|spvFAdd)");
    if (key.source() != language ||
        !text.contains(language == QShader::HlslShader ? "numthreads" : "kernel void")) {
        return "it is no compute shader";
    }
    return lacking.match(text).captured();
}

} // namespace

class BakingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyKindOfKernelTranslatesToHlslAndMsl() {
        auto& gpu = dynamic_cast<RhiDevice&>(device(backendsUnderTest().front()));
        useEveryKernel(gpu);
        QStringList untried = filesIn(":/shaders", "*.comp");
        QVERIFY(untried.size() > 10);
        for (const KernelRecipe& recipe : gpu.recentRecipes()) {
            if (recipe.precision == Precision::Float32) {
                const QString faults = faultOf(forLaptop(recipe), QRhi::D3D11, QShader::HlslShader) +
                                       faultOf(forLaptop(recipe), QRhi::Metal, QShader::MslShader);
                QVERIFY2(faults.isEmpty(), qPrintable(recipe.name + ": " + faults));
                untried.removeAll(":/shaders/" + recipe.name + ".comp");
            }
        }
        QCOMPARE(untried, QStringList());
    }
};

DRIFTLAB_TEST(BakingTest)
#include "baking_test.moc"

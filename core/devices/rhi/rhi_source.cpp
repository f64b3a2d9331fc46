#include "core/devices/rhi/rhi_source.h"

#include "core/base/heap.h"
#include "core/base/words.h"
#include "core/devices/rhi/autorelease_pool.h"
#include "core/devices/rhi/rhi_device.h"

#include <QGuiApplication>
#include <QOffscreenSurface>
#include <QRegularExpression>

namespace driftlab {
namespace {

std::vector<Backend> platformBackends() {
#ifdef Q_OS_MACOS
    return {Backend::Metal};
#elif defined(Q_OS_WIN)
    return {Backend::Vulkan, Backend::OpenGL, Backend::Direct3D11};
#else
    return {Backend::Vulkan, Backend::OpenGL};
#endif
}

/// These platforms give neither Vulkan nor OpenGL, and asking only prints warnings.
bool isHeadless() {
    return QGuiApplication::platformName() == u"offscreen" || QGuiApplication::platformName() == u"minimal";
}

/// Drivers crash or hang when they run out of address space. Mesa's software ones take most of this.
bool hasRoomForDriver() {
    return canAllocate(std::size_t{1} << 30);
}

/// What a back end gives, before it has been tried.
struct Connection {
    std::unique_ptr<QRhi> rhi;
    bool mayHaveFloat64 = false;
    qint64 memory = qint64{1} << 30; ///< Only Vulkan says how much there is.
};

DeviceInfo describe(Backend backend, const Connection& connection) {
    // OpenGL does not say what kind of device it runs on, so software is also known by name.
    static const QRegularExpression software("llvmpipe|softpipe|swrast|SwiftShader|Basic Render|Software");
    // For OpenGL, Qt appends the version to the name.
    static const QRegularExpression version(
        R"( (OpenGL ES )?\d\.\d+(\.\d+)? (\(|Mesa|NVIDIA|Core|Compat|-).*$)");
    const QRhiDriverInfo driver = connection.rhi->driverInfo();
    const QString name = QString::fromUtf8(driver.deviceName).remove(version);
    const bool isHardware = driver.deviceType != QRhiDriverInfo::CpuDevice && !name.contains(software);
    // It shows an author what a lesson does on a Mac.
    const bool hidesFloat64 = !qEnvironmentVariableIsEmpty("DRIFTLAB_HIDE_FLOAT64");
    // Metal allows fewer threads to a kernel with many registers, and does not say so in advance.
    const int largestGroup = isHardware && backend == Backend::Vulkan
                                 ? connection.rhi->resourceLimit(QRhi::MaxThreadsPerThreadGroup)
                                 : fewElements;
    return {backend,
            name,
            isHardware,
            connection.mayHaveFloat64 && !hidesFloat64,
            isHardware ? connection.memory : hostMemory(),
            largestGroup};
}

} // namespace

/// What Qt wants made on the GUI thread.
struct RhiSource::Platform {
#ifdef DRIFTLAB_VULKAN
    QVulkanInstance vulkan;

    /// Left alone, Qt takes the first device, which may be the software one.
    Connection connectVulkan() {
        if (!vulkan.isValid()) {
            return {};
        }
        QVulkanFunctions& functions = *vulkan.functions();
        std::uint32_t count = 0;
        functions.vkEnumeratePhysicalDevices(vulkan.vkInstance(), &count, nullptr);
        std::vector<VkPhysicalDevice> devices(count);
        if (count == 0 ||
            functions.vkEnumeratePhysicalDevices(vulkan.vkInstance(), &count, devices.data()) < 0) {
            return {};
        }
        QRhiVulkanNativeHandles handles;
        handles.physDev = std::ranges::max(devices, {}, [&](VkPhysicalDevice device) {
            VkPhysicalDeviceProperties properties{};
            functions.vkGetPhysicalDeviceProperties(device, &properties);
            return (properties.deviceType == VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU ? 1 : 0) -
                   (properties.deviceType == VK_PHYSICAL_DEVICE_TYPE_CPU ? 1 : 0);
        });
        VkPhysicalDeviceFeatures features{};
        functions.vkGetPhysicalDeviceFeatures(handles.physDev, &features);
        QRhiVulkanInitParams parameters;
        parameters.inst = &vulkan;
        return {std::unique_ptr<QRhi>(QRhi::create(QRhi::Vulkan, &parameters, {}, &handles)),
                features.shaderFloat64 == VK_TRUE, usableMemory(handles.physDev)};
    }

    /// Three quarters of the largest heap, since the desktop and other programs need theirs.
    qint64 usableMemory(VkPhysicalDevice device) const {
        VkPhysicalDeviceMemoryProperties properties{};
        vulkan.functions()->vkGetPhysicalDeviceMemoryProperties(device, &properties);
        VkDeviceSize largest = 0;
        for (const VkMemoryHeap& heap : std::span(properties.memoryHeaps, properties.memoryHeapCount)) {
            largest = std::max(largest, (heap.flags & VK_MEMORY_HEAP_DEVICE_LOCAL_BIT) != 0 ? heap.size : 0);
        }
        return static_cast<qint64>(largest) / 4 * 3;
    }
#endif

#if QT_CONFIG(opengl)
    std::unique_ptr<QOffscreenSurface> surface;

    static QSurfaceFormat computeFormat() {
        QSurfaceFormat format;
        format.setVersion(4, 3);
        format.setProfile(QSurfaceFormat::CoreProfile);
        return format;
    }

    [[nodiscard]] Connection connectOpenGL() const {
        if (!surface || !surface->isValid()) {
            return {};
        }
        QRhiGles2InitParams parameters;
        parameters.format = computeFormat();
        parameters.fallbackSurface = surface.get();
        return {std::unique_ptr<QRhi>(QRhi::create(QRhi::OpenGLES2, &parameters)), true};
    }
#endif

    Connection connect(Backend backend) {
        switch (backend) {
#ifdef DRIFTLAB_VULKAN
        case Backend::Vulkan: return connectVulkan();
#endif
#if QT_CONFIG(opengl)
        case Backend::OpenGL: return connectOpenGL();
#endif
#ifdef Q_OS_MACOS
        case Backend::Metal: {
            QRhiMetalInitParams parameters;
            return {std::unique_ptr<QRhi>(QRhi::create(QRhi::Metal, &parameters))};
        }
#endif
#ifdef Q_OS_WIN
        case Backend::Direct3D11: {
            QRhiD3D11InitParams parameters;
            return {std::unique_ptr<QRhi>(QRhi::create(QRhi::D3D11, &parameters))};
        }
#endif
        default: return {};
        }
    }
};

RhiSource::RhiSource(Drivers drivers)
    : platform_(drivers == Drivers::Used ? std::make_unique<Platform>() : nullptr) {
    // Metal needs nothing from this thread.
    if (!platform_ || isHeadless() || !hasRoomForDriver() || platformBackends().front() == Backend::Metal) {
        return;
    }
#ifdef DRIFTLAB_VULKAN
    platform_->vulkan.setExtensions(QRhiVulkanInitParams::preferredInstanceExtensions());
    platform_->vulkan.create();
#endif
#if QT_CONFIG(opengl)
    platform_->surface.reset(QRhiGles2InitParams::newFallbackSurface(Platform::computeFormat()));
#endif
}

RhiSource::~RhiSource() = default;

std::vector<Backend> RhiSource::gpuBackends() const {
    return platformBackends();
}

std::unique_ptr<Device> RhiSource::openGpu(Backend backend) {
    const auto missing = [&](const QString& reason) {
        return DeviceError(Tr::tr("%1 is not available: %2").arg(backendName(backend), reason));
    };
    if (std::ranges::count(gpuBackends(), backend) == 0) {
        throw missing(Tr::tr("this operating system does not have it"));
    }
    if (!platform_) {
        throw missing(Tr::tr("graphics drivers are left alone until the next start"));
    }
    if (!hasRoomForDriver()) {
        throw missing(Tr::tr("there is not enough memory"));
    }
    const AutoreleasePool pool;
    std::unique_lock lock(rhiLifetimeMutex());
    Connection connection = platform_->connect(backend);
    if (!connection.rhi) {
        throw missing(isHeadless() ? Tr::tr("Qt reaches it only through a display, and there is none")
                                   : Tr::tr("no working driver was found"));
    }
    if (!connection.rhi->isFeatureSupported(QRhi::Compute)) {
        throw missing(Tr::tr("the driver has no compute shaders"));
    }
    lock.unlock();
    const DeviceInfo info = describe(backend, connection);
    return std::make_unique<RhiDevice>(std::move(connection.rhi), info);
}

} // namespace driftlab

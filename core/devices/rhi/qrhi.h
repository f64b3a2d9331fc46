#pragma once

// QRhi's headers moved in Qt 6.6; this is the one place that knows.

#include <QtGui/qtguiglobal.h>

#if QT_CONFIG(vulkan) && __has_include(<vulkan/vulkan.h>)
#define DRIFTLAB_VULKAN
#include <QVulkanFunctions>
#include <QVulkanInstance>
#endif

#if QT_VERSION >= QT_VERSION_CHECK(6, 6, 0)
#include <rhi/qrhi.h>
#include <rhi/qshaderbaker.h>
#else
#include <private/qrhi_p.h>
#include <private/qshaderbaker_p.h>
#if QT_CONFIG(opengl)
#include <private/qrhigles2_p.h>
#endif
#ifdef DRIFTLAB_VULKAN
#include <private/qrhivulkan_p.h>
#endif
#ifdef Q_OS_WIN
#include <private/qrhid3d11_p.h>
#endif
#endif

namespace driftlab {

#if QT_VERSION >= QT_VERSION_CHECK(6, 6, 0)
using BufferReadback = QRhiReadbackResult;
#else
using BufferReadback = QRhiBufferReadbackResult;
#endif

} // namespace driftlab

#pragma once

#include "core/devices/survey.h"
#include "core/experiment/experiment.h"

namespace driftlab {

/// The starting states of a swarm's particles from `first` on, as a buffer holds them. Each depends on the
/// scene and its own index alone, so it is the same on every device and in a swarm of any size.
QByteArray seedParticles(const Experiment& experiment, const BufferShape& shape, qint64 first);

/// The corners of a polygon along the edge of the scene's patch, in order.
QByteArray seedOutline(const Scene& scene, const BufferShape& shape);

/// One particle of a buffer's contents, and its life.
State particleIn(const QByteArray& contents, const BufferShape& shape, qint64 index);
double lifeIn(const QByteArray& contents, const BufferShape& shape, qint64 index);

/// The area in (x, v) of the polygon through every `spacing`th particle.
double enclosedArea(const QByteArray& contents, const BufferShape& shape, qint64 spacing = 1);

} // namespace driftlab

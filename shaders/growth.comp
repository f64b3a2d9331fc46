#version 440
// One cell of a GrowthGrid (core/compute/device.h) for each invocation.
//
// A cell runs the rule from (1, 0) and from (0, 1). For a linear rule the two results are the columns of the
// matrix of all those steps, whose spectral radius gives the growth with none of the transient that the size
// of a single run would show. Both runs are scaled back after each step, so that neither overflows.

#pragma driftlab_step

layout(local_size_x = 64) in;

layout(std430, binding = 0) buffer Job {
    uint ticket;
    uint columns;
    uint cells;
    uint steps;
    uint sweptParameter;
    uint unused;
    real hSpacing;
    real firstValue;
    real valueSpacing;
    real largestLogGrowth;
    real parameter[MAX_PARAMETERS];
} job;

layout(std430, binding = 1) buffer Result {
    uint ticket;
    float logGrowth[];
} result;

real2 stepped(real2 state, real t, real h) {
    real3 x = real3(state.x, 0, 0);
    real3 v = real3(state.y, 0, 0);
    advance(x, v, t, h);
    return real2(x.x, v.x);
}

void main() {
    uint cell = gl_GlobalInvocationID.x;
    if (cell >= job.cells) {
        return;
    }
    real swept = job.firstValue + real(cell / job.columns) * job.valueSpacing;
    for (uint i = 0u; i < MAX_PARAMETERS; ++i) {
        parameter[i] = i == job.sweptParameter ? swept : job.parameter[i];
    }
    real h = (real(cell % job.columns) + 0.5) * job.hSpacing;

    real2 first = real2(1, 0);
    real2 second = real2(0, 1);
    float logScale = 0.0;
    bool isFinite = true;
    uint steps = job.steps;
    for (uint i = 0u; i < steps; ++i) {
        first = stepped(first, real(i) * h, h);
        second = stepped(second, real(i) * h, h);
        real2 sizes = max(abs(first), abs(second));
        real size = max(max(sizes.x, sizes.y), real(1e-30));
        isFinite = all(bvec4(isFinite, size <= real(1e15), isWithinLimit(real3(first, 0)), isWithinLimit(real3(second, 0))));
        logScale += log2(float(size));
        real shrink = 1 / size;
        first *= shrink;
        second *= shrink;
    }

    real discriminant = (first.x - second.y) * (first.x - second.y) / 4 + second.x * first.y;
    real radius = discriminant < 0 ? sqrt(abs(first.x * second.y - second.x * first.y))
                                   : abs(first.x + second.y) / 2 + sqrt(discriminant);
    float largest = float(job.largestLogGrowth);
    result.logGrowth[cell] = isFinite ? min((logScale + log2(max(float(radius), 1e-30))) / float(steps), largest) : largest;
    if (cell == job.cells - 1u) {
        result.ticket = job.ticket;
    }
}

#version 440
// Moves, checks and sums `size` whole columns. MODE is a ColumnTask of core/devices/rhi/body_run.cpp. The two numbers at
// `place` say whether a step has diverged, and how many were taken before that.

#pragma driftlab_step

layout(local_size_x = 128) in;

layout(std430, binding = 1) buffer Result {
    uint ticket;
    uint steps;
    uint diverged;
    uint unused;
    real numbers[];
} result;

void main() {
    uint body = beginPass();
    uint size = job.size;
#if MODE == 0 // Load
    for (uint i = 0u; i < size && body < count; ++i) {
        TO(i, body) = job.numbers[i * count + body];
    }
    if (body == 0u) {
        work[job.place] = work[job.place + 1u] = 0;
    }
#elif MODE == 1 // Read, for the first `first` bodies
    for (uint i = 0u; i < size && body < job.first; ++i) {
        result.numbers[i * job.first + body] = FROM(i, body);
    }
    if (body == 0u) {
        result.ticket = job.ticket;
        result.diverged = uint(work[job.place]);
        result.steps = uint(work[job.place + 1u]);
    }
#elif MODE == 2 // Check
    for (uint i = 0u; i < size && body < count; ++i) {
        if (!isWithinLimit(FROM(i, body))) {
            work[job.place] = 1;
        }
    }
#elif MODE == 3 // Copy, unless a step has diverged; it adds `first` to the steps
    bool isSound = work[job.place] == 0;
    for (uint i = 0u; i < size && body < count && isSound; ++i) {
        TO(i, body) = FROM(i, body);
    }
    if (body == 0u && isSound) {
        work[job.place + 1u] += real(job.first);
    }
#elif MODE == 4 // Sum each `first`th body, as `first` parts
    for (uint i = 0u; i < size && body < job.first; ++i) {
        precise real sum = 0;
        for (uint other = body; other < count; other += job.first) {
            sum += FROM(i, other);
        }
        extra[body * size + i] = sum;
    }
#else // Add up `first` parts, which each body has for itself unless `stride` is 1. A thread takes one column of one body.
    uint i = body / count;
    body %= count;
    if (i < size) {
        uint place = i * job.stride + body % job.stride;
        uint spacing = size * job.stride;
        precise real sum = 0;
        for (uint part = 0u, parts = job.first; part < parts; ++part) {
            sum += extra[place + part * spacing];
        }
        TO(i, body) = sum;
    }
#endif
}

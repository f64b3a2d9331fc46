#version 440
// Moves, checks and sums `size` whole columns. MODE is a ColumnTask of core/devices/rhi/pass_submitter.cpp. The two numbers at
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

#if MODE == 6
shared real sums[128];
#endif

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
#elif MODE == 1 // Read `first` bodies from the body `mode` on, into the result from `stride` on
    for (uint i = 0u; i < size && body < job.first; ++i) {
        result.numbers[job.stride + i * job.first + body] = FROM(i, job.mode + body);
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
#elif MODE == 6 // Read the sums of columns, in `first` parts each. A group adds one part pairwise, which keeps its digits.
    uint lane = gl_LocalInvocationID.x;
    uint group = gl_WorkGroupID.x;
    precise real sum = 0;
    for (uint other = group % job.first * 128u + lane; other < count; other += job.first * 128u) {
        sum += FROM(group / job.first, other);
    }
    sums[lane] = sum;
    for (uint gap = 64u; gap > 0u; gap /= 2u) {
        barrier();
        if (lane < gap) {
            sums[lane] += sums[lane + gap];
        }
    }
    if (lane == 0u) {
        result.numbers[job.stride + group] = sums[0];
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

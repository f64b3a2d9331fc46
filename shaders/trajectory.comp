#version 440
// Steps one body through one TrajectoryJob (core/compute/device.h), and records its states.

#pragma driftlab_step

layout(local_size_x = 1) in;

// Everything comes in a storage buffer, because OpenGL takes no doubles as uniforms.
layout(std430, binding = 0) buffer Job {
    uint ticket;
    uint frame;
    uint substep;
    uint substeps;
    uint steps;
    uint recordEvery;
    uint untilRecord;
    uint unused;
    real startTime;
    real frameLength;
    real h;
    real state[6];
    real parameter[MAX_PARAMETERS];
} job;

// `state` holds the last state, and after it the records.
layout(std430, binding = 1) buffer Result {
    uint ticket;
    uint steps;
    uint diverged;
    uint unused;
    real state[];
} result;

void store(uint slot, real3 x, real3 v) {
    uint at = 6u * slot;
    result.state[at] = x.x;
    result.state[at + 1u] = x.y;
    result.state[at + 2u] = x.z;
    result.state[at + 3u] = v.x;
    result.state[at + 4u] = v.y;
    result.state[at + 5u] = v.z;
}

void main() {
    loadParameters(job);
    real3 x = real3(job.state[0], job.state[1], job.state[2]);
    real3 v = real3(job.state[3], job.state[4], job.state[5]);
    real startTime = job.startTime;
    real frameLength = job.frameLength;
    real h = job.h;
    uint frame = job.frame;
    uint substep = job.substep;
    uint substeps = job.substeps;
    uint steps = job.steps;
    uint recordEvery = job.recordEvery;
    uint untilRecord = job.untilRecord;

    uint done = 0u;
    uint records = 0u;
    uint diverged = 0u;
    while (done < steps) {
        precise real t = startTime + (real(frame) * frameLength + real(substep) * h);
        real3 nextX = x;
        real3 nextV = v;
        advance(nextX, nextV, t, h);
        if (!all(bvec2(isWithinLimit(nextX), isWithinLimit(nextV)))) {
            diverged = 1u;
            break;
        }
        x = nextX;
        v = nextV;
        ++done;
        if (++substep == substeps) {
            substep = 0u;
            ++frame;
        }
        if (--untilRecord == 0u) {
            store(++records, x, v);
            untilRecord = recordEvery;
        }
    }

    store(0u, x, v);
    result.steps = done;
    result.diverged = diverged;
    result.ticket = job.ticket;
}

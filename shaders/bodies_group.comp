#version 440
// Steps a few bodies through one StepJob (core/devices/step_job.h), in one work group. A step that runs out of fuel
// is given up, which keeps a dispatch short however long Newton's method takes.

#pragma driftlab_step

layout(local_size_x = GROUP) in;

// `numbers` has a column of masses, one that says who is free, and one for each slot of the state.
layout(std430, binding = 0) buffer Job {
    uint ticket;
    uint frame;
    uint substep;
    uint substeps;
    uint steps;
    uint recordEvery;
    uint untilRecord;
    uint repeats;
    uint count;
    uint linkCount;
    uint colours;
    uint mostLinks;
    real startTime;
    real frameLength;
    real h;
    real parameter[MAX_PARAMETERS];
    real numbers[];
} job;

// `numbers` holds the columns of the last state, and after them those of each record.
layout(std430, binding = 1) buffer Result {
    uint ticket;
    uint steps;
    uint diverged;
    uint runs;
    real numbers[];
} result;

shared uint hasDiverged;
shared uint isOver;

void store(uint record, real s[SLOTS]) {
    for (int i = 0; i < STATE && me < count; ++i) {
        result.numbers[(record * STATE + i) * count + me] = s[i];
    }
}

void main() {
    loadParameters(job);
    count = job.count;
    linkCount = job.linkCount;
    colours = job.colours;
    mostLinks = job.mostLinks;
    me = gl_LocalInvocationID.x;
    fuel = FUEL;
    uint body = min(me, count - 1u);
    mass = job.numbers[body];
    isFree = job.numbers[count + body];
    real s[SLOTS];
    for (int i = 0; i < STATE; ++i) {
        s[i] = job.numbers[(2 + i) * count + body];
    }
    real h = job.h;
    uint frame = job.frame;
    uint substep = job.substep;
    uint untilRecord = job.untilRecord;
    if (me == 0u) {
        hasDiverged = 0u;
    }

    uint done = 0u;
    uint runs = 0u;
    uint records = 0u;
    while (done < job.steps) {
        precise real t = job.startTime + (real(frame) * job.frameLength + real(substep) * h);
        real next[SLOTS] = s;
        advance(next, t, h);
        fuel -= 2 * STATE + 8;
        barrier();
        if (me < count && fuel > 0 && !isWithinLimit(next, STATE)) {
            hasDiverged = 1u;
        }
        if (me == 0u) {
            isOver = uint(job.repeats == 0u || next[DONE] != 0);
        }
        barrier();
        if (fuel <= 0 || hasDiverged != 0u) {
            break;
        }
        s = next;
        ++runs;
        if (isOver != 0u) {
            ++done;
            if (++substep == job.substeps) {
                substep = 0u;
                ++frame;
            }
            if (--untilRecord == 0u) {
                store(++records, s);
                untilRecord = job.recordEvery;
            }
        }
    }

    store(0u, s);
    if (me == 0u) {
        result.steps = done;
        result.diverged = hasDiverged;
        result.runs = runs;
        result.ticket = job.ticket;
    }
}

#version 440
// Steps one body through one StepJob (core/devices/step_job.h), and records its states.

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
    uint tries;
    real startTime;
    real frameLength;
    real h;
    real state[STATE];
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

void store(uint record, real s[SLOTS]) {
    for (int i = 0; i < STATE; ++i) {
        result.state[record * STATE + i] = s[i];
    }
}

void main() {
    loadParameters(job);
    real s[SLOTS];
    for (int i = 0; i < STATE; ++i) {
        s[i] = job.state[i];
    }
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
    uint tries = job.tries;
    for (uint left = max(tries, steps); left > 0u && done < steps; --left) {
        precise real t = startTime + (real(frame) * frameLength + real(substep) * h);
        real next[SLOTS] = s;
        advance(next, t, h);
        if (!isWithinLimit(next, STATE)) {
            diverged = 1u;
            break;
        }
        s = next;
        if (tries > 0u && s[DONE] == 0) {
            continue;
        }
        ++done;
        if (++substep == substeps) {
            substep = 0u;
            ++frame;
        }
        if (--untilRecord == 0u) {
            store(++records, s);
            untilRecord = recordEvery;
        }
    }

    store(0u, s);
    result.steps = done;
    result.diverged = diverged;
    result.ticket = job.ticket;
}

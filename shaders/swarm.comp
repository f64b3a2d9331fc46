#version 440
// Takes every particle of a buffer through one StepJob (core/devices/step_job.h). Its state stays in registers
// from the first step to the last. The step fuses its own products and is `precise`, to keep the driver from
// making the bits depend on where a run was cut.

// OpenGL takes no doubles as uniforms, so only float32 uses these; see steadyValues in core/devices/kernel_source.h.
layout(std140, binding = 4) uniform Steady {
    vec4 values[16];
} steady;

#pragma driftlab_step

layout(local_size_x = 128) in;

layout(std430, binding = 0) buffer Job {
    uint ticket;
    uint count;
    uint frame;
    uint substep;
    uint substeps;
    uint steps;
    uint seed;
    uint each;
    uint isStart;
    uint tries;
    real startTime;
    real frameLength;
    real h;
    real lifetime;
    real longestRest;
    real parameter[MAX_PARAMETERS];
} job;

layout(std430, binding = 1) buffer Result {
    uint ticket;
    uint steps;
    uint behind; // The ticket, if a particle has run out of tries.
} result;

uint index;
uint count;
uint frame;
uint substep;
uint substeps;
real startTime;
real frameLength;
real h;
uint seed;
real lifetime;
real longestRest;
real own[SLOTS];

void beBorn(uint birth, real t) {
    own[SLOTS - 1] = 0;
    LOAD(births, BIRTH_COLUMNS, birth, own)
    real life = own[MORTAL * MOTION];
    begin(own, t, h);
#if MORTAL
    own[LIFE] = life;
#endif
}

#if MORTAL
// Life runs down to 0 and then, from a seeded wait, up to it.
void age(real t) {
    bool isAlive = own[LIFE] > 0;
    real life = own[LIFE] + (isAlive ? -h : h);
    if (isAlive ? life <= 0 : life >= 0) {
        uint word = scrambled(scrambled(scrambled(seed ^ floatBitsToUint(float(life))) + index));
        precise real fraction = (real(word >> 9u) + 0.5) * real(1.0 / 8388608.0);
        life = lifetime * (isAlive ? fraction * -longestRest : (1 + fraction) * 0.5);
        if (!isAlive) {
            uint birth = scrambled(word) % count;
            beBorn(birth, t + h);
        }
    }
    own[LIFE] = life;
}
#endif

#if REPEATED
// Each particle tries steps until its own count of frames is there. One that is dead or has failed only counts.
void tryUntil(real lastFrame) {
    for (uint left = job.tries; left > 0u && own[FRAMES] < lastFrame; --left) {
        real frames = own[FRAMES];
        if (isWithinLimit(own[0]) && (MORTAL == 0 || own[LIFE] > 0)) {
            advance(own, OWN_CLOCK, h);
        } else {
            own[FRAMES] = frames + 1;
        }
#if MORTAL
        if (own[FRAMES] != frames) {
            age(frames * h);
        }
#endif
    }
    if (own[FRAMES] < lastFrame) {
        result.behind = job.ticket;
    }
}
#endif

void takeStep() {
    precise real t = startTime + (real(frame) * frameLength + real(substep) * h);
    bool endsFrame = ++substep == substeps;
    substep = endsFrame ? 0u : substep;
    frame += endsFrame ? 1u : 0u;
#if MORTAL
    real next[SLOTS] = own;
    advance(next, t, h);
    for (int i = 0; i < STATE; ++i) {
        own[i] = own[LIFE] > 0 ? next[i] : own[i];
    }
    age(t);
#else
    advance(own, t, h);
#endif
}

#define FOUR_STEPS takeStep(); takeStep(); takeStep(); takeStep();
#define SIXTEEN_STEPS FOUR_STEPS FOUR_STEPS FOUR_STEPS FOUR_STEPS

void main() {
    loadParameters(job);
    count = job.count;
    substeps = job.substeps;
    startTime = job.startTime;
    frameLength = job.frameLength;
    h = FLOAT64 != 0 ? job.h : steady.values[0].x;
    seed = job.seed;
    lifetime = job.lifetime;
    longestRest = job.longestRest;
    uint firstFrame = job.frame;
    uint firstSubstep = job.substep;
    uint steps = job.steps;
    bool isStart = job.isStart != 0u;
    // As a constant, it lets a hardware driver drop the outer loop.
    uint each = HARDWARE != 0 ? 1u : job.each;

    uint done = 0u;
    bool tookLast = false;
    index = firstItem(each);
    for (uint taken = 0u; taken < each && index < count; ++taken, index += ABREAST) {
        frame = firstFrame;
        substep = firstSubstep;
        if (isStart) {
            beBorn(index, 0);
        } else {
            LOAD(particles, COLUMNS, index, own)
        }
        prepare(own, h);
        done = 0u;
#if REPEATED
        tryUntil(real(firstFrame + steps));
        done = steps;
#else
        if (steps > 0u) {
#if UNROLLED
            // It leaves at least one step, so the driver drops from it whatever only the last step needs.
            for (uint whole = (steps - 1u) & ~63u; done < whole; done += 64u) {
                SIXTEEN_STEPS SIXTEEN_STEPS SIXTEEN_STEPS SIXTEEN_STEPS
            }
#endif
            do {
                takeStep();
            } while (++done < steps);
        }
#endif
        store(index, own);
        tookLast = index == count - 1u;
    }
    if (tookLast) {
        result.ticket = job.ticket;
        result.steps = done;
    }
}

#version 440
// Takes every particle of a buffer through one ParticleJob (core/compute/buffer.h). Its state stays in registers
// from the first step to the last. The step fuses its own products and is `precise`, so that the driver cannot
// make the bits depend on where a run was cut.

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
Particle own;

#if MORTAL
// Life runs down to 0 and then, from a seeded wait, up to it.
void age() {
    bool isAlive = own.life > 0;
    real life = own.life + (isAlive ? -h : h);
    if (isAlive ? life <= 0 : life >= 0) {
        uint word = scrambled(scrambled(scrambled(seed ^ floatBitsToUint(float(life))) + index));
        precise real fraction = (real(word >> 9u) + 0.5) * real(1.0 / 8388608.0);
        life = lifetime * (isAlive ? fraction * -longestRest : (1 + fraction) * 0.5);
        if (!isAlive) {
            uint birth = scrambled(word) % count;
            own = LOAD(births, birth);
        }
    }
    own.life = life;
}
#endif

void takeStep() {
    precise real t = startTime + (real(frame) * frameLength + real(substep) * h);
    bool endsFrame = ++substep == substeps;
    substep = endsFrame ? 0u : substep;
    frame += endsFrame ? 1u : 0u;
#if MORTAL
    Particle next = own;
    advance(next.x, next.v, t, h);
    own.x = own.life > 0 ? next.x : own.x;
    own.v = own.life > 0 ? next.v : own.v;
    age();
#else
    advance(own.x, own.v, t, h);
#endif
}

#define FOUR_STEPS takeStep(); takeStep(); takeStep(); takeStep();

void main() {
    loadParameters(job);
    count = job.count;
    substeps = job.substeps;
    startTime = job.startTime;
    frameLength = job.frameLength;
    h = job.h;
    seed = job.seed;
    lifetime = job.lifetime;
    longestRest = job.longestRest;
    uint firstFrame = job.frame;
    uint firstSubstep = job.substep;
    uint steps = job.steps;
    // As a constant, it lets a hardware driver drop the outer loop.
    uint each = HARDWARE != 0 ? 1u : job.each;

    uint done = 0u;
    bool tookLast = false;
    index = firstItem(each);
    for (uint taken = 0u; taken < each && index < count; ++taken, index += ABREAST) {
        frame = firstFrame;
        substep = firstSubstep;
        own = LOAD(particles, index);
        prepare(own.x, own.v, h);
        done = 0u;
#if UNROLLED
        for (uint whole = steps & ~15u; done < whole; done += 16u) {
            FOUR_STEPS FOUR_STEPS FOUR_STEPS FOUR_STEPS
        }
#endif
        for (; done < steps; ++done) {
            takeStep();
        }
        store(index, own);
        tookLast = index == count - 1u;
    }
    if (tookLast) {
        result.ticket = job.ticket;
        result.steps = done;
    }
}

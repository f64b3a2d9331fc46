// What the swarm's kernels share. BufferShape (core/devices/step_job.h) says how particles lie in memory.

// Memory is moved a pair of reals at a time. Mesa's software device stalls on every number that it loads,
// whatever its size, so there two floats travel as the bits of one double.
#if MOVES_PAIRS
#define pair double
#define UNPACK(stored) uintBitsToFloat(unpackDouble2x32(stored))
#define PACK(first, second) packDouble2x32(floatBitsToUint(vec2(first, second)))
#else
#define pair real2
#define UNPACK(stored) (stored)
#define PACK(first, second) real2(first, second)
#endif

// A birth has no memory.
#define BIRTH_COLUMNS ((MOTION + 1 + MORTAL) / 2 * 2)

layout(std430, binding = 2) buffer Particles {
    pair pairs[];
} particles;

layout(std430, binding = 3) buffer Births {
    pair pairs[];
} births;

#define LOAD(rows, columns, index, s) \
    for (int n = 0; n < columns / 2; ++n) { \
        real2 two = UNPACK(rows.pairs[index * (columns / 2) + n]); \
        s[2 * n] = two.x; \
        s[2 * n + 1] = two.y; \
    }

void store(uint index, real s[SLOTS]) {
    for (int n = 0; n < COLUMNS / 2; ++n) {
        particles.pairs[index * (COLUMNS / 2) + n] = PACK(s[2 * n], s[2 * n + 1]);
    }
}

// The twin of core/base/counter_rng.h.
uint scrambled(uint key) {
    uint state = key * 747796405u + 2891336453u;
    uint word = ((state >> ((state >> 28u) + 4u)) ^ state) * 277803737u;
    return (word >> 22u) ^ word;
}

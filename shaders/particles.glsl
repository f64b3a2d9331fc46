// What the swarm's kernels share. ParticleLayout (core/compute/buffer.h) says how particles lie in memory.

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

#define PAIRS (MORTAL != 0 ? 4u : uint(DIMENSION))

layout(std430, binding = 2) buffer Particles {
    pair pairs[];
} particles;

layout(std430, binding = 3) buffer Births {
    pair pairs[];
} births;

struct Particle {
    real3 x;
    real3 v;
    real life;
};

#define PAIR(buffer, index, n) UNPACK(buffer.pairs[PAIRS * index + n])

#if MORTAL
#define LOAD(buffer, i) particleOf(PAIR(buffer, i, 0u), PAIR(buffer, i, 1u), PAIR(buffer, i, 2u), PAIR(buffer, i, 3u).x)
#elif DIMENSION == 3
#define LOAD(buffer, i) particleOf(PAIR(buffer, i, 0u), PAIR(buffer, i, 1u), PAIR(buffer, i, 2u), 1)
#elif DIMENSION == 2
#define LOAD(buffer, i) Particle(real3(PAIR(buffer, i, 0u), 0), real3(PAIR(buffer, i, 1u), 0), 1)
#else
#define LOAD(buffer, i) particleOf(PAIR(buffer, i, 0u))
#endif

Particle particleOf(real2 a, real2 b, real2 c, real life) {
    return Particle(real3(a, b.x), real3(b.y, c), life);
}

Particle particleOf(real2 a) {
    return Particle(real3(a.x, 0, 0), real3(a.y, 0, 0), 1);
}

void store(uint index, Particle p) {
    uint at = PAIRS * index;
#if MORTAL || DIMENSION == 3
    particles.pairs[at] = PACK(p.x.x, p.x.y);
    particles.pairs[at + 1u] = PACK(p.x.z, p.v.x);
    particles.pairs[at + 2u] = PACK(p.v.y, p.v.z);
#elif DIMENSION == 2
    particles.pairs[at] = PACK(p.x.x, p.x.y);
    particles.pairs[at + 1u] = PACK(p.v.x, p.v.y);
#else
    particles.pairs[at] = PACK(p.x.x, p.v.x);
#endif
#if MORTAL
    particles.pairs[at + 3u] = PACK(p.life, 0);
#endif
}

// The twin of core/base/random.h.
uint scrambled(uint key) {
    uint state = key * 747796405u + 2891336453u;
    uint word = ((state >> ((state >> 28u) + 4u)) ^ state) * 277803737u;
    return (word >> 22u) ^ word;
}

// What every kernel shares: the working precision, the system's parameters and the test for divergence.

#if FLOAT64
#define real double
#define real2 dvec2
#define real3 dvec3
#define real4 dvec4
#else
#define real float
#define real2 vec2
#define real3 vec3
#define real4 vec4
#endif

// Direct3D's compiler makes invalid code of a swap with a negated number, so there the sign is flipped as a bit.
#ifdef DIRECT3D
#define NEGATED(a) uintBitsToFloat(floatBitsToUint(a) ^ 0x80000000u)
#else
#define NEGATED(a) -a
#endif

// The kernel loads this before it calls advance().
real parameter[MAX_PARAMETERS];
#define loadParameters(job) for (int i = 0; i < MAX_PARAMETERS; ++i) parameter[i] = job.parameter[i]

real roundOff(real a) {
#if FLOAT64
    precise real most = abs(a) * 2.220446049250313e-16lf + 2.2250738585072014e-308lf;
#else
    precise real most = abs(a) * 1.1920928955078125e-7 + 1.1754943508222875e-38;
#endif
    return most;
}

// Drivers may assume that NaN and infinity never occur, so the size is compared as bits, where both rank
// above every finite number.
bool isWithinLimit(real a) {
#if FLOAT64
    uvec2 bits = unpackDouble2x32(a);
    uvec2 limit = unpackDouble2x32(DIVERGENCE_LIMIT);
    uint high = bits.y & 0x7fffffffu;
    return any(bvec2(high < limit.y, all(bvec2(high == limit.y, bits.x <= limit.x))));
#else
    return (floatBitsToUint(a) & 0x7fffffffu) <= floatBitsToUint(DIVERGENCE_LIMIT);
#endif
}

// `s` is a state, in the order of its Layout (core/compiler/layout.h). The first `count` slots are tested.
bool isWithinLimit(real s[SLOTS], int count) {
    uint misses = 0u;
    for (int i = 0; i < count; ++i) {
        misses += uint(!isWithinLimit(s[i]));
    }
    return misses == 0u;
}

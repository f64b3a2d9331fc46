// What the kernels for interacting bodies share. Their twin on the CPU is core/coupling/pass_runner.cpp.

// A column of `count` numbers for each value that outlasts a pass, and then a multiplier for each link.
layout(std430, binding = 2) buffer Work {
    real work[];
};

// The links, as networkBytes in core/devices/rhi/coupled_state.cpp packs it. Sums in parts keep those parts here instead.
layout(std430, binding = 3) buffer Extra {
    real extra[];
};

// These follow Term::Slot in core/compiler/program.h.
#define STIFFNESS 3
#define OWN 6

uint count;
uint linkCount;

// Where the links of a body start among the ends, and those of a colour among the links.
uint firstEnd(uint body) {
    return uint(extra[body]);
}
uint firstOfColour(uint colour) {
    return uint(extra[count + 1u + 12u * linkCount + colour]);
}

// Returns the body at its other end.
uint loadEnd(uint end, inout real s[SLOTS]) {
    uint place = count + 1u + 4u * end;
    for (int i = 0; i < 3; ++i) {
        s[STIFFNESS + i] = extra[place + 1u + i];
    }
    return uint(extra[place]);
}

// Returns its two bodies.
uvec2 loadLink(uint link, inout real s[SLOTS]) {
    uint place = count + 1u + 8u * linkCount + 4u * link;
    s[STIFFNESS] = extra[place + 2u];
    s[STIFFNESS + 1] = extra[place + 3u];
    return uvec2(extra[place], extra[place + 1u]);
}

#ifdef GROUP
// All bodies are in one work group, a thread for each. They post their arguments on a board for the others to read.
shared real board[ARGUMENTS * GROUP];
real given[ARGUMENTS];
real gathered[3];
real mass;
real isFree;
uint me;
uint colours;
uint mostLinks;
// The turns that loops may still take. It is the same in every thread.
int fuel;

#define POST(n) barrier(); for (int i = 0; i < n; ++i) board[i * GROUP + me] = given[i]; barrier();
#define TAKE(n, body, slot) for (int i = 0; i < n; ++i) s[slot + i] = board[i * GROUP + body];
#define BEGIN(n) POST(n) real s[SLOTS]; s[0] = s[1] = s[2] = 0; TAKE(n, me, OWN)
#define END(turns) for (int i = 0; i < 3; ++i) gathered[i] = s[i]; fuel -= int(turns) + 8;

#define OVER_PAIRS(term, n, results, sweeps) { BEGIN(n) \
    for (uint taken = 0u; taken + 1u < count; ++taken) { \
        TAKE(n, taken + uint(taken >= me), OWN + n) \
        term(s, 0, 0); \
    } END(count) }

#define OVER_LINKS(term, n, results, sweeps) { BEGIN(n) \
    for (uint end = firstEnd(min(me, count)), last = firstEnd(min(me + 1u, count)); end < last; ++end) { \
        uint other = loadEnd(end, s); \
        TAKE(n, other, OWN + n) \
        term(s, 0, 0); \
    } END(mostLinks) }

#if GROUP > 128
// A few threads each sum a part, and then a thread for each argument sums the parts.
#define PARTS 32u
shared real parts[3u * PARTS];
shared real totals[3];
#define TOTAL(term, n, results, sweeps) { BEGIN(n) \
    if (me < n * PARTS) { \
        precise real sum = 0; \
        for (uint other = me % PARTS; other < GROUP; other += PARTS) { \
            sum += other < count ? board[me / PARTS * GROUP + other] : 0; \
        } \
        parts[me] = sum; \
    } \
    barrier(); \
    if (me < n) { \
        precise real sum = 0; \
        for (uint part = 0u; part < PARTS; ++part) { sum += parts[me * PARTS + part]; } \
        totals[me] = sum; \
    } \
    barrier(); \
    for (int i = 0; i < n; ++i) { s[i] = totals[i]; } \
    END(8) }
#else
#define TOTAL(term, n, results, sweeps) { BEGIN(n) \
    for (uint other = 0u; other < count; ++other) { \
        for (int i = 0; i < n; ++i) { precise real sum = s[i] + board[i * GROUP + other]; s[i] = sum; } \
    } END(count) }
#endif

// A colour has fewer links than there are bodies, and a link falls to the same thread in every sweep.
#define PROJECT(term, n, results, sweeps) { BEGIN(n) \
    for (uint turn = 0u; turn < sweeps * colours && fuel > 0; ++turn, --fuel) { \
        barrier(); \
        uint link = firstOfColour(turn % colours) + me; \
        if (link < firstOfColour(turn % colours + 1u)) { \
            uvec2 ends = loadLink(link, s); \
            s[0] = turn < colours ? 0 : work[link]; \
            TAKE(n, ends.x, OWN) TAKE(n, ends.y, OWN + n) \
            term(s, 0, 0); \
            work[link] = s[0]; \
            for (int i = 0; i < results; ++i) { \
                board[i * GROUP + ends.x] = s[1 + i]; \
                board[i * GROUP + ends.y] = s[1 + results + i]; \
            } \
        } \
    } barrier(); TAKE(results, me, 0) END(0) }
#else
// One pass of a PassList (core/coupling/passes.h), as PassSubmitter::add in core/devices/rhi/pass_submitter.cpp orders it.
layout(std430, binding = 0) buffer Job {
    uint ticket;
    uint count;
    uint linkCount;
    uint mode;
    uint first;
    uint size;
    uint place;
    uint stride;
    uint from[64];
    uint to[128];
    real t;
    real h;
    real parameter[MAX_PARAMETERS];
    real numbers[];
} job;

uint beginPass() {
    loadParameters(job);
    count = job.count;
    linkCount = job.linkCount;
    return gl_GlobalInvocationID.x;
}

#define FROM(i, body) work[job.from[i] * count + (body)]
#define TO(i, body) work[job.to[i] * count + (body)]
#endif

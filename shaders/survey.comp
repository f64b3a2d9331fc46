#version 440
// Measures the particles of a buffer, and counts them into the pixels of a picture (SurveyJob in
// core/devices/survey.h). Each group joins its particles in a fixed order into one tally, and pixels are counted
// in whole numbers, so neither depends on how the device schedules its threads.

#pragma driftlab_step

#define THREADS 128u
#define EACH 32u
layout(local_size_x = THREADS) in;

layout(std430, binding = 0) buffer Job {
    uint count;
    uint firstTally;
    uint firstBin;
    uint width;
    uint height;
    uint ticket;
    real time;
    real leastStartAmplitude;
    real mostStartAmplitude;
    real across[4];
    real down[4];
    real depth[4];
    real parameter[MAX_PARAMETERS];
} job;

// All buffers of a pane write here: a ticket, another and a tally for each group, and the bins.
layout(std430, binding = 1) buffer Result {
    uint words[];
} result;

struct Tally {
    uvec3 counts; // Alive, escaped, measured.
    real mean;
    real squares;
    real topSpeedSquared;
    real2 amplitudes; // The least and the greatest.
};

shared uvec3 groupCounts[THREADS];
shared real3 groupValues[THREADS];
shared real2 groupAmplitudes[THREADS];

// The twin of Tally::join.
void join(inout Tally tally, Tally other) {
    real fraction = real(other.counts.z) / real(max(tally.counts.z + other.counts.z, 1u));
    real gap = other.mean - tally.mean;
    tally.squares += other.squares + gap * gap * real(tally.counts.z) * fraction;
    tally.mean += gap * fraction;
    tally.counts += other.counts;
    tally.topSpeedSquared = max(tally.topSpeedSquared, other.topSpeedSquared);
    tally.amplitudes = real2(min(tally.amplitudes.x, other.amplitudes.x), max(tally.amplitudes.y, other.amplitudes.y));
}

// The outputs of the survey's program, as SurveyJob::Output has them.
#define ENERGY 0
#define AMPLITUDE 1
#define SPEED_SQUARED 2
#define FIRST_POINT 3

void storeReal(uint at, real value) {
#if FLOAT64
    uvec2 bits = unpackDouble2x32(value);
    result.words[at] = bits.x;
    result.words[at + 1u] = bits.y;
#else
    result.words[at] = floatBitsToUint(value);
#endif
}

#define ROW(row) real4(job.row[0], job.row[1], job.row[2], job.row[3])
#define REAL_WORDS uint(1 + FLOAT64)

Tally surveyOwnParticles() {
    uint count = job.count;
    uint firstBin = job.firstBin;
    uvec2 size = uvec2(job.width, job.height);
    real time = job.time;
    real2 doubtful = 2 * real2(job.leastStartAmplitude, job.mostStartAmplitude);
    real4 across = ROW(across);
    real4 down = ROW(down);
    real4 depth = ROW(depth);
    Tally tally = Tally(uvec3(0u), 0, 0, 0, real2(DIVERGENCE_LIMIT, -DIVERGENCE_LIMIT));
    uint index = firstItem(EACH);
    for (uint end = min(count, index + EACH * ABREAST); index < end; index += ABREAST) {
        real own[SLOTS];
        LOAD(particles, COLUMNS, index, own)
        if (MORTAL != 0 && own[LIFE] <= 0) {
            continue;
        }
        if (!isWithinLimit(own, MOTION)) {
            tally.counts += uvec3(1u, 1u, 0u);
            continue;
        }
        advance(own, time, 0);
        real amplitude = own[AMPLITUDE];
#if MORTAL
        bool hasEscaped = false;
#else
        bool hasEscaped = amplitude > doubtful.y;
        if (all(bvec2(amplitude > doubtful.x, !hasEscaped))) {
            real born[SLOTS];
            LOAD(births, BIRTH_COLUMNS, index, born)
            advance(born, 0, 0);
            hasEscaped = amplitude > 2 * born[AMPLITUDE];
        }
#endif
        bool isMeasured = isWithinLimit(own[ENERGY]);
        real energy = isMeasured ? own[ENERGY] : real(0);
        join(tally, Tally(uvec3(true, hasEscaped, isMeasured), energy, 0, own[SPEED_SQUARED], real2(amplitude)));

        for (int first = FIRST_POINT; first < STATE; first += 3) {
            real4 point = real4(own[first], own[first + 1], own[first + 2], 1);
            real w = dot(depth, point);
            vec2 pixel = vec2(real2(dot(across, point), dot(down, point)) / w);
            if (all(bvec3(w > 0, all(greaterThanEqual(pixel, vec2(0))), all(lessThan(pixel, vec2(size)))))) {
                uvec2 cell = min(uvec2(pixel), size - 1u);
                atomicAdd(result.words[firstBin + cell.y * size.x + cell.x], 1u);
            }
        }
    }
    return tally;
}

void main() {
    loadParameters(job);
    uint thread = gl_LocalInvocationID.x;
    Tally tally = surveyOwnParticles();
    groupCounts[thread] = tally.counts;
    groupValues[thread] = real3(tally.mean, tally.squares, tally.topSpeedSquared);
    groupAmplitudes[thread] = tally.amplitudes;
    barrier();
    if (thread == 0u) {
        for (uint other = 1u; other < THREADS; ++other) {
            real3 values = groupValues[other];
            join(tally, Tally(groupCounts[other], values.x, values.y, values.z, groupAmplitudes[other]));
        }
        uint at = 1u + (job.firstTally + gl_WorkGroupID.x) * (4u + 5u * REAL_WORDS);
        result.words[at++] = job.ticket;
        result.words[at] = tally.counts.x;
        result.words[at + 1u] = tally.counts.y;
        result.words[at + 2u] = tally.counts.z;
        storeReal(at + 3u, tally.mean);
        storeReal(at + 3u + REAL_WORDS, tally.squares);
        storeReal(at + 3u + 2u * REAL_WORDS, tally.topSpeedSquared);
        storeReal(at + 3u + 3u * REAL_WORDS, tally.amplitudes.x);
        storeReal(at + 3u + 4u * REAL_WORDS, tally.amplitudes.y);
    }
}

#version 440
// One cell of a GrowthGrid (core/devices/device.h) for each invocation.
//
// A cell finds the matrix of one ordinary step, column by column, and squares it again and again. The size of the Nth
// power is the spectral radius to the N, times a constant whose Nth root is 1 to within round-off.

#pragma driftlab_step

layout(local_size_x = 64) in;

layout(std430, binding = 0) buffer Job {
    uint ticket;
    uint columns;
    uint cells;
    uint squarings;
    uint sweptParameter;
    uint unused;
    real hSpacing;
    real firstValue;
    real valueSpacing;
    real largestLogGrowth;
    real parameter[MAX_PARAMETERS];
} job;

layout(std430, binding = 1) buffer Result {
    uint ticket;
    float logGrowth[];
} result;

const int spanned[] = int[](SPANNED);
const int n = spanned.length();

void main() {
    uint cell = gl_GlobalInvocationID.x;
    if (cell >= job.cells) {
        return;
    }
    real swept = job.firstValue + real(cell / job.columns) * job.valueSpacing;
    for (uint i = 0u; i < MAX_PARAMETERS; ++i) {
        parameter[i] = i == job.sweptParameter ? swept : job.parameter[i];
    }
    real h = (real(cell % job.columns) + 0.5) * job.hSpacing;

    real rest[SLOTS];
    for (int i = 0; i < SLOTS; ++i) {
        rest[i] = 0;
    }
    begin(rest, 0, h);
    advance(rest, 0, h);
    advance(rest, h, h);
    real matrix[n * n];
    for (int column = 0; column < n; ++column) {
        real above[SLOTS] = rest;
        real below[SLOTS] = rest;
        above[spanned[column]] += 1;
        below[spanned[column]] -= 1;
        advance(above, 2 * h, h);
        advance(below, 2 * h, h);
        for (int row = 0; row < n; ++row) {
            matrix[row * n + column] = (above[spanned[row]] - below[spanned[row]]) / 2;
        }
    }

    float logGrowth = 0.0;
    float weight = 1.0;
    uint misses = 0u;
    for (uint left = job.squarings; left > 0u; --left, weight /= 2) {
        real size = real(1e-30);
        for (int i = 0; i < n * n; ++i) {
            size = max(size, abs(matrix[i]));
            misses += uint(!isWithinLimit(matrix[i]));
        }
        logGrowth += weight * log2(float(size));
        real scaled[n * n];
        real shrink = 1 / size;
        for (int i = 0; i < n * n; ++i) {
            scaled[i] = matrix[i] * shrink;
        }
        for (int i = 0; i < n * n; ++i) {
            matrix[i] = 0;
            for (int k = 0; k < n; ++k) {
                matrix[i] += scaled[i / n * n + k] * scaled[k * n + i % n];
            }
        }
    }
    float largest = float(job.largestLogGrowth);
    result.logGrowth[cell] = misses == 0u ? min(logGrowth, largest) : largest;
    if (cell == job.cells - 1u) {
        result.ticket = job.ticket;
    }
}

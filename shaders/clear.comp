#version 440
// Clears a result for others to count into, and puts the ticket in its first word.

#pragma driftlab_step

layout(local_size_x = 128) in;

layout(std430, binding = 0) buffer Job {
    uint ticket;
    uint quads;
    uint each;
} job;

layout(std430, binding = 1) buffer Result {
    uvec4 quads[];
} result;

void main() {
    uint ticket = job.ticket;
    uint i = firstItem(job.each);
    for (uint end = min(job.quads, i + job.each * ABREAST); i < end; i += ABREAST) {
        result.quads[i] = uvec4(i == 0u ? ticket : 0u, 0u, 0u, 0u);
    }
}

#version 440
// Copies one buffer to another.

#pragma driftlab_step

layout(local_size_x = 128) in;

layout(std430, binding = 0) buffer Job {
    uint ticket;
    uint words;
    uint each;
} job;

layout(std430, binding = 1) buffer Result {
    uint ticket;
} result;

layout(std430, binding = 2) buffer To {
    uint words[];
} to;

layout(std430, binding = 3) buffer From {
    uint words[];
} from;

void main() {
    uint i = firstItem(job.each);
    for (uint end = min(job.words, i + job.each * ABREAST); i < end; i += ABREAST) {
        to.words[i] = from.words[i];
    }
    if (gl_GlobalInvocationID.x == 0u) {
        result.ticket = job.ticket;
    }
}

#version 440
// Copies one slab to another.

layout(local_size_x = 128) in;

layout(std430, binding = 0) buffer Job {
    uint ticket;
    uint words;
    uint threads;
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
    uint end = job.words;
    uint threads = job.threads;
    for (uint i = gl_GlobalInvocationID.x; i < end; i += threads) {
        to.words[i] = from.words[i];
    }
    if (gl_GlobalInvocationID.x == 0u) {
        result.ticket = job.ticket;
    }
}

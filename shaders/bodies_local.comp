#version 440
// A pass that each body takes by itself.

#pragma driftlab_step

layout(local_size_x = 128) in;

void main() {
    uint body = beginPass();
    if (body < count) {
        real s[SLOTS];
        s[0] = job.h;
        for (int i = 0; i < ARGUMENTS; ++i) {
            s[1 + i] = FROM(i, body);
        }
        advance(s, job.t, 0);
        for (int i = 0; i < STATE; ++i) {
            TO(i, body) = s[i];
        }
    }
}

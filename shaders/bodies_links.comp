#version 440
// Each body sums a term over its own links, in their fixed order. No two threads write to one place, so a replay
// has the same bits.

#pragma driftlab_step

layout(local_size_x = 128) in;

void main() {
    uint body = beginPass();
    if (body < count) {
        real s[SLOTS];
        s[0] = s[1] = s[2] = 0;
        for (int i = 0; i < ARGUMENTS; ++i) {
            s[OWN + i] = FROM(i, body);
        }
        for (uint end = firstEnd(body), last = firstEnd(body + 1u); end < last; ++end) {
            uint other = loadEnd(end, s);
            for (int i = 0; i < ARGUMENTS; ++i) {
                s[OWN + ARGUMENTS + i] = FROM(i, other);
            }
            advance(s, 0, 0);
        }
        for (int i = 0; i < STATE; ++i) {
            TO(i, body) = s[i];
        }
    }
}

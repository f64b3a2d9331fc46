#version 440
// Projects the `size` links of one colour, from `first` on. Their multipliers lie at `place`, and start from 0 in the
// first sweep, whose `mode` is 0.

#pragma driftlab_step

layout(local_size_x = 128) in;

void main() {
    uint taken = beginPass();
    if (taken < job.size) {
        uint link = job.first + taken;
        real s[SLOTS];
        uvec2 ends = loadLink(link, s);
        s[0] = job.mode == 0u ? 0 : work[job.place + link];
        for (int i = 0; i < ARGUMENTS; ++i) {
            s[OWN + i] = FROM(i, ends.x);
            s[OWN + ARGUMENTS + i] = FROM(i, ends.y);
        }
        advance(s, 0, 0);
        work[job.place + link] = s[0];
        for (int i = 0; i < STATE / 2; ++i) {
            FROM(i, ends.x) = s[1 + i];
            FROM(i, ends.y) = s[1 + STATE / 2 + i];
        }
    }
}

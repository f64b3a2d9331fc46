#version 440
// Sums a term over all pairs, in parts. A work group takes TILE × EACH bodies and `size` of their partners, which pass
// through shared memory a tile at a time. Cutting the partners too keeps a GPU busy with a few thousand bodies.

#pragma driftlab_step

#define TILE 128u
#define QUADS ((ARGUMENTS + 3) / 4)
layout(local_size_x = TILE) in;

shared real4 tile[TILE * QUADS];
real own[EACH][SLOTS];

void takePartner(inout real s[SLOTS], uint partner) {
    for (int i = 0; i < ARGUMENTS; ++i) {
        s[OWN + ARGUMENTS + i] = tile[partner * QUADS + i / 4][i % 4];
    }
    advance(s, 0, 0);
}

void takeForAll(uint partner) {
    for (int k = 0; k < EACH; ++k) {
        takePartner(own[k], partner);
    }
}

void scaleSums(real factor) {
    for (int k = 0; k < EACH; ++k) {
        for (int i = 0; i < STATE; ++i) {
            own[k][i] *= factor;
        }
    }
}

#define FOUR(j) takeForAll(j); takeForAll(j + 1u); takeForAll(j + 2u); takeForAll(j + 3u);

void main() {
    beginPass();
    uint lane = gl_LocalInvocationID.x;
    uint group = job.first + gl_WorkGroupID.x;
    uint blocks = (count + TILE * EACH - 1u) / (TILE * EACH);
    uint firstBody = group % blocks * TILE * EACH;
    uint part = group / blocks;
    for (int k = 0; k < EACH; ++k) {
        own[k][0] = own[k][1] = own[k][2] = 0;
        for (int i = 0; i < ARGUMENTS; ++i) {
            own[k][OWN + i] = FROM(i, min(firstBody + k * TILE + lane, count - 1u));
        }
    }

    uint last = min((part + 1u) * job.size, count);
    // Where pairs are SHARED, earlier blocks have counted their pairs with this one twice, as it does those with later ones.
    uint ownEnd = firstBody + TILE * EACH;
    for (uint first = max(part * job.size, uint(SHARED) * firstBody); first < last; first += TILE) {
        barrier();
        for (int i = 0; i < ARGUMENTS; ++i) {
            tile[lane * QUADS + i / 4][i % 4] = FROM(i, min(first + lane, count - 1u));
        }
        barrier();
        // Only the last tile is short, and only a few hold the group's own bodies.
        if (HARDWARE != 0 && first + TILE <= last && first - firstBody >= TILE * EACH) {
            for (uint j = 0u; j < TILE; j += 16u) {
                FOUR(j) FOUR(j + 4u) FOUR(j + 8u) FOUR(j + 12u)
            }
        } else {
            for (uint j = 0u; j < min(TILE, last - first); ++j) {
                for (int k = 0; k < EACH; ++k) {
                    real s[SLOTS] = own[k];
                    takePartner(s, j);
                    for (int i = 0; i < STATE; ++i) {
                        own[k][i] = first + j == firstBody + k * TILE + lane ? own[k][i] : s[i];
                    }
                }
            }
        }
        if (SHARED != 0 && first < ownEnd && first + TILE >= min(ownEnd, last)) {
            scaleSums(0.5);
        }
    }
    scaleSums(1 + SHARED);

    for (int k = 0; k < EACH; ++k) {
        uint body = firstBody + k * TILE + lane;
        for (int i = 0; i < STATE; ++i) {
            if (body < count) {
                extra[(part * STATE + i) * count + body] = own[k][i];
            }
        }
    }
}

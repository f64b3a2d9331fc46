// A thread takes several items, ABREAST apart, so that the threads which run together go through memory in order.
// On Mesa's software device, which finishes eight threads before it starts the next, any other order misses the cache.
#define ABREAST (HARDWARE != 0 ? 128u : 8u)

uint firstItem(uint each) {
    uint thread = gl_GlobalInvocationID.x;
    return thread / ABREAST * ABREAST * each + thread % ABREAST;
}

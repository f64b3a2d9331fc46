// The peer of swarm_bench: Verlet as one would tune it by hand in CUDA. The half kicks of neighbouring steps
// are merged, constants are gathered, the loop is unrolled, and it is built with fast math.
//
//   cuda_peer spring|orbit|equations STEPS H FILE
//
// With `equations` it is RK4 on Lorenz's, and a particle is (x, y, z) and three spare numbers.
// FILE holds (x, y, vx, vy) in float32 for a multiple of 128 particles, and is replaced by where they are
// after STEPS. It prints the steps a second: the median of five further runs, after half a second to raise
// the GPU's clock.

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <string>
#include <vector>

/// What multiplies the position to give a kick.
template <bool isOrbit>
__device__ __forceinline__ float pull(float x, float y, float scale) {
    if (!isOrbit) {
        return scale;
    }
    const float inverse = rsqrtf(x * x + y * y);
    return (scale * inverse) * (inverse * inverse);
}

template <bool isOrbit>
__global__ void advance(float4* particles, int steps, float h) {
    float4& stored = particles[blockIdx.x * blockDim.x + threadIdx.x];
    auto [x, y, vx, vy] = stored;
    float kick = pull<isOrbit>(x, y, -h / 2);
    vx += kick * x;
    vy += kick * y;
#pragma unroll 50
    for (int step = 0; step < steps; ++step) {
        x += vx * h;
        y += vy * h;
        kick = pull<isOrbit>(x, y, -h);
        vx += kick * x;
        vy += kick * y;
    }
    stored = {x, y, vx - kick / 2 * x, vy - kick / 2 * y};
}

/// Lorenz's slope, but for the factor σ of its first component, which joins the step.
__device__ __forceinline__ float3 slope(float3 p) {
    return {p.y - p.x, p.x * (28 - p.z) - p.y, p.x * p.y - 8.0F / 3 * p.z};
}

__device__ __forceinline__ float3 moved(float3 p, float3 k, float across, float along) {
    return {p.x + k.x * across, p.y + k.y * along, p.z + k.z * along};
}

__global__ void advanceLorenz(float4* particles, int steps, float h) {
    float3& stored = reinterpret_cast<float3*>(particles)[2 * (blockIdx.x * blockDim.x + threadIdx.x)];
    float3 p = stored;
    const float half = h / 2, sixth = h / 6, wide = 10 * h, wideHalf = 10 * half, wideSixth = 10 * sixth;
#pragma unroll 10
    for (int step = 0; step < steps; ++step) {
        const float3 k1 = slope(p);
        const float3 k2 = slope(moved(p, k1, wideHalf, half));
        const float3 k3 = slope(moved(p, k2, wideHalf, half));
        const float3 k4 = slope(moved(p, k3, wide, h));
        p = moved(p, moved(moved(moved(k1, k2, 2, 2), k3, 2, 2), k4, 1, 1), wideSixth, sixth);
    }
    stored = p;
}

int main(int argc, char** argv) {
    if (argc != 5) {
        return 2;
    }
    const bool isLorenz = std::string(argv[1]) == "equations";
    const auto kernel =
        isLorenz ? advanceLorenz : (std::string(argv[1]) == "orbit" ? advance<true> : advance<false>);
    const int steps = std::stoi(argv[2]);
    const float h = std::stof(argv[3]);
    std::vector<char> bytes(std::filesystem::file_size(argv[4]));
    std::ifstream(argv[4], std::ios::binary).read(bytes.data(), bytes.size());
    const unsigned count = bytes.size() / (isLorenz ? 2 * sizeof(float3) : sizeof(float4));

    float4* particles = nullptr;
    cudaMalloc(&particles, bytes.size());
    cudaMemcpy(particles, bytes.data(), bytes.size(), cudaMemcpyHostToDevice);
    const auto timeRun = [&] {
        const auto start = std::chrono::steady_clock::now();
        kernel<<<count / 128, 128>>>(particles, steps, h);
        cudaDeviceSynchronize();
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    };
    timeRun();
    cudaMemcpy(bytes.data(), particles, bytes.size(), cudaMemcpyDeviceToHost);
    std::ofstream(argv[4], std::ios::binary).write(bytes.data(), bytes.size());

    for (double warm = 0; warm < 0.5;) {
        warm += timeRun();
    }
    std::vector<double> seconds(5);
    std::generate(seconds.begin(), seconds.end(), timeRun);
    std::sort(seconds.begin(), seconds.end());
    std::printf("%g\n", static_cast<double>(count) * steps / seconds[2]);
    return cudaGetLastError() == cudaSuccess ? 0 : 3;
}

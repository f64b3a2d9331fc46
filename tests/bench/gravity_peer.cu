// The GPU peer of bodies_bench: softened gravity between all pairs, as one would tune it by hand in CUDA.
//
//   gravity_peer SOFTENING FILE
//
// FILE holds (x, y, z, mass) in float32 for a multiple of 1024 bodies, and is replaced by their
// accelerations. It prints the pairs a second of its best kernel, with 1, 2 or 4 bodies to a thread: the
// median of five runs, after half a second to raise the GPU's clock.

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <string>
#include <vector>

constexpr int threads = 256;

template <int perThread>
__global__ void attract(const float4* bodies, float4* accelerations, int count, float softSquare) {
    __shared__ float4 partners[threads];
    const int firstOwn = blockIdx.x * threads * perThread + threadIdx.x;
    float4 own[perThread];
    float4 sums[perThread] = {};
    for (int i = 0; i < perThread; ++i) {
        own[i] = bodies[firstOwn + i * threads];
    }
    for (int loaded = 0; loaded < count; loaded += threads) {
        partners[threadIdx.x] = bodies[loaded + threadIdx.x];
        __syncthreads();
#pragma unroll 16
        for (int partner = 0; partner < threads; ++partner) {
            const auto [x, y, z, mass] = partners[partner];
#pragma unroll
            for (int i = 0; i < perThread; ++i) {
                const float dx = x - own[i].x, dy = y - own[i].y, dz = z - own[i].z;
                const float inverse = rsqrtf(fmaf(dx, dx, fmaf(dy, dy, fmaf(dz, dz, softSquare))));
                const float weight = (mass * inverse) * (inverse * inverse);
                sums[i].x += weight * dx;
                sums[i].y += weight * dy;
                sums[i].z += weight * dz;
            }
        }
        __syncthreads();
    }
    for (int i = 0; i < perThread; ++i) {
        accelerations[firstOwn + i * threads] = sums[i];
    }
}

int main(int argc, char** argv) {
    if (argc != 3) {
        return 2;
    }
    const float softening = std::stof(argv[1]);
    std::vector<char> bytes(std::filesystem::file_size(argv[2]));
    std::ifstream(argv[2], std::ios::binary).read(bytes.data(), bytes.size());
    const int count = bytes.size() / sizeof(float4);

    float4* bodies = nullptr;
    float4* accelerations = nullptr;
    cudaMalloc(&bodies, bytes.size());
    cudaMalloc(&accelerations, bytes.size());
    cudaMemcpy(bodies, bytes.data(), bytes.size(), cudaMemcpyHostToDevice);

    double best = 0;
    for (const auto& choice : {std::pair(attract<1>, 1), {attract<2>, 2}, {attract<4>, 4}}) {
        const auto timeRun = [&] {
            constexpr int launches = 4;
            const auto start = std::chrono::steady_clock::now();
            for (int launch = 0; launch < launches; ++launch) {
                choice.first<<<count / (threads * choice.second), threads>>>(bodies, accelerations, count,
                                                                             softening * softening);
            }
            cudaDeviceSynchronize();
            return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count() / launches;
        };
        for (double warm = 0; warm < 0.125;) {
            warm += timeRun();
        }
        std::vector<double> seconds(5);
        std::generate(seconds.begin(), seconds.end(), timeRun);
        std::sort(seconds.begin(), seconds.end());
        best = std::max(best, static_cast<double>(count) * count / seconds[2]);
    }
    cudaMemcpy(bytes.data(), accelerations, bytes.size(), cudaMemcpyDeviceToHost);
    std::ofstream(argv[2], std::ios::binary).write(bytes.data(), bytes.size());
    std::printf("%g\n", best);
    return cudaGetLastError() == cudaSuccess ? 0 : 3;
}

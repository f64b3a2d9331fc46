// Verlet in two dimensions and float32 as one would write it in plain CUDA, for swarm_bench to compare with:
// state in registers, the force reused, and nvcc free to fuse.
//
//   cuda_peer spring|orbit PARTICLES STEPS H
//
// It prints the median steps a second of five runs, and then where a body from (1, 0), (0, 1) is after the
// first.

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <string>
#include <vector>

template <bool isOrbit>
__device__ float2 acceleration(float x, float y, float strength) {
    float factor = -strength;
    if (isOrbit) {
        const float inverse = rsqrtf(x * x + y * y);
        factor *= inverse * inverse * inverse;
    }
    return {factor * x, factor * y};
}

template <bool isOrbit>
__global__ void verlet(float4* states, int count, int steps, float h, float strength) {
    const int index = blockIdx.x * blockDim.x + threadIdx.x;
    if (index >= count) {
        return;
    }
    float4 s = states[index];
    float2 a = acceleration<isOrbit>(s.x, s.y, strength);
    for (int step = 0; step < steps; ++step) {
        s.x = s.x + s.z * h + a.x * (h * h / 2);
        s.y = s.y + s.w * h + a.y * (h * h / 2);
        const float2 next = acceleration<isOrbit>(s.x, s.y, strength);
        s.z += (a.x + next.x) * (h / 2);
        s.w += (a.y + next.y) * (h / 2);
        a = next;
    }
    states[index] = s;
}

int main(int argc, char** argv) {
    if (argc != 5) {
        return 2;
    }
    const auto kernel = std::string(argv[1]) == "orbit" ? verlet<true> : verlet<false>;
    const int count = std::stoi(argv[2]);
    const int steps = std::stoi(argv[3]);
    const std::vector<float4> starts(count, {1, 0, 0, 1});
    float4* states = nullptr;
    cudaMalloc(&states, count * sizeof(float4));
    cudaMemcpy(states, starts.data(), count * sizeof(float4), cudaMemcpyHostToDevice);

    float4 end{};
    std::vector<double> seconds;
    for (int run = 0; run < 6; ++run) {
        const auto start = std::chrono::steady_clock::now();
        kernel<<<(count + 127) / 128, 128>>>(states, count, steps, std::stof(argv[4]), 1);
        cudaDeviceSynchronize();
        if (run == 0) {
            cudaMemcpy(&end, states + count - 1, sizeof end, cudaMemcpyDeviceToHost);
        } else {
            seconds.push_back(
                std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
        }
    }
    if (const cudaError_t error = cudaGetLastError(); error != cudaSuccess) {
        std::fprintf(stderr, "%s\n", cudaGetErrorString(error));
        return 3;
    }
    std::sort(seconds.begin(), seconds.end());
    std::printf("%g %.9g %.9g\n", static_cast<double>(count) * steps / seconds[2], end.x, end.y);
}

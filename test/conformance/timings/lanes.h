// Gives each lane its own numbers, and every thread the same result.

struct Random {
  unsigned state = threadIdx.x % 32 + 1;

  __device__ unsigned next() {
    state = state * 1664525 + 1013904223;
    return state >> 16;
  }
};

__device__ inline void storeSumOfLanes(unsigned *out, unsigned value) {
  for (int distance = 16; distance; distance /= 2)
    value += __shfl_xor_sync(~0u, value, distance);
  out[blockIdx.x * blockDim.x + threadIdx.x] = value;
}

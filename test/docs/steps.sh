# shellcheck shell=bash
# What a block asks for with `with=NAME`. Each is given the block's file.

# A program's sources: the folder is the CMake example.
cmake_example() {
  cp examples/cmake/* .
}

# The block is whole device code.
device_code() {
  local amd=gfx1100,
  # Textures need these.
  [[ -e $LANECC/lib/lanecc/amdgcn-rocm-device-libs.lib ]] || amd=
  lanecc -x cuda "$1" --offload-device-only --offload-arch=${amd}sm_90,cpu -o images
}

opencl_sum() {
  lanecc -x cl "$1" --offload-arch=gfx942,sm_90,cpu -o images
  lanecc run images sum --global 4 total=0 x=1,2,3,4 | grep -x 'total = 10'
}

shared_load() {
  cat >frame.cu <<END
extern "C" __global__ void k(float *out, int i) {
  __shared__ __align__(8) float tile[4];
  float x, y;
  tile[threadIdx.x] = threadIdx.x;
  __syncthreads();
#include "$1"
  *out = 10 * x + y;
}
END
  device_code frame.cu
  lanecc run images k --grid 1 --block 4 out=0 i=2 | grep -x 'out = 23'
}

annotated_array() {
  cat >frame.cl <<END
kernel void k(global int *p) {
#include "$1"
  for (int i = 0; i < p[0]; ++i)
    stack[p[i + 2]] = i;
  p[0] = stack[p[1]];
}
END
  lanecc frame.cl --offload-arch=gfx942 --private-registers=0 --max-scratch=0
}

nvptx_ir() {
  clang-22 -target nvptx64-nvidia-cuda -nogpulib -S -emit-llvm k.cl -o k.ll
}

# The block is app.cpp, and an earlier one was saved as embedding.cmake.
embedding() {
  mkdir embedding
  cp "$1" examples/reduce.cl embedding
  cat - embedding.cmake >embedding/CMakeLists.txt <<END
cmake_minimum_required(VERSION 4.4)
project(app CXX)
END
  cmake -S embedding -B embedding/out -G Ninja -DCMAKE_PREFIX_PATH="$LANECC"
  cmake --build embedding/out
  embedding/out/app | cut -d: -f1 | xargs | grep -x 'gfx942 sm_90'
}

case_file() {
  lanecc bench/kernels/saxpy.cl --offload-arch=cpu-gfx942 -o saxpy.cl.gfx942
  lanecc bench/kernels/saxpy.cl --offload-arch=cpu -o saxpy.cl.sm_75
  lanecc-cases "$1" | grep '1 passed'
}

device_api() {
  cat >frame.cpp <<END
#include "abi/Image.h"
#include "runtime/Device.h"
#include <fstream>
using namespace lanecc;
int main() {
  std::ifstream File("images");
  std::string Bytes(std::istreambuf_iterator<char>(File), {});
#include "$1"
  return !Seconds;
}
END
  lanecc k.cl --offload-arch=cpu -o images
  lanecc -std=c++20 -I "$CHECKOUT" frame.cpp -o frame
  ./frame
}

# Here it finds the package. test/install/from-git has it clone and build.
fetch_content() {
  mkdir fetch
  cat - "$1" >fetch/CMakeLists.txt <<END
cmake_minimum_required(VERSION 4.4)
project(fetch NONE)
END
  echo 'get_target_property(program lanecc::lanecc LOCATION)' >>fetch/CMakeLists.txt
  cmake -S fetch -B fetch/out -DLANECC_URL=/nowhere -DCMAKE_PREFIX_PATH="$HOME/.local"
}

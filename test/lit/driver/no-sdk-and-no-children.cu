// Every file that lanecc reads and every program that it starts, by strace.
// REQUIRES: strace
// DEFINE: %{trace} = strace -f -qq -z -e signal=none -e trace=execve,openat,open -o %t.log \
// DEFINE:   lanecc %s --offload-device-only -o %t
// DEFINE: %{beyond-gcc} = grep -v -F \
// DEFINE:   "openat(AT_FDCWD, \"$(lanecc --print-config | sed -n 's/^gcc: //p')/" %t.log
// RUN: %{trace} -arch=gfx942,sm_90
// RUN: %{beyond-gcc} | FileCheck %s --implicit-check-not='{{execve|/usr/local/|/opt/|\.bc"}}'
// RUN: grep O_CREAT %t.log | grep -v /proc/self/fd/ | count 1
// With another standard, the prelude is read as text.
// RUN: %{trace} -arch=gfx1100,sm_90,cpu -std=c++23
// RUN: %{beyond-gcc} | FileCheck %s --implicit-check-not='{{execve|/usr/local/|/opt/|\.bc"}}'
// A stand-in takes the place of ptxas, which may be a script with children of its own.
// RUN: %no_ptxas %fails %{trace} -arch=sm_90 -cubin
// RUN: grep 'execve(' %t.log | tail -n +2 | FileCheck %s --check-prefix=CUBIN --implicit-check-not=execve

// CHECK: execve("{{.*}}/lanecc"
// CHECK: lib/lanecc/cuda/cuda_fp16.h
// CUBIN: execve("{{.*}}/ptxas"

#include <cmath>
#include <cooperative_groups.h>
#include <cuda.h>
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_runtime.h>
__global__ void k(float *out) { *out = std::exp(*out); }

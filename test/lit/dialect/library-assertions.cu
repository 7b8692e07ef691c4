// What libstdc++ guards with an assertion works on the device, and is checked
// only on request.

// DEFINE: %{run} = lanecc run %s --block 1 -std=c++20 out=zeros:8
// RUN: for flag in -O3 -G -D_GLIBCXX_ASSERTIONS '--mimic=gfx942'; do \
// RUN:   %{run} guarded n=2 $flag | FileCheck %s || exit; done
// CHECK: out = 4 3 2 2 2 99 5 4

// RUN: %{run} end n=4 -G | FileCheck %s --check-prefix=END
// END: out = 4 0
// RUN: %fails %{run} end n=4 -D_GLIBCXX_ASSERTIONS | FileCheck %s --check-prefix=CHECKED
// CHECKED: __n < this->size()

#include <algorithm>
#include <array>
#include <bit>
#include <complex>
#include <numeric>
#include <optional>
#include <span>
#include <string_view>

__global__ void guarded(int *out, int n) {
  std::array<int, 4> a = {3, 1, 4, 5};
  out[0] = a[n];
  out[1] = std::clamp(n, 3, 7);
  out[2] = std::gcd(n, 6);
  out[3] = std::polar<float>(n, 0).real();
  out[4] = *std::optional(n);
  out[5] = std::string_view("abc")[n];
  std::make_heap(a.begin(), a.end());
  std::pop_heap(a.begin(), a.end());
  out[6] = std::span(a).back();
  out[7] = std::bit_ceil(n + 1u);
}

__global__ void end(int *out, int n) {
  std::array<int, 4> a = {};
  *out = &a[n] - &a[0];
}

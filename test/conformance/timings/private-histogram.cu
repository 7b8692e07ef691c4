// Bound by a private array: each thread counts into 16 bins.
//
// CASE: run histogram --grid 1024 --block 256 n=512 out=zeros:262144
// CASE: expect out=repeat:262144:539552

#include "lanes.h"

__global__ void histogram(unsigned *out, int n) {
  Random random;
  unsigned bins[16] = {};
  for (int i = 0; i < n; ++i)
    ++bins[random.next() % 16];
  unsigned squares = 0;
  for (unsigned count : bins)
    squares += count * count;
  storeSumOfLanes(out, squares);
}

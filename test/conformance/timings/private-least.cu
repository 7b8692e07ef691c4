// Bound by a private array: each thread keeps its 8 least numbers in order.
//
// CASE: run least --grid 1024 --block 256 n=256 out=zeros:262144
// CASE: expect out=repeat:262144:427961380

#include "lanes.h"

__global__ void least(unsigned *out, int n) {
  Random random;
  unsigned best[8];
  for (unsigned &value : best)
    value = ~0u;
  for (int i = 0; i < n; ++i) {
    unsigned value = random.next();
    if (value >= best[7])
      continue;
    int at = 7;
    for (; at > 0 && best[at - 1] > value; --at)
      best[at] = best[at - 1];
    best[at] = value;
  }
  unsigned hash = 0;
  for (unsigned value : best)
    hash = hash * 31 + value;
  storeSumOfLanes(out, hash);
}

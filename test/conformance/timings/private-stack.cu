// Bound by a private array: each thread walks a random tree with a stack.
//
// CASE: run walk --grid 1024 --block 256 n=512 out=zeros:262144
// CASE: expect out=repeat:262144:2251598931

#include "lanes.h"

__global__ void __launch_bounds__(256) walk(unsigned *out, int n) {
  Random random;
  unsigned stack[24], node = 1, hash = 0;
  int depth = 0;
  for (int i = 0; i < n; ++i) {
    hash = hash * 31 + node;
    if (depth == 0 || (depth < 24 && random.next() % 2)) {
      stack[depth++] = 2 * node + 1;
      node = 2 * node;
    } else {
      node = stack[--depth];
    }
  }
  storeSumOfLanes(out, hash);
}

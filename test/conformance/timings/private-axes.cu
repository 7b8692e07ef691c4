// Bound by a private array: each thread moves along one of three axes.
//
// CASE: run wander --grid 1024 --block 256 n=512 out=zeros:262144
// CASE: expect out=repeat:262144:169748

#include "lanes.h"

__global__ void wander(unsigned *out, int n) {
  Random random;
  unsigned position[3] = {}, speed[3] = {1, 2, 3};
  for (int i = 0; i < n; ++i) {
    unsigned axis = random.next() % 3;
    position[axis] += speed[axis];
    speed[axis] ^= position[axis] & 7;
  }
  storeSumOfLanes(out, position[0] + 3 * position[1] + 5 * position[2]);
}

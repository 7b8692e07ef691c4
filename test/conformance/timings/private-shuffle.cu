// Bound by a private array: each thread shuffles 64 bytes.
//
// CASE: run shuffle --grid 1024 --block 256 n=512 out=zeros:262144
// CASE: expect out=repeat:262144:2814026857

#include "lanes.h"

__global__ void shuffle(unsigned *out, int n) {
  Random random;
  unsigned char deck[64];
  for (int i = 0; i < 64; ++i)
    deck[i] = i;
  unsigned hash = 0;
  for (int i = 0; i < n; ++i) {
    unsigned other = random.next() % 64;
    unsigned char card = deck[other];
    deck[other] = deck[i % 64];
    deck[i % 64] = card;
    hash = hash * 31 + card;
  }
  storeSumOfLanes(out, hash);
}

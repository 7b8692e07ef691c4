// On one thread, one code generator serves unit after unit. Each kernel comes
// out as it does alone.

// RUN: for gpu in gfx1100 gfx90a:xnack+ gfx942; do for flag in -O3 -O0 -g; do \
// RUN:   lanecc %s -arch=$gpu $flag -j1 -DKERNELS=31 -o %t.all && \
// RUN:   for k in 1 2 4 8 16; do \
// RUN:     lanecc %s -arch=$gpu $flag -j1 -DKERNELS=$k -o %t.one && \
// RUN:     for image in all one; do \
// RUN:       llvm-objdump --disassemble-symbols=k$k %t.$image | sed -n 's|// *[0-9A-F]*:||p' \
// RUN:         > %t.$image.s; \
// RUN:       lanecc inspect %t.$image | grep -x -A2 "  k$k" >> %t.$image.s || exit; done; \
// RUN:     grep -q s_endpgm %t.one.s && diff %t.all.s %t.one.s || exit; \
// RUN:   done; done; done

#if KERNELS & 1
kernel void k1(global float *p, int n) {
  float big[300];
  for (int i = 0; i < n; ++i)
    big[i * 7 % 300] = p[i];
  p[get_global_id(0)] = big[n] + big[n / 2] * big[get_local_id(0)];
}
#endif

#if KERNELS & 2
kernel void k2(global int *p) {
  local int tile[256];
  tile[get_local_id(0)] = p[get_global_id(0)];
  barrier(CLK_LOCAL_MEM_FENCE);
  *p = tile[*p];
}
#endif

#if KERNELS & 4
kernel void k4(global int *p, int n) {
  __asm volatile("s_nop 3" ::: "v90");
  p[n] = p[n + 1] * p[n + 2];
}
#endif

#if KERNELS & 8
kernel void k8(global double *p) { p[0] /= p[1]; }
#endif

#if KERNELS & 16
kernel void k16() {}
#endif

// More everyday OpenCL: loops whose bounds are arguments, local tiles, vectors.

#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable

#define SQUARE(x) ((x) * (x))
#if defined(__OPENCL_VERSION__) && __OPENCL_VERSION__ >= 120
#define REAL double
#endif

typedef enum { SOFT = 1 << 0, HARD = 1 << 1, WRAP = 1 << 2 } Edge;

typedef union {
  float value;
  uint bits;
} Word;

static inline float4 transform(const float4 v, constant const float *matrix) {
  const float in[3] = {v.x, v.y, v.z};
  float out[3] = {0};
  for (int row = 0; row < 3; row++)
    for (int column = 0; column < 3; column++)
      out[row] += matrix[3 * row + column] * in[column];
  return (float4)(out[0], out[1], out[2], v.w);
}

static inline float4 encode(float4 v) {
  const float4 curve = 1.055f * native_powr(v, 1 / 2.4f) - 0.055f;
  v.xyz = select(12.92f * v, curve, isgreater(v, (float4)0.0031f)).xyz;
  if (any(isnan(v)) || !isfinite(v.w))
    return 0;
  const float hue = fmod(acos(v.x / hypot(v.y, v.z)), M_PI_F);
  return hue < 1 ? copysign(cbrt(v), v) : v * cos(hue) + log2(fabs(v.wzyx));
}

static void addTo(volatile global float *total, float amount) {
  Word seen, next;
  do {
    seen.value = *total;
    next.value = seen.value + amount;
  } while (atomic_cmpxchg((volatile global uint *)total, seen.bits,
                          next.bits) != seen.bits);
}

#ifdef __IMAGE_SUPPORT__
constant sampler_t nearest =
    CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_NONE | CLK_FILTER_NEAREST;

kernel void smear(read_only image2d_t in, write_only image2d_t out,
                  constant float *matrix, const int radius, const int width,
                  local float4 *row) {
  const int x = get_global_id(0), y = get_global_id(1), own = get_local_id(0);
  const int size = get_local_size(0), first = get_group_id(0) * size;
  for (int n = 0; n <= 2 * radius / size + 1; n++) {
    const int at = mad24(n, size, own);
    if (at >= size + 2 * radius)
      continue;
    row[at] = read_imagef(in, nearest, (int2)(first + at - radius, y));
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  if (x >= width)
    return;
  row += own + radius;
  float4 sum = 0.0f;
  for (int i = -radius; i <= radius; i++)
    sum += row[i] * native_exp(-abs(i) / (float)radius);
  sum = encode(transform(sum / (2 * radius + 1), matrix));
  write_imagef(out, (int2)(x, y), clamp(sum, 0.0f, 1.0f));
}
#endif

kernel void sweep(global float *field, global const float2 *wind,
                  global float *total, const uint width, const uint height,
                  const Edge edge) {
  const uint x = get_global_id(0);
  float carried = 0, peak = -INFINITY;
  for (uint y = 0; y < height; y++)
    carried += field[y * width + x];
  for (int y = height - 1; y > -1; y -= 2) {
    const size_t at = (size_t)y * width + x;
    const float2 from = floor(wind[at]);
    int other = (int)from.x + x;
    if (edge & WRAP)
      other %= width;
    else if (edge == HARD && (other < 0 || from.y > dot(from, from)))
      break;
    carried = mad(carried, 0.5f, field[y * width + min(other, (int)width)]);
    peak = fmax(peak, field[at] = edge == SOFT ? round(carried) : carried);
  }
  addTo(total, peak);
}

kernel void springs(global const float4 *restrict at,
                    global const int *restrict links, global double4 *forces,
                    global const float4 *restrict laws, global REAL *sums,
                    const int count, const int stride, const int flags,
                    const int team) {
  local float4 cached[64];
  local REAL shared[6][64];
  const int own = get_local_id(0), member = own & (team - 1);
  const int self = get_global_id(0) / team;
  if (own < 64)
    cached[own] = laws[own];
  barrier(CLK_LOCAL_MEM_FENCE);

  double4 force = 0;
  REAL moments[6];
  for (int i = 0; i < 6; i++)
    moments[i] = 0;
  if (self < count) {
    const float4 here = at[self];
    global const int *link = links + self + stride * member;
    for (global const int *end = link + mul24(*link, stride); link < end;
         link += stride) {
      const float4 there = at[*link & 0xffffff], apart = here - there;
      const float4 law = cached[(int)here.w * 8 + (int)there.w];
      const float square = SQUARE(apart.x) + SQUARE(apart.y) + SQUARE(apart.z);
      if (square >= law.w)
        continue;
      float pull = native_recip(square);
      pull *= square > law.z ? law.x * pull - law.y : native_sqrt(square);
      force.x += apart.x * pull;
      force.y += apart.y * pull;
      force.z += apart.z * pull;
      if (flags > 1)
        for (int i = 0; i < 6; i++)
          moments[i] += pull * (i < 3 ? apart.x : apart.y) * (i + law.x);
    }
  }
  for (int i = 0; i < 6; i++)
    shared[i][own] = moments[i];
  for (uint half_way = team / 2; half_way > 0; half_way >>= 1) {
    barrier(CLK_LOCAL_MEM_FENCE);
    if (member < half_way)
      for (int i = 0; i < 6; i++)
        shared[i][own] += shared[i][own + half_way];
  }
  if (member == 0 && self < count) {
    if (flags)
      for (int i = 0; i < 6; i++, sums += count)
        sums[self] = shared[i][own] * 0.5;
    forces[self] = force;
  }
}

kernel void tally(global const uchar *text, global ushort *out,
                  global int *bins, const long length) {
  long at = get_global_id(0) * 8;
  while (at < length && text[at] != '\n') {
    const uchar4 four = vload4(0, text + at);
    const uint word = as_uint(four);
    atomic_add(&bins[word % 251], popcount(word) + clz(word));
    out[at++ >> 1] = (ushort)(four.x << 8 | four.w) / 10;
  }
}

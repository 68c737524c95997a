// Kernels that exercise the device API, to compare gocc's build with nvcc's on a GPU.
// Each runs as 2 blocks of 64 threads on 65536 zeroed words, and every word must agree.
// Thread t writes its n-th result to out[128 * n + t].

struct Results {
  unsigned *next;
  __device__ explicit Results(unsigned *out) : next(out + blockIdx.x * blockDim.x + threadIdx.x) {}
  __device__ Results &operator<<(unsigned x) { *next = x, next += 128; return *this; }
  __device__ Results &operator<<(int x) { return *this << (unsigned)x; }
  __device__ Results &operator<<(unsigned long long x) { return *this << (unsigned)x << (unsigned)(x >> 32); }
  __device__ Results &operator<<(long long x) { return *this << (unsigned long long)x; }
  __device__ Results &operator<<(long x) { return *this << (unsigned long long)x; }
  // The payload of a NaN is not specified.
  __device__ Results &operator<<(float x) { return *this << (x != x ? 0x7fc00000 : __float_as_uint(x)); }
  __device__ Results &operator<<(double x) { return *this << (x != x ? 0x7ff8LL << 48 : __double_as_longlong(x)); }
};

static __device__ unsigned word(unsigned salt) {
  unsigned x = (blockIdx.x * blockDim.x + threadIdx.x + 1) * 0x9e3779b1u + salt * 0x85ebca6bu;
  x = (x ^ x >> 15) * 0x2c1b3c6du;
  x = (x ^ x >> 12) * 0x297a2d39u;
  return x ^ x >> 15;
}

// One in four is made of the bytes at which lanes overflow.
static __device__ unsigned edgy(unsigned salt) {
  unsigned x = word(salt), edges = 0;
  for (int shift = 0; shift < 32; shift += 8) edges |= (0xff807f00u >> (x >> shift & 24) & 0xff) << shift;
  return threadIdx.x % 4 ? x : edges;
}

static __device__ unsigned long long wide(unsigned salt) { return (unsigned long long)edgy(salt) << 32 | edgy(salt + 50); }

// Of either sign, with a magnitude from 1/16 up to 16.
static __device__ float single(unsigned salt) { return __uint_as_float((word(salt) & 0x83ffffff) + 0x3d800000); }
static __device__ double precise(unsigned salt) { return __hiloint2double((word(salt) & 0x807fffff) + 0x3fb00000, word(salt + 50)); }

#define MATH(f) \
  r << sin##f(x) << cos##f(x) << tan##f(x) << asin##f(x) << acos##f(x) << atan##f(x) << atan2##f(x, y) << sinh##f(x) << cosh##f(x) \
    << tanh##f(x) << asinh##f(x) << acosh##f(x) << atanh##f(x) << sinpi##f(x) << cospi##f(x) << exp##f(x) << exp2##f(x) << exp10##f(x) \
    << expm1##f(x) << log##f(x) << log2##f(x) << log10##f(x) << log1p##f(x) << logb##f(x) << ilogb##f(x) << sqrt##f(x) << rsqrt##f(x) \
    << cbrt##f(x) << rcbrt##f(x) << pow##f(x, y) << hypot##f(x, y) << rhypot##f(x, y) << norm3d##f(x, y, z) << rnorm3d##f(x, y, z) \
    << norm4d##f(x, y, z, x) << rnorm4d##f(x, y, z, x) << erf##f(x) << erfc##f(x) << erfcx##f(x) << erfinv##f(x) << erfcinv##f(x) \
    << normcdf##f(x) << normcdfinv##f(x) << lgamma##f(x) << tgamma##f(x) << j0##f(x) << j1##f(x) << y0##f(x) << y1##f(x) << jn##f(3, x) \
    << yn##f(3, x) << cyl_bessel_i0##f(x) << cyl_bessel_i1##f(x); \
  sincos##f(x, &y, &z), r << y << z; \
  sincospi##f(x, &y, &z), r << y << z

#define EXACT_MATH(f) \
  int n; \
  r << fabs##f(x) << floor##f(x) << ceil##f(x) << trunc##f(x) << rint##f(x) << nearbyint##f(x) << round##f(x) << lrint##f(x) \
    << llrint##f(x) << lround##f(x) << llround##f(x) << fmin##f(x, y) << fmax##f(x, y) << copysign##f(x, y) << fdim##f(x, y) \
    << fmod##f(x, y) << remainder##f(x, y) << nextafter##f(x, y) << fma##f(x, y, z) << ldexp##f(x, 5) << scalbn##f(x, -130) \
    << min(x, y) << max(x, y) << abs(x) << (int)!!signbit(x) << (int)isnan(sqrt(x)) << (int)isinf(exp(x * 100)) << (int)isfinite(x); \
  r << frexp##f(x, &n), r << n; \
  r << remquo##f(x, y, &n), r << n; \
  r << modf##f(x, &y), r << y

extern "C" __global__ void math_single(unsigned *out) { Results r(out); float x = single(1), y = single(2), z = single(3); MATH(f); }
extern "C" __global__ void math_double(unsigned *out) { Results r(out); double x = precise(1), y = precise(2), z = precise(3); MATH(); }
extern "C" __global__ void exact_single(unsigned *out) { Results r(out); float x = single(1), y = single(2), z = single(3); EXACT_MATH(f); }
extern "C" __global__ void exact_double(unsigned *out) { Results r(out); double x = precise(1), y = precise(2), z = precise(3); EXACT_MATH(); }

extern "C" __global__ void fast_math(unsigned *out) {
  float x = single(1), y = single(2), a = fabsf(x);
  Results(out) << __expf(x) << __exp10f(x) << __logf(a) << __log2f(a) << __log10f(a) << __powf(a, y) << __sinf(x) << __cosf(x) << __tanf(x)
               << __fdividef(x, y) << __saturatef(x) << __frsqrt_rn(a);
}

#define MODES(f, ...) f##_rn(__VA_ARGS__) << f##_rz(__VA_ARGS__) << f##_ru(__VA_ARGS__) << f##_rd(__VA_ARGS__)

extern "C" __global__ void rounding(unsigned *out) {
  float x = single(1), y = single(2), z = single(3), big = ldexpf(x, threadIdx.x);
  double a = precise(1), b = precise(2), c = precise(3), large = ldexp(a, (int)threadIdx.x);
  Results(out) << MODES(__fadd, x, y) << MODES(__fsub, x, y) << MODES(__fmul, x, y) << MODES(__fdiv, x, y) << MODES(__frcp, x)
               << MODES(__fsqrt, x) << MODES(__fmaf, x, y, z) << MODES(__dadd, a, b) << MODES(__dsub, a, b) << MODES(__dmul, a, b)
               << MODES(__ddiv, a, b) << MODES(__drcp, a) << MODES(__dsqrt, a) << MODES(__fma, a, b, c) << MODES(__double2float, a)
               << MODES(__float2int, big) << MODES(__float2uint, big) << MODES(__float2ll, big) << MODES(__float2ull, big)
               << MODES(__double2int, large) << MODES(__double2uint, large) << MODES(__double2ll, large) << MODES(__double2ull, large)
               << MODES(__int2float, edgy(4)) << MODES(__uint2float, edgy(4)) << MODES(__ll2float, wide(5)) << MODES(__ull2float, wide(5))
               << MODES(__ll2double, wide(5)) << MODES(__ull2double, wide(5)) << __fadd_rn(__fmul_rn(x, y), z) << __dadd_rn(__dmul_rn(a, b), c);
}

extern "C" __global__ void integers(unsigned *out) {
  unsigned x = edgy(1), y = edgy(2), z = word(3), t = threadIdx.x;
  unsigned long long a = wide(4) >> t, b = wide(5);
  Results(out) << __popc(x) << __popcll(a) << __clz(x >> t % 32) << __clzll(a) << __ffs(x << t % 32) << __ffsll(b << t) << __brev(x)
               << __brevll(b) << __byte_perm(x, y, z) << __byte_perm(x, y, 0x5140) << __fns(x, t % 32, (int)(z % 9) - 4)
               << __funnelshift_l(x, y, t) << __funnelshift_r(x, y, t) << __funnelshift_lc(x, y, t) << __funnelshift_rc(x, y, t)
               << __mul24(x, y) << __umul24(x, y) << __mulhi(x, y) << __umulhi(x, y) << __mul64hi(a, b) << __umul64hi(a, b)
               << __hadd((int)x, (int)y) << __rhadd(x, y) << __uhadd(x, y) << __urhadd(x, y) << __sad(x, y, z) << __usad(x, y, z)
               << min(x, y) << min((int)x, (int)y) << max((int)x, y) << max(a, b) << llmin(a, b) << abs((int)x) << llabs(b)
               << __dp4a(x, y, z) << __dp4a((int)x, (int)y, (int)z) << __dp2a_lo(x, y, z) << __dp2a_hi((int)x, (int)y, (int)z);
}

#define ONE(f) f##2(x) << f##4(x)
#define TWO(f) f##2(x, y) << f##4(x, y)
#define BOTH(f) TWO(f##s) << TWO(f##u)
#define THREE(f) f##_s32(x, y, z) << f##_u32(x, y, z) << f##_s32_relu(x, y, z) << f##_s16x2(x, y, z) << f##_u16x2(x, y, z) << f##_s16x2_relu(x, y, z)

extern "C" __global__ void simd(unsigned *out) {
  unsigned x = edgy(1), y = edgy(2), z = edgy(3);
  Results r(out);
  r << ONE(__vabs) << ONE(__vabsss) << ONE(__vneg) << ONE(__vnegss) << TWO(__vadd) << TWO(__vaddss) << TWO(__vaddus) << TWO(__vsub)
    << TWO(__vsubss) << TWO(__vsubus) << BOTH(__vavg) << TWO(__vhaddu) << BOTH(__vabsdiff) << BOTH(__vsad) << BOTH(__vmin) << BOTH(__vmax)
    << TWO(__vcmpeq) << TWO(__vcmpne) << TWO(__vseteq) << TWO(__vsetne) << BOTH(__vcmplt) << BOTH(__vcmple) << BOTH(__vcmpgt)
    << BOTH(__vcmpge) << BOTH(__vsetlt) << BOTH(__vsetle) << BOTH(__vsetgt) << BOTH(__vsetge) << THREE(__vimax3) << THREE(__vimin3)
    << THREE(__viaddmax) << THREE(__viaddmin) << __vimax_s32_relu(x, y) << __vimin_s16x2_relu(x, y);
  bool high, low;
  r << __vibmax_s16x2(x, y, &high, &low), r << 2 * high + low;
  r << __vibmin_u32(x, y, &low), r << +low;
}

extern "C" __global__ void warp(unsigned *out) {
  const unsigned all = 0xffffffff, x = word(1), lane = threadIdx.x % 32, half = lane < 16 ? 0xffff : 0xffff0000;
  Results r(out);
  for (int width = 4; width <= 32; width *= 2)
    r << __shfl_sync(all, x, x % 40, width) << __shfl_up_sync(all, single(2), 3, width) << __shfl_down_sync(all, precise(3), 5, width)
      << __shfl_xor_sync(all, wide(4), 6, width);
  r << __ballot_sync(all, x & 1) << __any_sync(all, x % 32 == 0) << __all_sync(all, x % 32) << __uni_sync(all, x % 32 != 0) << __ballot_sync(half, x & 2)
    << __match_any_sync(all, x % 5) << __match_any_sync(all, (double)(x % 3)) << __reduce_add_sync(all, x) << __reduce_min_sync(all, (int)x)
    << __reduce_max_sync(all, x) << __reduce_and_sync(all, x | ~3u) << __reduce_or_sync(half, x & x >> 3 & x >> 9) << __reduce_xor_sync(half, x);
  int same;
  r << __match_all_sync(all, threadIdx.x / 48, &same), r << same;
  __syncwarp();
  r << __syncthreads_count(x & 1) << !!__syncthreads_and(x % 100) << !!__syncthreads_or(x % 100 == 0) << (int)warpSize << (unsigned)gridDim.x;
}

// Only operations whose order does not matter share a word.
#define ATOMICS(scope, p) \
  atomicAdd##scope(p, x), atomicSub##scope(p + 1, x), atomicMin##scope(p + 2, x), atomicMax##scope(p + 3, x); \
  atomicMin##scope((int *)p + 4, (int)x), atomicMax##scope((int *)p + 5, (int)x), atomicOr##scope(p + 6, 1u << x % 29), atomicXor##scope(p + 7, x); \
  atomicInc##scope(p + 8, 10u), atomicDec##scope(p + 9, 10u), atomicAdd##scope((float *)p + 10, (float)(x % 100)); \
  atomicAdd##scope((double *)p + 6, (double)x), atomicAdd##scope((unsigned long long *)p + 7, a), atomicMax##scope((unsigned long long *)p + 8, a); \
  atomicMin##scope((long long *)p + 9, (long long)a); \
  r << atomicExch##scope(p + 64 + threadIdx.x, x), r << atomicCAS##scope(p + 64 + threadIdx.x, x & ~1u, 7u); \
  r << atomicAnd##scope(p + 64 + threadIdx.x, 0x5555u), r << atomicExch##scope((float *)p + 64 + threadIdx.x, 2.0f)

extern "C" __global__ void atomics(unsigned *out) {
  unsigned x = edgy(1), *p = out + 8192 + blockIdx.x * 1024;
  unsigned long long a = wide(2);
  __shared__ __align__(8) unsigned local[128];
  local[threadIdx.x] = local[threadIdx.x + 64] = 0;
  __syncthreads();
  Results r(out);
  ATOMICS(, p);
  ATOMICS(_block, (p + 128));
  ATOMICS(_system, (p + 256));
  ATOMICS(, local);
  r << (unsigned)atomicCAS((unsigned short *)(p + 384) + threadIdx.x, (unsigned short)(x & 1), (unsigned short)x);
  __syncthreads();
  r << local[threadIdx.x] << local[threadIdx.x + 64];
}

extern "C" __global__ void cache_hints(unsigned *out) {
  uint4 *p = (uint4 *)(out + 8192) + 4 * (blockIdx.x * 64 + threadIdx.x);
  __stcs(p, make_uint4(word(1), word(2), word(3), word(4)));
  __stcg((double *)(p + 1), precise(5)), __stwb((short *)(p + 2), (short)word(6)), __stwt((char *)(p + 3), (char)word(7));
  __shared__ int local;
  Results(out) << __ldcs(p).w << __ldca((float2 *)p).y << __ldcg((double *)(p + 1)) << __ldcv((short *)(p + 2)) << __ldlu((char *)(p + 3))
               << __ldg(out + 60000) << __isGlobal(out) << __isShared(out) << __isShared(&local);
}

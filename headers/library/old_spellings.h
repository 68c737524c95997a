// The names that CUDA keeps from its first releases.
#include "shorthand.h"
#define OLD_MODE cudaRoundMode mode = cudaRoundNearest
#define OLD_BY_MODE(name, ...) { \
    if (mode == cudaRoundZero) return name##_rz(__VA_ARGS__); \
    if (mode == cudaRoundPosInf) return name##_ru(__VA_ARGS__); \
    if (mode == cudaRoundMinInf) return name##_rd(__VA_ARGS__); \
    return name##_rn(__VA_ARGS__); \
  }
#define OLD_OPERATION(name) GPU_FN double name(double x, double y, OLD_MODE) OLD_BY_MODE(__##name, x, y)
#define OLD_TO_INTEGER(name, T) GPU_FN T name(double x, cudaRoundMode mode = cudaRoundZero) OLD_BY_MODE(__##name, x)
#define OLD_TO_DOUBLE(name, T) GPU_FN double name(T x, OLD_MODE) OLD_BY_MODE(__##name, x)

OLD_OPERATION(dadd)

OLD_OPERATION(dsub)

OLD_OPERATION(dmul)

GPU_FN double fma(double x, double y, double z, cudaRoundMode mode) OLD_BY_MODE(__fma, x, y, z)

OLD_TO_INTEGER(double2int, int)
OLD_TO_INTEGER(double2uint, unsigned)
OLD_TO_INTEGER(double2ll, long long)
OLD_TO_INTEGER(double2ull, unsigned long long)

OLD_TO_DOUBLE(ll2double, long long)
OLD_TO_DOUBLE(ull2double, unsigned long long)
GPU_FN double int2double(int x, OLD_MODE) { return x; }
GPU_FN double uint2double(unsigned x, OLD_MODE) { return x; }
GPU_FN double float2double(float x, OLD_MODE) { return x; }

GPU_FN bool any(bool predicate) { return __any(predicate); }

GPU_FN bool all(bool predicate) { return __all(predicate); }

GPU_FN decltype(__ballot(1)) ballot(bool predicate) { return __ballot(predicate); }

GPU_FN int syncthreads_count(bool predicate) { return __syncthreads_count(predicate); }
GPU_FN bool syncthreads_and(bool predicate) { return __syncthreads_and(predicate); }
GPU_FN bool syncthreads_or(bool predicate) { return __syncthreads_or(predicate); }

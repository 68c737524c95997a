// Where a thread stands in its launch.
// Sees: __gocc_code_object_4
#include "shorthand.h"
#ifdef __NVPTX__
#define COORDINATE_threadIdx(axis) __nvvm_read_ptx_sreg_tid_##axis()
#define COORDINATE_blockIdx(axis) __nvvm_read_ptx_sreg_ctaid_##axis()
#define COORDINATE_blockDim(axis) __nvvm_read_ptx_sreg_ntid_##axis()
#define COORDINATE_gridDim(axis) __nvvm_read_ptx_sreg_nctaid_##axis()
#else
#define COORDINATE_threadIdx(axis) __builtin_amdgcn_workitem_id_##axis()
#define COORDINATE_blockIdx(axis) __builtin_amdgcn_workgroup_id_##axis()
#define COORDINATE_blockDim(axis) __builtin_amdgcn_workgroup_size_##axis()
#ifdef __gocc_code_object_4
// The hardware counts the grid in threads, and its last block may be partial.
#define COORDINATE_gridDim(axis) (__builtin_amdgcn_grid_size_##axis() - 1) / COORDINATE_blockDim(axis) + 1
#else
// The hidden arguments start with the number of whole blocks on each axis; the size of a partial one is at byte 18.
#define COORDINATE_HIDDEN(T, at, axis) ((const __attribute__((address_space(4))) T *)__builtin_amdgcn_implicitarg_ptr())[at + #axis[0] - 'x']
#define COORDINATE_gridDim(axis) COORDINATE_HIDDEN(unsigned, 0, axis) + (COORDINATE_HIDDEN(unsigned short, 9, axis) != 0)
#endif
#endif
#define COORDINATE_AXIS(name, axis) \
  GPU_FN unsigned __##axis() { return COORDINATE_##name(axis); } \
  __declspec(property(get = __##axis)) unsigned axis;
#ifdef __HIP__
#define COORDINATE_WHOLE(T)
#else
#define COORDINATE_WHOLE(T) \
  GPU_FN const T __whole() { return T{__x(), __y(), __z()}; } \
  __declspec(property(get = __whole)) const T __gocc_whole;
#endif
#define COORDINATE_VARIABLE(name, T) \
  struct __gocc_##name { \
    COORDINATE_WHOLE(T) \
    COORDINATE_AXIS(name, x) COORDINATE_AXIS(name, y) COORDINATE_AXIS(name, z) \
    __device__ __forceinline__ operator uint3() const { return uint3{__x(), __y(), __z()}; } \
    __device__ __forceinline__ operator dim3() const { return dim3{__x(), __y(), __z()}; } \
  }; \
  static constexpr __device__ __gocc_##name name = {};

COORDINATE_VARIABLE(threadIdx, uint3)

COORDINATE_VARIABLE(blockIdx, uint3)

COORDINATE_VARIABLE(blockDim, dim3)

COORDINATE_VARIABLE(gridDim, dim3)

constexpr int warpSize = WARP_LANES;

struct dim3 {
  unsigned x, y, z;
#ifdef __cplusplus
  constexpr __host__ __device__ dim3(unsigned x = 1, unsigned y = 1, unsigned z = 1) : x(x), y(y), z(z) {}
  constexpr __host__ __device__ dim3(uint3 v) : x(v.x), y(v.y), z(v.z) {}
  constexpr __host__ __device__ operator uint3() const { return uint3{x, y, z}; }
#endif
};
typedef struct dim3 dim3;

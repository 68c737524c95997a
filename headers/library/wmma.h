// nvcuda::wmma. From sm_70 on it runs on the tensor cores. Elsewhere it is made of shuffles, with a layout of its own.
#include "shorthand.h"
#define WMMA_TENSOR_CORES __has_builtin(__hmma_m16n16k16_ld_a)
#define WMMA_BEGIN namespace nvcuda { namespace wmma {
#define WMMA_END } }
#define WMMA_SHAPES(define, ...) define(16, 16, 16, __VA_ARGS__) define(32, 8, 16, __VA_ARGS__) define(8, 32, 16, __VA_ARGS__)
#define WMMA_IS(M, N, K, Type) (m == M && n == N && k == K && __is_same(T, Type))
#define WMMA_NAME(M, N, K, family, what) family##_m##M##n##N##k##K##_##what
#define WMMA_NONE static_assert(m < 0, "the tensor cores have no such operation for this shape, type and layout");
// Each of these is one link in a chain of "if constexpr", since a builtin may be named only where the GPU has it.
#define WMMA_LOAD(M, N, K, Type, Word, family, suffix) \
  if constexpr (WMMA_IS(M, N, K, Type) && __is_same(Use, matrix_a)) WMMA_NAME(M, N, K, family, ld_a##suffix)((Word *)f.x, (const Word *)from, stride, by_column); \
  else if constexpr (WMMA_IS(M, N, K, Type)) WMMA_NAME(M, N, K, family, ld_b##suffix)((Word *)f.x, (const Word *)from, stride, by_column); else
#define WMMA_MOVE(M, N, K, Type, Word, family, what) \
  if constexpr (WMMA_IS(M, N, K, Type)) { \
    if (layout == mem_col_major) WMMA_NAME(M, N, K, family, what)((Word *)to, (const Word *)from, stride, 1); \
    else WMMA_NAME(M, N, K, family, what)((Word *)to, (const Word *)from, stride, 0); \
  } else
#define WMMA_MULTIPLY(M, N, K, Type, Word, Result, ResultWord, Addend, AddendWord, family, what, ...) \
  if constexpr (WMMA_IS(M, N, K, Type) && __is_same(D, Result) && __is_same(C, Addend)) \
    WMMA_NAME(M, N, K, family, what)((ResultWord *)d.x, (const Word *)a.x, (const Word *)b.x, (const AddendWord *)c.x, layouts, __VA_ARGS__); else

namespace nvcuda {}

namespace nvcuda { namespace wmma {} }

WMMA_BEGIN namespace precision {} namespace experimental {} namespace experimental { namespace precision {} } WMMA_END

WMMA_BEGIN
namespace precision { struct tf32; }
namespace experimental {
namespace precision { struct s4; struct u4; struct b1; }
enum bmmaBitOp { bmmaBitOpXOR = 1, bmmaBitOpAND };
enum bmmaAccumulateOp { bmmaAccumulateOpPOPC = 1 };
}
struct matrix_a; struct matrix_b; struct accumulator; struct row_major; struct col_major;
enum layout_t { mem_row_major, mem_col_major };
// How the elements of a type are held.
template <class T> struct __gocc_held { typedef T storage; static constexpr int per_storage = 1; };
template <> struct __gocc_held<precision::tf32> : __gocc_held<float> {};
#if WMMA_TENSOR_CORES
template <> struct __gocc_held<experimental::precision::s4> { typedef int storage; static constexpr int per_storage = 8; };
template <> struct __gocc_held<experimental::precision::u4> { typedef unsigned storage; static constexpr int per_storage = 8; };
template <> struct __gocc_held<experimental::precision::b1> { typedef unsigned storage; static constexpr int per_storage = 32; };
#endif
template <class Use, int m, int n, int k, class T, class Layout = void> class fragment {
  static_assert(__is_same(Use, accumulator) == __is_void(Layout), "matrix_a and matrix_b take a layout, and an accumulator takes none");
public:
  typedef typename __gocc_held<T>::storage storage_element_type;
  typedef storage_element_type element_type;
#if WMMA_TENSOR_CORES
  static constexpr int num_elements = __is_same(Use, accumulator) ? m * n / 32 : __is_same(T, __half) ? 16 : (__is_same(Use, matrix_a) ? m : n) * k / 32;
#else
  // A lane holds one row of A, one column of B, and part of that column of the accumulator.
  static constexpr int num_elements = __is_same(Use, accumulator) ? m * n / WARP_LANES : k;
#endif
  static constexpr int num_storage_elements = num_elements / __gocc_held<T>::per_storage;
  alignas(8) storage_element_type x[num_storage_elements];
};
WMMA_END

WMMA_BEGIN
template <class Use, int m, int n, int k, class T, class Layout>
GPU_FN void fill_fragment(fragment<Use, m, n, k, T, Layout> &f, typename __gocc_held<T>::storage value) {
  constexpr int count = __gocc_held<T>::per_storage;
  if constexpr (count > 1) value = (value & ((1u << 32 / count) - 1)) * (~0u / ((1u << 32 / count) - 1));
  _Pragma("unroll") for (auto &x : f.x) x = value;
}
WMMA_END

WMMA_BEGIN
GPU_FN float __float_to_tf32(float x) {
#if __has_builtin(__nvvm_f2tf32_rna)
  return __builtin_bit_cast(float, __nvvm_f2tf32_rna(x));
#else
  return x != x ? x : __builtin_bit_cast(float, (__builtin_bit_cast(unsigned, x) + 0x1000) & ~0x1fffu);
#endif
}
WMMA_END

WMMA_BEGIN
template <class Use, int m, int n, int k, class T, class Layout, class Source>
GPU_FN void load_matrix_sync(fragment<Use, m, n, k, T, Layout> &f, const Source *from, unsigned stride) {
  static_assert(!__is_same(Use, accumulator), "loading an accumulator takes the layout of the memory");
  static_assert(__is_same(Source, typename __gocc_held<T>::storage) || __gocc_held<T>::per_storage > 1, "the memory holds another type than the fragment");
  constexpr int by_column = __is_same(Layout, col_major);
#if WMMA_TENSOR_CORES
  WMMA_SHAPES(WMMA_LOAD, __half, int, __hmma, )
  WMMA_SHAPES(WMMA_LOAD, __nv_bfloat16, int, __mma_bf16, )
  WMMA_SHAPES(WMMA_LOAD, signed char, int, __imma, _s8)
  WMMA_SHAPES(WMMA_LOAD, unsigned char, int, __imma, _u8)
  WMMA_LOAD(16, 16, 8, precision::tf32, int, __mma_tf32, )
  WMMA_LOAD(8, 8, 4, double, double, __dmma, )
  WMMA_LOAD(8, 8, 32, experimental::precision::s4, int, __imma, _s4)
  WMMA_LOAD(8, 8, 32, experimental::precision::u4, int, __imma, _u4)
  WMMA_LOAD(8, 8, 128, experimental::precision::b1, int, __bmma, _b1)
  WMMA_NONE
#else
  constexpr bool is_a = __is_same(Use, matrix_a);
  unsigned line = __lane_id() % (is_a ? m : n);
  _Pragma("unroll") for (int i = 0; i < k; i++) f.x[i] = from[is_a == by_column ? i * stride + line : line * stride + i];
#endif
}
template <int m, int n, int k, class T>
GPU_FN void load_matrix_sync(fragment<accumulator, m, n, k, T> &f, const T *from, unsigned stride, layout_t layout) {
  T *to = f.x;
#if WMMA_TENSOR_CORES
  WMMA_SHAPES(WMMA_MOVE, __half, int, __hmma, ld_c_f16)
  WMMA_SHAPES(WMMA_MOVE, float, float, __hmma, ld_c_f32)
  WMMA_SHAPES(WMMA_MOVE, int, int, __imma, ld_c)
  WMMA_MOVE(16, 16, 8, float, float, __mma_tf32, ld_c)
  WMMA_MOVE(8, 8, 4, double, double, __dmma, ld_c)
  WMMA_MOVE(8, 8, 32, int, int, __imma, ld_c)
  WMMA_MOVE(8, 8, 128, int, int, __bmma, ld_c)
  WMMA_NONE
#else
  _Pragma("unroll") for (int i = 0; i < f.num_elements; i++) to[i] = from[__gocc_offset(i, n, stride, layout)];
#endif
}
WMMA_END

#if !WMMA_TENSOR_CORES
WMMA_BEGIN
GPU_FN unsigned __gocc_offset(int element, int columns, unsigned stride, layout_t layout) {
  unsigned row = (element * WARP_LANES + __lane_id()) / columns, column = __lane_id() % columns;
  return layout == mem_col_major ? column * stride + row : row * stride + column;
}
WMMA_END
#endif

WMMA_BEGIN
template <int m, int n, int k, class T>
GPU_FN void store_matrix_sync(T *to, const fragment<accumulator, m, n, k, T> &f, unsigned stride, layout_t layout) {
  const T *from = f.x;
#if WMMA_TENSOR_CORES
  WMMA_SHAPES(WMMA_MOVE, __half, int, __hmma, st_c_f16)
  WMMA_SHAPES(WMMA_MOVE, float, float, __hmma, st_c_f32)
  WMMA_SHAPES(WMMA_MOVE, int, int, __imma, st_c_i32)
  WMMA_MOVE(16, 16, 8, float, float, __mma, st_c_f32)
  WMMA_MOVE(8, 8, 4, double, double, __dmma, st_c_f64)
  WMMA_MOVE(8, 8, 32, int, int, __imma, st_c_i32)
  WMMA_MOVE(8, 8, 128, int, int, __bmma, st_c_i32)
  WMMA_NONE
#else
  _Pragma("unroll") for (int i = 0; i < f.num_elements; i++) to[__gocc_offset(i, n, stride, layout)] = from[i];
  __syncwarp();
#endif
}
WMMA_END

WMMA_BEGIN
template <bool saturate, int m, int n, int k, class D, class T, class LayoutA, class LayoutB, class C>
GPU_FN void __gocc_multiply(fragment<accumulator, m, n, k, D> &d, const fragment<matrix_a, m, n, k, T, LayoutA> &a,
                            const fragment<matrix_b, m, n, k, T, LayoutB> &b, const fragment<accumulator, m, n, k, C> &c) {
#if WMMA_TENSOR_CORES
  constexpr int layouts = 2 * __is_same(LayoutA, col_major) + __is_same(LayoutB, col_major);
  WMMA_SHAPES(WMMA_MULTIPLY, __half, int, float, float, float, float, __hmma, mma_f32f32, 0)
  WMMA_SHAPES(WMMA_MULTIPLY, __half, int, float, float, __half, int, __hmma, mma_f32f16, 0)
  WMMA_SHAPES(WMMA_MULTIPLY, __half, int, __half, int, float, float, __hmma, mma_f16f32, 0)
  WMMA_SHAPES(WMMA_MULTIPLY, __half, int, __half, int, __half, int, __hmma, mma_f16f16, 0)
  WMMA_SHAPES(WMMA_MULTIPLY, __nv_bfloat16, int, float, float, float, float, __mma_bf16, mma_f32, 0)
  WMMA_SHAPES(WMMA_MULTIPLY, signed char, int, int, int, int, int, __imma, mma_s8, saturate)
  WMMA_SHAPES(WMMA_MULTIPLY, unsigned char, int, int, int, int, int, __imma, mma_u8, saturate)
  WMMA_MULTIPLY(16, 16, 8, precision::tf32, int, float, float, float, float, __mma_tf32, mma_f32, 0)
  WMMA_MULTIPLY(8, 8, 4, double, double, double, double, double, double, __dmma, mma_f64, 0)
  WMMA_MULTIPLY(8, 8, 32, experimental::precision::s4, int, int, int, int, int, __imma, mma_s4, saturate)
  WMMA_MULTIPLY(8, 8, 32, experimental::precision::u4, int, int, int, int, int, __imma, mma_u4, saturate)
  WMMA_NONE
#else
  _Pragma("unroll") for (int i = 0; i < d.num_elements; i++) {
    auto sum = __gocc_widen(c.x[i]);
    int row = (i * WARP_LANES + __lane_id()) / n;
    _Pragma("unroll") for (int j = 0; j < k; j++) sum += __gocc_widen(__shfl(a.x[j], row)) * __gocc_widen(b.x[j]);
    if constexpr (__is_integral(D)) d.x[i] = saturate && sum != (int)sum ? (sum < 0 ? -__INT_MAX__ - 1 : __INT_MAX__) : sum;
    else if constexpr (__is_class(D)) d.x[i] = D::__of(sum);
    else d.x[i] = sum;
  }
#endif
}
template <class T> GPU_FN auto __gocc_widen(T x) {
  if constexpr (__is_class(T)) return (float)x.__value();
  else if constexpr (__is_integral(T)) return (long long)x;
  else return x;
}
// Only integers saturate: PTX has dropped the form for floats.
template <class D, class A, class B, class C> GPU_FN void mma_sync(D &d, const A &a, const B &b, const C &c, bool saturate = false) {
  if (__is_integral(typename D::element_type) && saturate) __gocc_multiply<true>(d, a, b, c);
  else __gocc_multiply<false>(d, a, b, c);
}
WMMA_END

#if __has_builtin(__bmma_m8n8k128_mma_xor_popc_b1)
WMMA_BEGIN
GPU_FN void bmma_sync(fragment<accumulator, 8, 8, 128, int> &d, const fragment<matrix_a, 8, 8, 128, experimental::precision::b1, row_major> &a,
                      const fragment<matrix_b, 8, 8, 128, experimental::precision::b1, col_major> &b, const fragment<accumulator, 8, 8, 128, int> &c,
                      experimental::bmmaBitOp op = experimental::bmmaBitOpXOR, experimental::bmmaAccumulateOp = experimental::bmmaAccumulateOpPOPC) {
  if (op == experimental::bmmaBitOpXOR) return __bmma_m8n8k128_mma_xor_popc_b1(d.x, (const int *)a.x, (const int *)b.x, c.x, 1);
#if __has_builtin(__bmma_m8n8k128_mma_and_popc_b1)
  __bmma_m8n8k128_mma_and_popc_b1(d.x, (const int *)a.x, (const int *)b.x, c.x, 1);
#else
  __builtin_trap();
#endif
}
WMMA_END
#endif

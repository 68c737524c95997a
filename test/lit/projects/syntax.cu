// Spellings that real projects use.
// RUN: %gocc --cuda-device-only --offload-arch=sm_80 -S -emit-llvm %s -o - | FileCheck %s

template <class T, int N> struct Box {
  __device__ explicit Box<T, N>(T x) : value(x) {}
  template <class U> __device__ Box<T, N>(U x, U y);
  __device__ ~Box<T, N>() {}
  __device__ static Box(max)() { return Box(N); }
  T value;
};
template <class T, int N> template <class U> __device__ Box<T, N>::Box(U x, U y) : value(x + y) {}

// CHECK-LABEL: define{{.*}} @names(
// CHECK: call{{.*}} @_ZN3BoxIiLi7EE3maxEv(
// CHECK: call{{.*}} @_ZN3BoxIiLi7EEC{{.}}IfEET_S2_(
extern "C" __global__ void names(int *p) { *p = (Box<int, 7>::max)().value + Box<int, 7>(1.f, 2.f).value; }

// nvcc needs no comma between the operands of asm, and takes a #pragma that comes from a macro.
#define UNROLL #pragma unroll 2
// CHECK-LABEL: define{{.*}} @habits(
// CHECK: asm sideeffect "st.global.u32 [$1], $0;", "r,l"
// CHECK: br {{.*}} !llvm.loop
extern "C" __global__ void habits(int *p, int n) {
  UNROLL
  for (int i = 0; i < n; i++)
    asm volatile("st.global.u32 [%1], %0;" ::"r"(i) "l"(p));
}

template <class T> struct Start {
  static constexpr T value;
};
template <> const int Start<int>::value = 4;
static_assert(Start<int>::value == 4);

// What a block's using-directive brings in does not hide a parameter or a member.
namespace library {
template <class T> __device__ int size(T) { return 1; }
template <class T> __device__ int rank(T) { return 2; }
template <int N> __device__ int count() { return N; }
}
struct Ranked {
  int rank;
  __device__ bool small(int size) {
    using namespace library;
    return size < 3 && rank < count<4>();
  }
};

// A conversion function that gives a kernel's template argument does not end the launch.
template <int N> struct Constant {
  constexpr operator int() const { return N; }
};
template <int N> __global__ void sized(int *p) { *p = N; }
void launch() {
  [](auto n) { sized<n><<<1, 1>>>(nullptr); }(Constant<5>{});
}
// CHECK: define{{.*}} @_Z5sizedILi5EEvPi(
// CHECK: "llvm.loop.unroll.count", i32 2

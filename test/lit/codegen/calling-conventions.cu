// How each shape of argument and result travels. Apart from Owner and Holey, these are Clang's signatures.
// RUN: %gocc -x cuda --cuda-device-only --offload-arch=sm_80 -nogpulib -w -S -emit-llvm %s -o - | FileCheck %s --check-prefix=NV
// RUN: %gocc -x hip --cuda-device-only --offload-arch=gfx90a -nogpulib -w -S -emit-llvm %s -o - | FileCheck %s --check-prefix=AMD
struct Empty {};
struct Pointer { float *p; };
struct Flag { bool b; };
struct Bytes { char c[3]; };
struct Pair { int a; float b; };
struct alignas(16) Quad { float x, y, z, w; };
struct Big { int v[20]; };
struct Owner { int a; __device__ Owner(const Owner &); __device__ ~Owner(); __device__ int get() const; };
// A copy in registers of the most aligned member would lose the bytes in its padding.
// NV:  %union.Holey = type { [2 x i64] }
// AMD: %union.Holey = type { [2 x i64] }
union Holey { struct { char c; long l; } s; char bytes[16]; };
extern "C" {
// NV:  define dso_local signext i8 @scalars(i1 zeroext %a, i16 signext %b, half %c, i128 %d)
// AMD: define hidden signext i8 @scalars(i1 zeroext %a, i16 signext %b, half %c, i128 %d)
__device__ char scalars(bool a, short b, _Float16 c, __int128 d) { return 0; }
// NV:  %struct.Empty @empty(ptr byval(%struct.Empty) align 1 %a)
// AMD: void @empty()
__device__ Empty empty(Empty a) { return a; }
// NV:  %struct.Pointer @single(ptr byval(%struct.Pointer) align 8 %a, ptr byval(%struct.Flag) align 1 %b)
// AMD: ptr @single(ptr %a.coerce, i1 %b.coerce)
__device__ Pointer single(Pointer a, Flag b) { return a; }
// AMD: [2 x i32] @small(i32 %a.coerce, [2 x i32] %b.coerce)
__device__ Pair small(Bytes a, Pair b) { return b; }
// Sixteen registers hold four of these.
// AMD: %struct.Quad @quads(float %a.coerce0, {{.*}} float %d.coerce3, ptr addrspace(5) byref(%struct.Quad) align 16 %0)
__device__ Quad quads(Quad a, Quad b, Quad c, Quad d, Quad e) { return e; }
// NV:  %struct.Big @big(ptr byval(%struct.Big) align 4 %a)
// AMD: void @big(ptr addrspace(5) dead_on_unwind noalias writable sret(%struct.Big) align 4 %agg.result, ptr addrspace(5) byref(%struct.Big) align 4 %0)
__device__ Big big(Big a) { return a; }
// NV:  void @owner(ptr dead_on_unwind noalias writable sret(%struct.Owner) align 4 %agg.result, ptr %a)
// AMD: void @owner(ptr dead_on_unwind noalias writable sret(%struct.Owner) align 4 %agg.result, ptr %a)
__device__ Owner owner(Owner a) { return a; }
__device__ Holey holey(Holey a) { return a; }
// NV:  ptr @references(ptr %a, ptr noalias %p)
// AMD: nonnull align 4 ptr @references(ptr nonnull align 4 dereferenceable(8) %a, ptr noalias %p)
__device__ const int &references(const Pair &a, int *__restrict__ p) { return a.a; }

// A result that may lie in global memory is built on the stack and copied, never cast to a private pointer.
// AMD-LABEL: @placed(
// AMD-NOT:   to ptr addrspace(5)
// AMD:       call void @big(ptr addrspace(5) {{.*}} %agg.tmp
// AMD-NOT:   to ptr addrspace(5)
// AMD:       call void @llvm.memcpy
struct Place { void *at; };
}
__device__ inline void *operator new(decltype(sizeof 0), Place p) { return p.at; }
extern "C" {
__device__ void placed(void *at, const Big &from) { new (Place{at}) Big(big(from)); }

// NV:  define dso_local ptx_kernel void @kernel(i8 signext %c, ptr noalias %p, ptr byval(%struct.Pointer) align 8 %s, ptr byval(%struct.Empty) align 1 %0, ptr byval(%struct.Quad) align 16 %q, ptr byval(%struct.Owner) align 4 %o)
// AMD: define protected amdgpu_kernel void @kernel(i8 %c, ptr addrspace(1) noalias %p.coerce, ptr addrspace(1) %s.coerce, ptr addrspace(4) byref(%struct.Empty) align 1 %0, ptr addrspace(4) byref(%struct.Quad) align 16 %1, i32 %o.coerce)
__global__ void kernel(char c, const int *__restrict__ p, Pointer s, Empty, Quad q, Owner o) {}
}

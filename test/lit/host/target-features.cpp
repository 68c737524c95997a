// RUN: %gocc -S -emit-llvm %s -o - | FileCheck %s
// RUN: not %gocc -S -emit-llvm -DCALLS %s -o /dev/null 2>&1 | FileCheck %s --check-prefix=CALLS
// RUN: not %gocc -fsyntax-only -DNAMES %s 2>&1 | FileCheck %s --check-prefix=NAMES
#include <immintrin.h>

struct Packet { __m256 lanes[1]; };
extern "C" {

// CHECK: @in_memory(ptr {{.*}}byval(<8 x float>)
float in_memory(__m256 a) { return a[0]; }

// CHECK: <8 x float> @in_registers(<8 x float> {{.*}}, <8 x float>
__attribute__((target("avx2"))) Packet in_registers(__m256 a, Packet b) {
  return {[&] { return _mm256_add_ps(a, b.lanes[0]); }()};
}

#pragma GCC push_options
#pragma GCC target("fma")
void variadic(__m256, ...);
// CHECK: @variadic(<8 x float> {{.*}}, ptr {{.*}}byval(<8 x float>)
void calls(__m256 a) { variadic(_mm256_fmadd_ps(a, a, a), a); }
#pragma GCC pop_options
}

// A program may fill in for an extension that it does not ask for.
static inline __m128i _mm_mullo_epi32(__m128i a, __m128i b) { return (__m128i)((__v4su)a * (__v4su)b); }
__m128i square(__m128i a) { return _mm_mullo_epi32(a, a); }

#ifdef CALLS
// CALLS-DAG: :[[@LINE+1]]:{{.*}} error: '_mm_shuffle_epi8' needs the target feature ssse3; pass -mssse3
__m128i lacks(__m128i a) { return _mm_shuffle_epi8(a, a); }
// CALLS-DAG: :[[@LINE+1]]:{{.*}} error: 'in_memory' and its caller pass a vector of 32 bytes in different ways
__attribute__((target("avx"))) float differs(__m256 a) { return in_memory(a); }
#endif

#ifdef NAMES
// NAMES-DAG: :[[@LINE+1]]:{{.*}} error: '__builtin_ia32_roundps' needs target feature sse4.1
__m128 rounds(__m128 a) { return _mm_round_ps(a, _MM_FROUND_FLOOR); }
// NAMES-DAG: :[[@LINE+1]]:{{.*}} error: {{.*}}'_mm512_setzero_ps'; gocc has the intrinsics of x86 up to AVX2
void wide() { _mm512_setzero_ps(); }
// NAMES-DAG: :[[@LINE+1]]:{{.*}} error: '__builtin_cpu_supports' does not know 'avx3'
bool asks() { return __builtin_cpu_supports("avx3"); }
// NAMES-DAG: :[[@LINE+1]]:{{.*}} error: the value 32 is out of range for the constraint 'I'
void shifts(int x) { asm("shl %1, %0" : "+r"(x) : "I"(32)); }
// NAMES-DAG: :[[@LINE+1]]:{{.*}} error: invalid output constraint '=@ccq'
void flags(int x) { asm("" : "=@ccq"(x)); }
// NAMES-DAG: :[[@LINE+1]]:{{.*}} error: a register variable outside a function
register long reserved asm("r15");
#endif

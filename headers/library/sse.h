// SSE and SSE2 for the host. What C's operators cannot say is the instruction itself.
#include "../include/__gocc_host.h"
#define SSE_FN static inline C_HOST_SIDE __attribute__((always_inline))
#define SSE_VECTOR(lane, name) typedef lane name __attribute__((vector_size(16)));
#define SSE_OPERATOR(name, T, Lanes, op) SSE_FN T _mm_##name(T a, T b) { return (T)((Lanes)a op (Lanes)b); }
#define SSE_MERGE(name, T, U, instruction) SSE_FN T _mm_##name(T a, U b) { __asm__(instruction " %1, %0" : "+x"(a) : "x"(b)); return a; }
#define SSE_MAP(name, T, U, instruction, to) SSE_FN T _mm_##name(U a) { T r; __asm__ volatile(instruction " %1, %0" : "=" to(r) : "x"(a)); return r; }
#define SSE_INTEGER(name, instruction) SSE_MERGE(name, __m128i, __m128i, instruction)
#define SSE_PACKED(name, op) SSE_OPERATOR(name##_ps, __m128, __m128, op) SSE_OPERATOR(name##_pd, __m128d, __m128d, op)
#define SSE_PACKED_ASM(name) SSE_MERGE(name##_ps, __m128, __m128, #name "ps") SSE_MERGE(name##_pd, __m128d, __m128d, #name "pd")
#define SSE_LOWEST(name) \
  SSE_FN __m128 _mm_##name##_ss(__m128 a, __m128 b) { a[0] = _mm_##name##_ps(_mm_set1_ps(a[0]), _mm_set1_ps(b[0]))[0]; return a; } \
  SSE_FN __m128d _mm_##name##_sd(__m128d a, __m128d b) { a[0] = _mm_##name##_pd(_mm_set1_pd(a[0]), _mm_set1_pd(b[0]))[0]; return a; }
#define SSE_TEST(name, ...) \
  SSE_FN __m128 _mm_cmp##name##_ps(__m128 a, __m128 b) { return (__m128)(__VA_ARGS__); } \
  SSE_FN __m128d _mm_cmp##name##_pd(__m128d a, __m128d b) { return (__m128d)(__VA_ARGS__); } \
  SSE_LOWEST(cmp##name)
#define SSE_COMPARE(name, op) SSE_TEST(name, a op b) \
  SSE_FN int _mm_comi##name##_ss(__m128 a, __m128 b) { return a[0] op b[0]; } \
  SSE_FN int _mm_ucomi##name##_ss(__m128 a, __m128 b) { return a[0] op b[0]; } \
  SSE_FN int _mm_comi##name##_sd(__m128d a, __m128d b) { return a[0] op b[0]; } \
  SSE_FN int _mm_ucomi##name##_sd(__m128d a, __m128d b) { return a[0] op b[0]; }
#define SSE_ORDER(name, op) SSE_COMPARE(name, op) SSE_TEST(n##name, ~(a op b))
#define SSE_BITS(name, op) SSE_OPERATOR(name##_ps, __m128, __m128i, op) SSE_OPERATOR(name##_pd, __m128d, __m128i, op) SSE_OPERATOR(name##_si128, __m128i, __m128i, op)
#define SSE_WRAPPING(name, op) \
  SSE_OPERATOR(name##_epi8, __m128i, __v16qu, op) SSE_OPERATOR(name##_epi16, __m128i, __v8hu, op) \
  SSE_OPERATOR(name##_epi32, __m128i, __v4su, op) SSE_OPERATOR(name##_epi64, __m128i, __v2du, op)
#define SSE_SIGNED(name, op) \
  SSE_OPERATOR(name##_epi8, __m128i, __v16qs, op) SSE_OPERATOR(name##_epi16, __m128i, __v8hi, op) SSE_OPERATOR(name##_epi32, __m128i, __v4si, op)
#define SSE_SATURATING(name) \
  SSE_INTEGER(name##s_epi8, "p" #name "sb") SSE_INTEGER(name##s_epi16, "p" #name "sw") \
  SSE_INTEGER(name##s_epu8, "p" #name "usb") SSE_INTEGER(name##s_epu16, "p" #name "usw")
#define SSE_SHIFT(name, lanes, size) SSE_INTEGER(name##_##lanes, "p" #name size) \
  SSE_FN __m128i _mm_##name##i_##lanes(__m128i a, int count) { return _mm_##name##_##lanes(a, _mm_cvtsi32_si128(count)); }
#define SSE_UNPACK(name, half) \
  SSE_INTEGER(name##_epi8, "punpck" half "bw") SSE_INTEGER(name##_epi16, "punpck" half "wd") \
  SSE_INTEGER(name##_epi32, "punpck" half "dq") SSE_INTEGER(name##_epi64, "punpck" half "qdq") \
  SSE_MERGE(name##_ps, __m128, __m128, "unpck" half "ps") SSE_MERGE(name##_pd, __m128d, __m128d, "unpck" half "pd")
#define SSE_MEMORY(suffix, T, Lane) \
  SSE_FN T _mm_loadu_##suffix(const Lane *p) { T r; __builtin_memcpy(&r, (const char *)p, 16); return r; } \
  SSE_FN T _mm_load_##suffix(const Lane *p) { return _mm_loadu_##suffix(p); } \
  SSE_FN void _mm_storeu_##suffix(Lane *p, T a) { __builtin_memcpy((char *)p, &a, 16); } \
  SSE_FN void _mm_store_##suffix(Lane *p, T a) { _mm_storeu_##suffix(p, a); } \
  SSE_FN void _mm_stream_##suffix(void *p, T a) { __builtin_nontemporal_store(a, (T *)p); } \
  SSE_FN T _mm_setzero_##suffix() { return T{}; } \
  SSE_FN T _mm_undefined_##suffix() { return T{}; }
#define SSE_SCALAR(packed, scalar, T, Lane) \
  SSE_FN T _mm_set_##scalar(Lane x) { return T{x}; } \
  SSE_FN T _mm_set_##packed##1(Lane x) { return _mm_set1_##packed(x); } \
  SSE_FN T _mm_load_##scalar(const Lane *p) { return T{*p}; } \
  SSE_FN T _mm_load1_##packed(const Lane *p) { return _mm_set1_##packed(*p); } \
  SSE_FN T _mm_load_##packed##1(const Lane *p) { return _mm_set1_##packed(*p); } \
  SSE_FN void _mm_store_##scalar(Lane *p, T a) { *p = a[0]; } \
  SSE_FN void _mm_store1_##packed(Lane *p, T a) { _mm_storeu_##packed(p, _mm_set1_##packed(a[0])); } \
  SSE_FN T _mm_move_##scalar(T a, T b) { a[0] = b[0]; return a; } \
  SSE_FN T _mm_cvtsi32_##scalar(T a, int x) { a[0] = x; return a; } \
  SSE_FN T _mm_cvtsi64_##scalar(T a, long long x) { a[0] = x; return a; } \
  SSE_MAP(cvt##scalar##_si32, int, T, "cvt" #scalar "2si", "r") SSE_MAP(cvt##scalar##_si64, long long, T, "cvt" #scalar "2si", "r") \
  SSE_MAP(cvtt##scalar##_si32, int, T, "cvtt" #scalar "2si", "r") SSE_MAP(cvtt##scalar##_si64, long long, T, "cvtt" #scalar "2si", "r")
#define SSE_ROOT(name) SSE_MAP(name##_ps, __m128, __m128, #name "ps", "x") \
  SSE_FN __m128 _mm_##name##_ss(__m128 a) { __asm__(#name "ss %0, %0" : "+x"(a)); return a; }
#define SSE_CAST(name, T, U) SSE_FN T _mm_cast##name(U a) { return (T)a; }
#define SSE_FILL(name, T, Lanes, Lane, ...) SSE_FN T _mm_##name { Lanes r{}; for (int i = 0; i < int(16 / sizeof(Lane)); i++) r[i] = __VA_ARGS__; return (T)r; }
#define SSE_CHOICE(i) (choice >> 2 * (i) & 3)

SSE_VECTOR(float, __m128) SSE_VECTOR(double, __m128d) SSE_VECTOR(long long, __m128i)
SSE_VECTOR(float, __v4sf) SSE_VECTOR(double, __v2df) SSE_VECTOR(long long, __v2di) SSE_VECTOR(unsigned long long, __v2du)
SSE_VECTOR(int, __v4si) SSE_VECTOR(unsigned, __v4su) SSE_VECTOR(short, __v8hi) SSE_VECTOR(unsigned short, __v8hu)
SSE_VECTOR(char, __v16qi) SSE_VECTOR(signed char, __v16qs) SSE_VECTOR(unsigned char, __v16qu)
typedef long long __m64 __attribute__((vector_size(8)));

SSE_FILL(set1_ps(float x), __m128, __m128, float, x)
SSE_FILL(set1_pd(double x), __m128d, __m128d, double, x)
SSE_FILL(set1_epi8(char x), __m128i, __v16qi, char, x)
SSE_FILL(set1_epi16(short x), __m128i, __v8hi, short, x)
SSE_FILL(set1_epi32(int x), __m128i, __v4si, int, x)
SSE_FILL(set1_epi64x(long long x), __m128i, __m128i, long long, x)

SSE_FN __m128 _mm_setr_ps(float a, float b, float c, float d) { return __m128{a, b, c, d}; }
SSE_FN __m128 _mm_set_ps(float d, float c, float b, float a) { return __m128{a, b, c, d}; }
SSE_FN __m128d _mm_setr_pd(double a, double b) { return __m128d{a, b}; }
SSE_FN __m128d _mm_set_pd(double b, double a) { return __m128d{a, b}; }
SSE_FN __m128i _mm_set_epi64x(long long b, long long a) { return __m128i{a, b}; }
SSE_FN __m128i _mm_setr_epi32(int a, int b, int c, int d) { return (__m128i)__v4si{a, b, c, d}; }
SSE_FN __m128i _mm_set_epi32(int d, int c, int b, int a) { return (__m128i)__v4si{a, b, c, d}; }

SSE_FN __m128i _mm_setr_epi16(short a, short b, short c, short d, short e, short f, short g, short h) { return (__m128i)__v8hi{a, b, c, d, e, f, g, h}; }
SSE_FN __m128i _mm_set_epi16(short h, short g, short f, short e, short d, short c, short b, short a) { return (__m128i)__v8hi{a, b, c, d, e, f, g, h}; }
SSE_FN __m128i _mm_setr_epi8(char a, char b, char c, char d, char e, char f, char g, char h, char i, char j, char k, char l, char m, char n, char o, char p) {
  return (__m128i)__v16qi{a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p};
}
SSE_FN __m128i _mm_set_epi8(char p, char o, char n, char m, char l, char k, char j, char i, char h, char g, char f, char e, char d, char c, char b, char a) {
  return (__m128i)__v16qi{a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p};
}

SSE_MEMORY(ps, __m128, float) SSE_MEMORY(pd, __m128d, double) SSE_MEMORY(si128, __m128i, __m128i)

SSE_SCALAR(ps, ss, __m128, float) SSE_SCALAR(pd, sd, __m128d, double)

SSE_FN __m128i _mm_loadu_si64(const void *p) { __m128i r{}; __builtin_memcpy(&r, p, 8); return r; }
SSE_FN __m128i _mm_loadu_si32(const void *p) { __m128i r{}; __builtin_memcpy(&r, p, 4); return r; }
SSE_FN __m128i _mm_loadl_epi64(const __m128i *p) { return _mm_loadu_si64(p); }
SSE_FN void _mm_storeu_si64(void *p, __m128i a) { __builtin_memcpy(p, &a, 8); }
SSE_FN void _mm_storeu_si32(void *p, __m128i a) { __builtin_memcpy(p, &a, 4); }
SSE_FN void _mm_storel_epi64(__m128i *p, __m128i a) { _mm_storeu_si64(p, a); }
SSE_FN __m128d _mm_loadl_pd(__m128d a, const double *p) { __builtin_memcpy(&a, (const char *)p, 8); return a; }
SSE_FN __m128d _mm_loadh_pd(__m128d a, const double *p) { __builtin_memcpy((char *)&a + 8, (const char *)p, 8); return a; }
SSE_FN void _mm_storel_pd(double *p, __m128d a) { __builtin_memcpy((char *)p, &a, 8); }
SSE_FN void _mm_storeh_pd(double *p, __m128d a) { __builtin_memcpy((char *)p, (char *)&a + 8, 8); }
SSE_FN __m128 _mm_loadl_pi(__m128 a, const __m64 *p) { return (__m128)_mm_loadl_pd((__m128d)a, (const double *)p); }
SSE_FN __m128 _mm_loadh_pi(__m128 a, const __m64 *p) { return (__m128)_mm_loadh_pd((__m128d)a, (const double *)p); }
SSE_FN void _mm_storel_pi(__m64 *p, __m128 a) { _mm_storel_pd((double *)p, (__m128d)a); }
SSE_FN void _mm_storeh_pi(__m64 *p, __m128 a) { _mm_storeh_pd((double *)p, (__m128d)a); }
SSE_FN void _mm_stream_si32(void *p, int x) { __builtin_nontemporal_store(x, (int *)p); }
SSE_FN void _mm_stream_si64(void *p, long long x) { __builtin_nontemporal_store(x, (long long *)p); }

SSE_PACKED(add, +) SSE_PACKED(sub, -) SSE_PACKED(mul, *) SSE_PACKED(div, /) SSE_PACKED_ASM(min) SSE_PACKED_ASM(max)

SSE_LOWEST(add) SSE_LOWEST(sub) SSE_LOWEST(mul) SSE_LOWEST(div) SSE_LOWEST(min) SSE_LOWEST(max)

SSE_ROOT(sqrt) SSE_ROOT(rsqrt) SSE_ROOT(rcp)
SSE_MAP(sqrt_pd, __m128d, __m128d, "sqrtpd", "x") SSE_MERGE(sqrt_sd, __m128d, __m128d, "sqrtsd")

SSE_COMPARE(eq, ==) SSE_COMPARE(neq, !=) SSE_ORDER(lt, <) SSE_ORDER(le, <=) SSE_ORDER(gt, >) SSE_ORDER(ge, >=)
SSE_TEST(ord, (a == a) & (b == b)) SSE_TEST(unord, (a != a) | (b != b))

SSE_BITS(and, &) SSE_BITS(or, |) SSE_BITS(xor, ^) SSE_BITS(andnot, & (__m128i)b ^)

SSE_WRAPPING(add, +) SSE_WRAPPING(sub, -) SSE_SATURATING(add) SSE_SATURATING(sub)

SSE_SIGNED(cmpeq, ==) SSE_SIGNED(cmplt, <) SSE_SIGNED(cmpgt, >)

SSE_OPERATOR(mullo_epi16, __m128i, __v8hu, *)
SSE_INTEGER(mulhi_epi16, "pmulhw") SSE_INTEGER(mulhi_epu16, "pmulhuw") SSE_INTEGER(mul_epu32, "pmuludq") SSE_INTEGER(madd_epi16, "pmaddwd")
SSE_INTEGER(avg_epu8, "pavgb") SSE_INTEGER(avg_epu16, "pavgw") SSE_INTEGER(sad_epu8, "psadbw")
SSE_INTEGER(min_epu8, "pminub") SSE_INTEGER(max_epu8, "pmaxub") SSE_INTEGER(min_epi16, "pminsw") SSE_INTEGER(max_epi16, "pmaxsw")

SSE_SHIFT(sll, epi16, "w") SSE_SHIFT(sll, epi32, "d") SSE_SHIFT(sll, epi64, "q")
SSE_SHIFT(srl, epi16, "w") SSE_SHIFT(srl, epi32, "d") SSE_SHIFT(srl, epi64, "q")
SSE_SHIFT(sra, epi16, "w") SSE_SHIFT(sra, epi32, "d")

SSE_FILL(slli_si128(__m128i a, int n), __m128i, __v16qi, char, i >= n ? ((__v16qi)a)[i - n] : 0)
SSE_FILL(srli_si128(__m128i a, int n), __m128i, __v16qi, char, i + n < 16 ? ((__v16qi)a)[i + n] : 0)
SSE_FN __m128i _mm_bslli_si128(__m128i a, int n) { return _mm_slli_si128(a, n); }
SSE_FN __m128i _mm_bsrli_si128(__m128i a, int n) { return _mm_srli_si128(a, n); }

SSE_FILL(shuffle_ps(__m128 a, __m128 b, int choice), __m128, __m128, float, (i < 2 ? a : b)[SSE_CHOICE(i)])
SSE_FILL(shuffle_pd(__m128d a, __m128d b, int choice), __m128d, __m128d, double, (i < 1 ? a : b)[choice >> i & 1])
SSE_FILL(shuffle_epi32(__m128i a, int choice), __m128i, __v4si, int, ((__v4si)a)[SSE_CHOICE(i)])
SSE_FILL(shufflelo_epi16(__m128i a, int choice), __m128i, __v8hi, short, ((__v8hi)a)[i < 4 ? SSE_CHOICE(i) : i])
SSE_FILL(shufflehi_epi16(__m128i a, int choice), __m128i, __v8hi, short, ((__v8hi)a)[i < 4 ? i : 4 + SSE_CHOICE(i - 4)])
SSE_FILL(insert_epi16(__m128i a, int x, int lane), __m128i, __v8hi, short, i == lane ? x : ((__v8hi)a)[i])
SSE_FN int _mm_extract_epi16(__m128i a, int lane) { return ((__v8hu)a)[lane & 7]; }

SSE_UNPACK(unpacklo, "l") SSE_UNPACK(unpackhi, "h")
SSE_MERGE(movehl_ps, __m128, __m128, "movhlps") SSE_MERGE(movelh_ps, __m128, __m128, "movlhps")
SSE_INTEGER(packs_epi16, "packsswb") SSE_INTEGER(packs_epi32, "packssdw") SSE_INTEGER(packus_epi16, "packuswb")

SSE_FN void __gocc_transpose(__m128 *a, __m128 *b, __m128 *c, __m128 *d) {
  const __m128 rows[] = {*a, *b, *c, *d};
  for (int i = 0; i < 4; i++) (*a)[i] = rows[i][0], (*b)[i] = rows[i][1], (*c)[i] = rows[i][2], (*d)[i] = rows[i][3];
}

SSE_MAP(movemask_ps, int, __m128, "movmskps", "r") SSE_MAP(movemask_pd, int, __m128d, "movmskpd", "r") SSE_MAP(movemask_epi8, int, __m128i, "pmovmskb", "r")

SSE_MAP(cvtps_epi32, __m128i, __m128, "cvtps2dq", "x") SSE_MAP(cvttps_epi32, __m128i, __m128, "cvttps2dq", "x")
SSE_MAP(cvtpd_epi32, __m128i, __m128d, "cvtpd2dq", "x") SSE_MAP(cvttpd_epi32, __m128i, __m128d, "cvttpd2dq", "x")
SSE_MAP(cvtepi32_ps, __m128, __m128i, "cvtdq2ps", "x") SSE_MAP(cvtepi32_pd, __m128d, __m128i, "cvtdq2pd", "x")
SSE_MAP(cvtps_pd, __m128d, __m128, "cvtps2pd", "x") SSE_MAP(cvtpd_ps, __m128, __m128d, "cvtpd2ps", "x")
SSE_MERGE(cvtss_sd, __m128d, __m128, "cvtss2sd") SSE_MERGE(cvtsd_ss, __m128, __m128d, "cvtsd2ss")

SSE_FN float _mm_cvtss_f32(__m128 a) { return a[0]; }
SSE_FN double _mm_cvtsd_f64(__m128d a) { return a[0]; }
SSE_FN int _mm_cvtsi128_si32(__m128i a) { return a[0]; }
SSE_FN long long _mm_cvtsi128_si64(__m128i a) { return a[0]; }
SSE_FN __m128i _mm_cvtsi32_si128(int x) { return __m128i{(unsigned)x}; }
SSE_FN __m128i _mm_cvtsi64_si128(long long x) { return __m128i{x}; }
SSE_FN __m128i _mm_move_epi64(__m128i a) { return __m128i{a[0]}; }
SSE_CAST(ps_pd, __m128d, __m128) SSE_CAST(ps_si128, __m128i, __m128) SSE_CAST(pd_ps, __m128, __m128d)
SSE_CAST(pd_si128, __m128i, __m128d) SSE_CAST(si128_ps, __m128, __m128i) SSE_CAST(si128_pd, __m128d, __m128i)

SSE_FN unsigned _mm_getcsr() { unsigned state; __asm__ volatile("stmxcsr %0" : "=m"(state)); return state; }
SSE_FN void _mm_setcsr(unsigned state) { __asm__ volatile("ldmxcsr %0" : : "m"(state) : "memory"); }
SSE_FN void __gocc_set_csr(unsigned field, unsigned value) { _mm_setcsr(_mm_getcsr() & ~field | value); }
SSE_FN void _mm_pause() { __asm__ volatile("pause" : : : "memory"); }
SSE_FN void _mm_lfence() { __asm__ volatile("lfence" : : : "memory"); }
SSE_FN void _mm_sfence() { __asm__ volatile("sfence" : : : "memory"); }
SSE_FN void _mm_mfence() { __asm__ volatile("mfence" : : : "memory"); }
SSE_FN void _mm_clflush(const void *p) { __asm__ volatile("clflush (%0)" : : "r"(p) : "memory"); }
SSE_FN unsigned long long __rdtsc() { return __builtin_readcyclecounter(); }

C_HOST void *__gocc_memalign(__SIZE_TYPE__, __SIZE_TYPE__) __asm__("memalign");
C_HOST void __gocc_free(void *) __asm__("free");
SSE_FN void *_mm_malloc(__SIZE_TYPE__ size, __SIZE_TYPE__ alignment) { return __gocc_memalign(alignment, size); }
SSE_FN void _mm_free(void *p) { __gocc_free(p); }

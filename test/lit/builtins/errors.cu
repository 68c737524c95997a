// RUN: %gocc -cc1 -triple nvptx64-nvidia-cuda -target-cpu sm_70 -fcuda-is-device -fsyntax-only -verify %s
typedef float f4 __attribute__((ext_vector_type(4)));
typedef int i4 __attribute__((ext_vector_type(4)));
__attribute__((device)) int effect();

#if !__has_builtin(__nvvm_match_any_sync_i32) || __has_builtin(__nvvm_redux_sync_add) || __has_builtin(__builtin_amdgcn_s_barrier)
#error __has_builtin does not follow the chip
#endif

__attribute__((device)) void wrong(int i, float x, f4 v, i4 w, int *p, const int *q, __builtin_va_list list) {
  __builtin_isnan(i);                         // expected-error {{argument 1 of '__builtin_isnan' must be a floating-point number, not 'int'}}
  __builtin_isless(i, i);                     // expected-error {{compares floating-point numbers}}
  __builtin_isfpclass(x, 1024);               // expected-error {{outside the valid range [0, 1023]}}
  __builtin_clzg(i);                          // expected-error {{must be an unsigned integer}}
  __builtin_clzg(1u, 2, 3);                   // expected-error {{expected 2, have 3}}
  __builtin_add_overflow(i, x, p);            // expected-error {{argument 2 of '__builtin_add_overflow' must be an integer}}
  __builtin_add_overflow(i, i, q);            // expected-error {{must be a pointer to a non-const integer}}
  __builtin_elementwise_max(v, w);            // expected-error {{are of different types}}
  __builtin_elementwise_sqrt(w);              // expected-error {{must be a floating-point scalar or vector}}
  __builtin_elementwise_abs(1u);              // expected-error {{must be a signed or floating-point}}
  __builtin_elementwise_ldexp(v, i);          // expected-error {{an integer for each lane}}
  __builtin_reduce_add(v);                    // expected-error {{must be an integer scalar or vector}}
  __builtin_reduce_add(i);                    // expected-error {{must be a vector}}
  __builtin_align_up(p, 24);                  // expected-error {{requested alignment 24 is not a power of 2}}
  __builtin_assume_aligned(p, 12);            // expected-error {{requested alignment 12 is not a power of 2}}
  __builtin_prefetch(p, 2);                   // expected-error {{outside the valid range [0, 1]}}
  __builtin_prefetch();                       // expected-error {{expected 1, have 0}}
  __builtin_memcpy(q, p, 4);                  // expected-error {{const int}}
  __builtin_nontemporal_load(i);              // expected-error {{must be a pointer}}
  __builtin_expect_with_probability(i, 1, 2); // expected-error {{must be a constant from 0.0 to 1.0}}
  __builtin_assume(effect());                 // expected-warning {{assumption is ignored}}
  __builtin_va_start(list, i);                // expected-error {{'va_start' used in function with fixed args}}
  __builtin_va_end(i);                        // expected-error {{needs a modifiable 'va_list'}}
  __builtin_va_arg(list, float);              // expected-warning {{promotable type 'float'}}
  __nvvm_redux_sync_add(i, i);                // expected-error {{needs target feature sm_80,ptx70}}
  __hmma_m16n16k16_ld_a(p, q, 16, 2);         // expected-error {{outside the valid range [0, 1]}}
}

// What the host's headers call is checked there, though no GPU could run it.
int host(char *s, long double x, __builtin_va_list list) {
  return __builtin_vsprintf(s, "%d", list) + __builtin_ilogbl(__builtin_nexttowardl(x, x)) + __builtin_strspn(s, "a") + __builtin_signbitl(x);
}

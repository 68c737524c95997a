// The arguments of builtins, by prototype and by rule.

struct Inner { char c; int array[4]; };
struct Outer { long l; Inner inner; unsigned bits : 1; };
Outer outer;

static_assert((__builtin_popcount)(7) == 3 && ::__builtin_strlen("abc") == 3);
static_assert(__builtin_offsetof(Outer, inner.array[2]) == 20);
static_assert(__builtin_bit_cast(unsigned, 1.0f) == 0x3f800000);
static_assert(__builtin_object_size(outer.inner.array, 0) == 20 && __builtin_object_size(outer.inner.array, 1) == 16);
static_assert(__builtin_align_up(9, 8) == 16 && __builtin_constant_p(1) && sizeof __builtin_choose_expr(0, 1, 'a') == 1);

void by_prototype(int n, void *p) {
  __builtin_popcount(); // expected-error {{wrong number of arguments}}
  __builtin_popcount(p); // expected-error {{cannot initialize a parameter}}
  auto address = &__builtin_popcount; // expected-error {{must be directly called}}
  __builtin_prefetch(p, n); // expected-error {{not a constant expression}}
  __builtin_prefetch(p, 2); // expected-error {{outside the valid range}}
  __builtin_assume(n++); // expected-warning {{side-effects}}
  __builtin_assume_aligned(p, 3); // expected-error {{not a power of 2}}
  __builtin_expect_with_probability(n, 1, 2.0); // expected-error {{probability}}
}

void by_rule(int n, const int fixed, float f) {
  __builtin_isnan(n); // expected-error {{must be a floating-point number}}
  __builtin_isless(n, n); // expected-error {{compares floating-point numbers}}
  __builtin_popcountg(n); // expected-error {{must be an unsigned integer}}
  __builtin_add_overflow(f, n, &n); // expected-error {{must be an integer}}
  __builtin_add_overflow(n, n, &fixed); // expected-error {{non-const integer}}
  __builtin_align_up(f, 8); // expected-error {{an integer or a pointer}}
  __builtin_elementwise_sqrt(n); // expected-error {{a floating-point scalar or vector}}
  __builtin_elementwise_abs(1u); // expected-error {{a signed or floating-point scalar or vector}}
  __builtin_elementwise_max(n, f); // expected-error {{different types}}
  __builtin_reduce_add(n); // expected-error {{must be a vector}}
  __builtin_nontemporal_load(&outer); // expected-error {{must be a pointer to}}
  __builtin_bit_cast(long, n); // expected-error {{of one size}}
  __builtin_offsetof(Outer, bits); // expected-error {{has an offset}}
}

void fixed_arguments(int n) {
  __builtin_va_list list;
  __builtin_va_start(list, n); // expected-error {{fixed args}}
  __builtin_va_arg(list, float); // expected-warning {{promotable type}}
  __builtin_va_arg(n, int); // expected-error {{'va_list'}}
}

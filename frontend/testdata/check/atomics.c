// The families of atomic builtins, and _Atomic objects.

struct Pair { int a, b; };

void objects(int *p, const int *fixed, float *f, struct Pair *pair, _Atomic int *atomic, int n) {
  __atomic_fetch_add(f, 1, __ATOMIC_RELAXED);
  __atomic_load_n(fixed, __ATOMIC_RELAXED);
  __c11_atomic_fetch_add(atomic, 1, __ATOMIC_RELAXED);
  __atomic_load_n(n, __ATOMIC_RELAXED); // expected-error {{must be a pointer}}
  __atomic_store_n(fixed, 1, __ATOMIC_RELAXED); // expected-error {{cannot write through}}
  __atomic_fetch_or(f, 1, __ATOMIC_RELAXED); // expected-error {{cannot work atomically}}
  __sync_fetch_and_add(f, 1); // expected-error {{cannot work atomically}}
  __atomic_load_n(pair, __ATOMIC_RELAXED); // expected-error {{cannot work atomically}}
  __c11_atomic_load(p, __ATOMIC_RELAXED); // expected-error {{pointer to an _Atomic type}}
}

void arguments(int *p, int order) {
  __atomic_load_n(p, order);
  __sync_fetch_and_add(p, 1, order);
  __atomic_load_n(p); // expected-error {{too few arguments}}
  __atomic_load_n(p, 0, 0); // expected-error {{too many arguments}}
  __atomic_load_n(p, __ATOMIC_RELEASE); // expected-warning {{memory order argument}}
  __scoped_atomic_load_n(p, __ATOMIC_RELAXED, 99); // expected-error {{outside the valid range}}
}

_Static_assert(__atomic_always_lock_free(4, 0) && !__atomic_always_lock_free(3, 0), "by size");
_Static_assert(!__atomic_always_lock_free(4, (void *)2), "by alignment");

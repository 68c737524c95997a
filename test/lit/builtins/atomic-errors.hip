// RUN: %gocc -cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx90a -fcuda-is-device -fsyntax-only -verify %s

struct Three { char bytes[3]; };
struct Loose { int a, b; };

__attribute__((device)) void mistakes(int *p, const int *c, float *f, long *l, void *v, __int128 *wide, Three *three, Loose *loose, int n) {
  __atomic_load_n(n, 0);                           // expected-error {{must be a pointer, not 'int'}}
  __atomic_load_n(v, 0);                           // expected-error {{cannot work atomically through a value of type 'void *'}}
  __atomic_store_n(c, 1, 0);                       // expected-error {{cannot write through 'const int *'}}
  __atomic_fetch_or(f, 1, 0);                      // expected-error {{cannot work atomically through a value of type 'float *'}}
  __sync_fetch_and_add(f, 1);                      // expected-error {{cannot work atomically}}
  __atomic_fetch_add(p, 1);                        // expected-error {{too few arguments}}
  __atomic_fetch_add(p, 1, 0, 0);                  // expected-error {{too many arguments}}
  __atomic_compare_exchange_n(p, l, 1, 0, 0, 0);   // expected-error {{needs a pointer to 'int' here}}
  __atomic_compare_exchange_n(p, c, 1, 0, 0, 0);   // expected-error {{needs a pointer to 'int' here}}
  __hip_atomic_load(p, 0, 0);                      // expected-error {{outside the valid range [1, 6]}}
  __c11_atomic_load(p, 0);                         // expected-error {{needs a pointer to an _Atomic type}}
  __atomic_load_n(wide, 0);                        // expected-error {{cannot work on the 16 bytes}}
  __atomic_load(three, three, 0);                  // expected-error {{cannot work on the 3 bytes}}
  __atomic_is_lock_free(n, 0);                     // expected-error {{must be a constant}}
  __atomic_load(loose, loose, 0);                  // expected-warning {{needs an alignment of 8 bytes}}
  __atomic_load_n(p, __ATOMIC_RELEASE);            // expected-warning {{memory order argument to atomic operation is invalid}}
  __atomic_store_n(p, 1, __ATOMIC_ACQUIRE);        // expected-warning {{memory order argument to atomic operation is invalid}}
  [[clang::atomic(remote)]] {}                     // expected-error {{invalid argument to the attribute 'atomic'}}
  [[clang::atomic()]] {}                           // expected-error {{takes at least one argument}}
  [[clang::atomic(remote_memory)]] if (n) *p = 1;  // expected-error {{applies only to a compound statement}}
  static_assert(__atomic_always_lock_free(8, 0) && !__atomic_always_lock_free(16, 0), "");
}

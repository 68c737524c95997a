// Every family of atomic builtins, on each width, with orders and scopes that are constant or known only at run time.
struct alignas(8) Pair { short low; int high; };
enum Colour : unsigned char { red = 1, green = 200 };
template <class T> struct alignas(16) Cells { T before, value, after; };

__device__ Cells<unsigned long long> memory[16];
__device__ int table[32];
__shared__ unsigned arrivals;

template <class T> __device__ Cells<T> *cells(int t, T value) {
  auto *c = reinterpret_cast<Cells<T> *>(&memory[t]);
  c->before = T(11), c->value = value, c->after = T(13);
  return c;
}
__device__ void mix(unsigned &h, unsigned long long v) { h = h * 31 + unsigned(v) + unsigned(v >> 32) * 7; }

template <class T> __device__ unsigned integers(int t) {
  unsigned h = 0;
  auto *c = cells<T>(t, T(100 + t));
  T *p = &c->value, expected = 5;
  mix(h, __atomic_fetch_add(p, 200, __ATOMIC_RELAXED));
  mix(h, __atomic_sub_fetch(p, 77, __ATOMIC_ACQ_REL));
  mix(h, __atomic_fetch_max(p, T(-3), __ATOMIC_ACQUIRE));
  mix(h, __atomic_min_fetch(p, T(-100), __ATOMIC_RELEASE));
  mix(h, __atomic_nand_fetch(p, 0x5a, __ATOMIC_SEQ_CST));
  mix(h, __scoped_atomic_xor_fetch(p, t, __ATOMIC_RELAXED, __MEMORY_SCOPE_WRKGRP));
  mix(h, __hip_atomic_fetch_or(p, 3, __ATOMIC_RELAXED, 4));
  mix(h, __sync_and_and_fetch(p, 0x77));
  mix(h, __atomic_compare_exchange_n(p, &expected, 9, false, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE));
  mix(h, expected);
  mix(h, __hip_atomic_compare_exchange_strong(p, &expected, T(-9), __ATOMIC_RELAXED, __ATOMIC_RELAXED, 3));
  mix(h, __sync_val_compare_and_swap(p, T(-9), 4));
  mix(h, __sync_bool_compare_and_swap(p, 5, 6));
  mix(h, __sync_lock_test_and_set(p, 42));
  __sync_lock_release(p);
  mix(h, __atomic_exchange_n(p, T(-2), __ATOMIC_SEQ_CST));
  mix(h, __atomic_load_n(p, __ATOMIC_ACQUIRE));
  __atomic_store_n(p, 17, __ATOMIC_RELEASE);
  mix(h, c->before + 3 * c->value + 5 * c->after);
  return h;
}

template <class T> __device__ unsigned wrapping(int t) {
  unsigned h = 0;
  T *p = &cells<T>(t, t % 5)->value;
  for (int i = 0; i < 4; i++) mix(h, __scoped_atomic_fetch_uinc(p, 2, __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE));
  *p = t % 5;
  for (int i = 0; i < 4; i++) mix(h, __scoped_atomic_fetch_udec(p, 2, __ATOMIC_SEQ_CST, __MEMORY_SCOPE_DEVICE));
  return h;
}

template <class T> __device__ unsigned floats(int t) {
  unsigned h = 0;
  auto *c = cells<T>(t, T(t));
  T *p = &c->value;
  mix(h, int(4 * __atomic_add_fetch(p, T(1.5), __ATOMIC_RELAXED)));
  mix(h, int(4 * __hip_atomic_fetch_sub(p, T(4.25), __ATOMIC_SEQ_CST, 4)));
  mix(h, int(4 * __atomic_max_fetch(p, T(2), __ATOMIC_RELAXED)));
  mix(h, int(4 * __hip_atomic_fetch_min(p, T(6), __ATOMIC_RELAXED, 3)));
  mix(h, int(4 * __hip_atomic_exchange(p, T(-1), __ATOMIC_RELAXED, 5)));
  mix(h, int(c->before + 3 * __hip_atomic_load(p, __ATOMIC_ACQUIRE, 1) + 5 * c->after));
  return h;
}

__device__ unsigned pointers(int t) {
  int *p = table, *expected = table + 3;
  __atomic_fetch_add(&p, 3 * sizeof(int), __ATOMIC_RELAXED);
  unsigned h = __atomic_compare_exchange_n(&p, &expected, table + t + 1, false, __ATOMIC_SEQ_CST, __ATOMIC_RELAXED);
  mix(h, __atomic_sub_fetch(&p, sizeof(int), __ATOMIC_RELAXED) - table);
  mix(h, __atomic_exchange_n(&p, nullptr, __ATOMIC_RELAXED) - table);
  return h + !p;
}

__device__ unsigned objects(int t) {
  Pair object{}, next{}, seen{};
  object.high = t, next.low = 7, next.high = -t;
  __atomic_exchange(&object, &next, &seen, __ATOMIC_SEQ_CST);
  unsigned h = seen.high;
  mix(h, __atomic_compare_exchange(&object, &seen, &next, false, __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST));
  mix(h, seen.low);
  next.high = 99;
  __atomic_store(&object, &next, __ATOMIC_RELEASE);
  __atomic_load(&object, &seen, __ATOMIC_ACQUIRE);
  mix(h, seen.high);
  bool flag = false;
  Colour colour = red;
  mix(h, __atomic_test_and_set(&flag, __ATOMIC_ACQUIRE));
  mix(h, __atomic_test_and_set(&flag, __ATOMIC_ACQUIRE));
  __atomic_clear(&flag, __ATOMIC_RELEASE);
  mix(h, __atomic_exchange_n(&flag, true, __ATOMIC_RELAXED));
  mix(h, __atomic_exchange_n(&colour, green, __ATOMIC_RELAXED));
  return h + flag + colour;
}

// Each argument is evaluated once, however many copies of the operation the order and the scope choose among.
__device__ unsigned at_run_time(int t) {
  int *p = &cells<int>(t, t)->value, calls = 0, expected = t + 1;
  auto count = [&](int v) { return calls++, v; };
  unsigned h = __scoped_atomic_fetch_add(p + count(0), count(t % 2), count(t % 6), count(t % 5));
  mix(h, __scoped_atomic_compare_exchange_n(p, &expected + count(0), count(50), count(0), count(5), count(t % 3), count(t % 4)));
  __hip_atomic_store(p, count(*p + expected), count(t % 2 * 3), count(t % 5 + 1));
  __scoped_atomic_thread_fence(count(t % 6), count(t % 4));
  mix(h, __hip_atomic_load(p, count(t % 3), count(t % 5 + 1)));
  return h * 100 + calls;
}

extern "C" __global__ void test(unsigned *out) {
  const int t = bid() * 8 + tid();
  unsigned *o = out + t * 64;
  *o++ = integers<signed char>(t);
  *o++ = integers<unsigned char>(t);
  *o++ = integers<short>(t);
  *o++ = integers<int>(t);
  *o++ = integers<unsigned>(t);
  *o++ = integers<long>(t);
  *o++ = integers<unsigned long long>(t);
  *o++ = wrapping<unsigned short>(t);
  *o++ = wrapping<unsigned>(t);
  *o++ = wrapping<unsigned long>(t);
  *o++ = floats<float>(t);
  *o++ = floats<double>(t);
  *o++ = pointers(t);
  *o++ = objects(t);
  *o++ = at_run_time(t);
  *o++ = __atomic_always_lock_free(8, 0) + 2 * __atomic_always_lock_free(3, 0) + 4 * __atomic_always_lock_free(8, table) +
         8 * __atomic_is_lock_free(4, table) + 16 * __c11_atomic_is_lock_free(2);
  if (tid() == 0) arrivals = 0;
  barrier();
  __hip_atomic_fetch_add(&arrivals, t, __ATOMIC_RELAXED, 3);
  barrier();
  *o++ = arrivals;
}

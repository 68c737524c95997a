// Deduction, partial ordering and overload ranking: each call reports which function it chose.
template <class A, class B> constexpr bool same = false;
template <class A> constexpr bool same<A, A> = true;
template <class...> struct List {};
template <class T> struct Base { T item; };
struct Derived : Base<short> {};

template <class T> __device__ int pick(T) { return 1; }
template <class T> __device__ int pick(T *) { return 2; }
template <class T> __device__ int pick(const T *) { return 3; }
template <class T> __device__ int pick(const Base<T> &) { return 4 + 10 * sizeof(T); }
template <class T, class... Ts> __device__ int pick(List<T, Ts...>) { return 5 + 10 * sizeof...(Ts); }
template <class R, class... As> __device__ int pick(R (*)(As...)) { return 6 + 10 * sizeof...(As); }
template <class C, class M> __device__ int pick(M C::*) { return 7 + 10 * sizeof(M); }
__device__ int pick(long) { return 8; }

template <class T> __device__ int bind(T &) { return 1; }
template <class T> __device__ int bind(const T &) { return 2; }
template <class T> __device__ int bind(T &&) { return 3; }
template <class T, unsigned N> __device__ int bind(const T (&)[N]) { return 100 + N; }

template <class T> __device__ int count(T) { return 1; }
template <class T, class... Ts> __device__ int count(T, Ts... rest) { return 1 + count(rest...); }

template <class F> struct Throws;
template <class R, class... As, bool Safe> struct Throws<R(As...) noexcept(Safe)> { static constexpr bool value = !Safe; };
template <auto V> struct Kind { static constexpr int value = 0; };
template <char V> struct Kind<V> { static constexpr int value = 1; };
template <class R, class... As, R (*F)(As...)> struct Kind<F> { static constexpr int value = 2 + sizeof...(As); };
template <class> struct Arity { static constexpr int value = 0; };
template <template <class> class T, class A> struct Arity<T<A>> { static constexpr int value = 1; };
template <template <class, class> class T, class A, class B> struct Arity<T<A, B>> { static constexpr int value = 2; };
template <class, class = int> struct Two {};

struct Anything { template <class T> __device__ operator T() const { return T(sizeof(T)); } };
enum Small : char { small };
__device__ int rank(char) { return 1; }
__device__ int rank(int) { return 2; }
__device__ int rank(double) { return 3; }
__device__ int rank(bool) { return 4; }
__device__ int rank(const void *) { return 5; }
__device__ int rank(...) { return 6; }
__device__ int add(int a, int b) { return a + b; }
template <class T> __device__ T twice(T x) { return x + x; }

template <class T> struct Box {
  using Value = T;
  T value;
  __device__ Box(Value v) : value(v) {}
  template <class U> __device__ Box(T a, U b) : value(a + b) {}
};
template <class A, class B> struct Pair { A first; B second; };
template <class A, class B> Pair(A, B) -> Pair<A, B>;
template <class... Fs> struct Overloaded : Fs... {
  __device__ Overloaded(Fs... fs) : Fs(fs)... {}
  using Fs::operator()...;
};

extern "C" __global__ void test(unsigned *out) {
  int t = bid() * 8 + tid(), row[3] = {};
  const int fixed = 1;
  unsigned *o = out + t * 64;
  *o++ = pick(t), *o++ = pick(&t), *o++ = pick(&fixed), *o++ = pick(Base<char>{}), *o++ = pick(Derived{});
  *o++ = pick(List<int, char, long>{}), *o++ = pick(add), *o++ = pick(&Base<short>::item), *o++ = pick(1L);
  *o++ = bind(t), *o++ = bind(fixed), *o++ = bind(t + 1), *o++ = bind("four"), *o++ = bind({1, 2}), *o++ = bind(row);
  *o++ = count(1, 'a', 2.0, row);
  *o++ = Throws<int(char)>::value * 2 + Throws<void() noexcept>::value;
  *o++ = Kind<1000>::value * 100 + Kind<'a'>::value * 10 + Kind<&add>::value;
  *o++ = Arity<int>::value * 100 + Arity<Base<int>>::value * 10 + Arity<Two<char>>::value;
  short narrow = Anything{};
  long wide = Anything{};
  *o++ = narrow * 10 + wide;
  *o++ = rank(small), *o++ = rank(short(1)), *o++ = rank(1.f), *o++ = rank(&t), *o++ = rank(Derived{});
  int (*doubled)(int) = twice;
  int (*next)(int) = [](auto v) { return v + 1; };
  *o++ = doubled(t) + next(t);
  struct Convertible { __device__ explicit operator Base<int>() const { return {7}; } };
  *o++ = ((Base<int>)Convertible{}).item;
  Box one(t), copy = one;
  Box sum(1.5, 2);
  Pair pair{'a', 2L};
  *o++ = same<decltype(one), Box<int>> + 2 * same<decltype(sum), Box<double>> + 4 * same<decltype(copy), Box<int>>;
  *o++ = sizeof pair + sum.value * 2;
  Overloaded visitor{[t](int x) { return x + t; }, [](const char *s) { return int(*s); }, [](auto... xs) { return int(sizeof...(xs)); }};
  *o++ = visitor(1), *o++ = visitor("a"), *o++ = visitor(1.0, 2, 3), *o++ = visitor();
}

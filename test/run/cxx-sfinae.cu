// Substitution failure, member templates defined outside their classes, friends, and the type traits.
template <bool, class T = void> struct EnableIf {};
template <class T> struct EnableIf<true, T> { using type = T; };
template <bool B, class T = int> using If = typename EnableIf<B, T>::type;
template <class...> using Void = void;
template <class T> __device__ T &&declval() noexcept;

template <class T, class = void> constexpr bool hasSize = false;
template <class T> constexpr bool hasSize<T, Void<decltype(declval<T>().size())>> = true;
template <class T> __device__ auto measure(const T &x, int) -> decltype(x.size(), 0) { return x.size(); }
template <class T> __device__ int measure(const T &, long) { return -1; }
template <class T, If<__is_enum(T)> = 0> __device__ int sort(T) { return 1; }
template <class T, If<__is_class(T) && !__is_empty(T)> = 0> __device__ int sort(T) { return 2; }
template <class T> __device__ If<__is_empty(T)> sort(T) { return 3; }
template <int N> struct Countdown { using type = typename Countdown<N - 1>::type; };
template <> struct Countdown<0> { using type = int; };
template <int N> __device__ auto guarded(If<(N >= 0)> = 0) -> typename Countdown<N>::type { return 1; }
template <int N> __device__ int guarded(If<(N < 0)> = 0) { return 2; }

struct Sized { int n; __device__ int size() const { return n; } };
class Hidden { __device__ int size() const { return 0; } };
struct Deleted { __device__ int size() const = delete; };
struct Empty {};
enum Colour { red };

template <class T> struct Outer {
  template <class U> struct Inner {
    template <class V> __device__ static int total(V);
    static const int bytes;
  };
  struct Late;
  __device__ Outer(T);
  template <class U> __device__ operator Outer<U>() const;
private:
  template <class> friend struct Outer;
  template <class U> friend __device__ U peek(const Outer<U> &);
  T value;
};
template <class T> template <class U> template <class V> __device__ int Outer<T>::Inner<U>::total(V) { return bytes * 10 + sizeof(V); }
template <class T> template <class U> const int Outer<T>::Inner<U>::bytes = sizeof(T) * 10 + sizeof(U);
template <class T> struct Outer<T>::Late { T parts[3]; };
template <class T> __device__ Outer<T>::Outer(T v) : value(v) {}
template <class T> template <class U> __device__ Outer<T>::operator Outer<U>() const { Outer<U> r(0); r.value = value + 1; return r; }
template <> template <> template <class V> __device__ int Outer<char>::Inner<char>::total(V) { return 7; }
template <class U> __device__ U peek(const Outer<U> &o) { return o.value; }

struct Fields {
  int a, b;
  static constexpr int Fields::*second = &Fields::b;
};
struct Owner { __device__ Owner(Owner &&) noexcept; __device__ explicit Owner(int); __device__ ~Owner() noexcept(false); };
struct Abstract { __device__ virtual void f() = 0; };
template <class T> constexpr unsigned traits = __is_trivially_copyable(T) | __is_standard_layout(T) << 1 | __is_aggregate(T) << 2 | __is_pod(T) << 3 |
    __is_polymorphic(T) << 4 | __is_abstract(T) << 5 | __is_constructible(T) << 6 | __is_constructible(T, int) << 7 | __is_convertible(int, T) << 8 |
    __is_assignable(T &, const T &) << 9 | __is_nothrow_constructible(T, T &&) << 10 | __is_trivially_destructible(T) << 11 | __is_base_of(Empty, T) << 12;
template <class T, T... Is> struct Sequence { static constexpr T sum = (T(0) + ... + Is); };

extern "C" __global__ void test(unsigned *out) {
  int t = bid() * 8 + tid();
  unsigned *o = out + t * 64;
  *o++ = hasSize<Sized> + 2 * hasSize<Hidden> + 4 * hasSize<Deleted> + 8 * hasSize<int>;
  *o++ = measure(Sized{t}, 0), *o++ = measure(t, 0), *o++ = measure(Hidden{}, 0);
  *o++ = sort(red) * 100 + sort(Sized{}) * 10 + sort(Empty{});
  *o++ = guarded<3>() * 10 + guarded<-1>();
  *o++ = Outer<int>::Inner<short>::total('a'), *o++ = Outer<char>::Inner<char>::total(1), *o++ = sizeof(Outer<short>::Late);
  Outer<long> wide = Outer<int>(t);
  *o++ = peek(wide);
  ::Outer<char>::Inner<short>().total(t); // an expression, though it starts like a declaration
  *o++ = Fields{1, t}.*Fields::second;
  *o++ = traits<int>, *o++ = traits<Sized>, *o++ = traits<Empty>, *o++ = traits<Owner>, *o++ = traits<Abstract>, *o++ = traits<int[2]>;
  *o++ = __make_integer_seq<Sequence, int, 10>::sum + sizeof(__type_pack_element<1, char, long, short>);
}

// Rules that CUB, Thrust and CUTLASS depend on.
// RUN: %gocc --cuda-device-only --offload-arch=sm_80 -Werror -fsyntax-only %s
// RUN: %gocc --cuda-host-only -Werror -fsyntax-only %s
// RUN: not %gocc --cuda-host-only -DON_HOST -fsyntax-only %s 2>&1 | FileCheck %s

template <class T> T &&make();

// A conditional keeps the const of a class. [expr.cond]
struct Value {};
struct Proxy {
  operator Value() const;
};
static_assert(__is_same(decltype(true ? make<Proxy>() : make<const Value &>()), const Value));
static_assert(__is_same(decltype(true ? make<Value &>() : make<Proxy>()), Value));

// A template matches a template template parameter only if their parameters are of the same kinds.
template <class...> struct Types;
template <class T, T...> struct Values;
template <class> constexpr int kind = 0;
template <template <class...> class F, class... Ts> constexpr int kind<F<Ts...>> = 1;
template <template <class T, T...> class F, class T, T... Vs> constexpr int kind<F<T, Vs...>> = 2;
static_assert(kind<Types<int>> == 1 && kind<Values<int>> == 2 && kind<Values<int, 3>> == 2);

// The braces make a Params, since the only way to an Operation is explicit.
struct Params {
  Params(float, float = 0);
};
struct Operation {
  explicit Operation(const Params &);
  explicit Operation(const Params &, int);
};
Operation operation({1, 1});

// A host function may hold device code for the device's pass alone.
int either(int *p) {
#if defined __CUDA_ARCH__ || defined ON_HOST
  // CHECK: [[@LINE+1]]:{{.*}}error:
  return atomicAdd(p, threadIdx.x);
#else
  return *p;
#endif
}

// Braces find an explicit conversion function, and prefer one to a detour through a constructor.
struct Days {
  int count;
  constexpr Days(int count) : count(count) {}
};
struct Date {
  constexpr explicit operator Days() const { return 7; }
};
static_assert(Days{Date()}.count == 7);
__global__ void coordinates(dim3 *out) { *out = dim3{blockIdx}; }

// An rvalue reference does not bind to the lvalue that a conversion function returns.
struct Wrapper {
  operator Value &() const;
};
char take(const Value &);
long take(const Value &&);
static_assert(sizeof take(Wrapper()) == 1);

// A function that an object converts to competes with its operator(). [over.call.object]
struct Callable {
  using Function = short (*)(long);
  operator Function() const;
  char operator()(char);
  double operator()(char, char);
};
static_assert(sizeof Callable()('a') == 1 && sizeof Callable()('a', 'b') == 8);
static_assert(sizeof make<const Callable &>()(1L) == 2);

// The expansion of a pack stops at the first element that fails.
struct Empty {};
template <class T> struct MustNotBeInstantiated {
  static_assert(sizeof(T) == 0);
};
template <class... Ts> Types<typename Ts::type...> *all_have_types(int);
template <class... Ts> char all_have_types(...);
static_assert(sizeof all_have_types<Empty, MustNotBeInstantiated<int>>(0) == 1);

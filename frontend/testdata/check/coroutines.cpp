// options: -std=c++20
struct Early {};
Early early() { co_return; } // expected-error {{include <coroutine>}}

namespace std {
template <class R, class...> struct coroutine_traits : R {};
template <class P = void> struct coroutine_handle {
  static coroutine_handle from_address(void *) noexcept;
  template <class Q> coroutine_handle(coroutine_handle<Q>) noexcept;
  void *address() const noexcept;
};
}

template <class Result = void, bool safe = true> struct Awaiter {
  bool await_ready() noexcept(safe);
  Result await_suspend(std::coroutine_handle<>) noexcept;
  int await_resume() noexcept;
};
template <class Promise> struct Task { using promise_type = Promise; template <class T> Task(T); };
struct Basic {
  int get_return_object();
  Awaiter<> initial_suspend(), final_suspend() noexcept;
  void unhandled_exception();
};
struct Void : Basic { void return_void(); Awaiter<> yield_value(int); };
struct Value : Basic { void return_value(int); };

// Which functions can suspend.
struct Special {
  Special() { co_return; } // expected-error {{a constructor cannot be a coroutine}}
  ~Special() { co_await Awaiter<>(); } // expected-error {{a destructor cannot be a coroutine}}
};
int main() { co_return 0; } // expected-error {{'main' cannot be a coroutine}}
auto deduced() { co_yield 1; } // expected-error {{deduced return type cannot be a coroutine}}
struct Literal { using promise_type = Void; };
constexpr Literal folded() { co_return; } // expected-error {{constexpr function cannot be a coroutine}}
Task<Void> variadic(int, ...) { co_return; } // expected-error {{takes '...' cannot be a coroutine}}
Task<Void> mixed(bool b) {
  if (b) return 1; // expected-error {{'return' is not allowed in a coroutine}}
  co_return;
}
template <class T> T pattern() { co_await T(); return T(); } // expected-error {{'return' is not allowed}}
int outer() {
  auto inner = []() -> Task<Void> { co_return; };
  return 0;
}

// Where they can.
int global = co_await Awaiter<>(); // expected-error {{outside the body of a function}}
Task<Void> places(int n) {
  (void)sizeof(co_await Awaiter<>()); // expected-error {{unevaluated operand}}
  static int once = co_await Awaiter<>(); // expected-error {{initializer of a static variable}}
  try {
    co_yield 1;
  } catch (...) {
    co_yield 2; // expected-error {{cannot be used in a handler}}
    co_return;
  }
  int varying[n]; // expected-error {{variable-length array is not allowed in a coroutine}}
  (void)__builtin_alloca(n); // expected-error {{is not allowed in a coroutine}}
}

// The promise.
Early noPromise() { co_return; } // expected-error {{no member named 'promise_type'}}
Task<int> notClass() { co_return; } // expected-error {{is not a class}}
struct Both : Void { void return_value(int); };
Task<Both> both() { co_return; } // expected-error {{declares both}}
Task<Void> valued() { co_return 1; } // expected-error {{no member named 'return_value'}}
Task<Value> unvalued() { co_return; } // expected-error {{no member named 'return_void'}}
Task<Value> yields() { co_yield 1; co_return 1; } // expected-error {{no member named 'yield_value'}}
Task<Value> falls() { co_await Awaiter<>(); } // expected-warning {{does not return a value}}
struct Throwing : Void { Awaiter<void, false> final_suspend() noexcept; };
Task<Throwing> throwing() { co_return; } // expected-error {{must not throw}}
struct Failing : Void { static int get_return_object_on_allocation_failure(); };
Task<Failing> failing() { co_return; } // expected-error {{needs std::nothrow}}
struct Allocating : Failing { void *operator new(decltype(sizeof 0)); };
Task<Allocating> allocating() { co_return; } // expected-error {{must be noexcept}}
struct Pinned { Pinned(Pinned &&) = delete; };
Task<Void> pinned(Pinned p) { co_return; } // expected-error {{deleted}}

// The awaiter.
struct Transforming : Void { Awaiter<> await_transform(int); };
Task<Transforming> transforming() { co_await 1; co_await Awaiter<>(); } // expected-error {{no matching member function}}
Task<Void> awaiters() {
  co_await 1; // expected-error {{cannot be awaited}}
  co_await Early(); // expected-error {{no member named 'await_ready'}}
  co_await Awaiter<bool>(), co_await Awaiter<std::coroutine_handle<>>();
  co_await Awaiter<int>(); // expected-error {{'await_suspend' must return}}
}

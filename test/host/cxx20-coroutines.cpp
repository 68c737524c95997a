// Coroutines: the order of all that happens around a body, and what survives a suspension.
#include <coroutine>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <new>
#include <utility>

using Handle = std::coroutine_handle<>;

struct Noisy {
  int n;
  Noisy(int n) : n(n) { std::printf(" +%d", n); }
  Noisy(const Noisy &other) : n(other.n + 100) { std::printf(" copy%d", n); }
  Noisy(Noisy &&other) : n(other.n + 10) { std::printf(" move%d", n); }
  ~Noisy() { std::printf(" -%d", n); }
};

// Task starts when it is awaited, and goes back to its caller by symmetric transfer.
template <class T> struct Task {
  struct promise_type {
    T value{};
    Handle caller = std::noop_coroutine();
    promise_type() {}
    Task get_return_object() { return Task(std::coroutine_handle<promise_type>::from_promise(*this)); }
    std::suspend_always initial_suspend() { return {}; }
    auto final_suspend() noexcept {
      struct Back : std::suspend_always {
        Handle await_suspend(std::coroutine_handle<promise_type> h) noexcept { return h.promise().caller; }
      };
      return Back();
    }
    void return_value(T v) { value = v; }
    std::suspend_always yield_value(T v) { return value = v, std::suspend_always(); }
    void unhandled_exception() {
      try { throw; } catch (int n) { value = n; if (n < 0) throw; }
    }
  };
  std::coroutine_handle<promise_type> handle;
  explicit Task(std::coroutine_handle<promise_type> h) : handle(h) {}
  Task(const Task &) = delete;
  ~Task() { handle.destroy(); }

  auto operator co_await() && {
    struct Awaiter : std::suspend_always {
      std::coroutine_handle<promise_type> callee;
      Handle await_suspend(Handle caller) { return callee.promise().caller = caller, callee; }
      T await_resume() { return callee.promise().value; }
    };
    return Awaiter{{}, handle};
  }
  void finish() {
    while (!handle.done()) handle(), std::printf(" [%g]", double(handle.promise().value));
  }
};

// Pause gives its number back after a suspension.
struct Pause : std::suspend_always {
  int n;
  Pause(int n) : n(n) {}
  int await_resume() { return n; }
};
struct Declines : std::suspend_always { bool await_suspend(Handle) { return std::printf(" declined"), false; } };
struct Refuses : std::suspend_always { void await_suspend(Handle) { throw 7; } };
enum Delay { brief = 3 };
Pause operator co_await(Delay d) { return d; }

int sum(int a, const Noisy &b, int c) { return a + b.n + c; }
int three() { return 3; }

Task<int> expressions(int n) {
  co_yield three() * co_await Pause(n) + co_await brief;
  co_yield sum(three(), Noisy(1), co_await Pause(5));
  for (int i = 0; i < 3; i++) co_yield i == 1 ? Noisy(2).n + co_await Pause(1) : i && co_await Pause(0);
  const Noisy &extended = Noisy(3);
  int array[] = {three(), co_await Pause(4), extended.n};
  for (int x : array) {
    switch (co_await Pause(x)) {
    case 3: continue;
    default: Noisy inner(4); co_await Declines(); goto out;
    }
  }
out:
  try { co_await Refuses(); } catch (int caught) { n = caught; }
  co_return n;
}

struct Pair { Noisy first, second; };
Task<int> abandoned(Noisy byValue, Noisy &byReference) {
  Noisy outer(3);
  co_await Pause(0);
  for (Noisy loop(4);; co_await Pause(Noisy(5).n)) {
    Pair pair{6, co_await Pause(7)};
    if (pair.first.n) co_return byValue.n + byReference.n;
  }
}

Task<int> one() { co_return 1; }
Task<int> many(int n) {
  int total = 0;
  while (n--) total += co_await one();
  co_return total;
}

Task<int> throws(int n) {
  Noisy local(1);
  co_await Pause(0);
  throw n;
}

struct Counter {
  double step;
  template <class... T> Task<double> count(T... times) const { ((co_yield step * times), ...); co_return step; }
};

// Eager runs at once, frees itself, and shows what its promise is given.
template <bool startFails> struct Eager {
  int result;
  struct promise_type {
    int *result = nullptr;
    promise_type() { std::printf(" promise"); }
    promise_type(Noisy &copy, int &size) { std::printf(" promise(%d, %d)", copy.n, size); }
    ~promise_type() { std::printf(" ~promise"); }
    static void *operator new(std::size_t n) noexcept { return std::printf(" new"), std::malloc(n); }
    static void *operator new(std::size_t n, Noisy &original, int size) noexcept {
      return std::printf(" new(%d)", original.n), size ? std::malloc(n) : nullptr;
    }
    static void operator delete(void *p, std::size_t) { std::printf(" delete"), std::free(p); }
    static Eager get_return_object_on_allocation_failure() { return {-1}; }
    struct Pending {
      int result = 0;
      Pending(int *&where) { where = &result; }
      ~Pending() { std::printf(" ~pending"); }
      operator Eager() { return {result}; }
    };
    Pending get_return_object() { return Pending(result); }
    std::suspend_never initial_suspend() { if (startFails) throw 9; return {}; }
    std::suspend_never final_suspend() noexcept { return {}; }
    void return_value(Noisy moved) { *result = moved.n; }
    void unhandled_exception() {}
    std::suspend_never await_transform(const char *text) { return std::printf(" %s", text), std::suspend_never(); }
  };
};
template <bool startFails> Eager<startFails> eager(Noisy parameter, int size) { co_await "transformed"; co_return parameter; }
Eager<false> eagerAlone() { co_return {8}; }

// A function that returns nothing gets its promise from the traits. This one ends while it hands over.
struct Detached {};
template <> struct std::coroutine_traits<void, Detached> {
  struct promise_type {
    void get_return_object() {}
    std::suspend_never initial_suspend() { return {}; }
    std::suspend_never final_suspend() noexcept { return {}; }
    void return_void() { std::printf(" void"); }
    void unhandled_exception() {}
  };
};
struct ResumesAtOnce : std::suspend_always { bool await_suspend(Handle h) { return h(), true; } };
void detached(Detached) { Noisy local(1); co_await ResumesAtOnce(); }

Task<int> aligned() {
  alignas(128) char wide[8];
  char *volatile before = wide;
  co_await Pause(0);
  co_return before == wide && std::uintptr_t(before) % 128 == 0;
}

int main() {
  expressions(2).finish();
  for (int steps = 0; steps < 4; steps++) {
    std::puts("");
    Noisy original(1);
    Task<int> task = abandoned(original, original);
    for (int i = 0; i < steps; i++) task.handle.resume();
    std::printf(" |");
  }
  std::puts("");
  many(1000000).finish();
  throws(4).finish();
  Task<int> failing = throws(-4);
  try { failing.finish(); } catch (int n) { std::printf(" caught %d, done %d\n", n, failing.handle.done()); }

  Counter counter{0.5};
  counter.count(1, 2L, 3.0f).finish();
  auto lambda = [&counter, k = 2](auto x) -> Task<double> { co_yield x * k; co_return counter.step; };
  lambda(4).finish();
  aligned().finish();
  detached({});

  std::printf(" = %d\n", eager<false>(1, 1).result);
  std::printf(" = %d\n", eager<false>(2, 0).result);
  std::printf(" = %d\n", eagerAlone().result);
  try { eager<true>(3, 1); } catch (int n) { std::printf(" caught %d\n", n); }
}

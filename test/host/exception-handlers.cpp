// Which handler takes an exception, what it sees, and how long the exception lives.
#include <exception>
#include <new>
#include <pthread.h>
#include <stdio.h>
#include <unistd.h>
#include <unwind.h>

struct Base { int value = 1; virtual ~Base() {} };
struct Padding { long padding = 0; virtual ~Padding() {} };
struct Derived : Padding, virtual Base { int own = 2; };
struct Hidden : private Base {};
struct alignas(64) Wide { Wide() { throw 1; } };
enum class Colour : char { red = 3 };

struct Noisy {
  const char *name;
  Noisy(const char *name) : name(name) {}
  Noisy(const Noisy &) : name("copy") { printf(" copied(%d)", std::uncaught_exceptions()); }
  Noisy(Noisy &&) : name("moved") {}
  ~Noisy() { printf(" ~%s(%d)", name, std::uncaught_exceptions()); }
};

static void quiet() noexcept { printf(" quiet"); }

template <class T> static void classify(T thrown) {
  try {
    throw thrown;
  } catch (int n) { printf("int %d", n);
  } catch (const long double &x) { printf("long double %Lg", x);
  } catch (bool b) { printf("bool %d", b);
  } catch (Colour c) { printf("colour %d", int(c));
  } catch (const char text[]) { printf("text %s", text ? text : "null");
  } catch (void f()) { f();
  } catch (int Derived::*member) { printf("member %d", Derived().*member);
  } catch (Base *const &p) { printf("base pointer %d", p->value);
  } catch (const void *) { printf("some pointer");
  } catch (Base b) { printf("base %d", b.value);
  } catch (...) { printf("other");
  }
  puts("");
}

static int leave(int how) {
  for (int i = 0; i < 2; i++) {
    try {
      throw Noisy("thrown");
    } catch (Noisy caught) {
      Noisy local("local");
      if (how == 0) break;
      if (how == 1) continue;
      if (how == 2) goto out;
      if (how == 3) return 3;
      try {
        throw;
      } catch (Noisy &same) {
        printf(" %s", same.name);
      }
    }
  }
out:
  return std::current_exception() != nullptr;
}

static void movesIfItMay(Noisy parameter) {
  Noisy outside("outside");
  try { throw outside; } catch (Noisy &e) { printf(" %s", e.name); }
  try { Noisy inside("inside"); throw inside; } catch (Noisy &e) { printf(" %s", e.name); }
  throw parameter;
}

static int &checked(int *p) { return p ? *p : throw "no object"; }
static int recovered(int n) try { return n ? throw n : 0; } catch (int e) { return e + n; }

static void *cancelled(void *) {
  Noisy held("held");
  try {
    pthread_cancel(pthread_self());
    for (;;) pause();
  } catch (...) {
    printf(" forced");
    throw;
  }
}

// An exception of another language is taken only by catch (...), which then hands it back to its owner.
static void foreign() {
  static _Unwind_Exception exception = {1, [](_Unwind_Reason_Code why, _Unwind_Exception *) { printf(" freed %d\n", why); }};
  try {
    Noisy local("local");
    _Unwind_RaiseException(&exception);
  } catch (int) {
  } catch (...) {
    printf(" foreign");
  }
}

struct Stubborn { ~Stubborn() noexcept(false) { throw 2; } };
struct Uncopyable { Uncopyable() {} Uncopyable(const Uncopyable &) { throw 3; } };
struct Implicit { ~Implicit() { []() { throw 4; }(); } };
template <bool Promise> static void promised() noexcept(Promise) { []() { throw 5; }(); }

// The handler ends the thread, so that one program can be terminated several times.
static void terminates(void (*operation)()) {
  static int ended[2];
  if (pipe(ended) != 0) return;
  std::set_terminate([] {
    try { throw; } catch (int n) { printf("terminated by %d\n", n); }
    if (write(ended[1], "", 1) == 1) for (;;) pause();
  });
  pthread_t thread;
  pthread_create(&thread, nullptr, [](void *operation) -> void * {
    try { reinterpret_cast<void (*)()>(operation)(); } catch (int n) { printf("caught %d\n", n); }
    return write(ended[1], "", 1) == 1 ? nullptr : operation;
  }, reinterpret_cast<void *>(operation));
  char byte;
  if (read(ended[0], &byte, 1) != 1) puts("lost");
}

int main() {
  Derived derived;
  derived.value = 9;
  classify(1), classify(1u), classify(2.5L), classify(true), classify(Colour::red), classify("literal");
  classify(nullptr), classify(quiet), classify(&Derived::own), classify(&derived), classify(&derived.own);
  classify(derived), classify(Hidden());

  for (int how = 0; how < 5; how++) printf(" = %d\n", leave(how));
  try { movesIfItMay("parameter"); } catch (Noisy &e) { printf(" %s", e.name); }
  try { checked(&derived.own) = 4; checked(nullptr) = 5; } catch (const char *why) { printf("\n%s %d\n", why, derived.own); }
  printf("%d %d\n", recovered(0), recovered(2));

  try {
    try { throw &derived.own; } catch (int *&p) { p = &derived.value; throw; }
  } catch (int *p) { printf("changed to %d\n", *p); }

  std::exception_ptr kept;
  try { throw Noisy("kept"); } catch (...) { kept = std::current_exception(); }
  try {
    try { std::rethrow_exception(kept); } catch (Noisy &) { std::throw_with_nested(derived); }
  } catch (const Base &outer) {
    try { std::rethrow_if_nested(outer); } catch (Noisy &inner) { printf("%d around %s", outer.value, inner.name); }
  }
  kept = nullptr;
  try { new Wide; } catch (int) { puts(" aligned"); }
  try { new (std::nothrow) Wide[2]; } catch (int) { puts("aligned, with nothrow"); }

  pthread_t thread;
  void *result;
  pthread_create(&thread, nullptr, cancelled, nullptr);
  pthread_join(thread, &result);
  printf(" %d\n", result == PTHREAD_CANCELED);

  foreign();

  terminates([] { Stubborn s; });
  terminates([] { Stubborn s; throw 1; });
  terminates([] { try { throw Uncopyable(); } catch (Uncopyable) {} });
  terminates([] { Implicit i; });
  terminates(promised<true>);
  terminates(promised<false>);
}

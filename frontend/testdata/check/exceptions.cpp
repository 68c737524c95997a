struct Incomplete;
struct Abstract { virtual void f() = 0; };
struct Uncopyable { Uncopyable(); Uncopyable(const Uncopyable &) = delete; };
struct MoveOnly { MoveOnly(); MoveOnly(MoveOnly &&); };
class Undying { ~Undying(); };
struct Base {};
struct Derived : Base {};

void throws(Incomplete *p, Abstract &a, Uncopyable &u, Undying &d, int n, MoveOnly parameter) {
  throw p; // expected-error {{cannot throw a pointer to the incomplete type 'Incomplete'}}
  throw *p; // expected-error {{cannot throw the incomplete type}}
  throw void(); // expected-error {{cannot throw the incomplete type 'void'}}
  throw a; // expected-error {{cannot throw an object of the abstract class}}
  throw u; // expected-error {{deleted}}
  throw d; // expected-error {{private member}}
  int variable[n];
  throw &variable; // expected-error {{cannot throw the variably modified type}}
  throw (void *)p;
  throw parameter;
  MoveOnly outside;
  try {
    MoveOnly inside;
    throw inside;
    throw outside; // expected-error {{deleted}}
  } catch (MoveOnly &) {
    throw outside;
  }
}

void handlers() {
  try {} catch (Incomplete) {} // expected-error {{cannot catch the incomplete type}}
  try {} catch (Incomplete &) {} // expected-error {{cannot catch the incomplete type}}
  try {} catch (Incomplete *) {} // expected-error {{cannot catch a pointer to the incomplete type}}
  try {} catch (Abstract) {} // expected-error {{cannot catch an object of the abstract class}}
  try {} catch (int &&) {} // expected-error {{cannot catch exceptions by rvalue reference}}
  try {} catch (Uncopyable) {} // expected-error {{deleted}}
  try {} catch (Undying) {} // expected-error {{private member}}
  try {} catch (static int) {} // expected-error {{cannot appear}}
  try {} catch (...) {} catch (int) {} // expected-error {{'catch (...)' must be the last handler}}
  try {} catch (int e) { int e; } // expected-error {{redefinition of 'e'}}
  try {} catch (Base &) {} catch (Derived &) {} // expected-warning {{is caught by the earlier handler for 'Base'}}
  try {} catch (Derived &) {} catch (Base &) {} catch (Abstract &) {} catch (Incomplete **) {} catch (void *) {}
}

void jumps(int n) {
  goto in_block; // expected-error {{cannot jump}}
  goto in_handler; // expected-error {{cannot jump}}
  try { in_block: goto out; } catch (...) { in_handler: goto out; }
  switch (n) { try { case 1:; } catch (...) {} } // expected-error {{cannot jump}}
out:;
}

struct Guarded {
  Guarded() try {} catch (...) { return; } // expected-error {{cannot return from a handler of a constructor}}
  Guarded(int) try { return; } catch (...) { [] { return; }(); }
  ~Guarded() try {} catch (...) { return; }
};
void parameters(int a, int b, int c) try {
  int a; // expected-error {{redefinition of 'a'}}
  { int b; }
} catch (int b) { // expected-error {{redefinition of 'b'}}
  int c; // expected-error {{redefinition of 'c'}}
}

int returns(bool b) { try { return 1; } catch (...) { throw; } }
int falls_off() { try { return 1; } catch (...) {} } // expected-warning {{does not return a value in all control paths}}

struct Bits { int field : 3; };
void arms(bool b, Bits bits) { (b ? bits.field : throw 1) = 2; b ? throw 1 : throw 2; }
constexpr int positive(int n) { return n > 0 ? n : throw n; }
static_assert(positive(1) == 1);
constexpr int negative = positive(-1); // expected-error {{must be initialized by a constant expression}}

// Exception specifications.
void differs() noexcept;
void differs() noexcept(false); // expected-error {{exception specification of 'differs' differs}}
void missing() noexcept;
void missing() {} // expected-error {{is missing the exception specification}}
void same() throw();
void same() noexcept(sizeof(int) > 1);
struct Befriends { friend void same() noexcept(false); }; // expected-error {{differs from that of its earlier declaration}}
template <class T> void generic(T) noexcept;
template <class T> void generic(T) {} // expected-error {{differs from that of its earlier declaration}}
void unused(int n) noexcept(n); // expected-error {{noexcept specifier}}
void listed() throw(int); // expected-error {{ISO C++17 does not allow dynamic exception specifications}}

struct Promises { virtual void f() noexcept; virtual ~Promises(); };
struct Loud { ~Loud() noexcept(false); };
struct Breaks : Promises { void f(); }; // expected-error {{may throw, but the function that it overrides may not}}
struct Inherits : Promises { Loud member; }; // expected-error {{may throw, but the function that it overrides may not}}

int loud();
struct Initialized { int n = loud(); };
struct Defaulted { Defaulted(int = loud()) noexcept; };
struct Holds { Defaulted member; };
struct Quiet { Quiet(int) noexcept; static void operator delete(void *); };
struct QuietHeir : Quiet { using Quiet::Quiet; };
struct LoudHeir : Quiet { using Quiet::Quiet; Initialized member; };
void takes(Loud) noexcept;
static_assert(!noexcept(Initialized()) && !noexcept(Holds()) && noexcept(QuietHeir(1)) && !noexcept(LoudHeir(1)));
static_assert(noexcept(Quiet::operator delete(nullptr)) && !noexcept(takes({})) && !noexcept(true ? 1 : throw 1));
class Shy { protected: Shy(); };
struct Bold : Shy {};
static_assert(!noexcept(Bold()));
void (*pointer)() noexcept = []() noexcept(sizeof(int) > 1) {};
struct Captures {
  void quiet() noexcept;
  void f(Quiet local) {
    auto lambda = [&]() noexcept(noexcept(this->quiet()) && noexcept(quiet()) && sizeof(local)) {};
    static_assert(noexcept(lambda()));
  }
};

// What an initialization builds, it must be able to destroy.
struct Owner { Undying member; Owner() {} }; // expected-error {{private member}}
struct List { Undying first; };
List *list = new List{{}}; // expected-error {{private member}}
Undying *one = new Undying, *several = new Undying[2]; // expected-error {{private member}}
Undying made() { return {}; } // expected-error {{private member}}

// The operator delete that goes with a new-expression.
using size_t = decltype(sizeof 0);
class Private { static void operator delete(void *); };
struct Sized { static void *operator new(size_t, size_t); static void operator delete(void *, size_t); };
void allocates() {
  new Private; // expected-error {{private member}}
  new (1ul) Sized; // expected-error {{which is a usual deallocation function}}
}

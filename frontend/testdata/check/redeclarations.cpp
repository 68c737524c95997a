// What a later declaration may not change, and the names that clash.

void removed();
void removed() = delete; // expected-error {{must be the first declaration}}

extern int mangled;
extern "C" int mangled; // expected-error {{has a different language linkage}}
extern int shared;
static int shared; // expected-error {{static declaration of 'shared' follows non-static declaration}}

namespace space {}
namespace room {}
class room; // expected-error {{redefinition of 'room'}}
inline namespace space {} // expected-error {{cannot be reopened as inline}}
namespace other {}
namespace other = space; // expected-error {{redefinition of 'other'}}

namespace source { int value; void call(int); struct Type {}; template <class> struct Box; }
namespace variables { int value; using source::value; } // expected-error {{conflicts with a declaration already in scope}}
namespace before { void call(int); using source::call; } // expected-error {{conflicts with a declaration already in scope}}
namespace after { using source::call; void call(int); } // expected-error {{conflicts with the target of a using}}
namespace beside { using source::call, source::call; void call(float); using source::Type; int Type; }
using source::Box<int>; // expected-error {{cannot refer to a template specialization}}

struct Base { void f(); int n; private: void g(); };
struct Derived : Base {
  using Base::f;
  using Base::f; // expected-error {{using declaration of 'f' is repeated in the class}}
  using Base::g; // expected-error {{g' is a private member}}
  int n;
  using Base::n; // expected-error {{conflicts with a declaration already in scope}}
};

struct Members {
  typedef int Size;
  typedef int Size; // expected-error {{redefinition of 'Size'}}
  void qualified() const &;
  void qualified(); // expected-error {{with a ref-qualifier cannot overload one without}}
  static void shared();
  void shared() const; // expected-error {{static and non-static member functions}}
  void Base::f(); // expected-error {{a member that is no friend cannot have a qualified name}}
  namespace alias = space; // expected-error {{a namespace alias is not allowed in a class}}
  void outside();
  class Part;
  enum Kind : int;
private:
  class Part {}; // expected-error {{'Part' is declared again as private}}
  enum Kind : int {}; // expected-error {{'Kind' is declared again as private}}
};
void Members::outside(); // expected-error {{out-of-line declaration of a member must be a definition}}
void notVirtual() override; // expected-error {{only a virtual function in its class}}

struct LikeC { int LikeC; };
struct Built { Built(); int Built; }; // expected-error {{member 'Built' has the same name as its class}}
struct Listed { enum { Listed }; }; // expected-error {{member 'Listed' has the same name as its class}}

namespace outer { struct Later; namespace inner { struct outer::Later {}; } } // expected-error {{does not enclose}}
enum space::Missing {}; // expected-error {{no enumeration named 'Missing'}}
enum class {}; // expected-error {{a scoped enumeration requires a name}}
enum Plain { one };
enum Plain : int; // expected-error {{a different kind of enumeration}}

struct Anonymous {
  union { void method(); }; // expected-error {{functions cannot be declared in an anonymous union}}
  union { private: int secret; }; // expected-error {{a member of an anonymous union must be public}}
  struct { static int count; } unnamed; // expected-error {{not allowed in an unnamed class}}
};

void local() {
  struct Counter { static int count; }; // expected-error {{not allowed in a local class}}
  struct Host { friend void guest() {} }; // expected-error {{cannot be defined in a local class}}
}

struct Qualified { friend void Base::f() {} }; // expected-error {{cannot have a qualified name}}

// A class that is only a friend so far is hidden, and belongs to the nearest namespace.
class Stranger;
namespace club {
class Host { friend class Guest; friend class Stranger; static int key; };
Guest *early; // expected-error {{unknown type name 'Guest'}}
class Guest { int peek() { return Host::key; } };
}
class Stranger { int peek() { return club::Host::key; } }; // expected-error {{key' is a private member}}

// options: -std=c++20
#include <compare>
#include <concepts>

enum Plain { one };
enum class Scoped { two };
void operands(int i, unsigned u, bool b, int *p, void (*f)(), int (&a)[2]) {
  (void)(i <=> u);           // expected-error {{cannot be narrowed from type 'int' to 'unsigned int'}}
  (void)(1 <=> u);
  (void)(b <=> i);           // expected-error {{invalid operands}}
  (void)(p <=> nullptr);     // expected-error {{invalid operands}}
  (void)(f <=> f);           // expected-error {{invalid operands}}
  (void)(a <=> a);           // expected-error {{invalid operands}}
  (void)(one <=> 1.0);       // expected-error {{invalid operands}}
  (void)(Scoped::two <=> 0); // expected-error {{invalid operands}}
}
static_assert((1 <=> 2.0) == std::partial_ordering::less && std::is_gteq(2 <=> 2) && 0 > (0 <=> (2 <=> 1)));

struct Odd { void operator==(int) const; }; // expected-note {{declared here}}
bool odd = 1 == Odd();                      // expected-error {{must return 'bool', not 'void'}}
struct Paired { bool operator==(int) const; bool operator!=(int) const; };
bool paired = 1 == Paired(); // expected-error {{invalid operands}}

struct Forms {
  bool operator==(const Forms &) = default;              // expected-error {{must be 'const'}}
  bool operator!=(Forms) const = default;                // expected-error {{const reference to its class}}
  int operator<(const Forms &) const = default;          // expected-error {{must return 'bool'}}
  auto &operator<=>(const Forms &) const = default;      // expected-error {{plain 'auto'}}
  friend bool operator>(Forms, const Forms &) = default; // expected-error {{both by value}}
  bool operator+(const Forms &) const = default;         // expected-error {{may be defaulted}}
};
struct Stranger {};
bool operator==(Stranger, Stranger) = default; // expected-error {{member or a friend}}

struct None {};
struct Reference { int &r; bool operator==(const Reference &) const = default; };
struct Variant { union { int i; }; auto operator<=>(const Variant &) const = default; };
struct Lacking { None n; auto operator<=>(const Lacking &) const = default; };
struct TooWeak { float f; std::strong_ordering operator<=>(const TooWeak &) const = default; };
struct Alone { bool operator<(const Alone &) const = default; };
struct Ordered { int n; auto operator<=>(const Ordered &) const = default; };
static_assert(!std::equality_comparable<Reference> && !std::equality_comparable<Variant>);
static_assert(!std::three_way_comparable<Lacking> && !std::three_way_comparable<TooWeak>);
static_assert(std::equality_comparable<TooWeak> && std::regular<Ordered>);
static_assert(std::three_way_comparable<Ordered, std::strong_ordering>);
bool alone = Alone() < Alone(); // expected-error {{implicitly-deleted}}

struct Late { None n; bool operator==(const Late &) const; };
bool Late::operator==(const Late &) const = default; // expected-error {{would delete it}}

// List-initialization. [dcl.init.list], [over.match.list], [over.ics.list]

namespace std {
template <class T> class initializer_list { const T *first; decltype(sizeof 0) length; };
}

struct Which {
  int chosen;
  constexpr Which() : chosen(0) {}
  constexpr Which(int, int) : chosen(1) {}
  constexpr Which(std::initializer_list<int>) : chosen(2) {}
};
static_assert(Which{}.chosen == 0 && Which(1, 2).chosen == 1 && Which{1, 2}.chosen == 2);

struct Explicit { explicit Explicit(int, int); };
Explicit direct{1, 2};
Explicit copied = {1, 2}; // expected-error {{explicit in copy-initialization}}

enum class Byte : unsigned char {};
Byte from_number{42};
Byte too_large{256}; // expected-error {{cannot be narrowed}}

int variable;
char fits{65};
char from_variable{variable}; // expected-error {{cannot be narrowed}}
int from_double{1.0}; // expected-error {{cannot be narrowed}}
float inexact{16777217}; // expected-error {{cannot be narrowed}}
int two{1, 2}; // expected-error {{excess elements in scalar initializer}}

char overloaded(std::initializer_list<int>);
long overloaded(std::initializer_list<long>);
static_assert(sizeof overloaded({1, 2}) == 1 && sizeof overloaded({1L, 2L}) == sizeof(long));

template <int n> struct Number { constexpr operator int() const { return n; } };
void narrowsAfterConversion(Number<1> small, const Number<2> &referred) {
  char fits{small}, fitsToo{referred};
  char lost{Number<300>()}; // expected-error {{evaluates to 300 which cannot be narrowed}}
}
struct Flagged { operator int() const; explicit operator bool() const; };
bool explicitly{Flagged()};

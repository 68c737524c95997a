// Declarators, typedefs, enumerations and structured bindings. [dcl.meaning], [dcl.typedef], [dcl.enum]

#define SAME(x, ...) static_assert(__is_same(decltype(x), __VA_ARGS__), "")

using Reference = int &;
static_assert(__is_same(Reference &&, int &) && __is_same(const Reference, int &), "");
void adjusted(const int, int[3], int());
SAME(adjusted, void(int, int *, int (*)()));
int i;
SAME(i, int);
SAME((i), int &);
SAME(static_cast<int &&>(i), int &&);

Reference *pointer;      // expected-error {{pointer to the reference type}}
extern void &nothing;    // expected-error {{reference to 'void'}}
extern Reference many[2]; // expected-error {{cannot form an array of}}
extern int inner[2][];   // expected-error {{cannot form an array of}}
int negative[-1];        // expected-error {{array size is not positive}}
int returns_array()[2];  // expected-error {{a function cannot return}}
void takes_void(int, void); // expected-error {{cannot have type 'void'}}
int trailing() -> int;   // expected-error {{must be declared with 'auto'}}

typedef int Again;
typedef int Again;
typedef long Again; // expected-error {{redefinition of 'Again'}}

namespace home { void f(); }
namespace away { void home::f() {} } // expected-error {{does not enclose}}
static_assert(sizeof(int) == 1, "why"); // expected-error {{static assertion failed: why}}

enum Natural { zero, one };
enum Signed { minus = -1 };
enum Wide { last_int = 0x7fffffff, beyond };
static_assert(__is_same(__underlying_type(Natural), unsigned) && __is_same(__underlying_type(Signed), int), "");
SAME(+one, int);
SAME(+beyond, unsigned);
enum Byte : unsigned char { top = 255, over }; // expected-error {{not representable}}
enum Narrow : char { large = 300 };            // expected-error {{cannot be narrowed}}
enum Real : float {};                          // expected-error {{invalid underlying type}}
enum class Scoped { member };
int unscoped = member; // expected-error {{undeclared identifier}}

struct Point { int x; const long y; };
struct Tuple { template <int I> char get(); };
namespace std {
template <class> struct tuple_size;
template <decltype(sizeof 0), class> struct tuple_element;
template <> struct tuple_size<Tuple> { static const int value = 1; };
template <> struct tuple_element<0, Tuple> { using type = char; };
}

void bindings(Point point, int (&array)[2]) {
  auto &[x, y] = point;
  const auto [first, second] = array;
  auto [element] = Tuple();
  SAME(y, const long);
  SAME(first, const int);
  SAME(element, char);
  auto [alone] = point; // expected-error {{decomposes into 2 elements}}
  auto [scalar] = 1;    // expected-error {{cannot decompose type}}
}
void afterVoid(void, ...); // expected-error {{a parameter cannot have type 'void'}}
template <class T> using Defined = struct { T x; }; // expected-error {{cannot be defined in an alias template}}

// Overload resolution. [over.match], [over.ics.rank], [over.over]

template <int N> struct Pick { static const int value = N; };
#define PICKS(n, ...) static_assert(decltype(__VA_ARGS__)::value == n, "")

Pick<1> number(int);
Pick<2> number(double);
Pick<3> number(...);
PICKS(1, number('a'));
PICKS(2, number(1.0f));
PICKS(3, number("text"));
auto tie = number(1L); // expected-error {{ambiguous}}

enum Small : char { small };
Pick<1> underlying(char);
Pick<2> underlying(int);
PICKS(1, underlying(small));

struct A {};
struct B : A {};
struct C : B {};
Pick<1> nearest(bool);
Pick<2> nearest(void *);
Pick<3> nearest(A *);
Pick<4> nearest(B *);
PICKS(4, nearest((C *)0));
PICKS(3, nearest((A *)0));
PICKS(2, nearest((int *)0));

Pick<1> bound(const int &);
Pick<2> bound(int &);
Pick<3> bound(int &&);
extern int variable;
extern const int constant;
PICKS(1, bound(constant));
PICKS(2, bound(variable));
PICKS(3, bound(1));

struct Object {
  Pick<1> get() &;
  Pick<2> get() &&;
  void change();
};
extern Object object;
PICKS(1, object.get());
PICKS(2, Object().get());
void through_const(const Object &o) { o.change(); } // expected-error {{no matching}}

// A function wins a tie against a template, and only a tie.
Pick<1> generic(long);
template <class T> Pick<2> generic(T);
PICKS(1, generic(1L));
PICKS(2, generic(1));

void crossed(int, long), crossed(long, int);
void one(int, int = 0);
void calls() {
  crossed(1, 1); // expected-error {{ambiguous}}
  one();         // expected-error {{no matching function}}
  one(1, 2, 3);  // expected-error {{no matching function}}
}

Pick<2> (*by_type)(double) = number;
Pick<2> (*no_such)(char) = number; // expected-error {{does not match required type}}

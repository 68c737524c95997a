// options: -std=c++20
// Destructors, virtual calls, unions and allocation in constant expressions.

void *operator new(decltype(sizeof 0), void *) noexcept;
namespace std {
template <class T> struct allocator {
  constexpr T *allocate(int n) { return static_cast<T *>(::operator new(n * sizeof(T))); }
  constexpr void deallocate(T *p) { ::operator delete(p); }
};
template <class T, class... A> constexpr T *construct_at(T *p, A... a) { return ::new ((void *)p) T(a...); }
class type_info;
}

struct Trace {
  int &log, digit;
  constexpr ~Trace() { log = log * 10 + digit; }
};
struct Pair : Trace { Trace member; };
constexpr int order() {
  int log = 0;
  {
    Trace first{log, 6};
    const Trace &kept = Trace{log, 5};
    Trace{log, 1}, void();
    Pair pair{{log, 4}, {log, 3}};
    for (int i = 0; i < 1; i++) Trace inner{log, 2};
  }
  return log;
}
static_assert(order() == 123456);

struct Checked { bool fails; constexpr ~Checked() { if (fails) __builtin_trap(); } };
constexpr Checked passes{false};
constexpr Checked fails{true}; // expected-error {{constant destruction}}
constexpr int twice(bool again) {
  Checked c{false};
  c.~Checked();
  if (!again) std::construct_at(&c, Checked{false});
  return 0;
}
static_assert(twice(false) == 0);
static_assert(twice(true) == 0); // expected-error {{not a constant}}

struct Shape {
  int born = sides();
  constexpr virtual int sides() const { return 0; }
  constexpr virtual const Shape *self() const { return this; }
  constexpr virtual ~Shape() = default;
};
struct Named { constexpr virtual char name() const = 0; };
struct Square : Named, Shape {
  constexpr int sides() const override { return 4; }
  constexpr char name() const override { return 's'; }
  constexpr const Square *self() const override { return this; }
};
struct Circle : Shape {};
constexpr Square square;
constexpr const Shape &shape = square;
static_assert(shape.sides() == 4 && shape.born == 0 && shape.self() == &shape && (shape.*&Shape::sides)() == 4);
static_assert(dynamic_cast<const Named &>(shape).name() == 's' && !dynamic_cast<const Circle *>(&shape));
static_assert(dynamic_cast<const void *>(&shape) == &square);
static_assert(dynamic_cast<const Circle &>(shape).sides() == 0); // expected-error {{not a constant}}
Square changing;
static_assert(static_cast<Shape &>(changing).sides() == 4); // expected-error {{not a constant}}

union Either { int number; struct { char letter[2]; } text; };
constexpr int switches(bool byPointer) {
  Either e;
  e.number = 1;
  char *p = e.text.letter;
  if (byPointer) p[1] = 'x'; // expected-note {{inactive union member}}
  e.text.letter[1] = 'a';
  return p[1];
}
static_assert(switches(false) == 'a');
static_assert(switches(true) == 'a'); // expected-error {{not a constant}}
struct Half { int a, b; constexpr Half() : a(1) {} };
static_assert(Half().a == 1 && (-1 << 1) == -2);
constexpr Half half; // expected-error {{constant expression}} expected-note {{'Half::b' is not initialized}}

enum Fault { none, leak, again, mismatch, afterwards };
constexpr int heap(Fault fault) {
  Shape *s = new Square; // expected-note {{is not freed}}
  int *a = new int[3]{1, 2};
  int sum = s->sides() + a[1] + a[2];
  if (fault != leak) delete s;
  if (fault == mismatch) delete a; // expected-note {{'delete' frees memory that is from 'new[]'}}
  delete[] a;
  if (fault == again) delete[] a; // expected-note {{freed already}}
  return fault == afterwards ? *a : sum; // expected-note {{has been deleted}}
}
static_assert(heap(none) == 6);
static_assert(heap(leak)); // expected-error {{not a constant}}
static_assert(heap(again)); // expected-error {{not a constant}}
static_assert(heap(mismatch)); // expected-error {{not a constant}}
static_assert(heap(afterwards)); // expected-error {{not a constant}}
constexpr int *kept = new int; // expected-error {{constant expression}}
constexpr int raw(bool constructs) {
  std::allocator<int> a;
  int *p = a.allocate(2);
  if (constructs) std::construct_at(p + 1);
  int n = p[1] = 7; // expected-note {{outside its lifetime}}
  a.deallocate(p);
  return n;
}
static_assert(raw(true) == 7);
static_assert(raw(false) == 7); // expected-error {{not a constant}}

int unknown();
constinit int ready = order();
constinit int late = unknown(); // expected-error {{constinit variable 'late'}}
extern constinit int promised;
int promised = unknown(); // expected-error {{constinit variable 'promised'}}
constinit int function(); // expected-error {{only appear on a variable}}
void local() { constinit int n = 0; } // expected-error {{cannot be constinit}}

// No code names the destructor of Counted.
struct Owned { constexpr virtual ~Owned() {} };
struct Counted : Owned {
  int *count;
  constexpr Counted(int *count) : count(count) {}
  constexpr ~Counted() { ++*count; }
};
constexpr int deletedThroughBase() {
  int count = 0;
  Owned *owned = new Counted(&count);
  delete owned;
  return count;
}
static_assert(deletedThroughBase() == 1);

struct Source { virtual int next() const = 0; };
struct Ones : Source { constexpr int next() const override { return 1; } };
constexpr int first(const Source &source) { return source.next(); }
static_assert(first(Ones()) == 1);

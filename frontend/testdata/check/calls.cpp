// Calls, and their arguments. [expr.call], [over.call]

namespace space {
struct Tag {};
void found_by_argument(Tag);
}
struct Incomplete;
Incomplete make();
struct Surrogate { using Function = char (*)(int); operator Function() const; };
struct Object { void method(); static void shared(); };

constexpr int line(int at = __builtin_LINE()) { return at; }
static_assert(line() == __LINE__);
static_assert(sizeof Surrogate()(1) == 1);
using Result = decltype(make());

void calls(void (*pointer)(int), int number) {
  found_by_argument(space::Tag());
  (found_by_argument)(space::Tag()); // expected-error {{undeclared identifier}}
  pointer(); // expected-error {{wrong number of arguments}}
  pointer(1, 2); // expected-error {{wrong number of arguments}}
  pointer(pointer); // expected-error {{cannot initialize a parameter}}
  number(); // expected-error {{is not a function}}
  make(); // expected-error {{incomplete return type}}
  Object::shared();
  Object::method(); // expected-error {{without an object argument}}
}

void variadic(...);
struct Copied { Copied(); Copied(const Copied &); };
void through_ellipsis(Copied copied) {
  variadic(nullptr, 1.0f, space::Tag());
  variadic(copied); // expected-error {{non-trivial type}}
  variadic(void()); // expected-error {{of type 'void'}}
}

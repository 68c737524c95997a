// Operators that are functions, and the built-in ones among them. [over.match.oper], [over.built]

struct Counter {
  char operator++();
  long operator++(int);
  short operator[](int);
};
Counter counter;
static_assert(sizeof ++counter == 1 && sizeof counter++ == sizeof(long) && sizeof counter[0] == sizeof(short));

enum Flags { none };
char operator|(Flags, Flags);
static_assert(sizeof(none | none) == 1 && sizeof(none & none) == sizeof(int));

struct Meters { operator double() const; };
static_assert(__is_same(decltype(Meters() * 2), double));
struct Handle { explicit operator bool() const; };
struct Either { operator int() const; operator double() const; };
struct Pointer { operator int *() const; };

void operands(Handle handle, Either either, Pointer pointer) {
  bool tested = !handle && handle;
  bool compared = pointer == nullptr;
  pointer[1] = *(pointer + 1);
  handle + 1; // expected-error {{invalid operands}}
  -handle; // expected-error {{invalid argument type}}
  either + 1; // expected-error {{is ambiguous}}
  counter += 1; // expected-error {{no viable overloaded}}
  handle[0]; // expected-error {{no viable overloaded}}
}

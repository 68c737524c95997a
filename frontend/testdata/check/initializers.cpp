// Default, value, copy and direct initialization. [dcl.init]

struct Explicit { explicit Explicit(int); };
struct ToInt { explicit operator int() const; };
struct Plain { int n; };
struct Empty {};
struct Pinned { Pinned(); Pinned(Pinned &&) = delete; };

Explicit direct(1);
Explicit copied = 1; // expected-error {{no viable conversion}}
int direct_conversion(ToInt{});
int copy_conversion = ToInt{}; // expected-error {{no viable conversion}}
bool direct_null(nullptr);
bool copy_null = nullptr; // expected-error {{cannot initialize}}
int two(1, 2); // expected-error {{excess elements}}
Pinned elided = Pinned(Pinned());

const Empty needs_no_value;
const Plain needs_a_value; // expected-error {{default initialization of an object of const type}}
static_assert(Plain().n == 0 && int() == 0);

char exact[3] = "ab";
char no_terminator[2] = "ab"; // expected-error {{too long}}
char braced[] = {"abc"};
static_assert(sizeof braced == 4);
int from_string[] = "ab"; // expected-error {{array initializer must be}}
char *writable = "ab"; // expected-warning {{conversion from string literal}}

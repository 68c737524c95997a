// The places and the arguments of attributes.

typedef unsigned byte __attribute__((mode(QI)));
typedef int lowered __attribute__((aligned(1)));
struct __attribute__((packed)) Packed { char c; int n; };
struct alignas(long) alignas(2) Aligned {};
static_assert(sizeof(byte) == 1 && byte(-1) > 0 && alignof(lowered) == 1);
static_assert(sizeof(Packed) == 5 && alignof(Aligned) == alignof(long));

int unknown __attribute__((no_such_thing)); // expected-warning {{unknown attribute}}
int misplaced __attribute__((noinline)); // expected-warning {{does not apply}}
__attribute__((packed)) struct TooEarly { int n; }; // expected-warning {{must follow the keyword}}

int odd __attribute__((aligned(3))); // expected-error {{not a power of 2}}
int no_string __attribute__((section(1))); // expected-error {{requires a string}}
int no_argument __attribute__((section)); // expected-error {{wrong number of arguments}}
thread_local int model __attribute__((tls_model("fast"))); // expected-error {{unknown model}}
static int weak __attribute__((weak)); // expected-error {{cannot have the attribute 'weak'}}
typedef float wrong_mode __attribute__((mode(QI))); // expected-error {{machine mode}}
typedef int __attribute__((address_space(1))) __attribute__((address_space(2))) twice; // expected-error {{multiple address spaces}}

void gone() __attribute__((unavailable));
__attribute__((unavailable)) void also_gone() { gone(); }
void user() { gone(); } // expected-error {{is unavailable}}

// The arguments and the places of attributes.

[[noreturn(1)]] void a(); // expected-error {{'noreturn' takes no arguments}}
[[nodiscard()]] int b(); // expected-error {{cannot have an empty list of arguments}}
__attribute__((noinline(2))) void c(); // expected-error {{'noinline' takes no arguments}}
[[deprecated(1)]] void d(); // expected-error {{'deprecated' requires a string}}
[[deprecated("old"), nodiscard("useful")]] int e();
[[using gnu: gnu::cold]] void f(); // expected-error {{a namespace of its own after 'using'}}
[[noreturn]] int g; // expected-error {{'noreturn' cannot be applied to a variable}}
[[fallthrough]] int h; // expected-error {{'fallthrough' cannot be applied to a variable}}
alignas(8) void i(); // expected-error {{'alignas' cannot be applied to a function}}
alignas() int j; // expected-error {{'alignas' takes one type or one number}}

void later();
[[noreturn]] void later(); // expected-error {{must be on the first declaration}}
[[gnu::noreturn]] void gnu();
[[noreturn]] void gnu();
void tagged();
__attribute__((abi_tag("v2"))) void tagged(); // expected-error {{must be on the first declaration}}

void k() [[noreturn]]; // expected-error {{'noreturn' cannot be applied to a type}}
int *[[deprecated]] l; // expected-error {{'deprecated' cannot be applied to a type}}
int *m [[deprecated]], n [[maybe_unused]] (), o() __attribute__((noreturn));
[[likely]] int p; // expected-error {{'likely' cannot be applied to a variable}}
void statements() {
  [[nodiscard]] return; // expected-error {{'nodiscard' cannot be applied to a statement}}
}

struct __attribute__((unavailable)) Gone { Gone *next; };
enum Retired { retired } __attribute__((unavailable));
typedef Gone Alias; // expected-error {{'Gone' is unavailable}}
Retired state; // expected-error {{'Retired' is unavailable}}
Gone goneToo() __attribute__((unavailable));
namespace late [[deprecated]] {} // expected-error {{cannot stand here}}
int [[deprecated]] afterType; // expected-error {{'deprecated' cannot be applied to a type}}
static [[gnu::unused]] int between; // expected-error {{cannot stand here}}
static __attribute__((unused)) int anywhere;

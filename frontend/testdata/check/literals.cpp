// The types and values of literals. [lex.literal], [lex.ext]

static_assert(__is_same(decltype(2147483647), int) && __is_same(decltype(2147483648), long));
static_assert(__is_same(decltype(0x80000000), unsigned) && __is_same(decltype(1ull), unsigned long long));
static_assert(0b1'0 == 2 && 010 == 8 && 0x1p-1 == 0.5);
static_assert(__is_same(decltype('a'), char) && __is_same(decltype(U'a'), char32_t));
static_assert(sizeof("a" u"b") == 3 * sizeof(char16_t) && sizeof(R"(\n)") == 3);

constexpr int operator""_cooked(unsigned long long) { return 1; }
constexpr int operator""_cooked(long double) { return 2; }
constexpr char operator""_raw(const char *digits) { return digits[1]; }
template <char... digits> constexpr int operator""_count() { return sizeof...(digits); }
constexpr int operator""_length(const char *, decltype(sizeof 0) length) { return length; }
static_assert(1_cooked == 1 && 1.0_cooked == 2 && 0x1_raw == 'x' && 1234_count == 4 && "ab" "c"_length == 3);

auto unsigned_after_all = 9223372036854775808; // expected-warning {{interpreting as unsigned}}
auto too_large = 18446744073709551616; // expected-error {{too large}}
auto infinite = 1e39f; // expected-warning {{too large for type 'float'}}
auto unknown_suffix = 1_missing; // expected-error {{invalid suffix}}
auto mixed = u"a" U"b"; // expected-error {{concatenation}}
auto no_object = this; // expected-error {{invalid use of 'this'}}

int separated = 0x1'f + 0b1'0 + 0'7 + int(1'0.0'1e1'0 / 1e1'0);
int afterPrefix = 0x'1f; // expected-error {{must stand between two digits}}
double beforeExponent = 1'e3; // expected-error {{must stand between two digits}}

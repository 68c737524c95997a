// sizeof, alignof, noexcept and fold expressions. [expr.sizeof], [expr.unary.noexcept], [expr.prim.fold]

struct Incomplete;
struct Bits { int narrow : 3; } bits;
void may_throw();
void never_throws() noexcept;
struct ThrowsAtEnd { ~ThrowsAtEnd() noexcept(false); };
alignas(32) int aligned;

static_assert(sizeof(char &) == 1 && alignof(int[]) == alignof(int) && __alignof__(aligned) == 32);
auto of_incomplete = sizeof(Incomplete); // expected-error {{incomplete type}}
auto of_function = sizeof may_throw; // expected-error {{function or bit-field}}
auto of_bit_field = sizeof bits.narrow; // expected-error {{function or bit-field}}
auto of_no_pack = sizeof...(bits); // expected-error {{parameter pack}}

static_assert(noexcept(never_throws()) && !noexcept((may_throw(), 1)));
static_assert(!noexcept(throw 1) && !noexcept(ThrowsAtEnd()));

template <int... n> constexpr int from_left = (... - n);
template <int... n> constexpr int from_right = (n - ...); // expected-error {{empty expansion}}
template <bool... b> constexpr bool all = (b && ...);
template <bool... b> constexpr bool any = (b || ...);
static_assert(all<> && !any<>);
static_assert(from_left<5, 2, 1> == 2 && from_right<5, 2, 1> == 4);
int nothing_to_fold = from_right<>;

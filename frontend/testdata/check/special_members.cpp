// Implicit, defaulted and inherited members, as the type traits see them. [special], [meta.unary.prop]

#define COPIES(T) __is_constructible(T, const T &)
#define ASSIGNS(T) __is_assignable(T &, const T &)

struct Plain { int i; };
static_assert(__is_trivial(Plain) && __is_pod(Plain) && __is_aggregate(Plain), "");
static_assert(__is_trivially_constructible(Plain, const Plain &) && __is_nothrow_assignable(Plain &, Plain), "");

struct Constructed { Constructed(int); };
struct Initialized { int i = 1; };
static_assert(!__is_constructible(Constructed) && COPIES(Constructed) && !__is_aggregate(Constructed), "");
static_assert(!__is_trivially_constructible(Initialized) && __is_trivially_copyable(Initialized), "");

struct Moves { Moves(Moves &&); };
struct HoldsMoves { Moves m; };
static_assert(!COPIES(Moves) && !ASSIGNS(Moves) && !COPIES(HoldsMoves), "");
static_assert(__is_constructible(HoldsMoves, HoldsMoves) && !__is_nothrow_constructible(HoldsMoves, HoldsMoves), "");

struct Refers { int &r; };
struct RefersToRValue { int &&r; };
struct Constant { const int c; };
static_assert(!__is_constructible(Refers) && COPIES(Refers) && !ASSIGNS(Refers), "");
static_assert(!COPIES(RefersToRValue) && !ASSIGNS(Constant), "");

// The implicit copy takes what its parts can take.
struct Steals { Steals(Steals &); };
struct HoldsSteals { Steals s; };
static_assert(!COPIES(HoldsSteals) && __is_constructible(HoldsSteals, HoldsSteals &), "");

struct Destroys { ~Destroys(); };
union Variant { Destroys d; };
static_assert(!__is_trivially_destructible(Destroys) && !__is_destructible(Variant), "");

struct Dynamic { virtual ~Dynamic() = default; };
struct Overrides : Dynamic {};
static_assert(__has_virtual_destructor(Overrides) && !__is_standard_layout(Overrides), "");

struct Inherits : Constructed { using Constructed::Constructed; };
static_assert(__is_constructible(Inherits, int) && !__is_constructible(Inherits, Constructed), "");

struct Wrong {
  Wrong(Wrong);          // expected-error {{must pass its first argument by reference}}
  void other() = default; // expected-error {{only special member functions and comparisons may be defaulted}}
};
struct Incomplete;
bool unknown = __is_empty(Incomplete); // expected-error {{incomplete type}}

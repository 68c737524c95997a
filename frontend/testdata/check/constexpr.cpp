// What constexpr requires of a declaration, and if constexpr. [dcl.constexpr], [stmt.if]

int run_time();
struct Ends { ~Ends(); };
struct OnlyCopies { OnlyCopies(int); constexpr OnlyCopies(const OnlyCopies &) {} };

constexpr int folded = 2 + 2;
constexpr int unknown = run_time(); // expected-error {{'unknown' must be initialized by a constant expression}}
constexpr int follows = unknown;    // nothing more is said
constexpr Ends ends{};              // expected-error {{cannot have non-literal type}}

constexpr int takes(Ends) { return 0; }       // expected-error {{cannot take or return 'Ends'}}
constexpr int takes(OnlyCopies) { return 0; } // expected-error {{cannot take or return 'OnlyCopies'}}
constexpr int always() { return run_time(); } // expected-error {{since it always calls 'run_time'}}
constexpr int sometimes(bool b) { return b ? 1 : run_time(); }
constexpr int silent() {}                     // expected-error {{no return statement in constexpr function}}
int once();
constexpr int once();                         // expected-error {{constexpr must appear on every declaration}}
struct Dynamic { virtual constexpr int f(); }; // expected-error {{a virtual function cannot be constexpr}}

static_assert(sometimes(true) == 1);
static_assert(sometimes(false) == 1); // expected-error {{is not a constant expression}}

// A template need be constexpr for some arguments only.
template <class T> constexpr int generic(T) { return run_time(); }
int instance = generic(Ends());

template <class T> auto chooses(T x) {
  if constexpr (sizeof(T) == 1) return x.missing;
  else return x;
}
static_assert(sizeof chooses(1L) == 8);

void outside_templates(int n) {
  if constexpr (false) n.missing; // expected-error {{'int'}}
  if constexpr (n) {}             // expected-error {{constexpr if condition is not a constant expression}}
}

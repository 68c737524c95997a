// Declaring and defining variables. [basic.def], [class.static.data]

int twice; // expected-note {{previous definition is here}}
int twice; // expected-error {{redefinition of 'twice'}}
extern int typed;
extern long typed; // expected-error {{redeclaration of 'typed' with a different type: 'long' vs 'int'}}
extern int bounded[];
int bounded[3];
extern int bounded[];
static_assert(sizeof bounded == 12);
extern int bounded[4]; // expected-error {{with a different type}}
extern thread_local int each;
int each; // expected-error {{must be thread-local in every declaration, or in none}}
virtual int specified; // expected-error {{this specifier cannot appear on a variable}}

struct Incomplete;
extern Incomplete declared;
Incomplete defined; // expected-error {{incomplete type}}
auto itself = itself + 1; // expected-error {{cannot appear in its own initializer}}

struct S {
  static const int integral = 1;
  static constexpr double number = 1;
  static inline double changing = 1;
  static const double floating = 1; // expected-error {{requires 'constexpr' or 'inline'}}
  static int plain = 1;             // expected-error {{requires 'constexpr' or 'inline'}}
  static int again;
  static int again;                 // expected-error {{duplicate member 'again'}}
  static int bits : 2;              // expected-error {{a static member cannot be a bit-field}}
  static const int initialized = 1;
};
const int S::integral;
constexpr double S::number;
const int S::initialized = 2; // expected-error {{redefinition of 'S::initialized'}}
int S::missing;               // expected-error {{no static member or variable named 'missing' in 'S'}}

void block() {
  extern int outer = 1; // expected-error {{a local extern declaration cannot have an initializer}}
  int local;
  int local;            // expected-error {{redefinition of 'local'}}
}

// The initializer of a template's variable is checked only if it is used.
template <class T> struct Lazy { static inline int value = T::value; }; // expected-error {{'char'}}
Lazy<int> unused;
int used = Lazy<char>::value;
template <> int Lazy<long>::value = 1;
int specialized = Lazy<long>::value;

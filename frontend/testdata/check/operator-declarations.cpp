// The forms of overloaded operators, allocation functions and literal operators.

using size_t = decltype(sizeof 0);

struct Number {
  Number operator+(int = 1); // expected-error {{cannot have a default argument}}
  Number operator-(int, ...); // expected-error {{cannot be variadic}}
  Number operator++(long); // expected-error {{postfix 'operator++' must have type 'int'}}
  Number operator--(int);
  void operator()(int = 1, ...);
  const operator int(); // expected-error {{cannot have a return type}}
  operator long(...); // expected-error {{cannot have parameters}}
  void Number(); // expected-error {{a constructor cannot have a return type}}
};

struct Pool {
  char *operator new(size_t); // expected-error {{'operator new' must return 'void *'}}
  void *operator new(int); // expected-error {{must be of type 'unsigned long'}}
  void *operator new[](size_t = 1); // expected-error {{cannot have a default argument}}
  void *operator new[](); // expected-error {{at least one parameter}}
  template <class T> void *operator new(size_t); // expected-error {{at least two parameters}}
  template <class T> void *operator new(size_t, T);
  int operator delete(void *); // expected-error {{'operator delete' must return 'void'}}
  void operator delete(Pool *); // expected-error {{must be of type 'void *'}}
};
namespace heap { void *operator new(size_t); } // expected-error {{cannot be declared inside a namespace}}
static void operator delete(void *, int); // expected-error {{cannot be static in the global namespace}}

int operator""_a(unsigned long long);
int operator""_a(long double);
int operator""_a(char16_t);
int operator""_a(const char *);
int operator""_a(const wchar_t *, size_t);
template <char...> int operator""_b();
template <class T, T...> int operator""_b();
int operator""_c(int); // expected-error {{a literal operator must take}}
int operator""_c(char *, size_t); // expected-error {{a literal operator must take}}
int operator""_c(); // expected-error {{a literal operator must take}}
int operator""_c(char = 'a'); // expected-error {{cannot have default arguments}}
template <int...> int operator""_c(); // expected-error {{must be 'char...' or 'typename T, T...'}}
template <char...> int operator""_c(char); // expected-error {{cannot have any parameters}}
extern "C" int operator""_c(char); // expected-error {{must have C++ linkage}}
struct Units { int operator""_c(char); }; // expected-error {{must be in a namespace}}

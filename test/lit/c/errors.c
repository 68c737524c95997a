// RUN: %gocc -cc1 -triple nvptx64-nvidia-cuda -std=c11 -fsyntax-only -verify %s

// An error costs one statement or declaration, so those after it are still checked.
int statements(int a) {
  int b = a // expected-error {{expected ';' after declaration}}
  b += (a; // expected-error {{expected ')'}}
  b = * ; // expected-error {{expected expression}}
  a + b = 1; // expected-error {{expression is not assignable}}
  if (a) { b = a @ 1; } // expected-error {{unexpected character '@'}}
  unknown c = 1; // expected-error {{unknown type name 'unknown'}}
  int list[] = {), 1}; // expected-error {{expected expression}}
  return b // expected-error {{expected ';' after return statement}}
}
int unsupported(void *p) {
  goto *p; // expected-error {{cannot use a computed goto in device code}} expected-error {{takes the address of no label}}
  int nested(void) { return 1; } // expected-error {{function definition is not allowed here}}
  __asm__ goto("" :::: out); // expected-error {{asm goto is not supported}}
out:
  return 1;
}
void spellings(int x) {
  asm("exit;"); // expected-error {{write '__asm__'}}
  asm volatile("exit;"); // expected-error {{write '__asm__'}}
  asm("" : "+r"(x)); // expected-error {{write '__asm__'}}
  typeof(x) y; // expected-error {{write '__typeof__'}}
}
int ordinary(int asm, int typeof) { return asm * typeof; }

void parameter(missing *p); // expected-error {{unknown type name 'missing'}}
struct tag { int x; } // expected-error {{expected ';' after struct}}
int after;
struct point { int x; };
point origin; // expected-error {{C needs 'struct', 'union' or 'enum' before a tag}}
bool flag; // expected-error {{<stdbool.h>}}
static implicit; // expected-error {{type specifier missing}}
long char mixed; // expected-error {{cannot be combined}}
int prototype(void) // expected-error {{expected ';' after declaration}}
int initialized = 1;

template <class T> T same(T x) { return x; } // expected-error {{'template' is C++, but this file is compiled as C}}
namespace n { int x; } // expected-error {{'namespace' is C++}}
int between;
int *_Atomic one, two; // expected-error {{write _Atomic(T *)}}
extern "C" void linked(void); // expected-error {{'extern "C"' is C++}}
class K { int x; }; // expected-error {{'class' is C++}}
void reference(int &x); // expected-error {{a reference is C++}}
void defaulted(int x = 1); // expected-error {{a default argument is C++}}
struct method { int get(void) { return 1; } }; // expected-error {{a member function is C++}}
void body(float f) {
  int i = static_cast<int>(f); // expected-error {{'static_cast' is C++}}
  std::sort(); // expected-error {{'::' is C++}}
  auto g = f; // expected-error {{'auto' as a type is C++}}
  f = float(1); // expected-error {{a function-style cast is C++}}
}

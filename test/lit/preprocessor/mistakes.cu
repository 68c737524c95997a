// RUN: %gocc -cc1 -triple nvptx64-nvidia-cuda -target-cpu sm_80 -fcuda-is-device -x cuda -E -verify %s -o %t

#define id(x) x
id(
// expected-error@+1 {{within macro arguments}}
#pragma unroll
1)
#define pair(a, b) a b // expected-note 2 {{defined here}}
pair(1) // expected-error {{too few arguments}}
pair(1, 2, 3) // expected-error {{too many arguments}}
#define join(a, b) a ## b
join(+, -) // expected-error {{pasting formed '+-'}}

#define and 1 // expected-error {{C++ operator 'and'}}
#undef defined // expected-error {{'defined' cannot be used}}
#define 1 // expected-error {{must be an identifier}}
#define twice(a, a) // expected-error {{duplicate macro parameter}}
#define text(a) #b // expected-error {{not followed by a macro parameter}}
#define edge ## a // expected-error {{'##' cannot appear}}
#define nested(...) __VA_OPT__(__VA_OPT__()) // expected-error {{__VA_OPT__}}
#undef __COUNTER__ // expected-warning {{undefining builtin macro}}
#define __TIME__ "noon" // expected-warning {{redefining builtin macro}}
#define same 1  +  2
#define same 1 /**/ + 2 // expected-note {{previous definition}}
#define same 1+2 // expected-warning {{'same' macro redefined}}

#if 1 1 // expected-error {{not a valid binary operator}}
#elif 1 / 0 // expected-error {{division by zero}}
#elif 1.5 // expected-error {{floating point literal}}
#elif unknown(1) // expected-error {{function-like macro 'unknown' is not defined}}
#else
#else // expected-error {{#else after #else}}
#endif more // expected-warning {{extra tokens}}
#endif // expected-error {{#endif without #if}}
#line 0x10 // expected-error {{#line directive requires}}
#include nothing // expected-error {{expected "FILENAME"}}
#frobnicate // expected-error {{invalid preprocessing directive}}
#pragma once // expected-warning {{in main file}}

#define early banned
#pragma GCC poison banned
early
banned // expected-error {{poisoned}}
#define late banned // expected-error {{poisoned}}
#ifdef banned // expected-error {{poisoned}}
#endif

// Exceptions are errors only in code that is emitted.
// RUN: %gocc -S -emit-llvm -Xclang -verify %s -o /dev/null
// REQUIRES: libstdc++
#include <typeinfo>

#if defined(__cpp_exceptions) || __has_feature(cxx_exceptions)
#error libraries must be told to do without
#endif

struct Shape { virtual ~Shape(); };
struct Square : Shape {};

inline void neverUsed() { throw 1; }
Shape *upward(Square *s) { return dynamic_cast<Shape *>(s); }

void fail() { throw 1; } // expected-error {{'throw' needs exception handling}}
void guarded() { try { fail(); } catch (...) {} } // expected-error {{'try' needs exception handling}}

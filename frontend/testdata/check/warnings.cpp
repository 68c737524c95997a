// options: -Wall -Wunused-parameter
// Warnings about what is unused or lost, and about falling off the end of a function.

struct Lock { Lock(); ~Lock(); };
[[nodiscard]] int status();
[[noreturn]] void stop();
enum Two { one, two };

void unused(int parameter, [[maybe_unused]] int excused, int n) { // expected-warning {{unused parameter 'parameter'}}
  int variable; // expected-warning {{unused variable 'variable'}}
  Lock lock;
  n + 1;        // expected-warning {{expression result unused}}
  n == 1;       // expected-warning {{comparison result unused}}
  status();     // expected-warning {{ignoring return value}}
  (void)status();
  n && status();
}

template <class T> void quiet(T parameter) { T variable; }
template void quiet(int);

char fits = 0xff;
char wraps = 300;   // expected-warning {{changes value from 300 to}}
int rounds = 1.5;   // expected-warning {{changes the value 1.5}}

int never() {}                            // expected-warning {{does not return a value}}
int sometimes(int n) { if (n) return 1; } // expected-warning {{in all control paths}}
int breaks(int n) { for (;;) if (n) break; else return 1; } // expected-warning {{in all control paths}}
int endless() { while (true) {} }
int stops(int n) { if (n) return 1; stop(); }
int once() { do { return 1; } while (0); }
int covered(Two t) { switch (t) { case one: return 1; case two: return 2; } }
int main() {}

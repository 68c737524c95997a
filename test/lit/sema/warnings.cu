// RUN: %gocc -cc1 -triple nvptx64-nvidia-cuda -fcuda-is-device -default-device -fsyntax-only -Wall -Wextra -verify %s

extern "C" int printf(const char *, ...);
struct Guard { Guard(); ~Guard(); };
enum Side { left, right };
[[nodiscard]] int status();

static int lonely() { return 1; } // expected-warning {{unused function 'lonely'}}

int falls(int n) { if (n) return 1; } // expected-warning {{in all control paths}}
int covered(Side s) { switch (s) { case left: return 1; case right: return 2; } }
int endless(int n) { for (;;) if (n) return 1; }

void unused(int idle, [[maybe_unused]] int allowed, int n) { // expected-warning {{unused parameter 'idle'}}
  int spare = 1; // expected-warning {{unused variable 'spare'}}
  Guard guard;
  n == 1;        // expected-warning {{comparison result unused}}
  n + 1;         // expected-warning {{expression result unused}}
  status();      // expected-warning {{'nodiscard'}}
  (void)status();
}

void constants(unsigned char *bytes) {
  bytes[0] = 300; // expected-warning {{changes value from 300 to 44}}
  bytes[1] = -1;
  bytes[2] = 2.5; // expected-warning {{changes the value 2.5}}
}

void formats(int n, long wide, float f) {
  printf("%d %ld %5.*f %s %%\n", n, wide, n, f, "text");
  printf("%d\n", wide); // expected-warning {{specifies '%d' but the argument has type 'long'}}
  printf("%f\n", n);    // expected-warning {{specifies '%f'}}
  printf("%d %d\n", n); // expected-warning {{more '%' conversions}}
  printf("\n", n);      // expected-warning {{not used by format}}
}

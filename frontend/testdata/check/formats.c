// The arguments of printf.

int printf(const char *, ...);

void formats(int n, long l, float f, const char *text) {
  printf("%d%% %-8ld %.*f %s %p", n, l, n, f, text, &n);
  printf("%d", l); // expected-warning {{the format specifies '%d'}}
  printf("%5lld", n); // expected-warning {{the format specifies '%5lld'}}
  printf("%Lf", f); // expected-warning {{the format specifies '%Lf'}}
  printf("%s", n); // expected-warning {{the format specifies '%s'}}
  printf("%*d", n); // expected-warning {{more '%' conversions than data arguments}}
  printf("%d", n, n); // expected-warning {{data argument not used}}
  printf("%y", n); // expected-warning {{conversion specifier}}
}

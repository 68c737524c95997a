// Where the declarations of C differ from those of C++. (C17 6.2.7, 6.7, 6.9)

// Tags have a name space of their own, and a struct is no scope for them.
struct outer { struct inner { int n; } member; };
struct inner inner;
union outer *wrong_keyword; // expected-error {{is not a union}}

int tentative;
int tentative;
int tentative = 1;
int one_element[]; // expected-warning {{assumed to have one element}}

int rows(int (*)[]);
int rows(int (*)[3]);
int differs(int);
int differs(long); // expected-error {{conflicting types}}

int old_style(c, f) char c; float f; {
  _Static_assert(sizeof c == 1 && sizeof f == sizeof(float), "the declared types, not the promoted ones");
  return undeclared(c); // expected-error {{call to undeclared function}}
}

static implicit_int; // expected-error {{type specifier missing}}

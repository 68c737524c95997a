// The named casts, and that in C's style. [expr.static.cast], [expr.const.cast], [expr.reinterpret.cast], [expr.cast]

struct Base {};
struct Derived : Base {};
class Hidden : Base {};
enum class Scoped { one = 1 };

void static_casts(Base *base, const Base *fixed, Hidden *hidden, void *raw, int *number) {
  static_cast<Derived *>(base);
  static_cast<Derived &&>(*base);
  static_cast<int *>(raw);
  static_assert(static_cast<int>(Scoped::one) == 1);
  static_cast<Derived *>(fixed); // expected-error {{is not allowed}}
  static_cast<long *>(number); // expected-error {{is not allowed}}
  static_cast<long>(number); // expected-error {{is not allowed}}
  static_cast<Base *>(hidden); // expected-error {{inaccessible base}}
  // A cast in C's style minds neither qualifiers nor access.
  (Derived *)fixed;
  (Base *)hidden;
  (float)number; // expected-error {{cannot cast}}
}

void const_casts(const int *const *deep, const int &fixed) {
  const_cast<int **>(deep);
  const_cast<int &>(fixed) = 1;
  const_cast<Base &&>(Base());
  const_cast<long *>(*deep); // expected-error {{is not allowed}}
  const_cast<int>(fixed); // expected-error {{is not allowed}}
  const_cast<int &&>(1); // expected-error {{is not allowed}}
}

void reinterpret_casts(int *number, const int *fixed) {
  reinterpret_cast<long>(number);
  reinterpret_cast<float &>(*number);
  reinterpret_cast<int>(number); // expected-error {{is not allowed}}
  reinterpret_cast<char *>(fixed); // expected-error {{casts away qualifiers}}
  reinterpret_cast<float>(1); // expected-error {{is not allowed}}
  reinterpret_cast<int &>(1); // expected-error {{is not allowed}}
}

void dynamic_casts(Base *base, Derived *derived) {
  dynamic_cast<Base *>(derived);
  dynamic_cast<Derived *>(base); // expected-error {{is not polymorphic}}
  dynamic_cast<int>(1); // expected-error {{is not allowed}}
}

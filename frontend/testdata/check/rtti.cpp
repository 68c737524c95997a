const void *early = &typeid(int); // expected-error {{include <typeinfo>}}

namespace std { class type_info { public: const char *name() const; }; }

struct Base { virtual ~Base(); };
struct Derived : Base {};
struct Secret : private Base {};
struct Plain {};
struct Shares : virtual Plain {};
struct MoreShares : Shares {};
struct Incomplete; // expected-note 4 {{declared here}}
void overloaded(int), overloaded(float);

template <const std::type_info *> struct Tagged;
Tagged<&typeid(int)> *tagged; // expected-error {{cannot point to the result of typeid}}

void types(Incomplete *incomplete, int n) {
  (void)typeid(Incomplete *);
  (void)typeid(Incomplete &); // expected-error {{'typeid' of incomplete type}}
  (void)typeid(*incomplete); // expected-error {{'typeid' of incomplete type}}
  (void)typeid(int[n]); // expected-error {{variably modified}}
  (void)typeid(overloaded); // expected-error {{could not be resolved}}
}

void captures(Base &base, Plain &plain) {
  [] { (void)typeid(plain); };
  [] { (void)typeid(base); }; // expected-error {{cannot be implicitly captured}}
}

void casts(Base *base, const Base *constant, Secret *secret, Shares *shares, Incomplete *incomplete) {
  (void)dynamic_cast<const volatile void *>(constant);
  (void)dynamic_cast<Derived &&>(Base());
  (void)dynamic_cast<const Derived &>(Base()); // expected-error {{from an rvalue}}
  (void)dynamic_cast<Derived *>(constant); // expected-error {{casts away qualifiers}}
  (void)dynamic_cast<int *>(base); // expected-error {{does not lead to a class}}
  (void)dynamic_cast<Incomplete *>(base); // expected-error {{to incomplete type}}
  (void)dynamic_cast<Base *>(incomplete); // expected-error {{from incomplete type}}
  (void)dynamic_cast<Base *>(secret); // expected-error {{inaccessible base}}
  (void)dynamic_cast<MoreShares *>(shares); // expected-error {{is not polymorphic}}
  (void)dynamic_cast<Derived *>(*base); // expected-error {{is not allowed}}
  static_assert(noexcept(dynamic_cast<Derived *>(base)) && !noexcept(dynamic_cast<Derived &>(*base)));
}

// Attributes that decide what is destroyed, emitted and laid out in C++.
#include <stdio.h>

#define SHOW(...) printf("%s = %lld\n", #__VA_ARGS__, (long long)(__VA_ARGS__))

struct Loud {
  const char *name;
  ~Loud() { printf("~%s\n", name); }
};
[[clang::no_destroy]] Loud kept{"kept"};
Loud dropped{"dropped"};
void local() { [[clang::no_destroy]] static Loud inner{"inner"}; }

struct [[clang::trivial_abi]] Owner {
  int id;
  Owner(int id) : id(id) {}
  Owner(Owner &&from) : id(from.id) { from.id = -id; }
  ~Owner() { printf("~Owner %d\n", id); }
};
struct Holder { Owner owner; };
Owner pass(Owner o) { return o; }
int take(Holder h) { return h.owner.id; }

struct Empty {};
struct Foreign { [[msvc::no_unique_address]] Empty e; int i; };
struct Unscoped { char c; [[packed]] int i; };
struct Scoped { char c; [[using gnu: packed]] int i; };
template <class T> struct __attribute__((packed)) Tight;
template <class T> struct Tight { char c; T t; };
template <class T> using OfTemplate __attribute__((aligned(16))) = T;
using InType = int __attribute__((aligned(16)));
using ByName __attribute__((aligned(16))) = int;
struct alignas(16) Wide;
struct alignas(16) Wide { int i; };

template <int N> struct Registered {
  __attribute__((constructor)) static void run() { printf("registered %d\n", N); }
};
Registered<4> never_instantiated;
void (*instantiated)() = Registered<5>::run;

namespace n {
static int twice(int x) { return 2 * x; }
int square(int x) { return x * x; }
int square(long) { return 0; }
int table[2] = {1, 2};
} // namespace n
int by_mangled_name(int) __attribute__((alias("_ZN1n6squareEi")));
int by_static_name(int) __attribute__((alias("_ZN1nL5twiceEi")));
extern int first __attribute__((alias("_ZN1n5tableE")));

void quiet() __attribute__((nothrow));

#pragma clang attribute push(__attribute__((no_destroy)), apply_to = variable(is_global))
Loud implied{"implied"};
#pragma clang attribute pop

int main() {
  local();
  SHOW(pass(Owner(1)).id);
  take(Holder{2}), puts("after the call");
  SHOW(sizeof(Foreign)), SHOW(sizeof(Unscoped)), SHOW(sizeof(Scoped)), SHOW(sizeof(Tight<int>)), SHOW(sizeof(Wide));
  SHOW(alignof(OfTemplate<int>)), SHOW(alignof(InType)), SHOW(alignof(ByName));
  SHOW(by_mangled_name(5)), SHOW(by_static_name(5)), SHOW(first), SHOW(noexcept(quiet()));
  SHOW(__has_cpp_attribute(msvc::no_unique_address)), SHOW(__has_cpp_attribute(gnu::packed));
  SHOW(__has_cpp_attribute(packed)), SHOW(__has_attribute(alias)), SHOW(__has_attribute(no_such_thing));
}

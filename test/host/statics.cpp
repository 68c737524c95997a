// When objects with static and thread storage are built and destroyed.
#include <cstdio>
#include <cstdlib>
#include <initializer_list>
#include <thread>

struct Loud {
  int id;
  Loud(int id) : id(id) { std::printf("make %d\n", id); }
  ~Loud() { std::printf("drop %d\n", id); }
};
int counted() { static int n; return ++n; }

extern int later;
int early = later + counted();
int later = 10 * counted();
Loud first(1), several[2] = {2, 3};
static const Loud &extended = Loud(4);
std::initializer_list<Loud> listed = {5, 6};
inline int shared = std::atoi("7");
template <int N> struct Holder { static Loud member; };
template <int N> Loud Holder<N>::member(N);
Loud urgent __attribute__((init_priority(200)))(8);
struct Constant { constexpr Constant() {} ~Constant() { std::puts("drop constant"); } } constant;
const int computed = counted();
int &alias = later;

__attribute__((constructor(101))) static void before() { std::puts("before all"); }
__attribute__((destructor)) static void after() { std::puts("after all"); }

inline Loud &local(int id) { static Loud once(id); return once; }
struct Base { virtual void f() {} };
struct Twice : virtual Base { Twice() { static Loud once(30); } };
struct Derived : Twice {};

thread_local Loud perThread(40);
thread_local int plain = 5;
int *toPlain = &plain;
int own() { thread_local Loud mine(41 + plain); return mine.id; }

int main() {
  std::printf("%d %d %d %d %d\n", early, later, computed, alias, extended.id + listed.begin()[1].id);
  std::printf("%d %d\n", Holder<9>::member.id, shared);
  local(20);
  std::printf("%d\n", local(21).id);
  Twice();
  Derived();
  switch (counted()) {
    static Loud skipped(99);
  default:
    std::printf("skipped %d\n", skipped.id);
  }
  plain = 6;
  std::thread([] {
    std::printf("thread %d\n", perThread.id);
    std::printf("%d %d\n", plain, *toPlain);
    std::printf("%d\n", own());
  }).join();
  std::printf("main %d\n", perThread.id);
  std::printf("%d\n", own() + own());
}

// What the compiler does for <atomic>, <new> and <source_location>.
#include <atomic>
#include <cstdio>
#include <cstring>
#include <new>
#include <source_location>

struct Plain {
  ~Plain() { printf("~Plain "); }
  void operator delete(Plain *p, std::destroying_delete_t) { printf("destroy "), p->~Plain(), ::operator delete(p); }
  void operator delete(void *) { printf("never "); }
};
struct Padding { long n = 0; };
struct Derived : Padding, Plain { long m; };
struct Root { virtual ~Root() { printf("~Root "); } };
struct Sized : Root {
  ~Sized() override { printf("~Sized "); }
  void operator delete(Sized *p, std::destroying_delete_t, std::size_t size, std::align_val_t align) {
    printf("destroy %zu %zu ", size, std::size_t(align));
    p->~Sized();
    ::operator delete(p);
  }
};
struct Throws {
  Throws() { throw 1; }
  void operator delete(Throws *, std::destroying_delete_t) { printf("never "); }
  void operator delete(void *p) { printf("freed "), ::operator delete(p); }
};

using Place = std::source_location;
void show(Place at = Place::current()) {
  printf("%u %s %s\n", at.line(), strrchr(at.file_name(), '/'), at.function_name());
}
struct Marked { Place at = Place::current(); };
struct Constructed : Marked {
  Place own = Place::current();
  Constructed() {}
};
constexpr Place global = Place::current();
static_assert(global.line() == __LINE__ - 1 && global.function_name()[0] == 0);

int main() {
  std::atomic<int> ready = 1;
  ready.wait(0); // which spins with __builtin_ia32_pause
  delete new Plain;
  delete static_cast<Plain *>(nullptr);
  ::delete new Plain;
  delete static_cast<Root *>(new Sized);
  try { new Throws; } catch (int) { puts(""); }
  show();
  show(global);
  show(Marked{}.at);
  printf("%u\n", Constructed().own.line());
}

// What a unit must define itself, and which declarations are of one entity. [basic.link], [dcl.link]

static void elsewhere(); // expected-note {{declared here}}
void external();
static void never_needed();
inline void never_emitted() { never_needed(); }

template <class T> void by_argument();

extern template void by_argument<int>();

void uses() {
  external();
  by_argument<int>();
  // This is said only of a unit without other errors, so the file can have no second one.
  elsewhere(); // expected-warning {{'elsewhere' is used but never defined}}
}

namespace a { extern "C" int one(int); extern "C" int counter; }
namespace b { extern "C" int one(int); extern "C" int counter; }
static_assert(&a::one == &b::one && &a::counter == &b::counter);

constexpr int (*from_block())(long) { int in_block(long); return in_block; }
int in_block(long);
static_assert(from_block() == &in_block);

// Rewritten and defaulted comparisons, aggregates, the new lambdas and destroying delete, on the device.
namespace std {
struct destroying_delete_t { explicit destroying_delete_t() = default; };
struct strong_ordering {
  signed char n;
  static const strong_ordering less, equal, equivalent, greater;
  friend constexpr bool operator==(strong_ordering o, decltype(nullptr)) { return o.n == 0; }
  friend constexpr bool operator<(strong_ordering o, decltype(nullptr)) { return o.n < 0; }
  friend constexpr bool operator<(decltype(nullptr), strong_ordering o) { return o.n > 0; }
};
constexpr strong_ordering strong_ordering::less{-1}, strong_ordering::equal{0};
constexpr strong_ordering strong_ordering::equivalent{0}, strong_ordering::greater{1};
}

struct Level {
  int n;
  __device__ std::strong_ordering operator<=>(const Level &o) const { return n % 3 <=> o.n % 3; }
  __device__ bool operator==(const Level &o) const { return n % 3 == o.n % 3; }
  __device__ std::strong_ordering operator<=>(int m) const { return n <=> m; }
};
struct Key { Level levels[2]; unsigned char tag; auto operator<=>(const Key &) const = default; };
template <class A, class B> struct Pair { A a; B b; };
template <class T> using Counted = Pair<int, T>;
struct Empty {};
struct Tight { [[no_unique_address]] Empty e; int value; unsigned mode : 3 = 5; };
enum class Axis { x = 3, y = 9 };

struct Node {
  unsigned *log;
  __device__ virtual ~Node() { *log = *log * 10 + 1; }
  __device__ void operator delete(Node *node, std::destroying_delete_t, unsigned long size) {
    *node->log = size;
    node->~Node();
  }
};
struct Other { long pad; __device__ virtual void first() {} };
struct Leaf : Other, Node { __device__ ~Leaf() override { *log = *log * 10 + 2; } };
__device__ void *operator new(unsigned long, Leaf *place) { return place; }

template <class... Ts> __device__ auto doubled(Ts... ts) { return [... kept = 2 * ts] { return (kept + ...); }; }

extern "C" __global__ void test(unsigned *out) {
  const int t = bid() * 8 + tid();
  unsigned *o = out + t * 16;
  Key a{{{t}, {t / 2}}, 1}, b{{{1}, {2}}, (unsigned char)(t / 4)};
  *o++ = (a <=> b).n + 1;
  *o++ = (a < b) + 2 * (a != b) + 4 * (5 < Level{t}) + 8 * ((out + 3 <=> out + t) < 0);
  Pair p{t, 2.5};
  Counted c{t, 'a'};
  Pair<int, char> q(t + 0.5, 300);
  *o++ = p.a * p.b + c.b + q.a + q.b;
  *o++ = sizeof(Tight) * 100 + Tight{.value = t}.mode;
  using enum Axis;
  for (int list[]((int)x, (int)y); int v : list) *o++ = v + t + u8"é"[0];
  auto [first, second] = q;
  decltype([](int n) { return n * n; }) square;
  *o++ = [first, &second] { return first + second; }() + square(t) + doubled(t, 1)();
  union Room { Leaf leaf; __device__ Room() {} __device__ ~Room() {} } room;
  Node *node = ::new (&room.leaf) Leaf;
  node->log = o;
  delete node;
}

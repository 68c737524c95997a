// typeid, dynamic_cast, and the descriptions of types that the runtime reads.
#include <cstdio>
#include <cxxabi.h>
#include <typeinfo>

struct Root { virtual ~Root() {} int root = 1; };
struct Left : virtual Root { int left = 2; };
struct Right : virtual Root { int right = 3; };
struct Side { virtual void side() {} };
struct Diamond : Left, Right, Side {};
struct Hidden : Left, private Side { Side *asSide() { return this; } };
struct First : Side {};
struct Second : Side {};
struct Twice : Root, First, Second {};
struct Plain { int n; };
struct OnlyShares : virtual Plain {};
struct Late : Plain { virtual void late() {} };
struct Incomplete;
enum class Color { red };
template <class, int> struct Tensor {};
namespace { struct Private {}; }

template <class To, class From> void cast(const char *what, From *from) {
  To *to = dynamic_cast<To *>(from);
  if (to) std::printf("%s: %td\n", what, (const char *)to - (const char *)from);
  else std::printf("%s: null\n", what);
}

void casts() {
  Diamond diamond;
  Hidden hidden;
  Twice twice;
  Left left;
  cast<Diamond, Root>("down from a virtual base", &diamond);
  cast<Right, Left>("across", &diamond);
  cast<Root, Side>("across and up", &diamond);
  cast<const Diamond, Side>("down by an offset", &diamond);
  cast<void, Root>("to the top", &diamond);
  cast<void, Root>("null to the top", nullptr);
  cast<Diamond, Root>("null", nullptr);
  cast<Diamond, Root>("another class", &left);
  cast<Side, Root>("to a private base", &hidden);
  cast<Hidden, Side>("from a private base", hidden.asSide());
  cast<Side, Root>("to an ambiguous base", &twice);
  cast<Twice, Side>("from the second of two", static_cast<Second *>(&twice));
  cast<First, Side>("to the other of two", static_cast<Second *>(&twice));

  Root &root = diamond;
  std::printf("%d %d\n", dynamic_cast<Right &>(root).right, dynamic_cast<Left &&>(static_cast<Root &&>(root)).left);
  try {
    (void)dynamic_cast<Twice &>(root);
  } catch (const std::bad_cast &) {
    std::puts("bad_cast");
  }
}

// While a base is built or destroyed, it is the complete object.
const char *nameOf(Root &object) { return typeid(object).name(); }
struct Watched : virtual Root {
  Watched() { look(); }
  ~Watched() { look(); }
  void look() {
    Root *root = this;
    std::printf("%s %d %d\n", nameOf(*this), dynamic_cast<void *>(root) == this, dynamic_cast<Side *>(root) != nullptr);
  }
};
struct Whole : Side, Watched { Whole() { look(); } };

int evaluated;
template <class T> T &count(T &object) { return ++evaluated, object; }

void operands() {
  Diamond diamond;
  OnlyShares shares;
  Root *none = nullptr;
  std::puts(typeid(count<Root>(diamond)).name());
  std::puts(typeid(count(shares)).name());
  std::puts(typeid((++evaluated, Left())).name());
  std::puts(typeid(*(Plain *)nullptr).name());
  std::printf("evaluated %d, noexcept %d %d\n", evaluated, noexcept(typeid(*none)), noexcept(typeid(diamond)));
  try {
    std::puts(typeid(evaluated ? *none : diamond).name());
  } catch (const std::bad_typeid &) {
    std::puts("bad_typeid");
  }
}

void describe(const std::type_info &info) {
  std::printf("%s is a %s", info.name(), typeid(info).name());
  if (auto pointer = dynamic_cast<const abi::__pbase_type_info *>(&info))
    std::printf(" %#x to %s", pointer->__flags, pointer->__pointee->name());
  if (auto member = dynamic_cast<const abi::__pointer_to_member_type_info *>(&info))
    std::printf(" in %s", member->__context->name());
  if (auto single = dynamic_cast<const abi::__si_class_type_info *>(&info))
    std::printf(" from %s", single->__base_type->name());
  if (auto many = dynamic_cast<const abi::__vmi_class_type_info *>(&info)) {
    std::printf(" %#x", many->__flags);
    const abi::__base_class_type_info *bases = many->__base_info;
    for (unsigned i = 0; i < many->__base_count; i++)
      std::printf(" %s@%ld", bases[i].__base_type->name(), bases[i].__offset_flags);
  }
  std::puts("");
}

template <class... T> void describeAll() { (describe(typeid(T)), ...); }

constexpr const std::type_info *constants[] = {&typeid(int), &typeid(const Plain &)};
static_assert(constants[1] == &typeid(Plain) && constants[0] != constants[1]);

int main() {
  casts();
  Whole();
  operands();
  struct Local {};
  using Vector = int __attribute__((vector_size(16)));
  describeAll<void, const int &, decltype(nullptr), __int128, long double, _Complex float, Vector, Color,
              const int[2][3], int[], int(float, ...), void() noexcept>();
  describeAll<const char *, volatile int *, int *__restrict *, Incomplete *, Incomplete *const *, void (*)() noexcept,
              const int Plain::*, int Incomplete::*, void (Plain::*)() const &>();
  describeAll<Root, First, Left, Diamond, Hidden, Twice, Late, Private, Local, Tensor<const float *, 3>, std::bad_cast>();
  describe(*constants[1]);
}

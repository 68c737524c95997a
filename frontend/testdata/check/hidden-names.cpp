// options: -std=c++20
// expected-no-diagnostics

// A member hides a parameter of its class, but not one of a member template.
template <class> struct Holder {
  using T = char;
  using U = char;
  constexpr int size() const;
  template <class> constexpr int sizeOf() const;
};
template <class T> constexpr int Holder<T>::size() const { return sizeof(T); }
template <class T> template <class U> constexpr int Holder<T>::sizeOf() const { return sizeof(T) + sizeof(U); }
static_assert(Holder<long>().size() == 1 && Holder<long>().sizeOf<short>() == 3);

// An unqualified declaration is of its own namespace, whatever an inline one has.
namespace library {
inline namespace old {
constexpr int version() { return 1; }
template <class T> constexpr int width(T) { return 1; }
int later();
}
constexpr long version() { return 2; }
template <class T> constexpr int width(T) { return 2; }
}
int library::later() { return 0; }
static_assert(library::old::version() == 1 && library::old::width(0) == 1);

// A namespace hides no class from an elaborated name.
namespace shape {}
namespace geometry { struct shape { char tag[3]; }; }
using namespace geometry;
static_assert(sizeof(struct ::shape) == 3);

// Parentheses keep a friend's qualifier apart from its result.
template <class T> struct Number;
template <class T> Number<T> operator-(Number<T>, Number<T>);
template <class T> struct Number { friend Number (::operator- <>)(Number, Number); };
Number<int> number;

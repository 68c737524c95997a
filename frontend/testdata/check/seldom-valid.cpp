// Valid code that is easily taken for something else.

namespace arrows {
struct Node { int weight; };
struct Cursor { Node *operator->(); };
Node *head();
int total() {
  int first(Cursor()->weight);
  long(head()->weight);
  auto (later)() -> int;
  void takes(auto () -> int);
  for (; bool(head());) {}
  return first + sizeof(Cursor()->weight) + later();
}
} // namespace arrows

namespace typeof_operand {
template <class T> void same(T x, __typeof__ x);
void (*pointer)(int, int) = same<int>;
} // namespace typeof_operand

namespace library {
inline namespace v2 { extern double epsilon; }
} // namespace library
double library::epsilon = 1e-9;

namespace copies {
void f(int x) {
  [=] { static_assert(__is_same(decltype((x)), const int &) && __is_same(decltype(x), int)); };
  [=]() mutable { static_assert(__is_same(decltype((x)), int &)); };
  [&] { static_assert(__is_same(decltype((x)), int &)); };
}
void g(int &parameter) { // expected-note {{declared here}}
  [] { return parameter; }; // expected-error {{cannot be implicitly captured}}
}
} // namespace copies

namespace template_arguments {
template <class> struct One {};
template <class, class> struct Two {};
template <template <class> class> char count();
template <template <class, class> class> long count();
static_assert(sizeof count<One>() == 1 && sizeof count<Two>() == 8);
} // namespace template_arguments

namespace associated {
struct Key {};
void take(void (*)(float));
} // namespace associated
void handler(float);
template <class T> void handler(associated::Key, T);
void callsByOverloadSet() { take(handler); }

namespace literals_in_signatures {
template <class T> constexpr T head(const T *text) { return text[0]; }
template <int> struct Number {};
template <class T> void pick(T, Number<head((const T *)"1")>) {}
template <class T> void pick(T, Number<head((const T *)"2")>) {}
} // namespace literals_in_signatures

namespace friend_templates {
struct Host {
  template <class T> friend int hidden(Host, T) { return 0; }
};
template <> int hidden<int>(Host, int) { return 1; }
template <class T> void outer(T);
namespace inner {
class Guest { friend void outer<int>(int); };
} // namespace inner
} // namespace friend_templates

namespace members_in_guides {
template <class T> struct Buffer {
  enum Mode { Read, Write };
  struct Options {};
  static constexpr int width = sizeof(T);
  Buffer(T *, Mode = Read);
  Buffer(T *, Options);
  template <class U, int Width = width> Buffer(T *, U *, char (*)[width]);
};
float *data;
Buffer plain(data), writing(data, Buffer<float>::Write), chosen(data, Buffer<float>::Options());
Buffer wide(data, "", nullptr);
static_assert(__is_same(decltype(wide), Buffer<float>));
} // namespace members_in_guides

namespace member_templates {
template <class T> struct Outer {
  template <class U> struct Inner { static constexpr int which = 1; };
  template <class U> struct Inner<U *> { static constexpr int which = 2; };
};
template <> template <class U> struct Outer<short>::Inner { static constexpr int which = 3; };
static_assert(Outer<int>::Inner<int *>::which == 2 && Outer<short>::Inner<int *>::which == 3);
} // namespace member_templates

// No kernel is lost, however indirectly host code comes to launch it.
// REQUIRES: libstdc++
// RUN: %gocc --cuda-device-only --offload-arch=sm_80 -isystem %S/Inputs -S -emit-llvm %s -o - > %t.ll
// RUN: grep -o 'define.*_Z1kILi[0-9]*' %t.ll | sed 's/.*ILi//' | sort -n | tr '\n' ' ' | FileCheck %s --match-full-lines
// RUN: grep -c 'define.*_Z7libraryILi[1-4]E' %t.ll | FileCheck %s --check-prefix=LIBRARY

// CHECK: 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24
// LIBRARY: 4

#include <algorithm>
#include <functional>
#include <launcher.h>
#include <map>
#include <memory>
#include <thread>
#include <variant>
#include <vector>

template <int N> __global__ void k() {}
template <int N> int launch() { k<N><<<1, 1>>>(); return N; }
template <int N> struct Call {
  template <class... T> bool operator()(T...) const { return launch<N>(); }
};

struct Base {
  virtual void run() = 0;
  virtual ~Base() {}
};
template <int N> struct Derived : Base {
  void run() override { launch<N>(); }
};
template <int N> struct Life {
  Life(int) { launch<N>(); }
  Life &operator=(const Life &) { launch<N + 1>(); return *this; }
  ~Life() { launch<N + 2>(); }
};
struct Implicit : Life<3> {
  using Life::Life;
};
template <int N> struct Statics {
  static int outside;
  static inline int inside = launch<N + 1>();
  static inline int never = launch<99>();
};
template <int N> int Statics<N>::outside = launch<N>();
template <int N> int variable = launch<N>();

int initialized = launch<9>();
void (*table[])() = {k<10>, &k<11>};
void defaulted(int = launch<12>()) {}
template __global__ void k<13>();
template int launch<14>();
// Other units have these.
extern template int launch<98>();
template <int N> struct Elsewhere {
  void run();
};
template <int N> void Elsewhere<N>::run() { launch<N>(); }
extern template struct Elsewhere<97>;

int main() {
  Derived<1> onStack;
  std::shared_ptr<Base> shared = std::make_shared<Derived<2>>();
  Implicit a(0), b(0);
  a = b;
  defaulted();
  std::vector<int> v(2);
  std::for_each(v.begin(), v.end(), [](auto x) { launch<11 + sizeof x>(); });
  std::sort(v.begin(), v.end(), Call<16>());
  std::map<int, int, Call<17>>()[0] = 1;
  std::function<void(int)> f = Call<18>();
  std::thread(Call<19>(), 1).join();
  std::variant<char, short> x;
  std::visit([](auto p, auto q) { launch<18 + sizeof p + sizeof q>(); }, x, x);
  cudaLaunchKernel((void *)k<23>, 1, 1, nullptr, 0, nullptr);
  cudaFuncSetAttribute(k<24>, cudaFuncAttributeMaxDynamicSharedMemorySize, 0);
  launch<98>();
  Elsewhere<97>().run();
  used();
  std::for_each(v.begin(), v.end(), Functor());
  return Statics<6>::outside + Statics<6>::inside + variable<8>;
}

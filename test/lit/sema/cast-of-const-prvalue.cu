// RUN: %gocc run %s | FileCheck --match-full-lines %s
// REQUIRES: llc, opt
//
// A cast of a const prvalue to its own class has the type that it names, and makes no copy.
struct Pinned {
  Pinned *self = this;
  Pinned() = default;
  Pinned(const Pinned &) = delete;
  bool is_in_place() { return self == this; }
};
const Pinned make() { return {}; }

__global__ void kernel() { static_assert(__is_same(decltype(dim3(blockDim)), dim3), ""); }

int main() {
  Pinned kept = static_cast<Pinned>(make());
  printf("%d %d\n", Pinned(make()).is_in_place(), kept.is_in_place());
  // CHECK: 1 1
}

// LLVM 14 has no llvm.is.fpclass. Its optimizer folds the tests on bits that stand in for it, which must agree with the constants.
// REQUIRES: opt-14
// RUN: %gocc -cc1 -triple nvptx64-nvidia-cuda -target-cpu sm_80 --llvm-version=14 -emit-llvm %s -o - | opt-14 -O2 -S | FileCheck %s
template <class T, class Bits, Bits bits, int... bit> [[gnu::always_inline]] inline bool agrees() {
  constexpr T known = __builtin_bit_cast(T, bits);
  T x = known;
  return ((__builtin_isfpclass(x, 1 << bit) == __builtin_isfpclass(known, 1 << bit)) && ...) && __builtin_isnan(x) == __builtin_isnan(known) &&
         __builtin_isfinite(x) == __builtin_isfinite(known) && __builtin_fpclassify(1, 2, 3, 4, 5, x) == __builtin_fpclassify(1, 2, 3, 4, 5, known);
}

template <class T, class Bits, Bits... bits> [[gnu::always_inline]] inline bool all() {
  return (agrees<T, Bits, bits, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9>() && ...) && (agrees<T, Bits, Bits(bits | ~(Bits(-1) >> 1)), 0, 1, 2, 3, 4, 5, 6, 7, 8, 9>() && ...);
}

// CHECK-LABEL: @test(
// CHECK: ret i1 true
extern "C" bool test() {
  return all<float, unsigned, 0, 1, 0x7fffff, 0x800000, 0x7f7fffff, 0x7f800000, 0x7f800001, 0x7fbfffff, 0x7fc00000, 0x7fffffff>() &&
         all<double, unsigned long, 0, 1, 1ul << 52, 0x7fful << 52, (0x7fful << 52) + 1, 0xffful << 51>() &&
         all<_Float16, unsigned short, 0, 0x3ff, 0x400, 0x7c00, 0x7c01, 0x7e00>();
}

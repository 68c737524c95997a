// DEFINE: %{macros} = %gocc -E -dM -x c /dev/null
// RUN: %{macros} -march=x86-64-v3 | sort | FileCheck %s --check-prefix=V3
// RUN: %{macros} -march=x86-64-v4 | sort | FileCheck %s --check-prefix=V3 --implicit-check-not=AVX512
// RUN: %{macros} -mno-avx -march=znver2 | sort | FileCheck %s --check-prefix=NO --implicit-check-not=AVX --implicit-check-not=__FMA
// RUN: %{macros} -mno-popcnt -mfma | sort | FileCheck %s --check-prefix=FMA --implicit-check-not=POPCNT --implicit-check-not=AVX2
// RUN: not %{macros} -march=zen 2>&1 | FileCheck %s --check-prefix=UNKNOWN
// RUN: not %{macros} -march=znver4 --llvm-version=14 2>&1 | FileCheck %s --check-prefix=OLD
// RUN: %gocc -arch=sm_80 -fsyntax-only -Xcompiler -mavx2 %s
// RUN: %gocc -arch=sm_80 --cuda-device-only -fsyntax-only -Xcompiler -march=haswell %s
// RUN: %gocc --cuda-host-only -march=haswell -mno-fma -mtune=znver1 -S -emit-llvm %s -o - | FileCheck %s

// V3-DAG: __AVX2__ 1
// V3-DAG: __FMA__ 1
// V3-DAG: __SSE4_2__ 1
// V3-DAG: __BMI2__ 1
// NO-DAG: __SSE4_2__ 1
// NO-DAG: __znver2__ 1
// FMA-DAG: __AVX__ 1
// FMA-DAG: __SSSE3__ 1
// UNKNOWN: unknown x86-64 processor 'zen'
// OLD: LLVM 14 does not know the processor 'znver4'

// Both sides have the macros.
#ifndef __AVX2__
#error
#endif

// CHECK: "target-cpu"="haswell" "target-features"="{{.*}}+avx2,{{.*}}-fma{{.*}}" "tune-cpu"="znver1"
int f() { return 0; }

// __CUDA_ARCH_LIST__ is sorted, names each virtual architecture once, and is the same in every pass.
// DEFINE: %{chips} = -gencode arch=compute_90a,code=sm_90a -gencode arch=compute_70,code=sm_75 -arch=sm_90
// RUN: %gocc -E -P %{chips} --cuda-host-only %s | FileCheck %s --check-prefix=HOST
// RUN: %gocc -E -P %{chips} --cuda-device-only %s | FileCheck %s --check-prefix=DEVICE
// HOST: list 700,900 for __CUDA_ARCH__ __CUDA_ARCH_SPECIFIC__ __CUDA_ARCH_FAMILY_SPECIFIC__
// DEVICE: list 700,900 for 900 900 900
// DEVICE: list 700,900 for 700 __CUDA_ARCH_SPECIFIC__ __CUDA_ARCH_FAMILY_SPECIFIC__
// DEVICE: list 700,900 for 900 __CUDA_ARCH_SPECIFIC__ __CUDA_ARCH_FAMILY_SPECIFIC__

// RUN: %gocc -E -P --offload-arch=sm_100f,sm_80,sm_86 --no-offload-arch=sm_86 --cuda-device-only %s \
// RUN:   | FileCheck %s --check-prefix=FAMILY
// FAMILY: list 800,1000 for 1000 __CUDA_ARCH_SPECIFIC__ 1000
list __CUDA_ARCH_LIST__ for __CUDA_ARCH__ __CUDA_ARCH_SPECIFIC__ __CUDA_ARCH_FAMILY_SPECIFIC__

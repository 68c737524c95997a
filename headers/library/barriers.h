// Barriers and fences.
#include "shorthand.h"

// On NVIDIA's GPUs it is a builtin.
#ifdef __AMDGCN__
GPU_FN void __syncthreads() {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
  __builtin_amdgcn_s_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}
#endif

GPU_FN void __threadfence_block() { BY_TARGET(__nvvm_membar_cta(), __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "workgroup")); }
GPU_FN void __threadfence() { BY_TARGET(__nvvm_membar_gl(), __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "agent")); }
GPU_FN void __threadfence_system() { BY_TARGET(__nvvm_membar_sys(), __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "")); }

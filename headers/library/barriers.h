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

#ifdef __NVPTX__
GPU_FN int __syncthreads_count(int predicate) { return __nvvm_bar0_popc(predicate); }
GPU_FN int __syncthreads_and(int predicate) { return __nvvm_bar0_and(predicate); }
GPU_FN int __syncthreads_or(int predicate) { return __nvvm_bar0_or(predicate); }
#else
GPU_FN int __syncthreads_count(int predicate) {
  __shared__ int total;
  // No thread may clear the total while another has yet to read that of the last call.
  __syncthreads();
  __scoped_atomic_store_n(&total, 0, __ATOMIC_RELAXED, __MEMORY_SCOPE_WRKGRP);
  __syncthreads();
  if (predicate) atomicAdd_block(&total, 1);
  __syncthreads();
  return total;
}
GPU_FN int __syncthreads_and(int predicate) { return __syncthreads_count(!predicate) == 0; }
GPU_FN int __syncthreads_or(int predicate) { return __syncthreads_count(predicate) != 0; }
#endif

#ifdef __NVPTX__
GPU_FN void __barrier_sync(unsigned barrier) { __nvvm_barrier_sync(barrier); }
GPU_FN void __barrier_sync_count(unsigned barrier, unsigned threads) { __nvvm_barrier_sync_cnt(barrier, threads); }
#endif

#if defined(__NVPTX__) && __CUDA_ARCH__ >= 900
GPU_FN void __threadfence_cluster() { __nvvm_fence_sc_cluster(); }
GPU_FN void __cluster_barrier_arrive() { __nvvm_barrier_cluster_arrive(); }
GPU_FN void __cluster_barrier_arrive_relaxed() { __nvvm_barrier_cluster_arrive_relaxed(); }
GPU_FN void __cluster_barrier_wait() { __nvvm_barrier_cluster_wait(); }
GPU_FN void cudaGridDependencySynchronize() { asm volatile("griddepcontrol.wait;" ::: "memory"); }
GPU_FN void cudaTriggerProgrammaticLaunchCompletion() { asm volatile("griddepcontrol.launch_dependents;"); }
#endif

#if defined(__NVPTX__) && __CUDA_ARCH__ >= 900
#define CLUSTER_TRIPLE(name) dim3{(unsigned)__nvvm_read_ptx_sreg_##name##_x(), (unsigned)__nvvm_read_ptx_sreg_##name##_y(), (unsigned)__nvvm_read_ptx_sreg_##name##_z()}
GPU_FN dim3 __clusterDim() { return CLUSTER_TRIPLE(cluster_nctaid); }
GPU_FN dim3 __clusterRelativeBlockIdx() { return CLUSTER_TRIPLE(cluster_ctaid); }
GPU_FN dim3 __clusterGridDimInClusters() { return CLUSTER_TRIPLE(nclusterid); }
GPU_FN dim3 __clusterIdx() { return CLUSTER_TRIPLE(clusterid); }
GPU_FN unsigned __clusterDimIsSpecified() { return __nvvm_is_explicit_cluster(); }
GPU_FN unsigned __clusterRelativeBlockRank() { return __nvvm_read_ptx_sreg_cluster_ctarank(); }
GPU_FN unsigned __clusterSizeInBlocks() { return __nvvm_read_ptx_sreg_cluster_nctarank(); }
GPU_FN void *__cluster_map_shared_rank(const void *p, unsigned rank) { return __nvvm_mapa((void *)p, rank); }
GPU_FN unsigned __cluster_query_shared_rank(const void *p) { return __nvvm_getctarank((void *)p); }
GPU_FN unsigned __isClusterShared(const void *p) { return __nvvm_isspacep_shared_cluster(p); }
GPU_FN unsigned __isCtaShared(const void *p) { return __isShared(p); }
#endif

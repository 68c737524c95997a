// Included before every case in run/ and errors/, which are compiled with -nogpuinc.
// A case in run/ defines `extern "C" __global__ void test(unsigned *out)`, which runs
// as 2 blocks of 8 threads on 1024 zeroed words.
#if defined __CUDA__ || defined __HIP__
#define __host__ __attribute__((host))
#define __device__ __attribute__((device))
#define __global__ __attribute__((global))
#define __shared__ __attribute__((shared))
#define __constant__ __attribute__((constant))
#else // Clang on a C case. Blocks run in turn, so one static object serves as shared memory.
#define __host__
#define __device__
#define __global__
#define __shared__ static
#define __constant__
#endif

#ifdef __AMDGCN__
static __device__ inline unsigned tid(void) { return __builtin_amdgcn_workitem_id_x(); }
static __device__ inline unsigned bid(void) { return __builtin_amdgcn_workgroup_id_x(); }
static __device__ inline void barrier(void) { __builtin_amdgcn_s_barrier(); }
#else
static __device__ inline unsigned tid(void) { return __nvvm_read_ptx_sreg_tid_x(); }
static __device__ inline unsigned bid(void) { return __nvvm_read_ptx_sreg_ctaid_x(); }
static __device__ inline void barrier(void) { __syncthreads(); }
#endif

// RUN: %gocc -cubin -arch=sm_80 -I%cuda_path/include %s -o %t.cubin
// REQUIRES: llc, opt, ptxas, libdevice, cuda-headers, libstdc++
//
// The toolkit's headers work under -I as under -isystem.
#include <cub/block/block_reduce.cuh>
__global__ void k(int *p) { *p = cub::BlockReduce<int, 32>().Sum(*p); }

// What the headers of half and bfloat16 share.
#pragma once

#ifdef __cplusplus
#define __gocc_half_arithmetic
#define __gocc_half_comparisons
#define __gocc_half_functions
#define __gocc_half_moves
#define __gocc_half_operators
#define __gocc_small_floats
#define __gocc_vectors

// The language picks the vendor. In plain C++ the first header does.
#if defined __HIP__ || (!defined __CUDA__ && (defined HIP_INCLUDE_HIP_HIP_FP16_H || defined HIP_INCLUDE_HIP_HIP_BF16_H))
#define __gocc_hip_half_types
#else
#define __gocc_cuda_half_types
#endif
#endif

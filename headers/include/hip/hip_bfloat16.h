#ifndef _HIP_BFLOAT16_H_
#define _HIP_BFLOAT16_H_
#define _HIP_INCLUDE_HIP_AMD_DETAIL_HIP_BFLOAT16_H_

#ifdef __cplusplus
#define __gocc_hip_bfloat16
#define __gocc_small_floats
#else
typedef struct { unsigned short data; } hip_bfloat16;
#endif

#endif

#pragma once

#include "stddef.h"

#define __gocc_c_stdlib
#ifdef __cplusplus
#define __gocc_cxx_cstdlib
#endif
#if defined __CUDA__ || defined __HIP__
#define __gocc_c_device
#endif

#define EXIT_SUCCESS 0
#define EXIT_FAILURE 1
#define RAND_MAX 2147483647

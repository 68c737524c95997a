// What a CUDA or HIP file sees of the C and C++ libraries, and of textures, without including anything.
// It defines no macro that would disturb the system's own headers, should they follow.
#pragma once

#include "assert.h"
#include "limits.h"
#include "stddef.h"
#include "__gocc_implied.h"
#include "__gocc_math_constants.h"
#ifdef __HIP__
#include "stdint.h"
#endif

#define __gocc_c_device
#define __gocc_c_implicit
#define __gocc_c_math
#define __gocc_c_stdint
#define __gocc_c_stdlib
#define __gocc_c_string

#ifdef __cplusplus
#define __gocc_cxx_cmath
#define __gocc_cxx_cstdlib
#define __gocc_cxx_cstring
#define __gocc_cxx_initializer_list
#define __gocc_cxx_limits
#define __gocc_cxx_min_max
#define __gocc_cxx_type_traits
#define __gocc_cxx_move
#define __gocc_cxx_utility
#define __gocc_surfaces
#define __gocc_textures
#endif

#define EXIT_SUCCESS 0
#define EXIT_FAILURE 1
#define RAND_MAX 2147483647
#define CLOCKS_PER_SEC ((clock_t)1000000)

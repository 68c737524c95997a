#pragma once

#include "stddef.h"

#define __gocc_c_string
#ifdef __cplusplus
#define __gocc_cxx_cstring
#endif
#if defined __CUDA__ || defined __HIP__
#define __gocc_c_device
#endif

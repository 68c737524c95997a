// What a source of NVRTC sees of the C and C++ libraries, and of textures. Programs supply the rest themselves.
#pragma once

#include "assert.h"
#include "stdarg.h"

#define __gocc_c_stddef
#define NULL 0

#ifdef __NV_BUILTIN_MOVE_FORWARD
#define __gocc_cxx_move
#endif
#ifdef __NV_BUILTIN_INITIALIZER_LIST
#define __gocc_cxx_initializer_list
#endif

#ifndef __CUDACC_RTC_MINIMAL__
#define __gocc_surfaces
#define __gocc_textures
#endif

#pragma once

#include "cuda.h"

#if __has_include(<GL/gl.h>)
#include <GL/gl.h>
#endif

#define __gocc_cuda_driver_opengl
#define cuGLGetDevices cuGLGetDevices_v2

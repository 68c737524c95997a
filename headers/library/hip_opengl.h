// HIP's sharing of OpenGL's buffers and images.
#include "shorthand.h"

typedef unsigned GLuint, GLenum;

typedef enum hipGLDeviceList { hipGLDeviceListAll = 1, hipGLDeviceListCurrentFrame, hipGLDeviceListNextFrame } hipGLDeviceList;
RUNTIME_API hipError_t hipGLGetDevices(unsigned *, int *, unsigned, hipGLDeviceList);

RUNTIME_API hipError_t hipGraphicsGLRegisterBuffer(hipGraphicsResource **, unsigned, unsigned);
RUNTIME_API hipError_t hipGraphicsGLRegisterImage(hipGraphicsResource **, unsigned, unsigned, unsigned);

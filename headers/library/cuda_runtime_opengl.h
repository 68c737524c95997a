// The runtime API's sharing of OpenGL's buffers and images.
#include "shorthand.h"

enum cudaGLDeviceList { cudaGLDeviceListAll = 1, cudaGLDeviceListCurrentFrame, cudaGLDeviceListNextFrame };
RUNTIME_API cudaError_t cudaGLGetDevices(unsigned *, int *, unsigned, cudaGLDeviceList);

RUNTIME_API cudaError_t cudaGraphicsGLRegisterBuffer(cudaGraphicsResource **, unsigned, unsigned);
RUNTIME_API cudaError_t cudaGraphicsGLRegisterImage(cudaGraphicsResource **, unsigned, unsigned, unsigned);

enum cudaGLMapFlags { cudaGLMapFlagsNone, cudaGLMapFlagsReadOnly, cudaGLMapFlagsWriteDiscard };
RUNTIME_API cudaError_t cudaGLSetGLDevice(int);
RUNTIME_API cudaError_t cudaGLRegisterBufferObject(unsigned);
RUNTIME_API cudaError_t cudaGLUnregisterBufferObject(unsigned);
RUNTIME_API cudaError_t cudaGLSetBufferObjectMapFlags(unsigned, unsigned);
RUNTIME_API cudaError_t cudaGLMapBufferObject(void **, unsigned);
RUNTIME_API cudaError_t cudaGLMapBufferObjectAsync(void **, unsigned, cudaStream_t);
RUNTIME_API cudaError_t cudaGLUnmapBufferObject(unsigned);
RUNTIME_API cudaError_t cudaGLUnmapBufferObjectAsync(unsigned, cudaStream_t);

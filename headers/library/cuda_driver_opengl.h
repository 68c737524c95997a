// The driver API's sharing of OpenGL's buffers and images.
#include "shorthand.h"

typedef enum CUGLDeviceList_enum { CU_GL_DEVICE_LIST_ALL = 1, CU_GL_DEVICE_LIST_CURRENT_FRAME, CU_GL_DEVICE_LIST_NEXT_FRAME } CUGLDeviceList;
RUNTIME_API CUresult cuGLGetDevices_v2(unsigned *, CUdevice *, unsigned, CUGLDeviceList);

RUNTIME_API CUresult cuGraphicsGLRegisterBuffer(CUgraphicsResource *, unsigned, unsigned);
RUNTIME_API CUresult cuGraphicsGLRegisterImage(CUgraphicsResource *, unsigned, unsigned, unsigned);

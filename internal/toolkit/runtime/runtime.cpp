// The runtime of `gocc run`. It is one translation unit, which gocc compiles with each program.
// The macros CHECK, IS_AMD, CHIP, SM, WARP_SIZE, SHARED_SLOT, IMAGE_PREFIX, CUDA_ERRORS and HIP_ERRORS come from
// toolkit.go. The other Go files that its comments name are passes of internal/backend/cpu.
#include <cuda_runtime.h>
#include <hip/hip_runtime.h>

#include "system.h"
#include "program.h"
#include "chip.h"
#include "block.h"

#include "allocations.cpp"
#include "output.cpp"
#include "report.cpp"
#include "races.cpp"
#include "access.cpp"
#include "stack.cpp"
#include "scheduler.cpp"
#include "workers.cpp"
#include "streams.cpp"

#include "hooks.cpp"
#include "operations.cpp"
#include "device_library.cpp"
#include "math.cpp"
#include "small_floats.cpp"
#if IS_AMD
#include "amd.cpp"
#else
#include "nvidia.cpp"
#include "nvidia_arithmetic.cpp"
#include "nvidia_async.cpp"
#include "nvidia_matrices.cpp"
#endif
#include "textures.cpp"

#include "api_errors.cpp"
#include "api_streams.cpp"
#include "api_kernels.cpp"
#include "api_memory.cpp"
#include "api_copies.cpp"
#include "api_arrays.cpp"
#include "api_graphs.cpp"
#include "api_device.cpp"

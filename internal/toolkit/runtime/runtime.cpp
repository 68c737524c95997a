// The runtime that takes the place of a GPU. It is one translation unit, in two parts.
// The macros that start with GIVEN_, and IMAGE_PREFIX, SHARED_SLOT, RUNTIME_ID, CUDA_ERRORS and HIP_ERRORS, come from
// toolkit.go. The other Go files that its comments name are passes of internal/backend/cpu.
#include <cuda_runtime.h>
#include <hip/hip_runtime.h>

// The host's part serves the kernels of any chip, and reaches them only through a Program. In a toolkit it is a
// shared library, which also has every variable of both parts.
#include "system.h"
#include "chip.h"
#include "program.h"
#include "block.h"
#include "image.h"
#include "tensor_map.h"
#include "check/checker.h"

#include "allocations.cpp"
#include "loaded.cpp"
#include "output.cpp"
#include "failure.cpp"
#include "stack.cpp"
#include "workers.cpp"
#include "progress.cpp"
#include "tasks.cpp"
#include "capture.cpp"
#include "streams.cpp"
#include "conditions.cpp"

#include "api_errors.cpp"
#include "api_streams.cpp"
#include "api_registration.cpp"
#include "api_kernels.cpp"
#include "api_memory.cpp"
#include "api_copies.cpp"
#include "api_device.cpp"
#if !GIVEN_IS_LEAN
#include "api_arrays.cpp"
#include "api_user_objects.cpp"
#include "api_graphs.cpp"
#endif

#if GIVEN_HAS_CHECKER
namespace checker {
#include "check/settings.cpp"
#include "check/times.cpp"
#include "check/streams.cpp"
#include "check/flags.cpp"
#include "check/words.cpp"
#include "check/shadow.cpp"
#include "check/describe.cpp"
#include "check/postponed.cpp"
#include "check/transfers.cpp"
#include "check/host.cpp"
#include "check/leaks.cpp"
}
#else
#include "check/absent.cpp"
#endif

// The kernels' part is compiled with them, for their chip.
#define IS_AMD GIVEN_IS_AMD
#define SM GIVEN_SM
#define WARP_SIZE GIVEN_WARP_SIZE
#define CHECK GIVEN_CHECK
#include "warp.h"

#include "report.cpp"
#include "scheduler.cpp"
#include "program.cpp"

#include "hooks.cpp"
#if CHECK
namespace checker {
#include "check/state.h"
#include "check/threads.cpp"
#include "check/unset.cpp"
#include "check/async.cpp"
#include "check/access.cpp"
#include "check/hooks.cpp"
}
#endif
#include "operations.cpp"
#include "device_library.cpp"
#include "shared_numbers.cpp"
#include "math.cpp"
#include "small_floats.cpp"
#if IS_AMD
#include "amd.cpp"
#else
#include "nvidia.cpp"
#include "nvidia_arithmetic.cpp"
#endif
#include "lockstep.cpp"
#include "lockstep_waits.cpp"

// Most programs do without the rest; see lean.go.
#if !GIVEN_IS_LEAN
#include "device_runtime.cpp"
#include "matrices.cpp"
#if IS_AMD
#include "amd_matrices.cpp"
#else
#include "nvidia_async.cpp"
#include "nvidia_barriers.cpp"
#include "nvidia_matrices.cpp"
#include "nvidia_products.cpp"
#endif
#if SM >= 90
#include "nvidia_clusters.cpp"
#include "nvidia_bulk.cpp"
#include "nvidia_tensors.cpp"
#include "nvidia_warpgroups.cpp"
#endif
#include "textures.cpp"
#endif

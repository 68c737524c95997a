package headers

import "strings"

// publicHeader returns the built-in header that declares what one of the vendors' internal files does, or "".
// Libraries include such a file after the public one, or in its place.
func publicHeader(name string) string {
	if part, found := strings.CutPrefix(name, "hip/amd_detail/"); found {
		return publicHIPHeader(part)
	}
	if strings.HasPrefix(name, "cooperative_groups/details/") {
		return "cooperative_groups.h"
	}
	// NVIDIA defines in x.hpp what x.h declares.
	if stem, found := strings.CutSuffix(name, ".hpp"); found && !isStandard(stem+".h") {
		if isBuiltIn(stem + ".h") {
			return stem + ".h"
		}
		name = stem + ".h"
	}
	switch name {
	case "crt/mma.h":
		return "mma.h"
	case "cuda_pipeline_helpers.h":
		return "cuda_pipeline_primitives.h"
	case "cuda_awbarrier_helpers.h":
		return "cuda_awbarrier_primitives.h"
	case "crt/common_functions.h", "crt/device_functions.h", "crt/device_double_functions.h", "crt/math_functions.h",
		"crt/host_config.h", "crt/sm_70_rt.h", "crt/sm_80_rt.h", "crt/sm_90_rt.h", "crt/sm_100_rt.h",
		"device_double_functions.h", "surface_functions.h", "texture_fetch_functions.h":
		return "cuda_runtime.h"
	}
	return ""
}

func publicHIPHeader(part string) string {
	switch part {
	case "amd_hip_fp16.h", "amd_hip_bf16.h", "amd_hip_bfloat16.h", "amd_hip_fp8.h", "amd_hip_complex.h",
		"amd_hip_cooperative_groups.h", "amd_hip_math_constants.h", "amd_hip_gl_interop.h":
		return "hip/" + strings.TrimPrefix(part, "amd_")
	case "hip_cooperative_groups_helper.h":
		return "hip/hip_cooperative_groups.h"
	case "amd_hip_runtime.h", "amd_hip_runtime_pt_api.h", "amd_hip_common.h", "host_defines.h", "hip_assert.h",
		"amd_device_functions.h", "amd_math_functions.h", "amd_hip_atomic.h", "amd_hip_unsafe_atomics.h", "hip_ldg.h",
		"amd_warp_functions.h", "amd_warp_sync_functions.h", "amd_hip_vector_types.h", "amd_channel_descriptor.h",
		"amd_surface_functions.h", "texture_fetch_functions.h", "texture_indirect_functions.h":
		return "hip/hip_runtime.h"
	}
	return ""
}

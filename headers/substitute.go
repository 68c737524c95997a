package headers

import (
	"io/fs"
	"path"
	"strings"
)

// Substitute returns the text to read in place of a file of an installed CUDA toolkit or ROCm,
// if there is a built-in header of the same name. The vendors' libraries, such as cublas_v2.h,
// have none, and neither has a project's own cuda.h, which does not lie in a toolkit.
func Substitute(file string, read func(string) (string, error)) (text string, ok bool) {
	folder, name := splitAtToolkit(file)
	if public := publicHeader(name); public != "" && strings.HasSuffix(name, ".hpp") {
		name = public
	}
	// A toolkit is known by a file that no project would have.
	landmark := "crt/host_defines.h"
	switch {
	case strings.HasPrefix(name, "hip/"):
		landmark = "hip/hip_version.h"
	case isStandard(name):
		return "", false
	}
	if !isBuiltIn(name) && publicHeader(name) == "" {
		return "", false
	}
	if _, err := read(folder + landmark); err != nil {
		return "", false
	}
	return includeOf(name), true
}

// IncludeOfVendors returns a text that includes a built-in header, if that stands for one of the vendors'.
func IncludeOfVendors(name string) (string, error) {
	if isStandard(name) || !isBuiltIn(name) && publicHeader(name) == "" {
		return "", fs.ErrNotExist
	}
	return includeOf(name), nil
}

func includeOf(name string) string { return `#include "` + Root + "/include/" + name + "\"\n" }

func isBuiltIn(name string) bool {
	_, err := fs.Stat(files, "include/"+name)
	return err == nil
}

// splitAtToolkit divides a path into what would be a toolkit's include folder, and the name within that.
func splitAtToolkit(file string) (folder, name string) {
	folder, name = path.Split(path.Clean(file))
	for _, inner := range [...]string{
		"hip/amd_detail/", "hip/", "crt/", "cooperative_groups/details/", "cooperative_groups/",
	} {
		if strings.HasSuffix("/"+folder, "/"+inner) {
			return strings.TrimSuffix(folder, inner), inner + name
		}
	}
	return folder, name
}

// isStandard tells the C and C++ headers from the toolkit's, since Debian puts both into /usr/include.
func isStandard(name string) bool {
	for _, prefix := range [...]string{
		"builtin_types", "channel_descriptor", "common_functions", "cooperative_groups", "crt/", "cu", "device_",
		"driver_", "host_", "library_types", "math_constants", "math_functions", "mma", "nvrtc", "sm_", "surface_",
		"texture_", "vector_",
	} {
		if strings.HasPrefix(name, prefix) && strings.HasSuffix(name, ".h") {
			return false
		}
	}
	return true
}

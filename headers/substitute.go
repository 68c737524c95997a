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
	folder, name := path.Split(file)
	if parent, inner := path.Split(path.Clean(folder)); inner == "hip" || inner == "crt" || inner == "cooperative_groups" {
		folder, name = parent, inner+"/"+name
	}
	landmark := "crt/host_defines.h"
	switch {
	case strings.HasPrefix(name, "hip/"):
		landmark = "hip/hip_version.h"
	case isStandard(name):
		return "", false
	}
	if _, err := fs.Stat(files, "include/"+name); err != nil {
		return "", false
	}
	if _, err := read(folder + landmark); err != nil {
		return "", false
	}
	return `#include "` + Root + "/include/" + name + "\"\n", true
}

// isStandard tells the C and C++ headers from the toolkit's, since Debian puts both into /usr/include.
func isStandard(name string) bool {
	for _, prefix := range [...]string{
		"builtin_types", "channel_descriptor", "common_functions", "cooperative_groups", "crt/", "cu", "device_", "driver_", "host_",
		"library_types", "math_constants", "math_functions", "mma", "sm_", "surface_", "texture_", "vector_",
	} {
		if strings.HasPrefix(name, prefix) && strings.HasSuffix(name, ".h") {
			return false
		}
	}
	return true
}

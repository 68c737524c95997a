package frontend

import (
	"strings"

	"gocc/headers"
)

// NVRTC has no host and no standard library, so its programs bring their own and choose their code by its macros.
// Its declarations are chosen by headers/include/__gocc_nvrtc.h.

// vendorsOnly is a folder of the search path that has the built-in headers, but none of C or C++.
const vendorsOnly = headers.Root + "/vendors"

// isInNVRTC reports whether NVRTC too has one of the compiler's own macros.
func isInNVRTC(macro string) bool {
	for _, prefix := range [...]string{"__cpp_", "__STDC", "__CUDA_ARCH", "__gocc"} {
		if strings.HasPrefix(macro, prefix) {
			return true
		}
	}
	return macro == "__cplusplus" || macro == "__LP64__" || macro == "__EXCEPTIONS"
}

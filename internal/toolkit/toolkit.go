// Package toolkit holds the C++ sources of the runtime that takes the place of a GPU and its driver, and lays out
// the folder that builds take for a vendor's toolkit.
package toolkit

import (
	"embed"
	"fmt"
	"regexp"
	"strings"

	"gocc/headers"
)

//go:embed runtime
var sources embed.FS

// Runtime is what the runtime's source is specialized for. Each field becomes a macro.
type Runtime struct {
	Chip         string
	IsAMD        bool
	SM, WarpSize int
	Check        bool
	SharedSlot   int64  // the room that each shared variable has under Check
	ImagePrefix  string // starts what a host side registers as its device code
}

// Source returns the runtime as one C++ file, which needs only the built-in headers.
func (r Runtime) Source() string {
	var text strings.Builder
	fmt.Fprintf(&text, "#define CHIP %q\n#define IS_AMD %t\n", r.Chip, r.IsAMD)
	fmt.Fprintf(&text, "#define SM %d\n#define WARP_SIZE %d\n", r.SM, r.WarpSize)
	fmt.Fprintf(&text, "#define CHECK %t\n#define SHARED_SLOT %d\n", r.Check, r.SharedSlot)
	fmt.Fprintf(&text, "#define IMAGE_PREFIX %q\n", r.ImagePrefix)
	fmt.Fprintf(&text, "#define CUDA_ERRORS(each) %s\n", eachError("cuda"))
	fmt.Fprintf(&text, "#define HIP_ERRORS(each) %s\n", eachError("hip"))

	// The preprocessor cannot see embedded files, so those that runtime.cpp includes are pasted in.
	for line := range strings.Lines(read("runtime.cpp")) {
		name, isOwn := strings.CutPrefix(strings.TrimSpace(line), `#include "`)
		if !isOwn {
			text.WriteString(line)
			continue
		}
		name = strings.TrimSuffix(name, `"`)
		fmt.Fprintf(&text, "#line 1 \"<runtime>/%s\"\n%s", name, read(name))
	}
	return text.String()
}

func read(name string) string {
	source, err := sources.ReadFile("runtime/" + name)
	if err != nil {
		panic(err)
	}
	return string(source)
}

// eachError applies the macro "each" to the errors that a vendor's header declares.
func eachError(vendor string) string {
	header, _ := headers.Read("library/" + vendor + "_runtime_constants.h") // embedded
	_, enumerators, _ := strings.Cut(header, vendor+"Success")
	enumerators, _, _ = strings.Cut(enumerators, "}")
	var calls strings.Builder
	for _, name := range regexp.MustCompile(`\b`+vendor+`Error\w*`).FindAllString(enumerators, -1) {
		fmt.Fprintf(&calls, "each(%s) ", name)
	}
	return calls.String()
}

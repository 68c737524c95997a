package cpu

import (
	"embed"
	"fmt"
	"io/fs"
	"strings"

	"gocc/headers"
)

//go:embed runtime/*.cpp runtime/*.h
var sources embed.FS

//go:embed runtime/stack.s
var stackSwitch string

// RuntimeSource returns the runtime as one C++ file, which needs only the built-in headers.
func RuntimeSource(config Config) string {
	var text strings.Builder
	gpu := config.GPU
	fmt.Fprintf(&text, "#define CHECK %t\n#define IS_AMD %t\n#define CHIP %q\n#define SM %d\n#define WARP_SIZE %d\n#define SHARED_SLOT %d\n",
		config.Check, gpu.IsAMD, gpu.Chip, gpu.SM, gpu.WarpSize, sharedSlot)
	fmt.Fprintf(&text, "#define IMAGE_PREFIX %q\n", imagePrefix)
	for _, vendor := range []string{"cuda", "hip"} {
		fmt.Fprintf(&text, "#define %s_ERRORS(each) %s\n", strings.ToUpper(vendor), errorNames(vendor))
	}
	list, _ := fs.ReadFile(sources, "runtime/runtime.cpp") // embedded
	for line := range strings.Lines(string(list)) {
		name, isOwn := strings.CutPrefix(strings.TrimSpace(line), `#include "`)
		if !isOwn {
			text.WriteString(line)
			continue
		}
		name = strings.TrimSuffix(name, `"`)
		source, _ := fs.ReadFile(sources, "runtime/"+name)
		fmt.Fprintf(&text, "#line 1 \"<runtime>/%s\"\n%s", name, source)
	}
	return text.String()
}

// errorNames applies the macro "each" to the errors that a vendor's header declares.
func errorNames(vendor string) (calls string) {
	text, _ := headers.Read("library/" + vendor + "_runtime_constants.h") // embedded
	_, text, _ = strings.Cut(text, vendor+"Success")
	text, _, _ = strings.Cut(text, "}")
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return r > '~' || !isNameByte(byte(r)) }) {
		if strings.HasPrefix(word, vendor+"Error") {
			calls += "each(" + word + ") "
		}
	}
	return calls
}

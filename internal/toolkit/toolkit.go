// Package toolkit holds the C++ sources of the runtime that takes the place of a GPU and its driver, and lays out
// the folder that builds take for a vendor's toolkit.
package toolkit

import (
	"embed"
	"fmt"
	"path"
	"regexp"
	"strconv"
	"strings"

	"gocc/headers"
)

//go:embed runtime rtc
var sources embed.FS

// Chip is a GPU that the runtime imitates.
type Chip struct {
	Chip         string
	IsAMD        bool
	SM, WarpSize int
}

// initializer returns one for the runtime's struct Chip.
func (c Chip) initializer() string {
	return fmt.Sprintf("{%q, %t, %d, %d}", c.Chip, c.IsAMD, c.SM, c.WarpSize)
}

// Runtime is what the runtime's source is specialized for.
type Runtime struct {
	Chip        Chip   // of the kernels. It is also the device of a process that has none
	ChipForHIP  Chip   // what HIP's API says that device is
	Check       bool   // the kernels are checked
	HasChecker  bool   // these or others may be
	SharedSlot  int64  // the room that each shared variable has under Check
	ImagePrefix string // starts what a host side registers as its device code
	IsLean      bool   // leaves out graphs, arrays, textures, matrices and more that few programs use
	HasDriver   bool   // adds the driver API, and the calls that few programs make
	Compiler    string // the path of the gocc by which that part translates PTX
}

// Source returns the runtime as one C++ file, which needs only the built-in headers.
func (r Runtime) Source() string {
	body := pasteIncludes("runtime/runtime.cpp")
	var text strings.Builder
	define := func(name, value string) { text.WriteString(definition(name, value)) }
	define("GIVEN_CHIP", r.Chip.initializer())
	define("GIVEN_CHIP_FOR_CUDA", r.Chip.initializer())
	define("GIVEN_CHIP_FOR_HIP", r.ChipForHIP.initializer())
	define("GIVEN_IS_AMD", strconv.FormatBool(r.Chip.IsAMD))
	define("GIVEN_SM", strconv.Itoa(r.Chip.SM))
	define("GIVEN_WARP_SIZE", strconv.Itoa(r.Chip.WarpSize))
	define("GIVEN_CHECK", strconv.FormatBool(r.Check))
	define("GIVEN_HAS_CHECKER", strconv.FormatBool(r.HasChecker))
	define("GIVEN_IS_LEAN", strconv.FormatBool(r.IsLean))
	define("SHARED_SLOT", strconv.FormatInt(r.SharedSlot, 10))
	define("IMAGE_PREFIX", strconv.Quote(r.ImagePrefix))
	// Kernels work with the shared runtime only if both come from the same source.
	define("RUNTIME_ID", strconv.Quote(digest([]byte(body))))
	define("CUDA_ERRORS(each)", eachName("cuda_runtime_constants.h", "cudaSuccess", "cudaError"))
	define("HIP_ERRORS(each)", eachName("hip_runtime_constants.h", "hipSuccess", "hipError"))
	text.WriteString(body)
	if r.HasDriver {
		text.WriteString(driverSource(r.Compiler))
	}
	return text.String()
}

func definition(name, value string) string { return "#define " + name + " " + value + "\n" }

// pasteIncludes returns a file with those that it includes, since the preprocessor cannot see embedded ones.
func pasteIncludes(file string) string {
	var text strings.Builder
	for line := range strings.Lines(read(file)) {
		name, isOwn := strings.CutPrefix(strings.TrimSpace(line), `#include "`)
		if !isOwn {
			text.WriteString(line)
			continue
		}
		name = path.Join(path.Dir(file), strings.TrimSuffix(name, `"`))
		folder, rest, _ := strings.Cut(name, "/")
		fmt.Fprintf(&text, "#line 1 \"<%s>/%s\"\n%s", folder, rest, read(name))
	}
	return text.String()
}

func read(name string) string {
	source, err := sources.ReadFile(name)
	if err != nil {
		panic(err)
	}
	return string(source)
}

// eachName applies the macro "each" to the enumerators that follow a first one in a header, and have a prefix.
func eachName(file, first, prefix string) string {
	header, _ := headers.Read("library/" + file) // embedded
	_, enumerators, _ := strings.Cut(header, first)
	enumerators, _, _ = strings.Cut(enumerators, "}")
	var calls strings.Builder
	for _, name := range regexp.MustCompile(`\b`+prefix+`\w*`).FindAllString(enumerators, -1) {
		fmt.Fprintf(&calls, "each(%s) ", name)
	}
	return calls.String()
}

// APIFunctions returns the symbols of both vendors' runtimes, and for each whether it returns a status.
func APIFunctions() map[string]bool {
	declaration := regexp.MustCompile(`(?m)^RUNTIME_API (.*?)(\w+)\(.*?(?:_PER_THREAD\("(\w+)"\))?;`)
	returnsStatus := map[string]bool{}
	for _, file := range []string{"cuda_runtime_functions.h", "cuda_runtime_templates.h", "hip_runtime_functions.h"} {
		vendor, _, _ := strings.Cut(file, "_")
		header, _ := headers.Read("library/" + file) // embedded
		for _, match := range declaration.FindAllStringSubmatch(header, -1) {
			result, name, perThreadName := match[1], match[2], match[3]
			returnsStatus[name] = result == vendor+"Error_t "
			if perThreadName != "" {
				returnsStatus[perThreadName] = returnsStatus[name]
			}
		}
	}
	return returnsStatus
}

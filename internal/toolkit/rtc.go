package toolkit

import (
	"fmt"
	"path/filepath"
	"strconv"
	"strings"
)

// RTC is a library that compiles while a program runs, by asking the toolkit's gocc.
type RTC struct {
	IsHIP        bool // it is libhiprtc, and else libnvrtc
	Major, Minor int  // of CUDA or HIP
	Capabilities []int
	Code         []byte // once it has been built
}

func (r RTC) linkName() string {
	if r.IsHIP {
		return "libhiprtc.so"
	}
	return "libnvrtc.so"
}

// Soname returns the name by which programs load the vendor's.
func (r RTC) Soname() string { return r.linkName() + "." + strconv.Itoa(r.Major) }

// Source returns the library as one C++ file.
func (r RTC) Source(kit Settings) string {
	var text strings.Builder
	fmt.Fprintf(&text, "#define IS_HIP %t\n", r.IsHIP)
	fmt.Fprintf(&text, "#define VERSION_MAJOR %d\n#define VERSION_MINOR %d\n", r.Major, r.Minor)
	text.WriteString("#define CAPABILITIES")
	for _, level := range r.Capabilities {
		fmt.Fprintf(&text, " %d,", level)
	}
	// A path may hold any byte.
	text.WriteString("\n#define COMPILER_PATH \"")
	for _, b := range []byte(filepath.Join(kit.Root, compilerPath)) {
		fmt.Fprintf(&text, `\%03o`, b)
	}
	return text.String() + "\"\n" + pasteIncludes("rtc/library.cpp")
}

func (r RTC) addTo(files Files) {
	files["lib64/"+r.Soname()] = File{Data: r.Code, Executable: true}
	files["lib64/"+r.linkName()] = File{Target: r.Soname()}
}

package target

import "strings"

// AtomicOptions say what an atomic operation on an AMD GPU must cope with.
type AtomicOptions uint8

// The options, each of which is off unless a flag or [[clang::atomic]] turns it on.
const (
	RemoteMemory       AtomicOptions = 1 << iota // the object may belong to another device or to the host
	FineGrainedMemory                            // the object may be kept coherent with the host while a kernel runs
	IgnoreDenormalMode                           // a float addition may flush denormals whatever the function's mode
)

// ParseAtomicOption returns the option that a word of [[clang::atomic]] names, or 0.
func ParseAtomicOption(word string) AtomicOptions {
	switch word {
	case "remote_memory":
		return RemoteMemory
	case "fine_grained_memory":
		return FineGrainedMemory
	case "ignore_denormal_mode":
		return IgnoreDenormalMode
	}
	return 0
}

// AtomicChanges are the options that the blocks around an operation have turned on and off.
type AtomicChanges struct{ On, Off AtomicOptions }

// With returns c after one more change.
func (c AtomicChanges) With(option AtomicOptions, on bool) AtomicChanges {
	if on {
		return AtomicChanges{c.On | option, c.Off &^ option}
	}
	return AtomicChanges{c.On &^ option, c.Off | option}
}

// After returns the options that hold once the changes are made.
func (o AtomicOptions) After(c AtomicChanges) AtomicOptions { return o&^c.Off | c.On }

// AMDScope returns LLVM's name for the nth scope, counted from the whole system down to one thread.
// With oneSpace, an operation orders only the address space that it works in.
func AMDScope(n int, oneSpace bool) string {
	name := [...]string{"", "agent", "cluster", "workgroup", "wavefront", "singlethread"}[n]
	if oneSpace {
		return strings.TrimPrefix(name+"-one-as", "-")
	}
	return name
}

// WidestAtomic returns the bytes in the largest object that the target can change atomically.
func (t *Target) WidestAtomic(features Features) int64 {
	if t.Arch == NVPTX && t.Supports(features, "sm_90,ptx83") && !t.Lacks(WideAtomics) {
		return 16
	}
	return 8
}

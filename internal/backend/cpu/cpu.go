// Package cpu moves a program's device code to x86-64, and links it with the runtime of package toolkit, which takes
// the place of the GPU and its driver. docs/cpu.md gives the outline, and [passes] the steps.
//
// The passes see the IR before any optimizer has, so blocks and loops still stand as in the source, and local
// variables are still in memory. They call three kinds of functions of the runtime:
//
//   - op_* performs an operation of the IR, such as a barrier.
//   - device_* emulates an intrinsic, an instruction of PTX or a function of the device's library.
//   - hook_* tells the runtime what a thread is doing, or asks it what to do.
package cpu

import (
	"gocc/internal/core/ir"
	"gocc/internal/core/source"
	"gocc/internal/toolkit"
)

// Config holds for a whole program.
type Config struct {
	GPU    GPU
	Check  bool // look for faults that a GPU hides
	Part   Part
	IsLean bool // see WantsWholeRuntime
	// HasDriver adds CUDA's driver API to the runtime, which runs the gocc at the path Compiler to translate PTX.
	HasDriver bool
	Compiler  string
}

// Part says how much of the runtime Move gives. The kernels of many objects can share one library.
type Part uint8

// The parts.
const (
	Everything    Part = iota // the kernels, and all of the runtime that the host's code needs
	OnlyKernels               // with the functions that they call, but without the runtime's variables
	SharedLibrary             // the whole API, and those variables
)

// The GPUs that are imitated unless one is named. Clang's defaults lack much that programs use, such as arithmetic
// on halves.
var (
	DefaultNVIDIA = GPU{Chip: "sm_80", SM: 80, WarpSize: 32}
	DefaultAMD    = GPU{Chip: "gfx90a", IsAMD: true, WarpSize: 64}
)

// RuntimeSource returns the C++ from which Input.Runtime is compiled.
func RuntimeSource(c Config) string {
	r := toolkit.Runtime{
		Chip: toolkit.Chip(c.GPU), ChipForHIP: toolkit.Chip(c.GPU),
		Check: c.Check, HasChecker: c.Check || c.Part == SharedLibrary,
		IsLean: c.IsLean, SharedSlot: sharedSlot, ImagePrefix: imagePrefix,
		HasDriver: c.HasDriver, Compiler: c.Compiler,
	}
	if c.Part == SharedLibrary && !c.GPU.IsAMD {
		r.ChipForHIP = toolkit.Chip(DefaultAMD)
	}
	return r.Source()
}

// Input is all that a program is made of. The host side of each unit embeds its Image.
type Input struct {
	Config
	Units   []Unit       // Move changes their modules
	Hosts   []*ir.Module // every file's host side
	Runtime *ir.Module
	// Spare holds, by name, what adds to Runtime each function that has not been compiled yet. It may be nil.
	// What a program does not use then costs it almost nothing.
	Spare map[string]func()
	// Undefined is what the object files and libraries need, whose IR is not among the hosts.
	Undefined         []string
	ObjectsNameDriver bool // see NamesDriver
}

// Output is the modules to be linked with the host sides.
type Output struct {
	Hot  *ir.Module // the kernels and their scheduler, which are worth optimizing
	Cold *ir.Module // the rest of the runtime; nil for OnlyKernels
}

// Problem is something that the CPU cannot run.
type Problem struct {
	Site source.Location // zero if no line is to blame
	Text string
	// HostFunction names the function of the API that is missing, if that is the problem. See WithHostSites.
	HostFunction string
}

// Move builds the CPU's side of a program, or says why it cannot.
func Move(in Input) (Output, []Problem) {
	p := newProgram(in)
	for _, pass := range passes() {
		pass.run(p)
		if pass.isLastToRefuse && p.refusals != nil {
			return Output{}, p.problems()
		}
	}
	return p.output, nil
}

// A pass is one step of Move, and has a file of its name.
type pass struct {
	name string
	run  func(*program)
	// after names the passes that must have run before, besides those that they in turn name.
	after []string
	// isLastToRefuse says that the later passes need a program that can run.
	isLastToRefuse bool
}

// passes lists the steps in the order in which they run.
func passes() []pass {
	after := func(names ...string) []string { return names }
	return []pass{
		// Make one module for x86-64 out of what kernels and the host can reach.
		{name: "ptx", run: readPTX},
		{name: "spaces", run: lowerSpaces, after: after("ptx")},
		{name: "link", run: link, after: after("spaces")}, // spaces needs what link removes
		{name: "aliases", run: resolveAliases, after: after("link")},
		{name: "accessors", run: inlineAccessors, after: after("link")},
		{name: "handles", run: replaceKernelAddresses, after: after("link")},
		{name: "prune", run: prune, after: after("aliases", "accessors", "handles")},
		{name: "bridges", run: bridgeCalls, after: after("prune")},
		{name: "threads", run: passThreads, after: after("bridges")},

		// Make each instruction mean to a CPU what it meant to the GPU, or refuse it.
		{name: "denormals", run: flushDenormals, after: after("threads")},
		{name: "exits", run: lowerExits, after: after("threads")},
		{name: "arithmetic", run: lowerArithmetic, after: after("denormals")},
		{name: "memory", run: lowerMemory, after: after("prune")},
		{name: "emulate", run: emulate, after: after("denormals", "exits", "memory")}, // it takes what is left
		{name: "exports", run: export, after: after("emulate"), isLastToRefuse: true},

		// Choose how the threads of each kernel run.
		{name: "effects", run: findEffects, after: after("exports", "arithmetic")},
		{name: "spin", run: findSpinLoops, after: after("effects")},
		{name: "fuse", run: findFusedKernels, after: after("emulate")},
		{name: "stride", run: prepareStrides, after: after("spin", "fuse")}, // fuse must see no hooks
		{name: "guard", run: prepareGuards, after: after("stride")},

		// Tell the runtime what it must know as they run. The hooks before an instruction run in this order.
		{name: "sites", run: noteSites, after: after("guard")},
		{name: "paths", run: trackPaths, after: after("sites")}, // waiting for the warp may end in a report
		{name: "watch", run: watchLoops, after: after("paths")},
		{name: "check", run: checkAccesses, after: after("watch")}, // an access is checked after any waiting

		// Remove what is left of the GPU, which the passes above read.
		{name: "operations", run: lowerOperations, after: after("check")},
		{name: "attributes", run: resetAttributes, after: after("spin")},
		{name: "parallel", run: markParallel, after: after("prune")},
		{name: "lockstep", run: splitIntoSteps, after: after("operations", "attributes", "parallel")},
		{name: "shared", run: placeShared, after: after("lockstep")},
		{name: "debug", run: prepareDebugger, after: after("attributes", "parallel")},

		// Give the runtime its way into the kernels.
		{name: "entries", run: defineEntries, after: after("guard", "debug")}, // a row's hints must stay
		{name: "tables", run: defineTables, after: after("entries", "shared")},
		{name: "split", run: split, after: after("tables", "operations", "parallel")},
	}
}

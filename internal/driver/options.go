// Package driver reads a command line in the spelling of Clang, nvcc or hipcc, and carries it out.
package driver

import (
	"gocc/internal/build/compile"
	"gocc/internal/build/toolchain"
	"gocc/internal/core/diag"
	"gocc/internal/core/lang"
	"gocc/internal/core/pp"
	"gocc/internal/core/target"
)

// action is how far a compilation goes. Of several, the last in this list wins, as in Clang.
type action uint8

const (
	noAction action = iota
	emitObject
	emitAssembly
	checkSyntax
	preprocess
	listDependencies
	showVersion
	showHelp
)

// choice is a pair of flags of which neither need be given.
type choice uint8

const (
	unsaid choice = iota
	yes
	no
)

func choose(on bool) choice {
	if on {
		return yes
	}
	return no
}

// or returns the choice, or what holds without one.
func (c choice) or(otherwise bool) bool { return c == yes || c == unsaid && otherwise }

type input struct {
	path     string
	language string // from -x, or empty
}

// gpu is a chip to compile for, and the one whose machine code is wanted. Only nvcc's flags make them differ.
type gpu struct {
	chip    string
	machine string // empty if only PTX is wanted
}

// options is what a command line says.
type options struct {
	mode mode
	// isNVCC says that the command has a flag of nvcc, so that a spelling which Clang shares has nvcc's meaning.
	isNVCC bool
	// forwardsToHost says that the flags of GCC which nvcc lacks are meant for the host's compiler.
	forwardsToHost bool
	// job holds the settings that need no more thought, and is the pattern of every compilation.
	job   compile.Job
	tools toolchain.Finder

	action   action
	emitLLVM bool
	vendor   string // the flag of nvcc or hipcc that chose the output, such as -ptx
	bundle   choice
	inputs   []input

	output, outputFolder string
	saveTemps            string // cwd or obj
	verbose, dryRun      bool
	discardsOutput       bool
	dependencies         dependencyOptions

	language, standard string
	isANSI             bool
	// hostStandards are those from -Xcompiler. As for GCC, each holds only for its own language.
	hostStandards []string

	deviceOnly, hostOnly bool
	hasGencode           bool
	embedsPTX            choice
	imagePath            string // of device code that was compiled earlier
	triple, auxTriple    string
	targetChip           string
	gpus                 []gpu
	nvccArch             string
	nvccCodes            []string
	features             []string
	llvm                 target.LLVM
	atomics              target.AtomicOptions
	explainAtomics       bool

	noGPUHeaders, noSystemHeaders, noCXXHeaders bool

	sysroot                   string
	search                    [4][]pp.Dir // -iquote, -I, -isystem and -idirafter
	noLineMarkers, onlyMacros bool

	contraction                string
	approximateTranscendentals bool
	noExceptions, noRTTI       bool
	// What nvcc's own flags say holds against --use_fast_math, wherever that stands.
	flushes, dividesPrecisely, takesPreciseRoots choice

	wantsDebugInfo bool
	hasDeviceLevel bool // -O stands after -Xarch_device

	style           diag.Style
	color           choice
	sarif           bool
	verify          []string          // the prefixes of the expected diagnostics
	ignoreSurprises []string          // the severities that -verify lets pass
	warnings        []diag.Diagnostic // about the options themselves

	link linkOptions
	cpu  cpuOptions
	// forHost is the same command line as the host's side reads it.
	forHost   *options
	isForHost bool

	forCC1        []string // from -Xclang
	json          bool
	responses     responseFiles
	headers       diskFiles
	fatbinaryArgs []string
	filesOpen     int // by --options-file
	packageName   string
}

func newOptions(m mode) *options {
	const clangErrorLimit = 19
	o := &options{mode: m, llvm: target.LLVM22, noGPUHeaders: m == inCC1}
	if o.job.Frontend.Lang = lang.Defaults(); m != inCC1 {
		o.job.Policy.ErrorLimit = clangErrorLimit
	}
	return o
}

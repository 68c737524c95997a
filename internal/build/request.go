// Package build decides the steps of a build, and carries them out.
//
// A [Request] says by type what is wanted, however that was spelled. [NewPlan] draws every conclusion from it and
// finds every mistake in it, before anything is compiled. A [Session] then runs the [Plan]:
//
//	Request ─ NewPlan ─ Plan ─┬─ Task, for each input ─┬─ Step, for each GPU and for the host
//	                          │                        └─ Output, for each file that is made from steps
//	                          └─ Program, if the host's objects are linked
//
// Messages name Clang's flag where a flag would mend the mistake.
package build

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"gocc/internal/build/compile"
	"gocc/internal/build/toolchain"
	"gocc/internal/core/lang"
	"gocc/internal/core/target"
)

// Request is all that a command line, or a call of the library, asks for.
type Request struct {
	Inputs []Input
	// DeviceCode holds the paths of the inputs that are PTX, cubins or fat binaries.
	DeviceCode []string
	// ReadInput returns the text of an input, and the name by which messages call it.
	ReadInput func(path string) (name, text string, err error)

	// AllCXXIs, if set, is the language of every input whose extension is one of C++ or CUDA.
	AllCXXIs Language

	Action   Action
	EmitLLVM bool // assembly means LLVM IR, and an object bitcode
	Sides    Sides
	GPUs     []GPU
	Native   Native

	// Options hold for the GPUs, and Host for the host. Without Host, plain C and C++ need the triple of a GPU.
	Options
	Host *Options

	// CC1 asks for the one compilation that the triple names, as Clang's front end does it. Nothing is linked.
	CC1 bool
	// AsNVCC gives the program the macros of nvcc, links as that does, and shows commands in its form.
	AsNVCC bool
	// Hermetic keeps the headers of this machine, and those that the environment names, out of the search.
	Hermetic bool
	// DefaultLevel is how far a GPU's code is optimized if the options do not say. If empty, the product decides.
	DefaultLevel string
	// LevelIsForHost says that the level is meant for the host, as nvcc's is. Without AsNVCC, 0 holds for all.
	LevelIsForHost bool

	DeviceFile    DeviceFile
	Bundle        Choice   // AMD's code objects go into one file
	KeepsUnused   bool     // device functions stay although no kernel calls them
	NoEmbeddedPTX bool     // the host embeds a cubin without the PTX that it was made from
	FatBinaryArgs []string // for NVIDIA's fatbinary
	UnitSeed      string   // tells a relocatable unit from the others of its program, in the place of its text
	ImagePath     string   // of device code that was compiled earlier, for the host to embed

	Output         string // the one file to write, or "-"; if empty, each is named after its input
	OutputFolder   string // for the files that are named so
	DiscardsOutput bool
	SaveTemps      SaveTemps
	TempsFolder    string // if set, where those are kept
	Verbose        bool   // show the commands
	DryRun         bool   // only show them

	Dependencies DependencyOptions
	Linker       LinkOptions
	Archive      ArchiveOptions
	CPU          CPUOptions
}

// NewRequest returns one that has the default options, and no inputs.
func NewRequest() *Request { return &Request{Options: DefaultOptions()} }

// Input is a source.
type Input struct {
	Path     string // "-" for standard input
	Language Language
	// Preprocessed says that it is the output of -E, whatever its name.
	Preprocessed bool
}

// Language is that of a source.
type Language uint8

// The languages.
const (
	ByExtension Language = iota
	C
	CXX
	CUDA
	HIP
)

// Action is how far a build goes. Each stops earlier than those before it, and of several the last wins, as in Clang.
type Action uint8

// The actions.
const (
	Link        Action = iota // a program, or without a host whatever a GPU loads
	MakeArchive               // a static library
	LinkDevice                // an object that has the relocatable device code of all inputs, linked
	EmitObject
	EmitAssembly
	CheckSyntax
	DumpTree // an outline of the typed tree
	Preprocess
	ListDependencies
)

func (a Action) makesCode() bool { return a <= EmitAssembly }

// Sides says which sides of CUDA and HIP are compiled.
type Sides uint8

// The choices of sides.
const (
	BothSides Sides = iota
	DeviceOnly
	HostOnly
)

// GPU is a chip to compile for, and the one whose machine code is wanted. Only nvcc's flags make them differ.
type GPU struct {
	Chip    string
	Machine string // empty if only PTX is wanted
}

// MachineCodeFor returns the GPU whose own machine code is wanted.
func MachineCodeFor(chip string) GPU { return GPU{Chip: chip, Machine: chip} }

// Native asks for the GPUs of this machine, and says what happens if it has none.
type Native uint8

// The ways to ask.
const (
	NotNative Native = iota
	NativeOnly
	NativeOrDefault
)

// DeviceFile is a kind of output that a vendor's compiler has a flag for. It is then named as that compiler names it.
type DeviceFile string

// The kinds of device files, each spelled as its flag. Without one, files are chosen and named as by Clang.
const (
	PTX         DeviceFile = "-ptx"
	Cubin       DeviceFile = "-cubin"
	FatBinary   DeviceFile = "-fatbin"
	CodeObjects DeviceFile = "--genco"
)

func (f DeviceFile) isNVIDIAs() bool { return f == PTX || f == Cubin || f == FatBinary }

// extension returns that of one of NVIDIA's kinds, and without any that of an object.
func (f DeviceFile) extension() string {
	if f.isNVIDIAs() {
		return "." + string(f[1:])
	}
	return ".o"
}

// SaveTemps says where the file after each tool is kept.
type SaveTemps uint8

// The places for intermediate files.
const (
	Nowhere SaveTemps = iota
	InOutputFolder
	BesideOutput
)

// Choice is a yes or no that need not be given.
type Choice uint8

// The choices.
const (
	Unsaid Choice = iota
	Yes
	No
)

// Choose returns Yes or No.
func Choose(on bool) Choice {
	if on {
		return Yes
	}
	return No
}

// Or returns the choice, or what holds without one.
func (c Choice) Or(otherwise bool) bool {
	if c == Unsaid {
		return otherwise
	}
	return c == Yes
}

// Options are the settings that may differ between the host and the GPUs.
type Options struct {
	// Job holds the settings that need no more thought, and is the pattern of every compilation of the side.
	Job   compile.Job
	Tools toolchain.Paths

	Standard string // as after -std=
	ANSI     bool   // the standard comes from -ansi
	// StandardSparesC says that a standard of C++ is no error in a C file, which takes no notice of it.
	StandardSparesC bool
	// HostStandards are those of the host's compiler. As for GCC, each holds only for its own language.
	HostStandards []string

	Triple, AuxTriple string   // of this side, and with CC1 of the other
	Chip              string   // for the triple
	Features          []string // each starts with + or -
	HostFeatures      []string // likewise, from -mavx2 and its kin
	TuneFor           string   // the host's processor, if the code should be fastest on another than Chip
	Backend           Backend
	LLVM              target.LLVM
	NamesLLVM         bool // or else the newest that is installed is taken, if the product needs one
	Atomics           target.AtomicOptions
	ExplainAtomics    bool

	Sysroot         string
	Search          SearchPath
	LibraryHeaders  []string // the folders of the C++ and C libraries, if they are not the system's usual ones
	NoGPUHeaders    bool
	NoSystemHeaders bool
	NoCXXHeaders    bool
	NoLineMarkers   bool // in preprocessed text
	OnlyMacros      bool // in the place of preprocessed text

	Contraction                Contraction
	ApproximateTranscendentals bool
	Debug                      DebugOptions
	LevelIsImplied             bool // no flag names it
}

// DefaultOptions returns Clang's.
func DefaultOptions() Options {
	const errorLimit = 19
	o := Options{LLVM: target.LLVM22}
	o.Job.Frontend.Lang = lang.Defaults()
	o.Job.Policy.ErrorLimit = errorLimit
	return o
}

// SearchPath holds the folders of -iquote, -I, -isystem and -idirafter. A leading = stands for the system's root.
type SearchPath struct {
	Quoted, Angled, System, After []string
}

// Contraction says where a multiplication may be fused with an addition.
type Contraction uint8

// The modes of contraction.
const (
	ContractByDefault Contraction = iota // anywhere in CUDA, in HIP and with fast math, and else within a statement
	ContractAnywhere
	ContractInStatement
	ContractNowhere
)

// Define defines a macro, from NAME or NAME=VALUE.
func (o *Options) Define(definition string) {
	name, body, hasBody := strings.Cut(firstLine(definition), "=")
	if !hasBody {
		body = "1"
	}
	// The blank line keeps a final backslash from joining the next definition.
	o.Job.Frontend.Defines += "#define " + name + " " + body + "\n\n"
}

// Undefine takes a macro back.
func (o *Options) Undefine(name string) { o.Job.Frontend.Defines += "#undef " + firstLine(name) + "\n" }

func firstLine(text string) string {
	if end := strings.IndexAny(text, "\r\n"); end >= 0 {
		return text[:end]
	}
	return text
}

// Include has a file included before each source.
func (o *Options) Include(path string) {
	o.Job.Frontend.Includes += `#include "` + filepath.ToSlash(path) + "\"\n"
}

// Instantiate asks for an instance of a kernel template, such as reduce<float, 256>.
func (o *Options) Instantiate(name string) error {
	if strings.TrimSpace(name) == "" || strings.ContainsAny(name, ";\r\n") {
		return errors.New("expected the name of a kernel")
	}
	if !slices.Contains(o.Job.Instantiate, name) {
		o.Job.Instantiate = append(o.Job.Instantiate, name)
	}
	return nil
}

// SystemRoot returns the folder under which the system's headers are.
func (o *Options) SystemRoot() string {
	if o.Sysroot == "" {
		return "/"
	}
	return o.Sysroot
}

// namesHost reports whether the triple is the host's, as it is by default.
func (o *Options) namesHost() bool {
	return o.Triple == "" || target.ParseTriple(o.Triple) == target.X86
}

// HasInputs reports whether there is a source to compile or a file to link.
func (r *Request) HasInputs() bool {
	isFile := func(w LinkWord) bool { return w.IsFile }
	return len(r.Inputs) > 0 || len(r.DeviceCode) > 0 || slices.ContainsFunc(r.Linker.Words, isFile)
}

// Links reports whether the build ends with a program or a shared library for the host.
func (r *Request) Links() bool {
	hasHost := r.Sides != DeviceOnly && r.namesHost()
	return hasHost && r.Action == Link && !r.EmitLLVM && !r.CC1
}

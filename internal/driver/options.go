// Package driver reads a command line in Clang's spelling, and runs the stages of the compiler.
package driver

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"gocc/internal/diag"
	"gocc/internal/lang"
	"gocc/internal/pp"
	"gocc/internal/target"
	"gocc/internal/toolchain"
)

// action is how far a compilation goes. Of several, the last in this list wins, as in Clang.
type action uint8

const (
	noAction action = iota
	emitIR
	checkSyntax
	preprocess
	showVersion
	showHelp
)

type input struct {
	path     string
	language string // from -x, or empty
}

// options is what a command line says.
type options struct {
	cc1                                               bool
	action                                            action
	assembly, emitLLVM                                bool
	inputs                                            []input
	output                                            string
	language, standard                                string
	deviceOnly                                        bool
	triple, auxTriple                                 string
	chips, features                                   []string
	llvm                                              target.LLVM
	noGPUHeaders                                      bool
	noSystemHeaders, noCXXHeaders, forceSystemHeaders bool
	search                                            [3][]pp.Dir // -iquote, -I and -isystem
	after                                             []pp.Dir
	defines, includes                                 strings.Builder
	noLineMarkers                                     bool
	onlyMacros                                        bool
	lang                                              lang.Options
	policy                                            diag.Policy
	contraction                                       string
	unsafeFPAtomics                                   bool
	verify                                            []string // the prefixes of the expected diagnostics
}

// job is one input with everything decided.
type job struct {
	*options
	path   string
	lang   lang.Options
	target *target.Target
}

func (o *options) check() error {
	if o.action < emitIR && o.emitLLVM && (o.assembly || o.cc1) {
		o.action = emitIR
	}
	switch {
	case o.action >= showVersion:
		return nil
	case len(o.inputs) == 0:
		return errors.New("no input files")
	case o.action == noAction && o.cc1:
		o.action = checkSyntax
	case o.action == noAction:
		return errors.New("gocc writes LLVM IR only: pass -S -emit-llvm, -E or -fsyntax-only")
	case o.output != "" && o.action == emitIR && len(o.inputs)*max(len(o.chips), 1) > 1:
		return errors.New("cannot specify -o when generating multiple output files")
	}
	return nil
}

func (o *options) jobs() (jobs []*job, err error) {
	chips := o.chips
	if chips == nil {
		chips = []string{""}
	}
	for _, in := range o.inputs {
		for _, chip := range chips {
			j := &job{options: o, path: in.path, lang: o.lang}
			if err := errors.Join(j.chooseLanguage(in), j.chooseTarget(chip)); err != nil {
				return nil, err
			}
			jobs = append(jobs, j)
		}
	}
	return jobs, nil
}

func (j *job) chooseLanguage(in input) error {
	language := in.language
	if language == "" {
		language = map[string]string{".cu": "cuda", ".cuh": "cuda", ".hip": "hip", ".c": "c", ".cc": "c++", ".cpp": "c++", ".cxx": "c++"}[filepath.Ext(in.path)]
	}
	switch language {
	case "cuda":
		j.lang.Offload = lang.CUDA
	case "hip":
		j.lang.Offload = lang.HIP
	case "c++":
	case "c":
		j.lang.Standard = lang.Standard{Year: 2017, GNU: true}
	case "":
		return fmt.Errorf("cannot tell the language of '%s'; name it with -x", in.path)
	default:
		return fmt.Errorf("the language '%s' is not supported", language)
	}
	if j.standard != "" {
		standard, known := lang.ParseStandard(j.standard)
		if !known || standard.CXX != j.lang.CXX && j.lang.Offload == lang.NoOffload {
			return fmt.Errorf("'-std=%s' is not supported for the language '%s'", j.standard, language)
		}
		j.lang.Standard = standard
	}
	return nil
}

func (j *job) chooseTarget(chip string) (err error) {
	arch, offloads := target.ParseTriple(j.triple), j.lang.Offload != lang.NoOffload
	switch {
	case offloads && !j.deviceOnly && j.cc1:
		return errors.New("the host side cannot be compiled: pass -fcuda-is-device")
	case offloads && !j.deviceOnly:
		return errors.New("the host side cannot be compiled: pass --cuda-device-only")
	case offloads && !j.cc1 && j.triple == "":
		arch = map[lang.Offload]target.Arch{lang.CUDA: target.NVPTX, lang.HIP: target.AMDGCN}[j.lang.Offload]
		if arch = cmp.Or(target.ArchOfChip(chip), arch); chip == "" {
			chip = map[target.Arch]string{target.NVPTX: "sm_52", target.AMDGCN: "gfx906"}[arch]
		}
	case arch == 0 || offloads && !j.cc1:
		return fmt.Errorf("the target '%s' is not supported here; gocc compiles for %s and %s", j.triple, target.NVPTX.Triple(), target.AMDGCN.Triple())
	case j.auxTriple != "" && !strings.HasPrefix(j.auxTriple, "x86_64") || strings.Contains(j.auxTriple, "windows"):
		return fmt.Errorf("the host '%s' is not supported; gocc takes the types of x86-64 Linux", j.auxTriple)
	}
	j.target, err = target.New(arch, chip, j.llvm, j.features)
	j.target.Hosted = offloads
	return err
}

// searchesSystemHeaders says whether a compilation that has a host reads the system's headers unless told not to.
const searchesSystemHeaders = false

func (j *job) systemHeaders() (dirs []pp.Dir) {
	if !searchesSystemHeaders && !j.forceSystemHeaders || j.noSystemHeaders || j.cc1 || !j.target.Hosted {
		return nil
	}
	for _, folder := range toolchain.SystemHeaders(os.DirFS("/"), j.lang.CXX && !j.noCXXHeaders) {
		dirs = append(dirs, pp.Dir{Path: "/" + folder, System: true})
	}
	return dirs
}

// outputPath follows Clang's names for a file that -o does not name.
func (j *job) outputPath() string {
	if j.output != "" || j.action != emitIR || j.path == "-" {
		return cmp.Or(j.output, "-")
	}
	name := strings.TrimSuffix(filepath.Base(j.path), filepath.Ext(j.path))
	if kind := map[lang.Offload]string{lang.CUDA: "cuda", lang.HIP: "hip"}[j.lang.Offload]; kind != "" && !j.cc1 {
		name += "-" + kind + "-" + j.target.Arch.Triple() + "-" + j.target.Chip
	}
	return name + ".ll"
}

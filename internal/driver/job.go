package driver

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gocc/codegen"
	"gocc/internal/build/compile"
	"gocc/internal/build/toolchain"
	"gocc/internal/core/lang"
	"gocc/internal/core/pp"
	"gocc/internal/core/target"
)

// settle draws the conclusions that hold for every input.
func (o *options) settle() error {
	switch {
	case o.action != noAction:
	case o.mode == inCC1 && o.emitLLVM:
		o.action = emitAssembly
	case o.mode == inCC1:
		o.action = checkSyntax
	}
	// To nvcc, -g is about the host.
	if isHost := !o.deviceOnly && (o.triple == "" || target.ParseTriple(o.triple) == target.X86); o.wantsDebugInfo && isHost {
		o.job.Codegen.LineTables = true
	} else if o.wantsDebugInfo && (o.vendor == "" || o.vendor == "--genco") {
		return errors.New("gocc writes no debug information other than lines; use -gline-tables-only instead of -g")
	}
	if v, newest := o.job.Codegen.CodeObjectVersion, map[target.LLVM]int{target.LLVM14: 4, target.LLVM22: 6}[o.llvm]; v != 0 && (v < 4 || v > newest) {
		return fmt.Errorf("code object version %d is not supported with LLVM %d", v, o.llvm)
	}
	if o.nvccArch != "" {
		return o.addCodes(o.nvccArch, o.nvccCodes)
	} else if o.nvccCodes != nil {
		return errors.New("-code needs -arch")
	}
	return nil
}

// languageOf returns the language of an input, with the standard that the options choose.
func (o *options) languageOf(in input) (lang.Options, error) {
	l, name := o.job.Frontend.Lang, in.language
	if name == "" || name == "none" {
		name = map[string]string{
			".cu": "cuda", ".cuh": "cuda", ".hip": "hip", ".c": "c", ".h": "c",
			".cc": "c++", ".cpp": "c++", ".cxx": "c++", ".C": "c++", ".hpp": "c++",
		}[filepath.Ext(in.path)]
		if o.vendor == "--genco" && (name == "c++" || name == "cuda") {
			name = "hip"
		}
	}
	switch name {
	case "cuda", "cu":
		l.Offload = lang.CUDA
	case "hip":
		l.Offload = lang.HIP
	case "c++", "c++-header":
	case "c", "c-header":
		l.Standard = lang.Standard{Year: 2017, GNU: true}
	case "":
		if in.path == "-" {
			return l, errors.New("-x is required when input is from standard input")
		}
		return l, fmt.Errorf("cannot tell the language of '%s'; name it with -x", in.path)
	default:
		return l, fmt.Errorf("language not recognized: '%s'; gocc reads cuda, hip, c++ and c", name)
	}
	if name := o.standardFor(l); name != "" {
		standard, known := lang.ParseStandard(name)
		switch {
		case !known:
			return l, fmt.Errorf("invalid value '%s' in '-std=%[1]s'; gocc reads C++11 to C++17, and C89 to C17", name)
		case o.isANSI && l.CXX:
			return l, errors.New("-ansi means C++98 here, which is not supported")
		case standard.CXX && !l.CXX:
			return l, fmt.Errorf("invalid argument '-std=%s' not allowed with 'C'", o.standard)
		case !standard.CXX && l.CXX && l.Offload == lang.NoOffload:
			return l, fmt.Errorf("invalid argument '-std=%s' not allowed with 'C++'", o.standard)
		}
		l.Standard = standard
	}
	if !l.CXX && o.job.Instantiate != nil {
		return l, errors.New("there are no templates to instantiate in C")
	}
	return l, nil
}

// standardFor returns the name of the standard that the options choose for a language, or "".
func (o *options) standardFor(l lang.Options) string {
	// nvcc's own flag is about C++ alone.
	isForOtherFiles := o.isNVCC && !l.CXX && strings.Contains(o.standard, "++")
	if o.standard != "" && !isForOtherFiles {
		return o.standard
	}
	for _, name := range slices.Backward(o.hostStandards) {
		if strings.Contains(name, "++") == l.CXX {
			return name
		}
	}
	return ""
}

// gpusFor returns the GPUs that get a compilation each.
func (o *options) gpusFor(l lang.Options) (gpus []gpu, err error) {
	switch {
	case l.Offload == lang.NoOffload && o.compilesHost(l):
		return nil, nil
	case o.mode == inCC1 && o.compilesHost(l):
		return []gpu{{}}, nil
	case l.Offload == lang.NoOffload && o.targetChip == "" && len(o.gpus) == 1 && o.triple != "":
		return o.gpus, nil
	case l.Offload == lang.NoOffload || o.mode == inCC1:
		return []gpu{{o.targetChip, o.targetChip}}, nil
	case len(o.gpus) == 0 && target.ArchOfChip(o.targetChip) != 0:
		return nil, fmt.Errorf("for CUDA and HIP, name the GPU with --offload-arch=%s", o.targetChip)
	case len(o.gpus) == 0 && l.Offload == lang.HIP:
		return []gpu{{target.DefaultAMDChip, target.DefaultAMDChip}}, nil
	case len(o.gpus) == 0:
		return []gpu{{target.DefaultNVIDIAChip, target.DefaultNVIDIAChip}}, nil
	}
	for _, g := range o.gpus {
		if o.action > emitAssembly || o.deviceOnly && (o.action > emitObject || o.emitLLVM) {
			g.machine = g.chip
		}
		if i := slices.IndexFunc(gpus, g.isAmbiguousWith); i >= 0 {
			return nil, fmt.Errorf("invalid offload arch combination '%s' and '%s': both or neither must name a setting", gpus[i].chip, g.chip)
		}
		if (g.machine != "" || o.vendor == "-fatbin" || !o.deviceOnly) && !slices.Contains(gpus, g) {
			gpus = append(gpus, g)
		}
	}
	if gpus == nil {
		return nil, errors.New("a cubin needs a real architecture, such as sm_80, not only a virtual one")
	}
	return gpus, nil
}

// isAmbiguousWith reports whether one device could load the code of either, as with gfx90a and gfx90a:xnack+.
func (g gpu) isAmbiguousWith(other gpu) bool {
	names := func(g gpu) []string {
		words := strings.FieldsFunc(g.chip, func(r rune) bool { return r == ':' || r == '+' || r == '-' })
		slices.Sort(words)
		return words
	}
	return strings.Split(g.chip, ":")[0] == strings.Split(other.chip, ":")[0] && !slices.Equal(names(g), names(other))
}

func (o *options) archFor(l lang.Options, chip string) (target.Arch, error) {
	arch, host := target.ParseTriple(o.triple), o.auxTriple
	switch offloads := l.Offload != lang.NoOffload; {
	case offloads && !o.deviceOnly && arch != target.X86 && arch != 0 && o.mode == inCC1:
		return 0, errors.New("the triple of a GPU needs -fcuda-is-device")
	case offloads && (o.mode != inCC1 || !o.deviceOnly):
		arch, host = cmp.Or(target.ArchOfChip(chip), target.ParseTriple(o.auxTriple), map[lang.Offload]target.Arch{lang.CUDA: target.NVPTX, lang.HIP: target.AMDGCN}[l.Offload]), o.triple
	case o.triple == "" && o.mode == inCC1:
		return 0, fmt.Errorf("no target: pass -triple %s or -triple %s", target.NVPTX.Triple(), target.AMDGCN.Triple())
	case o.triple == "":
		return 0, fmt.Errorf("plain C and C++ need --target=%s or --target=%s; for CUDA or HIP pass -x cuda or -x hip", target.NVPTX.Triple(), target.AMDGCN.Triple())
	case arch == 0 || arch == target.X86:
		return 0, fmt.Errorf("the target '%s' is not supported here; gocc compiles for %s, %s and, as the host, %s",
			o.triple, target.NVPTX.Triple(), target.AMDGCN.Triple(), target.X86.Triple())
	}
	if host != "" && !strings.HasPrefix(host, "x86_64") || strings.Contains(host, "windows") {
		return 0, fmt.Errorf("the host '%s' is not supported; gocc takes the types of x86-64 Linux", host)
	}
	if o.vendor != "" && o.vendor != "--genco" && arch != target.NVPTX {
		return 0, fmt.Errorf("%s is for NVIDIA's GPUs, not for %s", o.vendor, cmp.Or(chip, o.triple))
	}
	return arch, nil
}

func (o *options) targetFor(l lang.Options, chip string) (*target.Target, error) {
	arch, err := o.archFor(l, chip)
	if err != nil {
		return nil, err
	}
	// One command line may name the GPUs of both vendors, with flags that only one of them has.
	features := slices.DeleteFunc(slices.Clone(o.features), func(f string) bool {
		if arch == target.NVPTX {
			return isAMDMode(f)
		}
		return strings.HasPrefix(f, "+ptx") || f == "-wavefrontsize64" && o.mode != inCC1
	})
	t, err := target.New(arch, chip, o.llvm, features)
	if err != nil {
		return nil, err
	}
	t.Hosted, t.Atomics, t.ExplainAtomics = l.Offload != lang.NoOffload, o.atomics, o.explainAtomics
	for _, g := range o.gpus {
		if level, isNVIDIA := target.ComputeCapability(g.chip); isNVIDIA {
			t.ArchList = append(t.ArchList, level)
		}
	}
	return t, nil
}

// jobFor returns the compilation of a language for a GPU, still without its source.
func (o *options) jobFor(l lang.Options, g gpu) (*compile.Job, error) {
	t, err := o.targetFor(l, g.chip)
	if err != nil {
		return nil, err
	}
	j := o.job
	build := &j.Build
	build.Target, build.Product = t, o.productFor(l, t, g)
	if g.machine != g.chip {
		build.Machine = g.machine
	}
	build.Closed = t.Hosted && o.mode != inCC1 && !j.Codegen.Relocatable && build.Product >= toolchain.Assembly
	build.Level = o.deviceLevel(l)
	o.complete(&j, l)
	return &j, nil
}

// deviceLevel returns how far a GPU's code is optimized. As by nvcc and hipcc, machine code is unless a flag says not.
func (o *options) deviceLevel(l lang.Options) string {
	level := o.job.Build.Level
	isEmbedded := o.compilesHost(l) && o.action <= emitAssembly
	isMachineCode := isEmbedded || o.textOrBitcode() >= toolchain.Assembly
	switch {
	case level == "" && o.cpu.isOn:
		return cpuLevel
	case level == "" && o.mode == inEmbed:
		return "3"
	case level == "" && isMachineCode && o.mode != inCC1:
		return "3"
	case level != "0" && isEmbedded && o.isLevelForHost():
		return "3"
	}
	return level
}

// isLevelForHost reports whether -O has nvcc's meaning: it stands beside -arch or -gencode, and not for one side.
func (o *options) isLevelForHost() bool {
	namesGPUAsNVCC := o.nvccArch != "" || o.hasGencode
	return namesGPUAsNVCC && !o.hasDeviceLevel && !o.cpu.isOn
}

// complete fills in what follows from the options for a job that has its target.
func (o *options) complete(j *compile.Job, l lang.Options) {
	build, code, t, offloads := &j.Build, &j.Codegen, j.Build.Target, l.Offload != lang.NoOffload
	build.FastMath, build.FlushDenormals, build.LineTables, build.CodeObjectVersion = code.FastMath, code.FlushDenormals, code.LineTables, code.CodeObjectVersion
	build.MaxRegisters = code.MaxRegisters
	code.Optimize = build.Optimizes()
	code.Contract = strings.HasPrefix(o.contraction, "fast") || o.contraction == "" && (offloads || code.FastMath)
	code.ContractInStatement = !code.Contract && o.contraction != "off"
	code.UnsafeFPAtomics = o.atomics&(target.IgnoreDenormalMode|target.FineGrainedMemory) == target.IgnoreDenormalMode

	front := &j.Frontend
	front.Lang, front.Prelude, front.Defines = l, offloads && !o.noGPUHeaders, o.macrosFor(j, l)+front.Defines
	front.Search, front.After = o.searchPath(l, t, front.Prelude)
	switch {
	case o.action == checkSyntax:
		j.Goal = compile.Checked
	case o.action < preprocess:
	case o.onlyMacros:
		j.Goal = compile.Macros
	case o.noLineMarkers:
		j.Goal = compile.PreprocessedWithoutMarkers
	default:
		j.Goal = compile.Preprocessed
	}
}

// textOrBitcode returns the product that the options name, and Loadable if they ask for machine code of any kind.
func (o *options) textOrBitcode() toolchain.Product {
	switch {
	case o.action > emitAssembly || o.action == emitAssembly && o.emitLLVM:
		return toolchain.IR
	case o.emitLLVM:
		return toolchain.Bitcode
	case o.action == emitAssembly:
		return toolchain.Assembly
	}
	return toolchain.Loadable
}

func (o *options) productFor(l lang.Options, t *target.Target, g gpu) toolchain.Product {
	isEmbedded := o.compilesHost(l) && o.action <= emitAssembly
	switch product := o.textOrBitcode(); {
	case product != toolchain.Loadable && !isEmbedded:
		return product
	case g.machine != g.chip && g.machine == "":
		return toolchain.Assembly
	case o.mode == inCC1 || !t.Hosted && o.action == emitObject && o.vendor == "":
		return toolchain.Object
	case o.job.Codegen.Relocatable && t.Arch == target.NVPTX:
		return toolchain.Object
	case o.job.Codegen.Relocatable:
		return toolchain.Bitcode // AMD's code is linked as bitcode
	}
	return toolchain.Loadable
}

// macrosFor returns the directives that tell the source about the options.
func (o *options) macrosFor(j *compile.Job, l lang.Options) (text string) {
	add := func(holds bool, directives string) {
		if holds {
			text += directives
		}
	}
	offloads := l.Offload != lang.NoOffload
	// These follow the flag and not the device's default, so that both sides, and -E, read the same source.
	level := o.job.Build.Level
	add(level != "" && level != "0", "#define __OPTIMIZE__ 1\n#undef __NO_INLINE__\n")
	add(level == "s" || level == "z", "#define __OPTIMIZE_SIZE__ 1\n")
	add(j.Codegen.FastMath, "#define __FAST_MATH__ 1\n#undef __FINITE_MATH_ONLY__\n#define __FINITE_MATH_ONLY__ 1\n")
	add(offloads && (j.Codegen.FastMath || o.approximateTranscendentals), "#define __CLANG_GPU_APPROX_TRANSCENDENTALS__ 1\n")
	add(offloads && j.Codegen.FlushDenormals, "#define __gocc_flush_denormals 1\n")
	add(j.Codegen.UnsafeFPAtomics, "#define __AMDGCN_UNSAFE_FP_ATOMICS__ 1\n")
	add(offloads && j.Codegen.Relocatable, "#define __CLANG_RDC__ 1\n")
	add(offloads && j.Codegen.Relocatable && l.Offload == lang.CUDA, "#define __CUDACC_RDC__ 1\n")
	add(j.Build.Target.IsHost(), "#define __PIC__ 2\n#define __pic__ 2\n")
	add(j.Build.Target.IsHost() && !j.Codegen.SharedLibrary, "#define __PIE__ 2\n#define __pie__ 2\n")
	add(j.Build.Target.LLVM == target.LLVM14 || j.Codegen.CodeObjectVersion == 4, "#define __gocc_code_object_4 1\n")
	if j.Build.Target.IsHost() {
		text += map[codegen.StackProtector]string{
			codegen.ProtectBuffers: "#define __SSP__ 1\n",
			codegen.ProtectStrong:  "#define __SSP_STRONG__ 2\n",
			codegen.ProtectAll:     "#define __SSP_ALL__ 3\n",
		}[j.Codegen.StackProtector]
	}
	add(o.noExceptions, withoutExceptions)
	add(o.noRTTI, withoutRTTI)
	return text
}

func (o *options) systemRoot() string { return cmp.Or(o.sysroot, "/") }

// searchPath returns the folders that come before the built-in headers, and those that come after.
func (o *options) searchPath(l lang.Options, t *target.Target, hasPrelude bool) (before, after []pp.Dir) {
	fromEnvironment := func(variable string, system bool) (dirs []pp.Dir) {
		if o.mode&inCommands != 0 {
			for _, path := range filepath.SplitList(os.Getenv(variable)) {
				dirs = append(dirs, pp.Dir{Path: cmp.Or(path, "."), System: system})
			}
		}
		return dirs
	}
	before = slices.Concat(o.search[0], o.search[1], fromEnvironment("CPATH", false), o.search[2],
		fromEnvironment(map[bool]string{true: "CPLUS_INCLUDE_PATH", false: "C_INCLUDE_PATH"}[l.CXX], true))
	if !o.noSystemHeaders && o.mode&inCommands != 0 && t.Hosted {
		root := o.systemRoot()
		for _, folder := range toolchain.SystemHeaders(os.DirFS(root), l.CXX && !o.noCXXHeaders) {
			before = append(before, pp.Dir{Path: filepath.Join(root, folder), System: true, Standard: true})
		}
	}
	if hasPrelude && !o.noSystemHeaders && o.mode&inCommands != 0 {
		if folder := o.tools.LibraryHeaders(l.Offload == lang.HIP); folder != "" {
			after = []pp.Dir{{Path: folder, System: true}}
		}
	}
	return o.distinct(before), o.distinct(append(after, o.search[3]...))
}

// distinct keeps one place for each folder: its first as a system folder, or else its first. #include_next relies on that.
func (o *options) distinct(dirs []pp.Dir) (kept []pp.Dir) {
	for _, dir := range dirs {
		if path, isRooted := strings.CutPrefix(dir.Path, "="); isRooted {
			dir.Path = o.sysroot + path
		}
		dir.Path = filepath.ToSlash(dir.Path)
		i := slices.IndexFunc(kept, func(old pp.Dir) bool {
			return old.QuoteOnly == dir.QuoteOnly && strings.TrimSuffix(old.Path, "/") == strings.TrimSuffix(dir.Path, "/")
		})
		if i < 0 {
			kept = append(kept, dir)
		} else if dir.System && !kept[i].System {
			kept = append(slices.Delete(kept, i, i+1), dir)
		} else if dir.Standard {
			kept[i].Standard = true
		}
	}
	return kept
}

// The directives that take back the macros of two features.
const (
	withoutExceptions = "#undef __EXCEPTIONS\n#undef __cpp_exceptions\n"
	withoutRTTI       = "#undef __GXX_RTTI\n#undef __cpp_rtti\n"
)

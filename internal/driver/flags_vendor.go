package driver

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gocc/internal/core/diag"
)

// writes is for a vendor's flag that chooses an output of the device's side.
func writes(name string, a action) setter {
	return func(o *options, _ string) error {
		if o.vendor != "" && o.vendor != name {
			return fmt.Errorf("%s has chosen the output already", o.vendor)
		}
		o.vendor = name
		o.deviceOnly = true
		o.action = max(o.action, a)
		return nil
	}
}

func defines(macro string) setter { return does(func(o *options) { o.define(macro) }) }

// defaultStream defines the macro by which a vendor's headers give each thread a default stream of its own.
func defaultStream(values, macro string) setter {
	return oneOf(values, func(o *options, stream string) {
		if stream == "per-thread" {
			o.define(macro)
		} else {
			o.undefine(macro)
		}
	})
}

// hipccFlags are those of hipcc that have no counterpart among the others.
func hipccFlags() []flag {
	return []flag{
		{"--genco", bare, inDriver | inEmbed, "write a bundle of code objects", writes("--genco", emitObject)},
		{"-fgpu-default-stream=", joined, inAll, "STREAM: legacy, or per-thread for one in each thread",
			defaultStream("legacy per-thread", "HIP_API_PER_THREAD_DEFAULT_STREAM")},
	}
}

// nvccFlags are those of nvcc that Clang lacks.
func nvccFlags() []flag {
	return slices.Concat(nvccOutputFlags(), nvccCodeFlags(), nvccLongNames(), nvccFlagsWithoutEffect())
}

func nvccOutputFlags() []flag {
	const withOutput = inDriver | inEmbed
	return []flag{
		{"-ptx --ptx", bare, withOutput, "write PTX", writes("-ptx", emitAssembly)},
		{"-cubin --cubin", bare, withOutput, "write a cubin", writes("-cubin", emitObject)},
		{"-fatbin --fatbin", bare, withOutput, "write a fat binary", writes("-fatbin", emitObject)},
		{"-odir --output-directory", named, inDriver, "DIR: write the outputs there",
			sets(func(o *options, v string) { o.outputFolder = v })},
		{"-keep --keep", bare, inDriver, "", does(func(o *options) { o.saveTemps = "cwd" })},
		{"-dryrun --dryrun", bare, inDriver, "", does(func(o *options) { o.dryRun = true })},
		{"--options-file -optf", named, inCommands, "", each((*options).readFile)},
		{"--Werror", named, inOffload, "", each((*options).makeErrors)},
		// Without their rows, these would pass for -l and -o with a value.
		{"-lib -lto -ltoir -optix-ir", bare, inOffload, "", refused("gocc does not write that kind of output")},
		{"-ldir", named, inOffload, "", refused("name the toolkit that has libdevice with --cuda-path")},
		{"-opt-info", named, inOffload, "", refused("use -Rpass= for the optimizer's remarks")},
	}
}

func nvccCodeFlags() []flag {
	return []flag{
		{"-arch --gpu-architecture", named, inOffload, "GPU: compile for it, such as sm_80 or compute_80",
			sets(func(o *options, v string) { o.nvccArch = v })},
		{"-code --gpu-code", named, inOffload, "",
			each(sets(func(o *options, v string) { o.nvccCodes = append(o.nvccCodes, v) }))},
		{"-gencode --generate-code", named, inOffload, "SPEC: add a GPU, as in arch=compute_80,code=sm_80",
			(*options).generateCode},
		{"--use_fast_math -use_fast_math", bare, inOffload, "flush denormals, and approximate division, roots, sinf and kin",
			does((*options).useFastMath)},
		{"-ftz --ftz", named, inOffload, "BOOL: treat denormal floats as zero", boolean(func(o *options, on bool) {
			o.flushes = choose(on)
			o.job.Codegen.FlushDenormals = on
		})},
		{"-prec-div --prec-div", named, inOffload, "BOOL: round the division of floats correctly",
			boolean(func(o *options, on bool) {
				o.dividesPrecisely = choose(on)
				o.job.Build.ApproximateDivision = !on
			})},
		{"-prec-sqrt --prec-sqrt", named, inOffload, "BOOL: round their square roots correctly",
			boolean(func(o *options, on bool) {
				o.takesPreciseRoots = choose(on)
				o.job.Build.ApproximateSqrt = !on
			})},
		{"-fmad --fmad", named, inOffload, "BOOL: fuse a multiplication with an addition",
			boolean(func(o *options, on bool) { o.contraction = map[bool]string{true: "fast", false: "off"}[on] })},
		{"-lineinfo --generate-line-info", bare, inOffload, "record source lines",
			does(func(o *options) { o.job.Codegen.LineTables = true })},
		{"-G --device-debug", bare, inOffload, "",
			refused("gocc writes no debug information other than lines; use -lineinfo")},
		{"-maxrregcount --maxrregcount", named, inOffload, "N: limit the registers of each thread",
			number(func(o *options) *int { return &o.job.Codegen.MaxRegisters })},
		{"-rdc --relocatable-device-code", named, inOffload, "BOOL: the same as -fgpu-rdc",
			boolean(func(o *options, on bool) { o.job.Codegen.Relocatable = on })},
		{"-default-stream --default-stream", named, inOffload, "STREAM: legacy, or per-thread for one in each thread",
			defaultStream("legacy null per-thread", "CUDA_API_PER_THREAD_DEFAULT_STREAM")},
		// What these two allow is always allowed, but libraries ask.
		{"--expt-relaxed-constexpr -expt-relaxed-constexpr", bare, inOffload, "",
			defines("__CUDACC_RELAXED_CONSTEXPR__")},
		{"--extended-lambda -extended-lambda --expt-extended-lambda -expt-extended-lambda", bare, inOffload, "",
			defines("__CUDACC_EXTENDED_LAMBDA__")},
		{"-Xptxas --ptxas-options", named, inOffload, "ARG,...: pass them to ptxas", sets(func(o *options, v string) {
			o.job.Build.PtxasArgs = append(o.job.Build.PtxasArgs, toolOptions(v)...)
		})},
		{"-res-usage --resource-usage", bare, inOffload, "", standsFor("-Xptxas", "-v")},
		{"-Xfatbin", named, inOffload, "", sets(func(o *options, v string) {
			o.fatbinaryArgs = append(o.fatbinaryArgs, toolOptions(v)...)
		})},
		{forwardingNames, bare, inOffload, "", does(func(o *options) { o.forwardsToHost = true })},
		{hostOptionsNames, named, inOffload, "ARG,...: the host side's options; the preprocessor's hold for the device too",
			(*options).hostOptions},
	}
}

// nvccLongNames are other names of flags that Clang has.
func nvccLongNames() []flag {
	return []flag{
		{"--define-macro", named, inOffload, "", each(sets((*options).define))},
		{"--undefine-macro", named, inOffload, "", each(sets((*options).undefine))},
		{"--pre-include", named, inAll, "", each(sets((*options).include))},
		{"--include-path", named, inOffload, "", passesValueTo("-I")},
		{"--system-include", named, inOffload, "", passesValueTo("-isystem")},
		{"--library", named, inOffload, "", passesValueTo("-l")},
		{"--library-path", named, inOffload, "", passesValueTo("-L")},
		{"--linker-options", named, inOffload, "", passesValueTo("-Xlinker")},
		{"--x", named, inOffload, "", passesValueTo("-x")},
		{"--optimize", named, inOffload, "", (*options).setLevel},
		{"--preprocess", bare, inDriver, "", standsFor("-E")},
		{"-dc --device-c", bare, inDriver, "", standsFor("-c", "-rdc=true")},
		{"-dw --device-w", bare, inDriver, "", standsFor("-c", "-rdc=false")},
		{"-noeh --no-exceptions", bare, inOffload, "", standsFor("-fno-exceptions")},
		{"--Wno-deprecated-declarations", bare, inOffload, "", standsFor("-Wno-deprecated-declarations")},
		{"--Wreorder", bare, inOffload, "", standsFor("-Wreorder")},
	}
}

func nvccFlagsWithoutEffect() []flag {
	return []flag{
		// These ask for what holds anyway.
		{"-m --machine", named, inOffload, "", oneOf("64", func(*options, string) {})},
		{"--m64 -link --link", bare, inOffload, "", withoutEffect},
		// These steer nvcc's own work, or the size of the container.
		{"-allow-unsupported-compiler --allow-unsupported-compiler", bare, inOffload, "", withoutEffect},
		{"-objtemp --objdir-as-tempdir -no-compress --no-compress", bare, inOffload, "", withoutEffect},
		{"--threads -split-compile --split-compile -compress-mode --compress-mode", named, inOffload, "",
			withoutEffect},
		{"-t", either, inOffload, "", number(func(*options) *int { return new(int) })},
		// These allow an optimization that a compiler need not make.
		{"-restrict --restrict -extra-device-vectorization --extra-device-vectorization", bare, inOffload, "",
			withoutEffect},
		// These concern messages that only nvcc has.
		{"-Wno-deprecated-gpu-targets --Wno-deprecated-gpu-targets -err-no --display-error-number",
			bare, inOffload, "", withoutEffect},
		{"-diag-suppress --diag-suppress -diag-warn --diag-warn", named, inOffload, "", withoutEffect},
		{"-Xcudafe", named, inOffload, "", onlyAboutMessages},
	}
}

// onlyAboutMessages accepts those options of nvcc's front end that cannot change the program.
func onlyAboutMessages(_ *options, list string) error {
	for _, word := range toolOptions(list) {
		name, _, _ := strings.Cut(word, "=")
		isAboutMessages := strings.HasPrefix(name, "--diag_") || name == "--display_error_number" || name == "-w"
		if strings.HasPrefix(word, "-") && !isAboutMessages {
			return fmt.Errorf("gocc has no counterpart of '%s'", word)
		}
	}
	return nil
}

func boolean(apply func(o *options, on bool)) setter {
	return oneOf("true false", func(o *options, value string) { apply(o, value == "true") })
}

func standsFor(words ...string) setter {
	return func(o *options, _ string) error { return o.read(words, o.mode) }
}

func passesValueTo(name string) setter {
	return func(o *options, value string) error { return o.read([]string{name, value}, o.mode) }
}

func (o *options) useFastMath() {
	o.approximateTranscendentals = true
	o.job.Codegen.FlushDenormals = o.flushes.or(true)
	o.job.Build.ApproximateDivision = !o.dividesPrecisely.or(false)
	o.job.Build.CoarseDivision = true
	o.job.Build.ApproximateSqrt = !o.takesPreciseRoots.or(false)
}

func (o *options) readFile(path string) error {
	if o.filesOpen == deepestResponseFile {
		return errors.New("it includes itself")
	}
	args, err := o.responses.expand([]string{"@" + path}, 0)
	if err != nil {
		return err
	}
	o.filesOpen++
	defer func() { o.filesOpen-- }()
	return o.read(args, o.mode)
}

func (o *options) generateCode(spec string) error {
	spec = strings.Map(func(r rune) rune {
		if strings.ContainsRune(`[]"\`, r) {
			return -1
		}
		return r
	}, spec)
	arch, codes, hasCodes := strings.Cut(spec, ",code=")
	arch, hasArch := strings.CutPrefix(arch, "arch=")
	if !hasArch || !hasCodes {
		return errors.New("expected a value such as arch=compute_80,code=sm_80")
	}
	o.hasGencode = true
	return o.addCodes(arch, strings.Split(codes, ","))
}

// addCodes takes a virtual architecture and the codes to make from it. Without any, a real one gives both kinds.
func (o *options) addCodes(arch string, codes []string) error {
	version, isVirtual := strings.CutPrefix(arch, "compute_")
	if !isVirtual {
		var isReal bool
		if version, isReal = strings.CutPrefix(arch, "sm_"); !isReal {
			return fmt.Errorf("unsupported GPU architecture '%s'; name one such as sm_80 or compute_80", arch)
		}
	}
	if codes == nil {
		codes = []string{arch, "compute_" + version}
	}
	level := func(version string) int { n, _ := strconv.Atoi(strings.TrimRight(version, "af")); return n }
	for _, code := range codes {
		switch machine, isReal := strings.CutPrefix(code, "sm_"); {
		case code == "compute_"+version:
			o.gpus = append(o.gpus, gpu{chip: "sm_" + version})
		case isReal && level(machine) >= level(version):
			o.gpus = append(o.gpus, gpu{"sm_" + version, code})
		default:
			return fmt.Errorf("the code '%s' cannot be made from '%s'", code, arch)
		}
	}
	return nil
}

// nvccWarningKinds are what nvcc takes after -Werror, each with the -W flag that does the same here.
// One without a flag is an error already, or a warning that gocc does not have.
func nvccWarningKinds() map[string]string {
	return map[string]string{
		"all-warnings": "error", "reorder": "error=reorder", "deprecated-declarations": "error=deprecated-declarations",
		"cross-execution-space-call": "", "default-stream-launch": "", "missing-launch-bounds": "",
		"ext-lambda-captures-this": "",
	}
}

// isNVCCWerror reports whether words start with nvcc's -Werror KIND.
// Clang would see an input there, or an unknown group.
func isNVCCWerror(words []string) bool {
	list, isJoined := strings.CutPrefix(words[0], "-Werror=")
	if !isJoined && (words[0] != "-Werror" || len(words) == 1) {
		return false
	}
	if !isJoined {
		list = words[1]
	}
	first, _, _ := strings.Cut(list, ",")
	_, isKind := nvccWarningKinds()[first]
	isWarningGroup := isJoined && diag.IsGroup(list)
	return isKind && !isWarningGroup
}

func (o *options) makeErrors(kind string) error {
	flag, isKind := nvccWarningKinds()[kind]
	if !isKind {
		return fmt.Errorf("nvcc has no kind of warning '%s'", kind)
	}
	if flag != "" {
		o.setWarning(flag)
	}
	return nil
}

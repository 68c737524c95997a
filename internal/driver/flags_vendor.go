package driver

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// vendorFlags are those of nvcc and hipcc that Clang lacks.
func vendorFlags() []flag {
	writes := func(name string, a action) setter {
		return func(o *options, _ string) error {
			if o.vendor != "" && o.vendor != name {
				return fmt.Errorf("%s has chosen the output already", o.vendor)
			}
			o.vendor, o.deviceOnly, o.action = name, true, max(o.action, a)
			return nil
		}
	}
	const withOutput = inDriver | inEmbed
	return []flag{
		{"-ptx --ptx", bare, withOutput, "write PTX, at -O3 unless told otherwise", writes("-ptx", emitAssembly)},
		{"-cubin --cubin", bare, withOutput, "write a cubin, likewise", writes("-cubin", emitObject)},
		{"-fatbin --fatbin", bare, withOutput, "write a fat binary, likewise", writes("-fatbin", emitObject)},
		{"--genco", bare, withOutput, "write a bundle of code objects, likewise", writes("--genco", emitObject)},
		{"-arch --gpu-architecture", named, inOffload, "GPU: compile for it, such as sm_80 or compute_80", sets(func(o *options, v string) { o.nvccArch = v })},
		{"-code --gpu-code", named, inOffload, "", sets(func(o *options, v string) { o.nvccCodes = append(o.nvccCodes, strings.Split(v, ",")...) })},
		{"-gencode --generate-code", named, inOffload, "SPEC: add a GPU, as in arch=compute_80,code=sm_80", (*options).generateCode},
		{"--use_fast_math -use_fast_math", bare, inOffload, "flush denormals, and approximate division, roots, sinf and kin", does(func(o *options) {
			o.job.Codegen.FlushDenormals, o.approximateTranscendentals = true, true
			o.job.Build.ApproximateDivision, o.job.Build.CoarseDivision, o.job.Build.ApproximateSqrt = true, true, true
		})},
		{"-ftz --ftz", named, inOffload, "BOOL: treat denormal floats as zero", boolean(func(o *options, on bool) { o.job.Codegen.FlushDenormals = on })},
		{"-prec-div --prec-div", named, inOffload, "BOOL: round the division of floats correctly", boolean(func(o *options, on bool) { o.job.Build.ApproximateDivision = !on })},
		{"-prec-sqrt --prec-sqrt", named, inOffload, "BOOL: round their square roots correctly", boolean(func(o *options, on bool) { o.job.Build.ApproximateSqrt = !on })},
		{"-fmad --fmad", named, inOffload, "BOOL: fuse a multiplication with an addition", boolean(func(o *options, on bool) { o.contraction = map[bool]string{true: "fast", false: "off"}[on] })},
		{"-lineinfo --generate-line-info", bare, inOffload, "record source lines", does(func(o *options) { o.job.Codegen.LineTables = true })},
		{"-G --device-debug", bare, inOffload, "", refused("gocc writes no debug information other than lines; use -lineinfo")},
		{"-maxrregcount --maxrregcount", named, inOffload, "N: limit the registers of each thread", number(func(o *options) *int { return &o.job.Codegen.MaxRegisters })},
		{"-rdc --relocatable-device-code", named, inOffload, "BOOL: the same as -fgpu-rdc", boolean(func(o *options, on bool) { o.job.Codegen.Relocatable = on })},
		{"-Xptxas --ptxas-options", named, inOffload, "ARG,...: pass them to ptxas", sets(func(o *options, v string) { o.job.Build.PtxasArgs = append(o.job.Build.PtxasArgs, splitList(v)...) })},
		{"-res-usage --resource-usage", bare, inOffload, "", does(func(o *options) { o.job.Build.PtxasArgs = append(o.job.Build.PtxasArgs, "-v") })},
		{"-Xcompiler --compiler-options", named, inOffload, "ARG,...: the host side's options; -D, -U and -I hold for the device too", (*options).hostOptions},
		{"-odir --output-directory", named, inDriver, "DIR: write the outputs there", sets(func(o *options, v string) { o.outputFolder = v })},
		{"-keep --keep", bare, inDriver, "", does(func(o *options) { o.saveTemps = "cwd" })},
		{"-dryrun --dryrun", bare, inDriver, "", does(func(o *options) { o.dryRun = true })},
		{"--define-macro", named, inOffload, "", sets((*options).define)},
		{"--undefine-macro", named, inOffload, "", sets((*options).undefine)},
		{"--include-path", named, inOffload, "", func(o *options, v string) error { return o.read([]string{"-I", v}, o.mode) }},
		{"--options-file -optf", named, inCommands, "", (*options).readFile},
		{"--Werror", named, inOffload, "", does(func(o *options) { o.setWarning("error") })},
		{"-m --machine", named, inOffload, "", oneOf("64", func(*options, string) {})},
		// What these turn on is always on, or concerns only the host or nvcc itself.
		{"--expt-relaxed-constexpr -expt-relaxed-constexpr --expt-extended-lambda -expt-extended-lambda --extended-lambda -extended-lambda " +
			"-forward-unknown-to-host-compiler --forward-unknown-to-host-compiler -allow-unsupported-compiler --allow-unsupported-compiler " +
			"-Wno-deprecated-gpu-targets --Wno-deprecated-gpu-targets", bare, inOffload, "", ignored},
		{"-Xcudafe -Xfatbin -t --threads -diag-suppress --diag-suppress", named, inOffload, "", ignored},
	}
}

func boolean(apply func(o *options, on bool)) setter {
	return oneOf("true false", func(o *options, value string) { apply(o, value == "true") })
}

// splitList takes apart the lists that nvcc hands to other programs.
func splitList(list string) []string {
	return strings.FieldsFunc(list, func(r rune) bool { return r == ',' || r == ' ' })
}

// hostOptions keeps those that reach the device side too, since nvcc preprocesses that with the host's compiler.
func (o *options) hostOptions(list string) error {
	if o.isForHost {
		return o.read(splitList(list), o.mode)
	}
	var kept []string
	takesNext := false
	for _, word := range splitList(list) {
		isKept := strings.HasPrefix(word, "-D") || strings.HasPrefix(word, "-U") || strings.HasPrefix(word, "-I")
		if isKept || takesNext {
			kept = append(kept, word)
		}
		takesNext = isKept && len(word) == 2
	}
	return o.read(kept, o.mode)
}

func (o *options) readFile(path string) error {
	if o.filesOpen == deepestResponseFile {
		return errors.New("it includes itself")
	}
	args, err := expandResponseFiles([]string{"@" + path}, 0)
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

// isNVCCWarningKind reports whether a word is one that nvcc takes after -Werror, and so no input.
func isNVCCWarningKind(word string) bool {
	kind, _, _ := strings.Cut(word, ",")
	return slices.Contains([]string{"all-warnings", "cross-execution-space-call", "deprecated-declarations", "reorder"}, kind)
}

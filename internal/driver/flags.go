package driver

import (
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gocc/codegen"
	"gocc/internal/core/diag"
	"gocc/internal/core/pp"
	"gocc/internal/core/target"
)

func asks(a action) setter { return does(func(o *options) { o.action = max(o.action, a) }) }

func outputFlags() []flag {
	sides := func(device, host bool) setter {
		return does(func(o *options) { o.deviceOnly, o.hostOnly = device, host })
	}
	return []flag{
		{"--help -help -h", bare, inCommands | inCC1, "show this list", asks(showHelp)},
		{"--version -version -V", bare, inClang, "show the version", asks(showVersion)},
		{"-E", bare, inClang, "only preprocess", asks(preprocess)},
		{"-fsyntax-only", bare, inClang, "only check", asks(checkSyntax)},
		{"-S", bare, inClang | inEmbed, "write assembly; for NVIDIA's GPUs that is PTX", asks(emitAssembly)},
		{"-c --compile", bare, inDriver | inEmbed, "write an object file, a cubin or a code object, and do not link", asks(emitObject)},
		{"-emit-llvm", bare, inClang | inEmbed, "write LLVM IR instead, as text with -S and as bitcode with -c", does(func(o *options) { o.emitLLVM = true })},
		{"--llvm-version", named, inAll, "N: use the IR and tools of LLVM 22, the default, or of LLVM 14", (*options).setLLVM},
		{"-o", either, inCommands | inCC1, "FILE: write there, or for - to standard output", sets(func(o *options, v string) { o.output = v })},
		{"--output --output-file", named, inCommands, "", sets(func(o *options, v string) { o.output = v })},
		{"--no-gpu-bundle-output", bare, inDriver | inEmbed, "write each code object on its own", does(func(o *options) { o.bundle = no })},
		{"--gpu-bundle-output", bare, inDriver | inEmbed, "", does(func(o *options) { o.bundle = yes })},
		{"--cuda-device-only --offload-device-only", bare, inOffload, "compile only the device side of CUDA or HIP", sides(true, false)},
		{"--cuda-host-only --offload-host-only", bare, inDriver, "compile only the host side", sides(false, true)},
		{"--cuda-compile-host-device --offload-host-device", bare, inDriver, "", sides(false, false)},
		{"--no-cuda-include-ptx=all", bare, inDriver, "embed only cubins, which a later GPU cannot load", does(func(o *options) { o.embedsPTX = no })},
		{"--cuda-include-ptx=", joined, inDriver, "", does(func(o *options) { o.embedsPTX = yes })},
		{"-save-temps --save-temps", bare, inDriver, "keep the intermediate files here, or with =obj beside the output", does(func(o *options) { o.saveTemps = "cwd" })},
		{"-save-temps= --save-temps=", joined, inDriver, "", oneOf("cwd obj", func(o *options, v string) { o.saveTemps = v })},
		{"-###", bare, inDriver, "show the commands, and run and write nothing", does(func(o *options) { o.dryRun = true })},
	}
}

func (o *options) setLLVM(value string) error {
	if value != "14" && value != "22" {
		return fmt.Errorf("LLVM %s is not supported; gocc writes the IR of LLVM 22 and LLVM 14", value)
	}
	release, _ := strconv.Atoi(value)
	o.llvm = target.LLVM(release)
	return nil
}

func feature(change string) setter {
	return does(func(o *options) {
		o.features = append(slices.DeleteFunc(o.features, func(old string) bool { return old[1:] == change[1:] }), change)
	})
}

func targetFlags() []flag {
	setTriple := sets(func(o *options, v string) { o.triple = v })
	return []flag{
		{"--offload-arch= --cuda-gpu-arch= --amdgpu-target=", joined, inOffload, "GPU,...: compile for each, such as sm_80 or gfx90a", (*options).addChips},
		{"--no-offload-arch= --no-cuda-gpu-arch=", joined, inOffload, "GPU: take one out again, or all", sets(func(o *options, v string) {
			o.gpus = slices.DeleteFunc(o.gpus, func(g gpu) bool { return g.chip == v || v == "all" })
		})},
		{"--target=", joined, inOffload, "TRIPLE: compile plain C or C++ for a GPU", setTriple},
		{"-target", separate, inOffload, "", setTriple},
		{"-march= -mcpu=", joined, inOffload, "GPU: the chip for --target", sets(func(o *options, v string) { o.targetChip = v })},
		{"--cuda-feature=", joined, inOffload, "FEATURE: add or remove one, such as +ptx80", (*options).addFeatures},
		{"-mwavefrontsize64", bare, inOffload, "run 64 threads to a wave on AMD GPUs that have a choice", feature("+wavefrontsize64")},
		{"-mno-wavefrontsize64", bare, inOffload, "", feature("-wavefrontsize64")},
		{"-mcumode", bare, inOffload, "keep a block within one compute unit on RDNA", feature("+cumode")},
		{"-mno-cumode", bare, inOffload, "", feature("-cumode")},
		{"-mcode-object-version=", joined, inAll, "N: the format of AMD code objects", number(func(o *options) *int { return &o.job.Codegen.CodeObjectVersion })},
		{"-m64", bare, inOffload, "", withoutEffect}, // there is no other size
	}
}

func (o *options) addChips(value string) error {
	for chip := range strings.SplitSeq(value, ",") {
		if chip == "" || chip == "native" {
			return errors.New("name the GPU, such as sm_80 or gfx90a")
		}
		o.gpus = append(o.gpus, gpu{chip, chip})
	}
	return nil
}

func (o *options) addFeatures(value string) error {
	for change := range strings.SplitSeq(value, ",") {
		if len(change) < 2 || change[0] != '+' && change[0] != '-' {
			return errors.New("a feature starts with + or -")
		}
		o.features = append(o.features, change)
	}
	return nil
}

func languageFlags() []flag {
	return []flag{
		{"-x", either, inAll, "LANGUAGE: read the inputs that follow as cuda, hip, c++ or c", sets(func(o *options, v string) { o.language = v })},
		{"-std --std", named, inAll, "STANDARD: c++11 to c++17, c89 to c17, or their gnu forms", sets(func(o *options, v string) { o.standard, o.isANSI = v, false })},
		{"-ansi", bare, inAll, "in C, the same as -std=c89", does(func(o *options) { o.standard, o.isANSI = "c89", true })},
		{"-fno-asm", bare, inAll, "do not reserve the words asm and typeof", does(func(o *options) { o.job.Frontend.Lang.NoAsmKeyword = true })},
		{"-fasm", bare, inAll, "", does(func(o *options) { o.job.Frontend.Lang.NoAsmKeyword = false })},
		{"-default-device --device-as-default-execution-space", bare, inAll, "unmarked functions are device functions, as in NVRTC", does(func(o *options) { o.job.Frontend.Lang.DefaultDevice = true })},
		{"-ffreestanding", bare, inAll, "assume no hosted C library", does(func(o *options) { o.job.Frontend.Lang.Freestanding = true })},
		{"-ftemplate-depth --ftemplate-depth", named, inAll, "N: limit the nesting of instantiations", number(func(o *options) *int { return &o.job.Frontend.Lang.TemplateDepth })},
		{"-fconstexpr-depth=", joined, inAll, "N: limit the nesting of constexpr calls", number(func(o *options) *int { return &o.job.Frontend.Lang.ConstexprDepth })},
		{"-fconstexpr-steps=", joined, inAll, "N: limit the steps of a constant expression", number(func(o *options) *int { return &o.job.Frontend.Lang.ConstexprSteps })},
		{"--instantiate", named, inCommands, "KERNEL: compile an instance of a kernel template, such as 'reduce<float, 256>'", (*options).instantiate},
		{"-fno-exceptions", bare, inAll, "", does(func(o *options) { o.noExceptions = true })},
		{"-fexceptions -fcxx-exceptions", bare, inAll, "", does(func(o *options) { o.noExceptions = false })},
		{"-fno-rtti", bare, inAll, "", does(func(o *options) { o.noRTTI = true })},
		{"-frtti", bare, inAll, "", does(func(o *options) { o.noRTTI = false })},
		{"-funsigned-char -fno-signed-char", bare, inAll, "take the sign from plain char",
			does(func(o *options) { o.job.Frontend.Lang.UnsignedChar = true })},
		{"-fsigned-char -fno-unsigned-char", bare, inAll, "", does(func(o *options) { o.job.Frontend.Lang.UnsignedChar = false })},
		{"-fshort-enums", bare, inAll, "give an enumeration the smallest type that holds it",
			does(func(o *options) { o.job.Frontend.Lang.ShortEnums = true })},
		{"-fno-short-enums", bare, inAll, "", does(func(o *options) { o.job.Frontend.Lang.ShortEnums = false })},
		// These ask for what holds anyway.
		{"-fcuda-allow-variadic-functions -fhip-new-launch-api", bare, inAll, "", withoutEffect},
	}
}

func (o *options) instantiate(name string) error {
	if strings.TrimSpace(name) == "" || strings.ContainsAny(name, ";\r\n") {
		return errors.New("expected the name of a kernel")
	}
	if !slices.Contains(o.job.Instantiate, name) {
		o.job.Instantiate = append(o.job.Instantiate, name)
	}
	return nil
}

func searches(list int, dir pp.Dir) setter {
	return func(o *options, value string) error {
		paths := []string{value}
		if o.isNVCC {
			paths = splitList(strings.TrimPrefix(value, "="))
		}
		for _, dir.Path = range paths {
			o.search[list] = append(o.search[list], dir)
		}
		return nil
	}
}

// preprocessorOptions is -Wp.
func (o *options) preprocessorOptions(list string) error {
	arguments := recognize(strings.Split(list, ","), o.mode)
	for _, a := range arguments {
		if a.err == nil && a.topic != aboutSource {
			return fmt.Errorf("pass '%s' directly", a.text)
		}
	}
	return o.apply(arguments)
}

func preprocessorFlags() []flag {
	return []flag{
		{"-D", either, inAll, "NAME[=VALUE]: define a macro", sets((*options).defineAll)},
		{"-U", either, inAll, "NAME: undefine a macro", each(sets((*options).undefine))},
		{"-include --include", named, inAll, "FILE: include it before the input", listForNVCC(sets((*options).include))},
		{"-iquote", folder, inAll, "DIR: search it for quoted headers", searches(0, pp.Dir{QuoteOnly: true})},
		{"-I", folder, inAll, "DIR: search it for headers", searches(1, pp.Dir{})},
		{"-isystem", folder, inAll, "DIR: search it for system headers", searches(2, pp.Dir{System: true})},
		{"-idirafter", folder, inAll, "DIR: search it after the built-in headers", searches(3, pp.Dir{System: true})},
		{"-isystem-after", joined, inAll, "", refused("use -idirafter")}, // or it would pass for -isystem with a folder
		{"-Wp,", joined, inAll, "", (*options).preprocessorOptions},
		{"--sysroot", named, inCommands, "DIR: find the system's headers and libraries under it", sets(func(o *options, v string) { o.sysroot = v })},
		{"-stdlib=", joined, inCommands, "", oneOf("libstdc++", func(*options, string) {})},
		{"-nogpuinc -nocudainc --no-offload-inc", bare, inAll, "do not include the GPU runtime's header", does(func(o *options) { o.noGPUHeaders = true })},
		{"-nostdlibinc -nostdsysteminc", bare, inAll, "do not search the system's headers", does(func(o *options) { o.noSystemHeaders = true })},
		{"-nostdinc++", bare, inAll, "do not search the system's C++ headers", does(func(o *options) { o.noCXXHeaders = true })},
		{"-nostdinc", bare, inAll, "search neither the system's headers nor the built-in ones", does(func(o *options) { o.noSystemHeaders, o.job.Frontend.NoBuiltInHeaders = true, true })},
		{"-nobuiltininc", bare, inAll, "", does(func(o *options) { o.job.Frontend.NoBuiltInHeaders = true })},
		{"-pthread", bare, inAll, "", does(func(o *options) { o.define("_REENTRANT"); o.link.threads = true })},
		{"-P", bare, inClang, "with -E, write no line markers", does(func(o *options) { o.noLineMarkers = true })},
		{"-dM", bare, inClang, "with -E, write the macros instead", does(func(o *options) { o.onlyMacros = true })},
	}
}

func firstLine(text string) string { return text[:strings.IndexAny(text+"\n", "\r\n")] }

func (o *options) define(value string) {
	name, body, hasBody := strings.Cut(firstLine(value), "=")
	if !hasBody {
		body = "1"
	}
	// The blank line keeps a final backslash from joining the next definition.
	o.job.Frontend.Defines += "#define " + name + " " + body + "\n\n"
}

func (o *options) undefine(name string) { o.job.Frontend.Defines += "#undef " + firstLine(name) + "\n" }

func (o *options) include(path string) {
	o.job.Frontend.Includes += `#include "` + filepath.ToSlash(path) + "\"\n"
}

func atomics(option target.AtomicOptions, on bool) setter {
	return does(func(o *options) { o.atomics = o.atomics.After(target.AtomicChanges{}.With(option, on)) })
}

func codeFlags() []flag {
	fastMath := func(on bool) setter { return does(func(o *options) { o.job.Codegen.FastMath = on }) }
	flush := func(on bool) setter { return does(func(o *options) { o.job.Codegen.FlushDenormals = on }) }
	approximate := func(on bool) setter { return does(func(o *options) { o.approximateTranscendentals = on }) }
	relocatable := func(on bool) setter { return does(func(o *options) { o.job.Codegen.Relocatable = on }) }
	builtins := func(on bool) setter { return does(func(o *options) { o.job.Codegen.NoBuiltins = !on }) }
	lineTables := func(on bool) setter {
		return does(func(o *options) { o.job.Codegen.LineTables, o.wantsDebugInfo = on, false })
	}
	return []flag{
		{"-O", joined, inAll, "LEVEL: optimize, at 0 to 3, s or z; by default 3 for a GPU's machine code, else 0", (*options).setLevel},
		{"-ffast-math", bare, inAll, "reorder and approximate floating-point operations, and assume them finite", fastMath(true)},
		// The second takes back only a part of -ffast-math, but the rest is a permission that need not be used.
		{"-fno-fast-math -fno-finite-math-only", bare, inAll, "", fastMath(false)},
		{"-ffp-contract=", joined, inAll, "MODE: fuse a multiplication with an addition: fast, on (within a statement) or off", oneOf("fast fast-honor-pragmas on off", func(o *options, v string) { o.contraction = v })},
		{"-fgpu-flush-denormals-to-zero -fcuda-flush-denormals-to-zero", bare, inAll, "treat denormal floats as zero", flush(true)},
		{"-fno-gpu-flush-denormals-to-zero -fno-cuda-flush-denormals-to-zero", bare, inAll, "", flush(false)},
		{"-fgpu-approx-transcendentals -fcuda-approx-transcendentals", bare, inAll, "use the hardware's sinf, expf and kin", approximate(true)},
		{"-fno-gpu-approx-transcendentals -fno-cuda-approx-transcendentals", bare, inAll, "", approximate(false)},
		{"-fno-strict-aliasing", bare, inAll, "let pointers of different types alias", does(func(o *options) { o.job.Codegen.Aliasing = codegen.NoStrictAliasing })},
		{"-fstrict-aliasing", bare, inAll, "forbid that in device code too", does(func(o *options) { o.job.Codegen.Aliasing = codegen.StrictAliasing })},
		{"-fwrapv", bare, inAll, "let signed arithmetic wrap", does(func(o *options) { o.job.Codegen.WrapSigned = true })},
		{"-fno-wrapv", bare, inAll, "", does(func(o *options) { o.job.Codegen.WrapSigned = false })},
		{"-munsafe-fp-atomics", bare, inAll, "let AMD's floating-point atomics flush denormals", atomics(target.IgnoreDenormalMode, true)},
		{"-mno-unsafe-fp-atomics -fno-atomic-ignore-denormal-mode", bare, inAll, "", atomics(target.IgnoreDenormalMode, false)},
		{"-fatomic-ignore-denormal-mode", bare, inAll, "the same", atomics(target.IgnoreDenormalMode, true)},
		{"-fatomic-remote-memory", bare, inAll, "AMD's atomics may reach another device's memory", atomics(target.RemoteMemory, true)},
		{"-fno-atomic-remote-memory", bare, inAll, "", atomics(target.RemoteMemory, false)},
		{"-fatomic-fine-grained-memory", bare, inAll, "AMD's atomics may reach fine-grained memory", atomics(target.FineGrainedMemory, true)},
		{"-fno-atomic-fine-grained-memory", bare, inAll, "", atomics(target.FineGrainedMemory, false)},
		{"-fgpu-rdc -fcuda-rdc", bare, inAll, "keep device functions, for linking with other files", relocatable(true)},
		{"-fno-gpu-rdc -fno-cuda-rdc", bare, inAll, "", relocatable(false)},
		{"-gline-tables-only -g1 -gmlt", bare, inAll, "record source lines", lineTables(true)},
		{"-fdebug-compilation-dir -ffile-compilation-dir", named, inAll, "DIR: record it instead of the current folder", sets(func(o *options, v string) { o.job.Codegen.Directory = v })},
		{"-g0", bare, inAll, "", lineTables(false)},
		{"-g -g2 -g3 -ggdb --debug", bare, inAll, "", does(func(o *options) { o.wantsDebugInfo = true })},
		{"-nogpulib -nocudalib --no-offloadlib", bare, inAll, "link neither libdevice nor OCML", does(func(o *options) { o.job.Build.NoLibraries = true })},
		{"-fno-builtin", bare, inAll, "assume nothing about the C library's functions", builtins(false)},
		{"-fno-builtin-", joined, inAll, "", builtins(false)},
		{"-fbuiltin", bare, inAll, "", builtins(true)},
		// These allow an optimization that a compiler need not make, or bear only on the compiler's own work.
		{"-funroll-loops -finline-functions -ftree-vectorize -fvectorize -fno-trapping-math -pipe", bare, inAll, "", withoutEffect},
	}
}

func (o *options) setLevel(level string) error {
	level = strings.TrimPrefix(level, "=") // as nvcc allows
	switch n, err := strconv.ParseUint(level, 10, 31); {
	case level == "" || level == "g":
		level = "1"
	case level == "fast":
		level, o.job.Codegen.FastMath = "3", true
	case err == nil:
		level = strconv.FormatUint(min(n, 3), 10)
	case level != "s" && level != "z":
		return errors.New("the levels are 0 to 3, s, z, g and fast")
	}
	o.job.Build.Level = level
	return nil
}

func diagnosticFlags() []flag {
	const anyCommand = inCommands | inCC1
	return []flag{
		{"-w --disable-warnings", bare, inAll, "give no warnings", does(func(o *options) { o.job.Policy.NoWarnings = true })},
		{"-W", joined, inAll, "[no-]GROUP: turn warnings on or off, by Clang's groups such as all and extra", sets((*options).setWarning)},
		{"-Werror", bare, inAll, "make warnings errors, or with =GROUP only those", does(func(o *options) { o.setWarning("error") })},
		{"-pedantic --pedantic", bare, inAll, "", does(func(o *options) { o.setWarning("pedantic") })},
		{"-pedantic-errors", bare, inAll, "", does(func(o *options) { o.setWarning("error=pedantic") })},
		{"-Wa,", joined, inAll, "", refused("gocc passes no options to an assembler")},
		{"-Rpass=", joined, inAll, "REGEX: show the remarks of the passes that match, such as atomics", (*options).askForRemarks},
		{"-ferror-limit", named, inAll, "N: stop after that many errors, or for 0 never", number(func(o *options) *int { return &o.job.Policy.ErrorLimit })},
		{"-fcolor-diagnostics -fdiagnostics-color", bare, anyCommand, "use color, as on a terminal", does(func(o *options) { o.color = yes })},
		{"-fno-color-diagnostics -fno-diagnostics-color", bare, anyCommand, "", does(func(o *options) { o.color = no })},
		{"-fdiagnostics-color=", joined, anyCommand, "", oneOf("always never auto", func(o *options, v string) { o.color = map[string]choice{"always": yes, "never": no}[v] })},
		{"-fno-caret-diagnostics", bare, anyCommand, "show no source lines", does(func(o *options) { o.style.NoCarets = true })},
		{"-fcaret-diagnostics", bare, anyCommand, "", does(func(o *options) { o.style.NoCarets = false })},
		{"-fdiagnostics-format", named, anyCommand, "FORMAT: clang, or sarif for a SARIF log on standard error", oneOf("clang sarif", func(o *options, v string) { o.sarif = v == "sarif" })},
		{"-Qunused-arguments", bare, inAll, "", does(func(o *options) { o.setWarning("no-unused-command-line-argument") })},
		{"-fdiagnostics-show-option", bare, inAll, "", withoutEffect}, // it always is
	}
}

func (o *options) setWarning(option string) {
	policy := &o.job.Policy
	group, isOff := strings.CutPrefix(option, "no-")
	group, isAboutErrors := strings.CutPrefix(group, "error=")
	switch {
	case group == "error":
		policy.WarningsAsErrors = !isOff
	case group == "fatal-errors":
		policy.FatalErrors = !isOff
	case group == "system-headers":
		policy.InSystemHeaders = !isOff
	case option == "":
		o.setWarning("extra")
	case !diag.IsGroup(strings.Split(group, "=")[0]):
		text := fmt.Sprintf("unknown warning option '-W%s'", option)
		if near := nearest(group, diag.Groups()); near != "" {
			text += fmt.Sprintf("; did you mean '-W%s'?", strings.TrimSuffix(option, group)+near)
		}
		o.warn("unknown-warning-option", text)
	default:
		change := map[[2]bool]diag.Change{{false, true}: diag.Disable, {true, false}: diag.MakeError, {true, true}: diag.KeepWarning}
		policy.Settings = append(policy.Settings, diag.Setting{Group: strings.Split(group, "=")[0], Change: change[[2]bool{isAboutErrors, isOff}]})
	}
}

func (o *options) askForRemarks(pattern string) (err error) {
	o.explainAtomics, err = regexp.MatchString(pattern, "atomics")
	o.job.Build.Remarks = pattern
	return err
}

func onSide(host bool) setter {
	return func(o *options, word string) error {
		if o.isForHost != host {
			return nil
		}
		o.hasDeviceLevel = o.hasDeviceLevel || !host && strings.HasPrefix(word, "-O")
		if host {
			return o.applyToHost(recognize([]string{word}, o.mode))
		}
		return o.read([]string{word}, o.mode)
	}
}

func toolFlags() []flag {
	return []flag{
		{"-v --verbose", bare, inCommands | inCC1, "show the search path and the commands that are run", does(func(o *options) { o.verbose = true })},
		{"--llvm-path", named, inOffload, "DIR: where opt, llc, llvm-link and ld.lld are", sets(func(o *options, v string) { o.tools.LLVMPath = v })},
		{"--cuda-path=", joined, inOffload, "DIR: the CUDA toolkit, for ptxas, libdevice and its libraries' headers", sets(func(o *options, v string) { o.tools.CUDAPath = v })},
		{"--ptxas-path=", joined, inOffload, "FILE: the ptxas to run", sets(func(o *options, v string) { o.tools.PtxasPath = v })},
		{"--rocm-path=", joined, inOffload, "DIR: ROCm, for its device libraries", sets(func(o *options, v string) { o.tools.ROCmPath = v })},
		{"--rocm-device-lib-path= --hip-device-lib-path=", joined, inOffload, "DIR: the folder of ocml.bc", sets(func(o *options, v string) { o.tools.DeviceLibPath = v })},
		{"-mllvm", named, inAll, "ARG: pass it to opt and llc", sets(func(o *options, v string) { o.job.Build.LLVMArgs = append(o.job.Build.LLVMArgs, v) })},
		{"-Xcuda-ptxas", separate, inOffload, "ARG: pass it to ptxas", sets(func(o *options, v string) { o.job.Build.PtxasArgs = append(o.job.Build.PtxasArgs, v) })},
		{"-Xclang", named, inCommands, "ARG: read it as if after -cc1", sets(func(o *options, v string) { o.forCC1 = append(o.forCC1, v) })},
		{"-Xarch_device", separate, inOffload, "ARG: read it for the device side only", onSide(false)},
		{"-Xarch_host", separate, inOffload, "ARG: read it for the host side only", onSide(true)},
		{"--no-cuda-version-check", bare, inOffload, "", withoutEffect}, // gocc makes none
	}
}

func subcommandFlags() []flag {
	return []flag{
		{"--json", bare, inKernels, "list the kernels as JSON", does(func(o *options) { o.json = true })},
		{"--package", named, inEmbed, "NAME: the Go file's package; by default $GOPACKAGE", sets(func(o *options, v string) { o.packageName = v })},
	}
}

func cc1Flags() []flag {
	return []flag{
		{"-triple", named, inCC1, "TRIPLE: that of the side to compile", sets(func(o *options, v string) { o.triple = v })},
		{"-aux-triple", separate, inCC1, "TRIPLE: that of the other side", sets(func(o *options, v string) { o.auxTriple = v })},
		{"-target-cpu", separate, inCC1, "GPU: compile for it", sets(func(o *options, v string) { o.targetChip, o.gpus = v, []gpu{{v, v}} })},
		{"-target-feature", separate, inCC1, "FEATURE: add or remove one", (*options).addFeatures},
		{"-fcuda-is-device", bare, inCC1, "compile the device side", does(func(o *options) { o.deviceOnly = true })},
		{"-fcuda-include-gpubinary", separate, inCC1, "FILE: the device code that the host side embeds", sets(func(o *options, v string) { o.imagePath = v })},
		{"-target-sdk-version=", joined, inCC1, "", withoutEffect}, // the built-in headers are always those of one release
		{"-emit-llvm-bc", bare, inCC1, "write bitcode", does(func(o *options) { o.action, o.emitLLVM = emitObject, true })},
		{"-emit-obj", bare, inCC1, "write an object file", asks(emitObject)},
		{"-emit-llvm-only", bare, inCC1, "generate the IR, and drop it", does(func(o *options) { o.emitLLVM, o.discardsOutput = true, true })},
		{"-disable-llvm-passes", bare, inCC1, "write the IR of an -O level before it is optimized", does(func(o *options) { o.job.Build.NoPasses = true })},
		{"-disable-O0-optnone", bare, inCC1, "", withoutEffect}, // -O0 marks no function so
		{"-verify", bare, inCC1, "compare the diagnostics with the expected-error comments", does(func(o *options) { o.verify = append(o.verify, "expected") })},
		{"-verify=", joined, inCC1, "PREFIXES: the same, with other prefixes", sets(func(o *options, v string) { o.verify = append(o.verify, strings.Split(v, ",")...) })},
		{"-verify-ignore-unexpected", bare, inCC1, "", does(func(o *options) { o.ignoreSurprises = []string{"note", "remark", "warning", "error"} })},
		{"-verify-ignore-unexpected=", joined, inCC1, "KINDS: let unexpected notes or warnings pass", sets(func(o *options, v string) { o.ignoreSurprises = append(o.ignoreSurprises, strings.Split(v, ",")...) })},
	}
}

package driver

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gocc/internal/diag"
	"gocc/internal/lang"
	"gocc/internal/pp"
	"gocc/internal/target"
)

// form is how a flag takes its value.
type form uint8

const (
	bare     form = iota
	joined        // -std=c++17
	separate      // -triple amdgcn
	either        // -Idir or -I dir; --name=value or --name value
)

// mode says which command line takes a flag.
type mode uint8

const (
	inDriver mode = 1 << iota
	inCC1
	inBoth = inDriver | inCC1
)

type flag struct {
	names string // separated by spaces
	form  form
	mode  mode
	help  string // with the name of any value before a colon
	apply func(o *options, value string) error
}

func sets(apply func(o *options, value string)) func(*options, string) error {
	return func(o *options, value string) error { apply(o, value); return nil }
}

func asks(a action) func(*options, string) error {
	return sets(func(o *options, _ string) { o.action = max(o.action, a) })
}

func limit(field func(o *options) *int) func(*options, string) error {
	return func(o *options, value string) error {
		n, err := strconv.ParseUint(value, 10, 31)
		if *field(o) = int(n); err != nil {
			return errors.New("expected a number")
		}
		return nil
	}
}

func searches(list int, dir pp.Dir) func(*options, string) error {
	return sets(func(o *options, path string) { dir.Path = path; o.search[list] = append(o.search[list], dir) })
}

func flags() []flag {
	return []flag{
		{"--help -help", bare, inBoth, "show this list", asks(showHelp)},
		{"--version -version", bare, inBoth, "show the version", asks(showVersion)},
		{"-E", bare, inBoth, "only preprocess", asks(preprocess)},
		{"-fsyntax-only", bare, inBoth, "only check", asks(checkSyntax)},
		{"-S", bare, inBoth, "with -emit-llvm, write LLVM IR as text", sets(func(o *options, _ string) { o.assembly = true })},
		{"-emit-llvm", bare, inBoth, "see -S", sets(func(o *options, _ string) { o.emitLLVM = true })},
		{"-o", either, inBoth, "FILE: write there, or for - to standard output", sets(func(o *options, v string) { o.output = v })},
		{"-O0", bare, inBoth, "do not optimize, which is the default", sets(func(*options, string) {})},
		{"--llvm-version", either, inBoth, "N: write the IR of LLVM 22, the default, or of LLVM 14", (*options).setLLVM},

		{"-x", either, inBoth, "LANGUAGE: read the inputs that follow as cuda, hip or c++", (*options).setLanguage},
		{"-std= --std=", joined, inBoth, "STANDARD: c++11, c++14, c++17 or their gnu++ forms", sets(func(o *options, v string) { o.standard = v })},
		{"-ansi", bare, inBoth, "the same as -std=c89", sets(func(o *options, _ string) { o.standard = "c89" })},
		{"-fno-asm", bare, inBoth, "asm, typeof and inline are not GNU keywords", sets(func(o *options, _ string) { o.lang.NoAsmKeyword = true })},
		{"-nostdlibinc", bare, inBoth, "do not search the system's headers", sets(func(o *options, _ string) { o.noSystemHeaders = true })},
		{"-stdlib=", joined, inDriver, "libstdc++: search the system's headers", sets(func(o *options, _ string) { o.forceSystemHeaders = true })},
		{"-nostdinc++", bare, inBoth, "do not search the system's C++ headers", sets(func(o *options, _ string) { o.noCXXHeaders = true })},
		{"-nostdinc", bare, inBoth, "search neither the system's headers nor the built-in ones", sets(func(o *options, _ string) { o.noSystemHeaders = true })},
		{"-default-device --device-as-default-execution-space", bare, inBoth, "unmarked functions are device functions, as in NVRTC", sets(func(o *options, _ string) { o.lang.DefaultDevice = true })},
		{"-ffreestanding", bare, inBoth, "assume no hosted C library", sets(func(o *options, _ string) { o.lang.Freestanding = true })},
		{"-ffp-contract=", joined, inBoth, "MODE: fast or off, for fusing a multiplication with an addition", (*options).setContraction},
		{"-munsafe-fp-atomics", bare, inBoth, "let AMD's floating-point atomics flush denormals", sets(func(o *options, _ string) { o.unsafeFPAtomics = true })},
		{"-ftemplate-depth=", joined, inBoth, "N: limit the nesting of instantiations", limit(func(o *options) *int { return &o.lang.TemplateDepth })},
		{"-fconstexpr-depth=", joined, inBoth, "N: limit the nesting of constexpr calls", limit(func(o *options) *int { return &o.lang.ConstexprDepth })},
		{"-fconstexpr-steps=", joined, inBoth, "N: limit the steps of a constant expression", limit(func(o *options) *int { return &o.lang.ConstexprSteps })},

		{"--cuda-device-only --offload-device-only", bare, inDriver, "compile the device side", sets(func(o *options, _ string) { o.deviceOnly = true })},
		{"--offload-arch= --cuda-gpu-arch=", joined, inDriver, "GPU: compile for it, such as sm_80 or gfx90a", (*options).addChips},
		{"--target=", joined, inDriver, "TRIPLE: compile plain C or C++ for a GPU", sets(func(o *options, v string) { o.triple = v })},
		{"-march= -mcpu=", joined, inDriver, "GPU: the chip for --target", sets(func(o *options, v string) { o.chips = []string{v} })},
		{"--cuda-feature=", joined, inDriver, "FEATURE: add or remove one, such as +ptx80", (*options).addFeatures},
		{"-nogpuinc -nocudainc --no-offload-inc", bare, inBoth, "do not include the GPU runtime's header", sets(func(o *options, _ string) { o.noGPUHeaders = true })},
		{"-nogpulib -nocudalib --no-offloadlib", bare, inBoth, "link no device library, which IR never does", sets(func(*options, string) {})},

		{"-D", either, inBoth, "NAME[=VALUE]: define a macro", (*options).define},
		{"-U", either, inBoth, "NAME: undefine a macro", sets(func(o *options, v string) { o.defines.WriteString("#undef " + v + "\n") })},
		{"-include", separate, inBoth, "FILE: include it before the input", sets(func(o *options, v string) { o.includes.WriteString(`#include "` + v + "\"\n") })},
		{"-iquote", either, inBoth, "DIR: search it for quoted headers", searches(0, pp.Dir{QuoteOnly: true})},
		{"-I", either, inBoth, "DIR: search it for headers", searches(1, pp.Dir{})},
		{"-isystem", either, inBoth, "DIR: search it for system headers", searches(2, pp.Dir{System: true})},
		{"-idirafter", either, inBoth, "DIR: search it after the built-in headers", sets(func(o *options, v string) { o.after = append(o.after, pp.Dir{Path: v, System: true}) })},
		{"-P", bare, inBoth, "with -E, write no line markers", sets(func(o *options, _ string) { o.noLineMarkers = true })},
		{"-dM", bare, inBoth, "with -E, write the macros instead", sets(func(o *options, _ string) { o.onlyMacros = true })},

		{"-w", bare, inBoth, "give no warnings", sets(func(o *options, _ string) { o.policy.NoWarnings = true })},
		{"-Werror", bare, inBoth, "make warnings errors", sets(func(o *options, _ string) { o.policy.WarningsAsErrors = true })},
		{"-Wno-", joined, inBoth, "GROUP: turn a group of warnings off", (*options).silence},
		{"-W", joined, inBoth, "GROUP: turn it on", sets(func(o *options, v string) { o.policy.Settings = append(o.policy.Settings, diag.Setting{Group: v}) })},
		{"-ferror-limit=", joined, inBoth, "N: stop after that many errors, or for 0 never", limit(func(o *options) *int { return &o.policy.ErrorLimit })},

		{"-triple", separate, inCC1, "TRIPLE: the GPU's", sets(func(o *options, v string) { o.triple = v })},
		{"-aux-triple", separate, inCC1, "TRIPLE: the host's", sets(func(o *options, v string) { o.auxTriple = v })},
		{"-target-cpu", separate, inCC1, "GPU: compile for it", sets(func(o *options, v string) { o.chips = []string{v} })},
		{"-target-feature", separate, inCC1, "FEATURE: add or remove one", (*options).addFeatures},
		{"-fcuda-is-device", bare, inCC1, "compile the device side", sets(func(o *options, _ string) { o.deviceOnly = true })},
		{"-verify", bare, inCC1, "compare the diagnostics with the expected-error comments", sets(func(o *options, _ string) { o.verify = append(o.verify, "expected") })},
		{"-verify=", joined, inCC1, "PREFIXES: the same, with other prefixes", sets(func(o *options, v string) { o.verify = append(o.verify, strings.Split(v, ",")...) })},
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

func (o *options) setLanguage(value string) error {
	o.language = strings.TrimPrefix(value, "none")
	return nil
}

func (o *options) setContraction(value string) error {
	if o.contraction = value; !slices.Contains([]string{"fast", "fast-honor-pragmas", "off"}, value) {
		return errors.New("only fast, fast-honor-pragmas and off are supported")
	}
	return nil
}

func (o *options) addChips(value string) error {
	for chip := range strings.SplitSeq(value, ",") {
		if !slices.Contains(o.chips, chip) {
			o.chips = append(o.chips, chip)
		}
	}
	return nil
}

func (o *options) addFeatures(value string) error {
	for feature := range strings.SplitSeq(value, ",") {
		if o.features = append(o.features, feature); len(feature) < 2 || feature[0] != '+' && feature[0] != '-' {
			return errors.New("a feature starts with + or -")
		}
	}
	return nil
}

func (o *options) define(value string) error {
	value, _, _ = strings.Cut(value, "\n")
	name, body, hasBody := strings.Cut(value, "=")
	if !hasBody {
		body = "1"
	}
	// The blank line keeps a final backslash from joining the next definition.
	o.defines.WriteString("#define " + name + " " + body + "\n\n")
	return nil
}

func (o *options) silence(group string) error {
	if group == "error" {
		o.policy.WarningsAsErrors = false
	}
	o.policy.Settings = append(o.policy.Settings, diag.Setting{Group: group, Change: diag.Disable})
	return nil
}

// match returns the value that a word gives a flag, and whether that is in the next word instead.
func (f *flag) match(word string) (value string, isNext, matches bool) {
	for name := range strings.FieldsSeq(f.names) {
		if word == name && f.form != joined {
			return "", f.form != bare, true
		}
		if f.form == either && strings.HasPrefix(name, "--") {
			name += "="
		}
		if value, ok := strings.CutPrefix(word, name); ok && (f.form == joined || f.form == either) {
			return value, false, true
		}
	}
	return "", false, false
}

func parse(args []string) (*options, error) {
	const clangErrorLimit = 20
	o := &options{lang: lang.Defaults(), llvm: target.LLVM22, policy: diag.Policy{ErrorLimit: clangErrorLimit}}
	args, err := expandResponseFiles(args, 0)
	current, table := inDriver, flags()
	if o.cc1 = len(args) > 0 && args[0] == "-cc1"; o.cc1 {
		args, current, o.noGPUHeaders, o.policy.ErrorLimit = args[1:], inCC1, true, 0
	}
	for ; len(args) > 0 && err == nil; args = args[1:] {
		word := args[0]
		if word == "-" || !strings.HasPrefix(word, "-") {
			o.inputs = append(o.inputs, input{word, o.language})
			continue
		}
		i := slices.IndexFunc(table, func(f flag) bool { _, _, matches := f.match(word); return matches && f.mode&current != 0 })
		if i < 0 {
			return nil, fmt.Errorf("unknown or unsupported argument '%s'", word)
		}
		value, isNext, _ := table[i].match(word)
		if isNext && len(args) == 1 {
			return nil, fmt.Errorf("argument to '%s' is missing", word)
		} else if isNext {
			value, args = args[1], args[1:]
		}
		if err = table[i].apply(o, value); err != nil {
			err = fmt.Errorf("invalid argument '%s': %w", word, err)
		}
	}
	for i := range o.inputs {
		if o.cc1 {
			o.inputs[i].language = o.language
		}
	}
	return o, cmp.Or(err, o.check())
}

func help() string {
	text := "Usage: gocc [-cc1] [options] file...\n\ngocc compiles CUDA and HIP device code to LLVM IR. @FILE reads more options from a file.\n\n"
	for _, command := range subcommands() {
		text += fmt.Sprintf("  %-24s %s\n", "gocc "+command.name, command.help)
	}
	for _, f := range flags() {
		name, description := strings.Fields(f.names)[0], f.help
		if value, rest, takesValue := strings.Cut(f.help, ": "); takesValue && f.form == joined {
			name, description = name+value, rest
		} else if takesValue {
			name, description = name+" "+value, rest
		}
		if f.mode == inCC1 {
			description = "after -cc1: " + description
		}
		text += fmt.Sprintf("  %-24s %s\n", name, description)
	}
	return text
}

package rtc

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"gocc/internal/build"
	"gocc/internal/core/target"
	"gocc/internal/driver/clang"
	"gocc/internal/driver/cli"
	"gocc/internal/driver/nvcc"
)

// nvrtcOptions hold what NVRTC's options say, where the request has no place for it.
type nvrtcOptions struct {
	*build.Request
	chip       string
	wantsCubin bool
	isBrief    bool
	// Whether std has them without an #include.
	hasMoveAndForward, hasInitializerList bool

	forNVCC []string // the options that mean what nvcc's do
}

// option is one of NVRTC's. Without a setter it is handed to nvcc's dialect.
type option struct {
	long, short string // without their dashes
	form        optionForm
	set         cli.Setter
}

type optionForm uint8

const (
	bare optionForm = iota
	withValue
)

func (o *nvrtcOptions) table() []option {
	front := &o.Job.Frontend
	defines := func(macro string) cli.Setter { return cli.Does(func() { o.Define(macro) }) }
	standsFor := func(word string) cli.Setter {
		return cli.Does(func() { o.forNVCC = append(o.forNVCC, word) })
	}
	boolean := func(on *bool) cli.Setter { return cli.Enum(on, "true false", true, false) }
	unusedBoolean := cli.OneOf("true false", cli.WithoutEffect)
	return []option{
		{"gpu-architecture", "arch", withValue, o.setArchitecture},
		{"std", "std", withValue, o.setStandard},
		{"define-macro", "D", withValue, cli.Takes(o.Define)},
		{"undefine-macro", "U", withValue, cli.Takes(o.Undefine)},
		{"include-path", "I", withValue, cli.Append(&o.Search.Angled)},
		{"pre-include", "include", withValue, cli.Takes(o.Include)},
		{"no-source-include", "no-source-include", bare, cli.Set(&front.NoSourceFolder, true)},
		{"device-as-default-execution-space", "default-device", bare, cli.Set(&front.Lang.DefaultDevice, true)},
		{"builtin-move-forward", "builtin-move-forward", withValue, boolean(&o.hasMoveAndForward)},
		{"builtin-initializer-list", "builtin-initializer-list", withValue, boolean(&o.hasInitializerList)},
		{"minimal", "minimal", bare, defines("__CUDACC_RTC_MINIMAL__")},
		{"device-int128", "device-int128", bare, defines("__CUDACC_RTC_INT128__")},
		{"disable-warnings", "w", bare, cli.Set(&o.Job.Policy.NoWarnings, true)},
		{"brief-diagnostics", "brief-diag", withValue, boolean(&o.isBrief)},
		{"device-c", "dc", bare, standsFor("-rdc=true")},
		{"device-w", "dw", bare, standsFor("-rdc=false")},

		{"relocatable-device-code", "rdc", withValue, nil},
		{"extensible-whole-program", "ewp", bare, nil},
		{"device-debug", "G", bare, nil},
		{"generate-line-info", "lineinfo", bare, nil},
		{"dopt", "dopt", withValue, nil},
		{"Ofast-compile", "Ofc", withValue, nil},
		{"ptxas-options", "Xptxas", withValue, nil},
		{"maxrregcount", "maxrregcount", withValue, nil},
		{"ftz", "ftz", withValue, nil},
		{"prec-sqrt", "prec-sqrt", withValue, nil},
		{"prec-div", "prec-div", withValue, nil},
		{"fmad", "fmad", withValue, nil},
		{"use_fast_math", "use_fast_math", bare, nil},
		{"extra-device-vectorization", "extra-device-vectorization", bare, nil},
		{"gen-opt-lto", "gen-opt-lto", bare, nil},
		{"jump-table-density", "jtd", withValue, nil},
		{"device-stack-protector", "device-stack-protector", withValue, nil},
		{"frandom-seed", "frandom-seed", withValue, nil},
		{"restrict", "restrict", bare, nil},
		{"optimization-info", "opt-info", withValue, nil},
		{"display-error-number", "err-no", bare, nil},
		{"no-display-error-number", "no-err-no", bare, nil},
		{"diag-error", "diag-error", withValue, nil},
		{"diag-suppress", "diag-suppress", withValue, nil},
		{"diag-warn", "diag-warn", withValue, nil},
		{"time", "time", withValue, nil},
		{"fdevice-time-trace", "fdevice-time-trace", withValue, nil},
		{"split-compile", "split-compile", withValue, nil},
		{"fdevice-syntax-only", "fdevice-syntax-only", bare, nil},

		// A source must include its headers whether or not they are precompiled, so these only save time.
		{"pch", "pch", bare, cli.WithoutEffect},
		{"create-pch", "create-pch", withValue, cli.WithoutEffect},
		{"use-pch", "use-pch", withValue, cli.WithoutEffect},
		{"pch-dir", "pch-dir", withValue, cli.WithoutEffect},
		{"pch-verbose", "pch-verbose", withValue, unusedBoolean},
		{"pch-messages", "pch-messages", withValue, unusedBoolean},
		{"instantiate-templates-in-pch", "instantiate-templates-in-pch", withValue, unusedBoolean},
		// gocc has no cache, and does not run on the program's stack.
		{"no-cache", "no-cache", bare, cli.WithoutEffect},
		{"modify-stack-limit", "modify-stack-limit", withValue, unusedBoolean},

		{"dlink-time-opt", "dlto", bare, cli.Refused("gocc writes no LTO IR; link the PTX or cubins of -rdc=true")},
		{"optix-ir", "optix-ir", bare, cli.Refused("gocc writes no OptiX IR; give OptiX the PTX")},
		{"device-float128", "device-float128", bare, cli.Refused("gocc has no __float128 in device code")},
	}
}

func (o *nvrtcOptions) setArchitecture(name string) error {
	kind, number, _ := strings.Cut(name, "_")
	o.chip = "sm_" + number
	o.wantsCubin = kind == "sm"
	level, isKnown := target.ComputeCapability(o.chip)
	if !isKnown || !slices.Contains(build.NVRTCCapabilities(), level) || kind != "sm" && kind != "compute" {
		return errors.New("expected a name such as compute_80 or sm_80")
	}
	return nil
}

func (o *nvrtcOptions) setStandard(name string) error {
	return cli.OneOf("c++11 c++14 c++17 c++20", cli.Store(&o.Standard))(name)
}

// readNVRTCOptions completes a request with NVRTC's environment, and with all options but the architecture.
func readNVRTCOptions(b *build.Request, words []string) (*nvrtcOptions, error) {
	o := &nvrtcOptions{Request: b, chip: "sm_52", hasMoveAndForward: true, hasInitializerList: true}
	b.Standard = "c++17"
	b.Hermetic = true
	b.Job.Frontend.AsNVRTC = true
	b.Job.Frontend.NoImpliedHeaders = true
	b.Job.Frontend.Lang.DelayedTemplates = true
	warnings := &cli.Command{Request: b}
	warnings.SetWarning("no-error=c++11-narrowing")
	nvcc.SilenceClangsWarnings(warnings)

	table := o.table()
	for len(words) > 0 {
		var err error
		words, err = o.readOne(table, words)
		if err != nil {
			return nil, err
		}
	}
	if o.forNVCC != nil {
		c := cli.New(b, cli.InLibrary, clang.Dialect, nvcc.Dialect)
		if err := errors.Join(c.Read(o.forNVCC...), c.Settle()); err != nil {
			return nil, err
		}
	}
	b.Job.Frontend.Defines = o.macros() + b.Job.Frontend.Defines
	return o, nil
}

// readOne applies the first option, and returns the words that are left.
func (o *nvrtcOptions) readOne(table []option, words []string) ([]string, error) {
	word := strings.TrimSpace(words[0])
	words = words[1:]
	for _, row := range table {
		value, hasValue, matches := row.match(word)
		if !matches {
			continue
		}
		if row.form == withValue && !hasValue {
			if len(words) == 0 {
				return nil, fmt.Errorf("option %s needs a value", word)
			}
			value = words[0]
			words = words[1:]
		}
		return words, o.apply(row, value)
	}
	return nil, fmt.Errorf("unrecognized option %s found", word)
}

// match takes such forms as --ftz=true, -ftz, "-D N" and -DN.
func (row option) match(word string) (value string, hasValue, matches bool) {
	name := word
	if end := strings.IndexAny(word, "= "); end >= 0 && row.form == withValue {
		name = word[:end]
		value = strings.TrimSpace(word[end+1:])
	}
	if strings.HasPrefix(name, "--") && name[2:] == row.long || strings.HasPrefix(name, "-") && name[1:] == row.short {
		return value, name != word, true
	}
	if len(row.short) == 1 && row.form == withValue && len(word) > 2 && word[0] == '-' && word[1:2] == row.short {
		return word[2:], true, true
	}
	return "", false, false
}

func (o *nvrtcOptions) apply(row option, value string) error {
	switch {
	case row.set == nil && row.form == bare:
		o.forNVCC = append(o.forNVCC, "--"+row.long)
	case row.set == nil:
		o.forNVCC = append(o.forNVCC, "--"+row.long+"="+value)
	default:
		err := row.set(value)
		if err != nil && row.form == bare {
			return fmt.Errorf("--%s (-%s): %w", row.long, row.short, err)
		}
		if err != nil {
			return fmt.Errorf("invalid value for --%s (-%s): %w", row.long, row.short, err)
		}
	}
	return nil
}

// macros returns the directives for those that NVRTC defines, beside the ones of its headers.
func (o *nvrtcOptions) macros() string {
	var text strings.Builder
	text.WriteString(build.CUDAVersionMacros())
	text.WriteString("#define __CUDACC_RTC__ 1\n")
	if o.hasMoveAndForward {
		text.WriteString("#define __NV_BUILTIN_MOVE_FORWARD 1\n")
	}
	if o.hasInitializerList {
		text.WriteString("#define __NV_BUILTIN_INITIALIZER_LIST 1\n")
	}
	define := func(name string, isOn bool) {
		value := " 0\n"
		if isOn {
			value = " 1\n"
		}
		text.WriteString("#define " + name + value)
	}
	define("__USE_FAST_MATH__", o.ApproximateTranscendentals)
	define("__CUDA_FTZ", o.Job.Codegen.FlushDenormals)
	define("__CUDA_PREC_DIV", !o.Job.Build.ApproximateDivision)
	define("__CUDA_PREC_SQRT", !o.Job.Build.ApproximateSqrt)
	return text.String()
}

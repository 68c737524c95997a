package clang

import (
	"fmt"
	"strings"

	"gocc/internal/build"
	"gocc/internal/core/lang"
	"gocc/internal/driver/cli"
)

func (d dialect) languageFlags() {
	s := d.Section("Language", cli.AboutSide, cli.InAll)
	l := &d.Job.Frontend.Lang

	s.Either("-x", "LANGUAGE: read the inputs that follow as cuda, hip, c++ or c", cli.Store(&d.Language))
	s.Named("-std --std", "STANDARD: c++11 to c++17, c89 to c17, or their gnu forms", cli.Takes(func(name string) {
		d.Standard = name
		d.ANSI = false
	}))
	s.Bare("-ansi", "in C, the same as -std=c89", cli.Does(func() {
		d.Standard = "c89"
		d.ANSI = true
	}))
	s.Switch("-fno-asm", "-fasm", "do not reserve the words asm and typeof", &l.NoAsmKeyword)
	s.Bare("-default-device --device-as-default-execution-space",
		"unmarked functions are device functions, as in NVRTC", cli.Set(&l.DefaultDevice, true))
	s.Bare("-ffreestanding", "assume no hosted C library", cli.Set(&l.Freestanding, true))

	s.Named("-ftemplate-depth --ftemplate-depth", "N: limit the nesting of instantiations",
		cli.Number(&l.TemplateDepth))
	s.Joined("-fconstexpr-depth=", "N: limit the nesting of constexpr calls", cli.Number(&l.ConstexprDepth))
	s.Joined("-fconstexpr-steps=", "N: limit the steps of a constant expression", cli.Number(&l.ConstexprSteps))
	s.In(cli.InCommands).Named("--instantiate",
		"KERNEL: compile an instance of a kernel template, such as 'reduce<float, 256>'", d.Instantiate)

	s.Bare("-fno-exceptions -fno-cxx-exceptions", "refuse throw and try, and run no destructor for an exception",
		cli.Set(&l.Exceptions, lang.NoExceptions))
	s.Bare("-fexceptions -fcxx-exceptions", "in C, run cleanups when an exception passes through",
		cli.Set(&l.Exceptions, lang.WithExceptions))
	s.Switch("-fno-rtti", "-frtti", "leave out run-time type information", &l.NoRTTI)
	s.Switch("-funsigned-char -fno-signed-char", "-fsigned-char -fno-unsigned-char", "take the sign from plain char",
		&l.UnsignedChar)
	s.Bare("-fopenmp -fopenmp=libgomp", "heed OpenMP's directives in host code, and link libgomp",
		cli.Set(&l.OpenMP, lang.FullOpenMP))
	s.Bare("-fopenmp=libomp -fopenmp=libiomp5", "", cli.Refused("gocc's OpenMP runs on libgomp; use -fopenmp"))
	s.Bare("-fopenmp-simd", "heed only its simd directives",
		cli.Does(func() { l.OpenMP = max(l.OpenMP, lang.OpenMPSimd) }))
	s.Bare("-fno-openmp", "", cli.Set(&l.OpenMP, lang.NoOpenMP))
	s.Bare("-fcoroutines", "have coroutines before C++20", cli.Set(&l.Coroutines, true))
	s.Bare("-fchar8_t", "make char8_t a type before C++20", cli.Set(&l.Char8, lang.On))
	s.Bare("-fno-char8_t", "keep char as the type of UTF-8 literals in C++20", cli.Set(&l.Char8, lang.Off))
	s.Switch("-fdelayed-template-parsing", "-fno-delayed-template-parsing",
		"check the body of a function template only if it is used", &l.DelayedTemplates)
	s.Switch("-fshort-enums", "-fno-short-enums", "give an enumeration the smallest type that holds it", &l.ShortEnums)

	// These ask for what holds anyway.
	s.Bare("-fcuda-allow-variadic-functions -fhip-new-launch-api", "", cli.WithoutEffect)
}

func (d dialect) preprocessorFlags() {
	s := d.Section("Preprocessor", cli.AboutSource, cli.InAll)
	noBuiltInHeaders := &d.Job.Frontend.NoBuiltInHeaders

	s.Either("-D", "NAME[=VALUE]: define a macro", cli.Takes(d.Define))
	s.Either("-U", "NAME: undefine a macro", cli.Each(cli.Takes(d.Undefine)))
	s.Named("-include --include", "FILE: include it before the input", cli.Takes(d.Include))
	s.Joined("-Wp,", "", d.readForPreprocessor)
	s.Bare("-pthread", "", cli.Does(func() {
		d.Define("_REENTRANT")
		d.Linker.Threads = true
	}))

	s.Folder("-iquote", "DIR: search it for quoted headers", cli.Append(&d.Search.Quoted))
	s.Folder("-I", "DIR: search it for headers", cli.Append(&d.Search.Angled))
	s.Folder("-isystem", "DIR: search it for system headers", cli.Append(&d.Search.System))
	s.Folder("-idirafter", "DIR: search it after the built-in headers", cli.Append(&d.Search.After))
	s.Joined("-isystem-after", "", cli.Refused("use -idirafter")) // or it would pass for -isystem with a folder
	s.In(cli.InCommands).Named("--sysroot", "DIR: find the system's headers and libraries under it",
		cli.Store(&d.Sysroot))
	s.In(cli.InCommands).Joined("-stdlib=", "", cli.OneOf("libstdc++", cli.WithoutEffect)) // it is the default

	s.Bare("-nogpuinc -nocudainc --no-offload-inc", "do not include the GPU runtime's header",
		cli.Set(&d.NoGPUHeaders, true))
	s.Bare("-nostdlibinc -nostdsysteminc", "do not search the system's headers", cli.Set(&d.NoSystemHeaders, true))
	s.Bare("-nostdinc++", "do not search the system's C++ headers", cli.Set(&d.NoCXXHeaders, true))
	s.Bare("-nostdinc", "search neither the system's headers nor the built-in ones", cli.Does(func() {
		d.NoSystemHeaders = true
		*noBuiltInHeaders = true
	}))
	s.Bare("-nobuiltininc", "", cli.Set(noBuiltInHeaders, true))

	s.In(cli.InClang).Bare("-P", "with -E, write no line markers", cli.Set(&d.NoLineMarkers, true))
	s.In(cli.InClang).Bare("-dM", "with -E, write the macros instead", cli.Set(&d.OnlyMacros, true))
}

// readForPreprocessor is -Wp.
func (d dialect) readForPreprocessor(list string) error {
	arguments := d.Recognize(strings.Split(list, ","))
	for _, a := range arguments {
		if a.Err == nil && a.Topic != cli.AboutSource {
			return fmt.Errorf("pass '%s' directly", a.Text)
		}
	}
	return d.Apply(arguments)
}

// dependencyFlags has nvcc's long names too.
func (d dialect) dependencyFlags() {
	s := d.Section("Rules for make", cli.AboutCommand, cli.InDriver)
	rule := &d.Dependencies
	const allHeaders, ownHeaders = true, false
	also := func(system bool) cli.Setter {
		return cli.Does(func() {
			rule.Wanted = true
			rule.System = system
		})
	}
	only := func(system bool) cli.Setter {
		return func(value string) error {
			d.Action = max(d.Action, build.ListDependencies)
			return also(system)(value)
		}
	}
	s.Bare("-MD --generate-dependencies-with-compile", "also write a make rule with the files that were read",
		also(allHeaders))
	s.Bare("-MMD --generate-nonsystem-dependencies-with-compile", "the same without system headers", also(ownHeaders))
	s.Bare("-M --generate-dependencies", "write only the rule", only(allHeaders))
	s.Bare("-MM --generate-nonsystem-dependencies", "the same without system headers", only(ownHeaders))

	s.Either("-MF", "FILE: write the rule there", cli.Store(&rule.Path))
	s.Named("--dependency-output", "", cli.Store(&rule.Path))
	s.Either("-MT", "TARGET: the target of the rule", cli.Append(&rule.Targets))
	s.Named("--dependency-target-name", "", cli.Append(&rule.Targets))
	s.Either("-MQ", "TARGET: the same, escaped for make", cli.Takes(func(target string) {
		rule.Targets = append(rule.Targets, build.EscapeForMake(target))
	}))
	s.Bare("-MP --generate-dependency-targets", "add an empty rule for each header", cli.Set(&rule.Phony, true))
}

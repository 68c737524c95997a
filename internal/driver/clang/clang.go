// Package clang holds Clang's flags, which are gocc's own, and the few that gocc adds to them.
//
// Each method of the dialect is a section of --help, and each of its calls a flag.
package clang

import (
	"regexp"
	"strings"

	"gocc/internal/build"
	"gocc/internal/core/target"
	"gocc/internal/driver/cli"
)

type dialect struct{ *cli.Command }

// Dialect adds the flags of Clang's driver to a command.
func Dialect(c *cli.Command) cli.Rules {
	d := dialect{c}
	d.outputFlags()
	d.targetFlags()
	d.languageFlags()
	d.preprocessorFlags()
	d.dependencyFlags()
	d.codeFlags()
	d.debugFlags()
	d.hostFlags()
	d.processorFlags()
	d.sanitizerFlags()
	d.diagnosticFlags()
	d.linkFlags()
	d.cpuFlags()
	d.toolFlags()
	d.queryFlags()
	if c.CalledAs == cli.ClangXX {
		c.Linker.IsCXX = true
	}
	return cli.Rules{}
}

func (d dialect) outputFlags() {
	s := d.Section("Output", cli.AboutCommand, cli.InDriver)
	anyCommand := s.In(cli.InCommands | cli.InCC1)
	withCC1 := s.In(cli.InClang)
	withEmbed := s.In(cli.InDriver | cli.InEmbed)
	withBoth := s.In(cli.InClang | cli.InEmbed)

	anyCommand.Bare("--help -help -h", "show this list", cli.Set(&d.ShowHelp, true))
	withCC1.Bare("--version -version -V", "show the version", cli.Set(&d.ShowVersion, true))

	withCC1.Bare("-E", "only preprocess", d.Asks(build.Preprocess))
	withCC1.Bare("-fsyntax-only", "only check", d.Asks(build.CheckSyntax))
	withBoth.Bare("-S", "write assembly; for NVIDIA's GPUs that is PTX", d.Asks(build.EmitAssembly))
	withEmbed.Bare("-c --compile", "write an object file, a cubin or a code object, and do not link",
		d.Asks(build.EmitObject))
	withBoth.Bare("-emit-llvm", "write LLVM IR instead, as text with -S and as bitcode with -c",
		cli.Set(&d.EmitLLVM, true))
	withBoth.Bare("-emit-gocc-ir", "with -S, write gocc's own IR instead", cli.Does(func() {
		d.EmitLLVM = true
		d.Job.OwnIR = true
	}))
	s.In(cli.InAll).Named("--backend", "gocc or llvm: what optimizes the code of NVIDIA's GPUs and writes its PTX",
		cli.Enum(&d.Backend, "gocc llvm", build.OwnBackend, build.LLVMBackend))
	s.In(cli.InAll).Named("--llvm-version", "N: use the IR and tools of LLVM 18 to 22, or of LLVM 14", d.setLLVM)

	anyCommand.Either("-o", "FILE: write there, or for - to standard output", cli.Store(&d.Output))
	s.In(cli.InCommands).Named("--output --output-file", "", cli.Store(&d.Output))
	withEmbed.Bare("--no-gpu-bundle-output", "write each code object on its own", cli.Set(&d.Bundle, build.No))
	withEmbed.Bare("--gpu-bundle-output", "", cli.Set(&d.Bundle, build.Yes))

	s.In(cli.InOffload).Bare("--cuda-device-only --offload-device-only", "compile only the device side of CUDA or HIP",
		cli.Set(&d.Sides, build.DeviceOnly))
	s.Bare("--cuda-host-only --offload-host-only", "compile only the host side", cli.Set(&d.Sides, build.HostOnly))
	s.Bare("--cuda-compile-host-device --offload-host-device", "", cli.Set(&d.Sides, build.BothSides))
	s.Bare("--no-cuda-include-ptx=all", "embed only cubins, which a later GPU cannot load",
		cli.Set(&d.NoEmbeddedPTX, true))
	s.Joined("--cuda-include-ptx=", "", cli.Set(&d.NoEmbeddedPTX, false))

	s.Bare("-save-temps --save-temps", "keep the intermediate files here, or with =obj beside the output",
		cli.Set(&d.SaveTemps, build.InOutputFolder))
	s.Joined("-save-temps= --save-temps=", "",
		cli.Enum(&d.SaveTemps, "cwd obj", build.InOutputFolder, build.BesideOutput))
	s.Bare("-fminimize-whitespace", "", cli.WithoutEffect) // sccache passes it, to get more hits
	s.Bare("-fpreprocessed", "", cli.Set(&d.Preprocessed, true))
	s.Bare("-###", "show the commands, and run and write nothing", cli.Set(&d.DryRun, true))
}

func (d dialect) setLLVM(release string) (err error) {
	d.LLVM, err = target.ParseLLVM(release)
	d.NamesLLVM = true
	return err
}

func (d dialect) diagnosticFlags() {
	s := d.Section("Diagnostics", cli.AboutSide, cli.InAll)
	policy := &d.Job.Policy
	warning := func(option string) cli.Setter { return cli.Does(func() { d.SetWarning(option) }) }

	s.Bare("-w --disable-warnings", "give no warnings", cli.Set(&policy.NoWarnings, true))
	s.Joined("-W", "[no-]GROUP: turn warnings on or off, by Clang's groups such as all and extra",
		cli.Takes(d.SetWarning))
	s.Bare("-Werror", "make warnings errors, or with =GROUP only those", warning("error"))
	s.Bare("-pedantic --pedantic", "", warning("pedantic"))
	s.Bare("-pedantic-errors", "", warning("error=pedantic"))
	s.Bare("-Qunused-arguments", "", warning("no-unused-command-line-argument"))
	s.Joined("-Rpass=", "REGEX: show the remarks of the passes that match, such as atomics", d.askForRemarks)
	s.Named("-ferror-limit", "N: stop after that many errors, or for 0 never", cli.Number(&policy.ErrorLimit))
	s.Bare("-fdiagnostics-show-option", "", cli.WithoutEffect) // it always is

	// The library shows nothing, so it has no use for these.
	s = s.In(cli.InCommands | cli.InCC1)
	report := &d.Report
	s.Bare("-fcolor-diagnostics -fdiagnostics-color", "use color, as on a terminal", cli.Set(&report.Color, build.Yes))
	s.Bare("-fno-color-diagnostics -fno-diagnostics-color", "", cli.Set(&report.Color, build.No))
	s.Joined("-fdiagnostics-color=", "",
		cli.Enum(&report.Color, "always never auto", build.Yes, build.No, build.Unsaid))
	s.Switch("-fno-caret-diagnostics", "-fcaret-diagnostics", "show no source lines", &report.Style.NoCarets)
	s.Named("-fdiagnostics-format", "FORMAT: clang, or sarif for a SARIF log on standard error",
		cli.Enum(&report.SARIF, "clang sarif", false, true))
}

// askForRemarks is -Rpass. One pass with remarks is gocc's own, and the others are LLVM's.
func (d dialect) askForRemarks(pattern string) (err error) {
	d.Job.Build.Remarks = pattern
	d.ExplainAtomics, err = regexp.MatchString(pattern, "atomics")
	return err
}

func (d dialect) linkFlags() {
	s := d.Section("Linking", cli.AboutSide, cli.InOffload)
	passes := func(prefix string) cli.Setter {
		return cli.Takes(func(value string) { d.AddLinkWord(prefix + value) })
	}
	toLinker := cli.Takes(func(list string) { d.AddLinkerArguments(strings.Split(list, ",")) })

	s.Either("-l", "NAME: link a library", passes("-l"))
	s.Either("-L", "DIR: search it for libraries", passes("-L"))
	s.Joined("-Wl,", "ARG,...: pass them to the linker", toLinker)
	s.Named("-Xlinker", "", toLinker)
	s.Joined("-fuse-ld=", "", passes("-fuse-ld="))
	s.In(cli.InDriver).Bare("-shared --shared", "link a shared library, from code that is compiled with -fPIC",
		passes("-shared"))
	s.Named("-cudart --cudart", "HOW: link the GPU's runtime as shared (the default), static or none",
		cli.Enum(&d.Linker.Runtime, "shared static none", build.SharedRuntime, build.StaticRuntime, build.NoRuntime))
	s.Bare("-no-hip-rt", "", cli.Set(&d.Linker.Runtime, build.NoRuntime))
	s.Named("-ccbin --compiler-bindir", "PROGRAM: the system's compiler that links, instead of c++ or cc",
		cli.Store(&d.Linker.Driver))
	s.Bare("--hip-link", "", cli.WithoutEffect) // HIP's runtime and device code are linked whenever there is need

	const passedOn = "-static -static-libstdc++ -static-libgcc -rdynamic -pie -no-pie -s -nostdlib -nostartfiles"
	for name := range strings.FieldsSeq(passedOn) {
		s.In(cli.InDriver).Bare(name, "", passes(name))
	}
}

func (d dialect) cpuFlags() {
	s := d.Section("Running kernels on the CPU", cli.AboutCommand, cli.InDriver)
	s.In(cli.InDriver|cli.InToolkit).Bare("--cpu",
		"link gocc's own runtime, which runs the kernels on the CPU; 'gocc run' implies it",
		cli.Set(&d.CPU.On, true))
	s.Bare("--check", "stop at a bad access, a race, uninitialized memory or a divergent barrier",
		cli.Set(&d.CPU.Checks, true))
	s.Named("--use-ptx", "FILE: on the CPU, take a source's device code from PTX; give it once for each source",
		cli.Append(&d.CPU.StandIns))
}

func (d dialect) toolFlags() {
	s := d.Section("Tools", cli.AboutSide, cli.InOffload)
	s.In(cli.InCommands|cli.InCC1).Bare("-v --verbose", "show the search path and the commands that are run",
		cli.Set(&d.Verbose, true))

	s.Named("--llvm-path", "DIR: where opt, llc, llvm-link and ld.lld are", cli.Store(&d.Tools.LLVMPath))
	s.Joined("--cuda-path=", "DIR: the CUDA toolkit, for ptxas and its libraries' headers",
		cli.Store(&d.Tools.CUDAPath))
	s.Joined("--ptxas-path=", "FILE: the ptxas to run", cli.Store(&d.Tools.PtxasPath))
	s.Joined("--rocm-path=", "DIR: ROCm, for its device libraries", cli.Store(&d.Tools.ROCmPath))
	s.Joined("--rocm-device-lib-path= --hip-device-lib-path=", "DIR: the folder of ocml.bc",
		cli.Store(&d.Tools.DeviceLibPath))
	s.Bare("--no-cuda-version-check", "", cli.WithoutEffect) // gocc makes none

	s.In(cli.InAll).Named("-mllvm", "ARG: pass it to opt and llc", cli.Append(&d.Job.Build.LLVMArgs))
	s.Separate("-Xcuda-ptxas", "ARG: pass it to ptxas", cli.Append(&d.Job.Build.PtxasArgs))
	s.In(cli.InCommands).Named("-Xclang", "ARG: read it as if after -cc1", cli.Append(&d.ForCC1))
	s.Separate("-Xarch_device", "ARG: read it for the device side only", d.readForDevice)
	s.Separate("-Xarch_host", "ARG: read it for the host side only", d.readForHost)
}

func (d dialect) readForDevice(word string) error {
	if d.IsForHost {
		return nil
	}
	if strings.HasPrefix(word, "-O") {
		d.HasDeviceLevel = true
	}
	return d.Read(word)
}

func (d dialect) readForHost(word string) error {
	if !d.IsForHost {
		return nil
	}
	return d.ApplyToHost(d.Prepare(d.Recognize([]string{word})))
}

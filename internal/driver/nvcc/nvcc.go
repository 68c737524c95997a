// Package nvcc holds the flags that nvcc has and Clang lacks, and nvcc's way of reading those that both have.
// A command is read in that way if gocc is called as nvcc, or if it has any flag that only nvcc has.
package nvcc

import (
	"errors"
	"slices"
	"strings"

	"gocc/internal/build"
	"gocc/internal/driver/cli"
)

// dialect holds what nvcc's flags say, where the request has no place for it until all have been read.
type dialect struct {
	*cli.Command

	isInUse        bool // the command has a flag that only nvcc has
	forwardsToHost bool // the flags of GCC that nvcc lacks are meant for the host's compiler
	linksDevice    bool
	filesOpen      int // by --options-file

	arch       string
	codes      []string
	hasGencode bool

	listsCodes, listsArchitectures bool

	// What these flags say holds against --use_fast_math, wherever that stands.
	flushes, dividesPrecisely, takesPreciseRoots build.Choice
}

// Dialect adds nvcc's flags to a command that has Clang's.
func Dialect(c *cli.Command) cli.Rules {
	d := &dialect{Command: c}
	s := c.Section("As in nvcc", cli.OfNVCC, cli.InOffload)
	d.outputFlags(s)
	d.codeFlags(s)
	d.debugFlags(s)
	d.longNames(s)
	flagsWithoutEffect(s)
	refusedFlags(s)
	if c.CalledAs == cli.NVCC {
		d.setDefaults()
	}
	return cli.Rules{Respell: respellWerror, Prepare: d.prepare, Settle: d.settle}
}

func (d *dialect) settle() error {
	if d.CalledAs == cli.NVCC {
		d.settleLevel()
	}
	d.settleDebugInfo()
	if err := d.settleDeviceLink(); err != nil {
		return err
	}
	return d.settleGPUs()
}

// settleDeviceLink applies -dlink, beside which -cubin and -fatbin say what the linked code is written as.
func (d *dialect) settleDeviceLink() error {
	switch {
	case !d.linksDevice:
	case d.DeviceFile == build.Cubin || d.DeviceFile == build.FatBinary:
		d.Action = build.LinkDevice
	case d.Action > build.LinkDevice:
		return errors.New("-dlink cannot be combined with a flag that stops before linking")
	}
	return nil
}

func (d *dialect) prepare(arguments []cli.Argument) []cli.Argument {
	arguments = joinHostOptions(arguments)
	// The library's flags are Clang's, whatever stands beside them.
	if d.CalledAs == cli.NVCC || d.Mode != cli.InLibrary && slices.ContainsFunc(arguments, isSpelledForNVCC) {
		d.isInUse = true
		d.StandardSparesC = true
		d.Job.Frontend.Lang.DelayedTemplates = true
		d.SetWarning("no-error=c++11-narrowing")
	}
	if slices.ContainsFunc(arguments, asksForForwarding) {
		d.forwardsToHost = true
	}
	if d.forwardsToHost && !d.IsForHost {
		arguments = slices.DeleteFunc(arguments, isForwardedToHost)
	}
	if d.isInUse {
		arguments = splitLists(arguments)
	}
	return arguments
}

// isSpelledForNVCC reports whether only nvcc takes an argument, as with -arch=sm_80 or -D=NAME.
func isSpelledForNVCC(a cli.Argument) bool {
	return a.Topic == cli.OfNVCC || a.Form == cli.Either && strings.HasPrefix(a.Text, a.Name+"=")
}

func (d *dialect) outputFlags(s cli.Section) {
	driver := s.In(cli.InDriver)
	withEmbed := s.In(cli.InDriver | cli.InEmbed)

	withEmbed.Bare("-ptx --ptx", "write PTX", d.Writes(build.PTX, build.EmitAssembly))
	withEmbed.Bare("-cubin --cubin", "write a cubin", d.Writes(build.Cubin, build.EmitObject))
	withEmbed.Bare("-fatbin --fatbin", "write a fat binary", d.Writes(build.FatBinary, build.EmitObject))
	driver.Named("-odir --output-directory", "DIR: write the outputs there", cli.Store(&d.OutputFolder))
	driver.Bare("-keep --keep", "", cli.Set(&d.SaveTemps, build.InOutputFolder))
	driver.Bare("-dryrun --dryrun", "", cli.Set(&d.DryRun, true))
	s.In(cli.InCommands).Named("--options-file -optf", "", cli.Each(d.readFile))
	s.Named("--Werror", "", cli.Each(d.makeErrors))
	s.Named("-diag-suppress --diag-suppress", "", cli.Each(cli.Takes(d.suppress)))
	s.Named("-Xcudafe", "", d.readFrontEndOptions)
	driver.Named("-keep-dir --keep-dir", "", cli.Store(&d.TempsFolder))
	s.Named("-brief-diag --brief-diagnostics", "", boolean(func(on bool) { d.Report.Style.NoCarets = on }))
	s.Named("-opt-info --optimization-info", "", cli.OneOf("inline", d.standsFor("-Rpass=inline")))

	driver.Bare("-dlink --device-link", "link only the relocatable device code, into an object",
		func(string) error {
			d.linksDevice = true
			return d.Asks(build.LinkDevice)("")
		})
	driver.Bare("-nodlink --no-device-link", "", cli.Set(&d.Linker.SkipsDevice, true))
	driver.Named("-cudadevrt --cudadevrt", "HOW: link the runtime by which kernels launch kernels as static, or none",
		cli.Enum(&d.Linker.NoDeviceRuntime, "static none", false, true))
	driver.Named("-Xnvlink --nvlink-options", "ARG,...: pass them to nvlink", appendsToolOptions(&d.Linker.NVLinkArgs))
	driver.Bare("-lib --lib", "write a static library", d.Asks(build.MakeArchive))
	driver.Named("-arbin --archiver-binary", "", cli.Store(&d.Archive.Archiver))
	driver.Named("-Xarchive --archive-options", "", appendsToolOptions(&d.Archive.Words))

	driver.Bare("-run --run", "start the program once it is linked", cli.Set(&d.Runs, true))
	driver.Named("-run-args --run-args", "ARG,...: pass them to it", appendsToolOptions(&d.RunArgs))

	driver.Bare("-code-ls --list-gpu-code", "list the GPUs", d.lists(&d.listsCodes))
	driver.Bare("-arch-ls --list-gpu-arch", "", d.lists(&d.listsArchitectures))
}

func (d *dialect) readFile(path string) error {
	if d.filesOpen == cli.DeepestResponseFile {
		return cli.ErrIncludesItself
	}
	words, err := d.Expand([]string{"@" + path})
	if err != nil {
		return err
	}
	d.filesOpen++
	defer func() { d.filesOpen-- }()
	return d.Read(words...)
}

func (d *dialect) codeFlags(s cli.Section) {
	code := &d.Job.Codegen
	tools := &d.Job.Build

	s.Named("-arch --gpu-architecture", "GPU: compile for it, such as sm_80, compute_80, native, all or all-major",
		cli.Store(&d.arch))
	s.Named("-code --gpu-code", "", cli.Each(cli.Append(&d.codes)))
	s.Named("-gencode --generate-code", "SPEC: add a GPU, as in arch=compute_80,code=sm_80", d.generateCode)

	s.Bare("--use_fast_math -use_fast_math", "flush denormals, and approximate division, roots, sinf and kin",
		cli.Does(d.useFastMath))
	s.Named("-ftz --ftz", "BOOL: treat denormal floats as zero", boolean(func(on bool) {
		d.flushes = build.Choose(on)
		code.FlushDenormals = on
	}))
	s.Named("-prec-div --prec-div", "BOOL: round the division of floats correctly", boolean(func(on bool) {
		d.dividesPrecisely = build.Choose(on)
		tools.ApproximateDivision = !on
	}))
	s.Named("-prec-sqrt --prec-sqrt", "BOOL: round their square roots correctly", boolean(func(on bool) {
		d.takesPreciseRoots = build.Choose(on)
		tools.ApproximateSqrt = !on
	}))
	s.Named("-fmad --fmad", "BOOL: fuse a multiplication with an addition",
		cli.Enum(&d.Contraction, "true false", build.ContractAnywhere, build.ContractNowhere))

	s.Named("-maxrregcount --maxrregcount", "N: limit the registers of each thread", cli.Number(&code.MaxRegisters))
	s.Named("-rdc --relocatable-device-code", "BOOL: the same as -fgpu-rdc",
		boolean(func(on bool) { code.Relocatable = on }))
	// Optimizing at the link is a permission, but it comes with relocatable code.
	s.Bare("-dlto --dlink-time-opt -lto --lto", "", cli.Set(&code.Relocatable, true))
	s.Named("-default-stream --default-stream", "STREAM: legacy, or per-thread for one in each thread",
		cli.OneOf("legacy null per-thread", d.DefaultStream("CUDA_API_PER_THREAD_DEFAULT_STREAM")))

	// What these two allow is always allowed, but libraries ask.
	s.Bare("--expt-relaxed-constexpr -expt-relaxed-constexpr", "", d.defines("__CUDACC_RELAXED_CONSTEXPR__"))
	s.Bare("--extended-lambda -extended-lambda --expt-extended-lambda -expt-extended-lambda", "",
		d.defines("__CUDACC_EXTENDED_LAMBDA__"))

	s.Named("-Xptxas --ptxas-options", "ARG,...: pass them to ptxas", appendsToolOptions(&tools.PtxasArgs))
	s.Bare("-res-usage --resource-usage", "", cli.Does(func() {
		tools.PtxasArgs = append(tools.PtxasArgs, "-v")
		d.Linker.NVLinkArgs = append(d.Linker.NVLinkArgs, "-v")
	}))
	s.Named("-Xfatbin", "", appendsToolOptions(&d.FatBinaryArgs))
	// These hold for earlier flags too: see prepare.
	s.Bare(strings.Join(forwardingNames, " "), "", cli.WithoutEffect)
	s.Bare("-forward-unknown-to-host-linker --forward-unknown-to-host-linker", "", cli.WithoutEffect) // -Wl always is
	s.Bare("-keep-device-functions --keep-device-functions", "", cli.Set(&d.KeepsUnused, true))
	s.Named("-Xcompiler --compiler-options",
		"ARG,...: the host side's options; the preprocessor's hold for the device too", d.readHostOptions)
}

func (d *dialect) useFastMath() {
	d.ApproximateTranscendentals = true
	d.Job.Codegen.FlushDenormals = d.flushes.Or(true)
	d.Job.Build.ApproximateDivision = !d.dividesPrecisely.Or(false)
	d.Job.Build.CoarseDivision = true
	d.Job.Build.ApproximateSqrt = !d.takesPreciseRoots.Or(false)
}

// longNames are other names of flags that Clang has.
func (d *dialect) longNames(s cli.Section) {
	s.Named("--define-macro", "", cli.Each(cli.Takes(d.Define)))
	s.Named("--undefine-macro", "", cli.Each(cli.Takes(d.Undefine)))
	s.In(cli.InAll).Named("--pre-include", "", cli.Each(cli.Takes(d.Include)))
	s.Named("--include-path", "", d.passesValueTo("-I"))
	s.Named("--system-include", "", d.passesValueTo("-isystem"))
	s.Named("--library", "", d.passesValueTo("-l"))
	s.Named("--library-path", "", d.passesValueTo("-L"))
	s.Named("--linker-options", "", d.passesValueTo("-Xlinker"))
	s.Named("--x", "", d.passesValueTo("-x"))
	s.Named("--optimize", "", d.SetLevel)
	s.Bare("-noeh --no-exceptions", "", d.standsFor("-fno-exceptions"))
	s.Bare("--Wno-deprecated-declarations", "", d.standsFor("-Wno-deprecated-declarations"))
	s.Bare("--Wreorder", "", d.standsFor("-Wreorder"))

	s = s.In(cli.InDriver)
	s.Bare("--preprocess", "", d.standsFor("-E"))
	s.Bare("-dc --device-c", "", d.standsFor("-c", "-rdc=true"))
	s.Bare("-dw --device-w", "", d.standsFor("-c", "-rdc=false"))
}

func boolean(apply func(on bool)) cli.Setter {
	return cli.OneOf("true false", cli.Takes(func(value string) { apply(value == "true") }))
}

func (d *dialect) defines(macro string) cli.Setter {
	return cli.Does(func() { d.Define(macro) })
}

func (d *dialect) standsFor(words ...string) cli.Setter {
	return func(string) error { return d.Read(words...) }
}

func (d *dialect) passesValueTo(name string) cli.Setter {
	return func(value string) error { return d.Read(name, value) }
}

package clang

import (
	"gocc/codegen"
	"gocc/internal/build"
	"gocc/internal/core/target"
	"gocc/internal/driver/cli"
)

func (d dialect) codeFlags() {
	s := d.Section("Code generation", cli.AboutSide, cli.InAll)
	code := &d.Job.Codegen

	s.Joined("-O", "LEVEL: optimize, at 0 to 3, s or z; by default 3 for a GPU's machine code, else 0", d.SetLevel)

	d.fastMathParts(s)
	s.Joined("-ffp-contract=", "MODE: fuse a multiplication with an addition: fast, on (within a statement) or off",
		cli.Enum(&d.Contraction, "fast fast-honor-pragmas on off",
			build.ContractAnywhere, build.ContractAnywhere, build.ContractInStatement, build.ContractNowhere))
	s.Switch("-fgpu-flush-denormals-to-zero -fcuda-flush-denormals-to-zero",
		"-fno-gpu-flush-denormals-to-zero -fno-cuda-flush-denormals-to-zero",
		"treat denormal floats as zero", &code.FlushDenormals)
	s.Switch("-fgpu-approx-transcendentals -fcuda-approx-transcendentals",
		"-fno-gpu-approx-transcendentals -fno-cuda-approx-transcendentals",
		"use the hardware's sinf, expf and kin", &d.ApproximateTranscendentals)

	s.Bare("-fno-strict-aliasing", "let pointers of different types alias",
		cli.Set(&code.Aliasing, codegen.NoStrictAliasing))
	s.Bare("-fstrict-aliasing", "forbid that in device code too", cli.Set(&code.Aliasing, codegen.StrictAliasing))
	s.Switch("-fwrapv -fno-strict-overflow", "-fno-wrapv -fstrict-overflow", "let signed arithmetic wrap",
		&code.WrapSigned)

	atomics := func(on, off, help string, option target.AtomicOptions) {
		s.Bare(on, help, d.changesAtomics(option, true))
		s.Bare(off, "", d.changesAtomics(option, false))
	}
	atomics("-munsafe-fp-atomics", "-mno-unsafe-fp-atomics", "let AMD's floating-point atomics flush denormals",
		target.IgnoreDenormalMode)
	atomics("-fatomic-ignore-denormal-mode", "-fno-atomic-ignore-denormal-mode", "the same", target.IgnoreDenormalMode)
	atomics("-fatomic-remote-memory", "-fno-atomic-remote-memory", "AMD's atomics may reach another device's memory",
		target.RemoteMemory)
	atomics("-fatomic-fine-grained-memory", "-fno-atomic-fine-grained-memory",
		"AMD's atomics may reach fine-grained memory", target.FineGrainedMemory)

	s.Switch("-fgpu-rdc -fcuda-rdc", "-fno-gpu-rdc -fno-cuda-rdc",
		"keep device functions, for linking with other files", &code.Relocatable)

	s.Bare("-nogpulib -nocudalib --no-offloadlib", "link neither libdevice nor OCML",
		cli.Set(&d.Job.Build.NoLibraries, true))
	s.Switch("-fno-builtin", "-fbuiltin", "assume nothing about the C library's functions", &code.NoBuiltins)
	s.Joined("-fno-builtin-", "", cli.Set(&code.NoBuiltins, true))

	// These allow an optimization that a compiler need not make, or bear only on the compiler's own work.
	s.Bare("-funroll-loops -finline-functions -ftree-vectorize -fvectorize -fno-trapping-math -pipe", "",
		cli.WithoutEffect)
}

func (d dialect) changesAtomics(option target.AtomicOptions, on bool) cli.Setter {
	return cli.Does(func() { d.Atomics = d.Atomics.After(target.AtomicChanges{}.With(option, on)) })
}

// hostFlags steer the code of the host. As with Clang, the device's side takes no notice of them.
func (d dialect) hostFlags() {
	s := d.Section("Code generation for the host", cli.AboutSide, cli.InAll)
	code := &d.Job.Codegen

	// Code that does not depend on its position also works at a fixed one.
	s.Switch("-fPIC -fpic", "-fPIE -fpie -fno-PIC -fno-pic -fno-PIE -fno-pie", "make it fit for a shared library",
		&code.SharedLibrary)
	s.Joined("-fvisibility=", "HOW: default, or hidden for symbols that no other module sees",
		cli.Enum(&code.HiddenByDefault, "default hidden", false, true))

	s.Bare("-fstack-protector", "check frames that hold buffers; -strong and -all check more",
		cli.Set(&code.StackProtector, codegen.ProtectBuffers))
	s.Bare("-fstack-protector-strong", "", cli.Set(&code.StackProtector, codegen.ProtectStrong))
	s.Bare("-fstack-protector-all", "", cli.Set(&code.StackProtector, codegen.ProtectAll))
	s.Bare("-fno-stack-protector", "", cli.Set(&code.StackProtector, codegen.ProtectNone))

	s.Switch("-fno-omit-frame-pointer", "-fomit-frame-pointer", "keep the frame pointer, for profilers",
		&code.KeepsFramePointer)
	s.Switch("-fvisibility-inlines-hidden", "-fno-visibility-inlines-hidden", "hide inline functions",
		&code.HiddenInlines)
	s.Switch("-fstack-clash-protection", "-fno-stack-clash-protection", "touch each page of a large frame",
		&code.ProbesStack)
	s.Switch("-ffunction-sections", "-fno-function-sections", "give each function a section of its own",
		&d.Job.Build.FunctionSections)
	s.Switch("-fdata-sections", "-fno-data-sections", "the same for each variable", &d.Job.Build.DataSections)

	// These ask for what the code has anyway.
	s.Bare("-fthreadsafe-statics", "", cli.WithoutEffect)
	s.Bare("-funwind-tables -fasynchronous-unwind-tables", "", cli.WithoutEffect)
	// These allow a shortcut that a compiler need not take, or bear only on speed.
	s.Bare("-fno-math-errno -fno-threadsafe-statics -fno-plt -fno-semantic-interposition", "", cli.WithoutEffect)
	s.Bare("-fno-unwind-tables -fno-asynchronous-unwind-tables", "", cli.WithoutEffect)
	d.everydayFlags(s)
}

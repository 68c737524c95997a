package build

import (
	"strconv"
	"strings"

	"gocc/codegen"
	"gocc/internal/build/compile"
	"gocc/internal/build/toolchain"
	"gocc/internal/core/lang"
	"gocc/internal/core/target"
	"gocc/internal/core/tree"
)

// requestedProduct returns the product that the action names, and Loadable for machine code of any kind.
func (p *Plan) requestedProduct() toolchain.Product {
	switch {
	case !p.Action.makesCode(), p.Action == EmitAssembly && p.EmitLLVM:
		return toolchain.IR
	case p.EmitLLVM:
		return toolchain.Bitcode
	case p.Action == EmitAssembly:
		return toolchain.Assembly
	}
	return toolchain.Loadable
}

// complete fills in what follows from the options of its side, for a job that has its target.
func (p *Plan) complete(j *compile.Job, l lang.Options, side *Options) {
	offloads := l.Offload != lang.NoOffload
	j.Goal = p.goalFor(side)

	// The tools must be told what the generator of IR is.
	code := &j.Codegen
	j.Build.FastMath = code.FastMath
	j.Build.ChecksAddresses = code.ChecksAddresses && j.Build.Target.IsHost()
	j.Build.FlushDenormals = code.FlushDenormals
	j.Build.LineTables = code.LineTables
	j.Build.CodeObjectVersion = code.CodeObjectVersion
	j.Build.MaxRegisters = code.MaxRegisters

	contraction := side.Contraction
	if contraction == ContractByDefault {
		contraction = ContractInStatement
		if offloads || code.FastMath {
			contraction = ContractAnywhere
		}
	}
	code.Contract = contraction == ContractAnywhere
	code.ContractInStatement = contraction == ContractInStatement
	code.NoRTTI = l.NoRTTI
	code.Optimize = j.Build.Optimizes()
	code.UnsafeFPAtomics = side.Atomics&target.IgnoreDenormalMode != 0 && side.Atomics&target.FineGrainedMemory == 0

	front := &j.Frontend
	front.Lang = l
	front.Lang.Optimize = code.Optimize
	front.Lang.NoBuiltins = l.Freestanding || j.Codegen.NoBuiltins
	front.Prelude = offloads && !side.NoGPUHeaders
	front.Defines = side.macrosFor(j) + p.mathMacros(j) + front.Defines
	front.Search, front.After = side.searchPathFor(j, p.CC1 || p.Hermetic)
}

func (p *Plan) goalFor(side *Options) compile.Goal {
	switch {
	case p.Action.makesCode():
		return compile.Code
	case p.Action == CheckSyntax:
		return compile.Checked
	case p.Action == DumpTree:
		return compile.Tree
	case side.OnlyMacros:
		return compile.Macros
	case side.NoLineMarkers:
		return compile.PreprocessedWithoutMarkers
	}
	return compile.Preprocessed
}

// macrosFor returns the directives that tell a job's source about the options.
func (o *Options) macrosFor(j *compile.Job) string {
	var text strings.Builder
	add := func(holds bool, directives string) {
		if holds {
			text.WriteString(directives)
		}
	}
	code := &j.Codegen
	offload := j.Frontend.Lang.Offload
	isHost := j.Build.Target.IsHost()

	// These follow the options and not the device's default, so that both sides, and -E, read the same source.
	level := o.Job.Build.Level
	add(o.Job.Build.Optimizes(), "#define __OPTIMIZE__ 1\n#undef __NO_INLINE__\n")
	add(level == "s" || level == "z", "#define __OPTIMIZE_SIZE__ 1\n")

	add(code.FastMath, "#define __FAST_MATH__ 1\n")
	add(code.FastMath || code.MathShortcuts&tree.AssumeFinite != 0,
		"#undef __FINITE_MATH_ONLY__\n#define __FINITE_MATH_ONLY__ 1\n")
	add(code.ChecksAddresses && j.Build.Target.Hosted, "#define __SANITIZE_ADDRESS__ 1\n")
	if offload != lang.NoOffload {
		add(code.FastMath || o.ApproximateTranscendentals, "#define __CLANG_GPU_APPROX_TRANSCENDENTALS__ 1\n")
		add(code.FlushDenormals, "#define __gocc_flush_denormals 1\n")
	}
	add(code.UnsafeFPAtomics, "#define __AMDGCN_UNSAFE_FP_ATOMICS__ 1\n")
	if code.Relocatable {
		add(offload != lang.NoOffload, "#define __CLANG_RDC__ 1\n")
		add(offload == lang.CUDA, "#define __CUDACC_RDC__ 1\n")
	}
	add(isHost, "#define __PIC__ 2\n#define __pic__ 2\n")
	add(isHost && !code.SharedLibrary, "#define __PIE__ 2\n#define __pie__ 2\n")
	add(j.Build.Target.LLVM == target.LLVM14 || code.CodeObjectVersion == 4, "#define __gocc_code_object_4 1\n")
	if isHost {
		add(code.StackProtector == codegen.ProtectBuffers, "#define __SSP__ 1\n")
		add(code.StackProtector == codegen.ProtectStrong, "#define __SSP_STRONG__ 2\n")
		add(code.StackProtector == codegen.ProtectAll, "#define __SSP_ALL__ 3\n")
		add(code.FlowProtection != 0, "#define __CET__ "+strconv.Itoa(int(code.FlowProtection))+"\n")
	}
	add(j.Frontend.Lang.HasExceptions() && !j.Frontend.Lang.CXX, "#define __EXCEPTIONS 1\n")
	add(j.Frontend.Lang.Exceptions == lang.NoExceptions, "#undef __EXCEPTIONS\n#undef __cpp_exceptions\n")
	add(j.Frontend.Lang.NoRTTI, "#undef __GXX_RTTI\n#undef __cpp_rtti\n")
	return text.String()
}

package clang

import (
	"fmt"
	"slices"
	"strings"

	"gocc/codegen"
	"gocc/internal/core/tree"
	"gocc/internal/driver/cli"
)

// This file has the flags for the host's code that builds written for GCC and Clang pass as a matter of course.

// fastMathParts adds a pair of flags for each permission that -ffast-math gives.
func (d dialect) fastMathParts(s cli.Section) {
	code := &d.Job.Codegen
	part := func(allows, forbids string, mode tree.FloatMode) {
		s.Bare(allows, "", cli.Does(func() { code.MathShortcuts |= mode }))
		s.Bare(forbids, "", cli.Does(func() {
			if code.FastMath {
				code.FastMath = false
				code.MathShortcuts = tree.FastMath
			}
			code.MathShortcuts &^= mode
		}))
	}
	s.Bare("-ffast-math", "reorder and approximate floating-point operations, and assume them finite",
		cli.Set(&code.FastMath, true))
	part("-funsafe-math-optimizations", "-fno-unsafe-math-optimizations",
		tree.Reassociate|tree.IgnoreZeroSign|tree.UseReciprocal|tree.Approximate)
	part("-ffinite-math-only", "-fno-finite-math-only -fhonor-nans -fhonor-infinities", tree.AssumeFinite)
	part("-fassociative-math", "-fno-associative-math", tree.Reassociate)
	part("-freciprocal-math", "-fno-reciprocal-math", tree.UseReciprocal)
	part("-fno-signed-zeros", "-fsigned-zeros", tree.IgnoreZeroSign)
	part("-fapprox-func", "-fno-approx-func", tree.Approximate)
	part("-fcx-limited-range", "-fno-cx-limited-range", tree.LimitedComplex)
	s.Bare("-fno-fast-math", "", cli.Does(func() {
		code.FastMath = false
		code.MathShortcuts = 0
	}))
	s.Switch("-frounding-math", "-fno-rounding-math", "the host's code may change how arithmetic rounds",
		&d.Job.Frontend.Lang.RoundingMath)
}

// everydayFlags continues the section for the host's code.
func (d dialect) everydayFlags(s cli.Section) {
	code := &d.Job.Codegen
	const both = codegen.MarkBranchTargets | codegen.ShadowStack
	s.Bare("-fcf-protection", "make it fit for Intel's CET; or with =branch or =return for a part of that",
		cli.Set(&code.FlowProtection, both))
	s.Joined("-fcf-protection=", "", cli.Enum(&code.FlowProtection, "full branch return none",
		both, codegen.MarkBranchTargets, codegen.ShadowStack, 0))
	s.Switch("-fcommon", "-fno-common", "in C, let several files define a variable without an initializer",
		&d.Job.Frontend.Lang.CommonVariables)
	s.Switch("-fno-delete-null-pointer-checks", "-fdelete-null-pointer-checks",
		"keep the test of a pointer that has been read through", &code.NullIsValid)
	s.Switch("-fno-optimize-sibling-calls", "-foptimize-sibling-calls", "keep the frame of a function until it returns",
		&code.NoTailCalls)
	s.Joined("-mcmodel=", "MODEL: small, or medium or large for more than 2 GB of variables or code",
		cli.OneOf("small medium large", cli.Store(&d.Job.Build.CodeModel)))
	s.Joined("-Wa,", "", cli.Each(checkAssemblerOption))

	s.Bare("--coverage -fprofile-arcs -ftest-coverage -fprofile-generate -fprofile-instr-generate -fcoverage-mapping "+
		"-finstrument-functions", "", cli.Refused("gocc does not instrument code for profiles or coverage"))
	s.Bare("-ftrapv -fsignaling-nans -ffloat-store -fnon-call-exceptions -fshort-wchar -fpack-struct -mno-red-zone", "",
		cli.Refused("gocc does not support it, and it would change the program"))

	// These ask for what the code has anyway.
	s.Bare("-fmath-errno -ftrapping-math -fno-signaling-nans -fsemantic-interposition -fplt -mred-zone -fno-trapv "+
		"-fno-stack-check -fno-lto -fno-profile-arcs -fdollars-in-identifiers -fno-short-wchar -mvzeroupper "+
		"-mno-omit-leaf-frame-pointer -fexcess-precision=standard -fexcess-precision=fast -masm=att",
		"", cli.WithoutEffect)
	// Objects always hold machine code, which any link takes.
	s.Bare("-flto -ffat-lto-objects -fno-fat-lto-objects -fuse-linker-plugin -fno-use-linker-plugin", "",
		cli.WithoutEffect)
	// These turn optimizations on and off, and so bear only on speed and size.
	s.Bare("-fno-unroll-loops -funroll-all-loops -fpeel-loops -funswitch-loops -fprefetch-loop-arrays -finline "+
		"-fno-inline -fno-inline-functions -fno-tree-vectorize -fno-vectorize -fslp-vectorize -fno-slp-vectorize "+
		"-ftree-loop-vectorize -ftree-slp-vectorize -fno-tree-slp-vectorize -fno-tree-loop-vectorize -fipa-pta "+
		"-fno-ipa-sra -fdevirtualize -fno-devirtualize -fexpensive-optimizations -frename-registers -fweb "+
		"-fschedule-insns -fno-schedule-insns -fschedule-insns2 -fno-schedule-insns2 -fmerge-constants "+
		"-fmerge-all-constants -fstrict-enums -fstrict-vtable-pointers -falign-functions -falign-loops "+
		"-momit-leaf-frame-pointer -mno-vzeroupper -fno-honor-nans -fno-honor-infinities -mprefer-avx128 "+
		"-mno-avx256-split-unaligned-load -mno-avx256-split-unaligned-store", "", cli.WithoutEffect)
	s.Joined("-flto= -flto-partition= -falign-functions= -falign-loops= -falign-jumps= -finline-limit= -ftls-model= "+
		"-fvect-cost-model= -mprefer-vector-width= -mtls-dialect=", "", cli.WithoutEffect)
	// These concern the messages of the other compiler, or what it notes about itself in an object.
	s.Bare("-fident -fno-ident -frecord-gcc-switches -fno-record-gcc-switches -fno-working-directory -faddrsig "+
		"-fno-addrsig -fpermissive -fno-canonical-system-headers -no-canonical-prefixes", "", cli.WithoutEffect)
	s.Joined("-fmessage-length= -fmax-errors= -ftemplate-backtrace-limit= -fmacro-backtrace-limit= -frandom-seed=", "",
		cli.WithoutEffect)
}

// checkAssemblerOption lets through those that ask for what an object has anyway, or change only its size or speed.
func checkAssemblerOption(option string) error {
	harmless := []string{
		"--noexecstack", "--64", "--compress-debug-sections", "--nocompress-debug-sections", "--no-warn", "-W",
		"--fatal-warnings", "-mrelax-relocations", "-mbranches-within-32B-boundaries",
	}
	if name, _, _ := strings.Cut(option, "="); !slices.Contains(harmless, name) {
		return fmt.Errorf("gocc runs no assembler that could take '%s'", option)
	}
	return nil
}

// sanitizerFlags define a macro, so -Xcompiler gives them to both sides.
func (d dialect) sanitizerFlags() {
	s := d.Section("Sanitizers for the host", cli.AboutSource, cli.InOffload)
	s.Joined("-fsanitize=", "WHAT,...: address for bad accesses and leaks, or leak for those alone",
		cli.Each(d.addSanitizer))
	s.Joined("-fno-sanitize=", "", cli.Each(cli.Takes(d.removeSanitizer)))
	s.In(cli.InDriver).Bare("-static-libasan", "", cli.Does(func() { d.AddLinkWord("-static-libasan") }))

	// These ask for what holds anyway.
	s.Bare("-fsanitize-address-use-after-scope -fno-sanitize-recover", "", cli.WithoutEffect)
	s.Joined("-fno-sanitize-recover=", "", cli.WithoutEffect)
}

func (d dialect) addSanitizer(name string) error {
	switch name {
	case "address":
		d.Job.Codegen.ChecksAddresses = true
		d.Linker.ChecksAddresses = true
	case "leak":
		d.Linker.FindsLeaks = true
	default:
		return fmt.Errorf("gocc has the sanitizers address and leak, and not '%s'", name)
	}
	return nil
}

func (d dialect) removeSanitizer(name string) {
	if name == "address" || name == "all" {
		d.Job.Codegen.ChecksAddresses = false
		d.Linker.ChecksAddresses = false
	}
	if name == "leak" || name == "all" {
		d.Linker.FindsLeaks = false
	}
}

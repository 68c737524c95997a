package target

// FloatOp is an atomic operation on a floating-point number.
type FloatOp uint8

// The operations. The minimum and the maximum always fare alike.
const (
	FloatAdd FloatOp = iota
	FloatSubtract
	FloatExtreme
)

// FloatType is what a floating-point atomic works on.
type FloatType uint8

// The types.
const (
	Half FloatType = iota
	BFloat
	Float
	Double
)

func (t FloatType) String() string { return [...]string{"_Float16", "__bf16", "float", "double"}[t] }

// FloatAtomic is all that a back end looks at to choose between an instruction and a compare-and-swap loop.
type FloatAtomic struct {
	Op       FloatOp
	Type     FloatType
	Space    Space // Generic if the optimizer cannot tell
	Features Features
	Options  AtomicOptions

	SystemScope      bool
	UsesResult       bool
	FlushesDenormals bool
}

// Verdict is what becomes of a FloatAtomic.
type Verdict struct {
	Native bool
	Why    string
	Remedy string // what would turn a loop into an instruction; empty if nothing would on this chip
}

// Predict says what the optimizing back end of the target's LLVM makes of an atomic.
func (t *Target) Predict(a FloatAtomic) Verdict {
	switch {
	case a.Op == FloatSubtract:
		verdict := Verdict{Why: "no GPU has an atomic floating-point subtraction"}
		a.Op = FloatAdd
		if t.Predict(a).Native {
			verdict.Remedy = "add the negated value"
		}
		return verdict
	case t.Arch == NVPTX:
		return t.predictNVIDIA(a)
	case t.LLVM == LLVM14 && a.Op == FloatExtreme:
		return Verdict{Why: "LLVM 14 has no atomic floating-point minimum or maximum"}
	}
	if verdict := t.amdInstruction(a); !verdict.Native || a.Space == Shared {
		return verdict
	}
	return t.amdPermission(a)
}

func (a FloatAtomic) name() string {
	if a.Op == FloatExtreme {
		return "atomic minimum or maximum of " + a.Type.String()
	}
	return "atomic addition of " + a.Type.String()
}

func (t *Target) predictNVIDIA(a FloatAtomic) Verdict {
	since := [...]string{Half: "sm_70", BFloat: "sm_90", Float: "", Double: "sm_60"}[a.Type]
	switch {
	case a.Op == FloatExtreme:
		return Verdict{Why: "PTX has no " + a.name()}
	case t.LLVM == LLVM14 && (a.Type == Half || a.Type == BFloat):
		return Verdict{Why: "LLVM 14 cannot select an " + a.name()}
	case a.Type == Half && t.SM >= 70 && t.PTX < 63:
		return Verdict{Why: "this version of PTX has no " + a.name(), Remedy: "use PTX 6.3 or later"}
	case !t.Supports(a.Features, since):
		return Verdict{Why: "the chip has no " + a.name(), Remedy: "compile for " + since + " or later"}
	}
	return Verdict{Native: true, Why: "the chip has an " + a.name()}
}

// amdInstruction says whether the chip has an instruction, whatever the options.
func (t *Target) amdInstruction(a FloatAtomic) Verdict {
	has := func(requirement string) bool { return t.Supports(a.Features, requirement) }
	where := " in global memory"
	if a.Space == Shared {
		where = " in shared memory"
	}
	var exists bool
	switch {
	case a.Type == Half || a.Type == BFloat:
		exists = false
	case a.Op == FloatAdd && a.Type == Double:
		exists = has("gfx90a-insts|gfx1250-insts")
	case a.Space == Shared:
		exists = true
	case a.Op == FloatExtreme && a.Type == Float:
		exists = has("atomic-fmin-fmax-global-f32")
	case a.Op == FloatExtreme:
		exists = has("atomic-fmin-fmax-global-f64")
	case has("atomic-fadd-rtn-insts"):
		exists = true
	case has("mai-insts|" + addWithoutResult):
		if a.UsesResult {
			return Verdict{
				Why:    "the chip's " + a.name() + " cannot return the old value",
				Remedy: "leave the result unused",
			}
		}
		exists = true
	}
	switch {
	case !exists:
		return Verdict{Why: "the chip has no " + a.name() + where}
	case t.LLVM == LLVM14 && a.Space == Generic && a.Type == Float:
		return Verdict{
			Why:    "LLVM 14 selects no " + a.name() + " through a generic pointer",
			Remedy: "use a pointer whose address space is known",
		}
	}
	return Verdict{Native: true, Why: "the chip has an " + a.name() + where}
}

// amdPermission says whether the options let the back end use an instruction outside shared memory.
func (t *Target) amdPermission(a FloatAtomic) Verdict {
	has := func(requirement string) bool { return t.Supports(a.Features, requirement) }
	isFine := a.Options&FineGrainedMemory != 0
	isRemote := a.Options&RemoteMemory != 0
	ignoresDenormals := a.Options&IgnoreDenormalMode != 0
	const allowCoarse = "drop -fatomic-fine-grained-memory or use [[clang::atomic(no_fine_grained_memory)]]"
	if t.Lacks(AtomicMetadata) {
		switch {
		case isFine || !ignoresDenormals:
			return Verdict{
				Why:    "this release of LLVM uses the instruction only where unsafe atomics are allowed",
				Remedy: "pass -munsafe-fp-atomics, without fine-grained memory",
			}
		case a.SystemScope && has("gfx90a-insts"):
			return Verdict{
				Why:    "the instruction does not work at system scope",
				Remedy: "narrow the scope to the device",
			}
		}
		return Verdict{Native: true, Why: "unsafe atomics are allowed"}
	}
	flushes := a.Op == FloatAdd && a.Type == Float && !has("gfx940-insts|gfx11-insts")
	reachesFine := has("gfx940-insts|gfx12-insts")
	switch {
	case flushes && !ignoresDenormals && !a.FlushesDenormals:
		return Verdict{
			Why: "the chip's instruction flushes denormals",
			Remedy: "pass -munsafe-fp-atomics or -fgpu-flush-denormals-to-zero, " +
				"or use [[clang::atomic(ignore_denormal_mode)]]",
		}
	case isFine && !reachesFine:
		return Verdict{Why: "the chip's instruction does not work on fine-grained memory", Remedy: allowCoarse}
	case isFine && isRemote && a.SystemScope && !has("gfx1250-insts"):
		return Verdict{
			Why:    "at system scope the chip's instruction does not work on remote fine-grained memory",
			Remedy: "narrow the scope to the device, or " + allowCoarse,
		}
	case flushes:
		return Verdict{Native: true, Why: "the chip has an " + a.name() + " and may flush denormals"}
	}
	return Verdict{Native: true, Why: "the chip has an " + a.name()}
}

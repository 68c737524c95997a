package llvm

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	llir "github.com/llir/llvm/ir"

	"gocc/internal/core/ir"
	"gocc/internal/core/target"
)

// attributes remembers the spelling of each set of them, since a module has few and uses them often.
type attributes struct {
	params     map[ir.Param]paramAttributes
	calls      map[ir.FuncFlags][]llir.FuncAttribute
	groups     map[string][]llir.FuncAttribute
	groupTexts []string

	// Nearly all functions have the same features, which are slow to spell.
	features        target.Features
	spelledFeatures string
}

func newAttributes() attributes {
	return attributes{
		params: map[ir.Param]paramAttributes{},
		calls:  map[ir.FuncFlags][]llir.FuncAttribute{},
		groups: map[string][]llir.FuncAttribute{},
	}
}

// spelled is a list of attributes, or the number of a group, as it is printed. llir lacks the newer ones.
type spelled string

func (s spelled) String() string   { return string(s) }
func (spelled) IsFuncAttribute()   {}
func (spelled) IsParamAttribute()  {}
func (spelled) IsReturnAttribute() {}

// wordList gathers attributes.
type wordList []string

func (l *wordList) add(holds bool, word string) {
	if holds {
		*l = append(*l, word)
	}
}

// set adds "name"="value", unless the value is empty.
func (l *wordList) set(name, value string) {
	if value != "" {
		*l = append(*l, quote(name)+"="+quote(value))
	}
}

func (l *wordList) setNumber(name string, n int64) {
	if n != 0 {
		l.set(name, strconv.FormatInt(n, 10))
	}
}

type paramAttributes struct {
	asParam  []llir.ParamAttribute
	asResult []llir.ReturnAttribute
}

func (w *Writer) paramAttributes(p ir.Param) paramAttributes {
	if p.Flags == 0 && p.Align == 0 && p.Readable == 0 {
		return paramAttributes{}
	}
	attrs, isKnown := w.params[p]
	if !isKnown {
		if text := spelled(strings.Join(w.paramWords(p), " ")); text != "" {
			attrs = paramAttributes{[]llir.ParamAttribute{text}, []llir.ReturnAttribute{text}}
		}
		w.params[p] = attrs
	}
	return attrs
}

func (w *Writer) paramWords(p ir.Param) (words wordList) {
	isFreshResult := p.Has(ir.StructResult) && !w.isLLVM14
	words.add(isFreshResult, "dead_on_unwind")
	words.add(p.Has(ir.NoAlias), "noalias")
	words.add(isFreshResult, "writable")
	words.add(p.Has(ir.NoUndef) && !w.isLLVM14, "noundef")
	words.add(p.Has(ir.NonNull), "nonnull")
	words.add(p.Has(ir.NeverWritten), "readonly")
	words.add(p.Has(ir.ZeroExtend), "zeroext")
	words.add(p.Has(ir.SignExtend), "signext")
	if p.Pointee != nil {
		pointee := "(" + spell(w.typ(p.Pointee)) + ")"
		words.add(p.Has(ir.ByValue), "byval"+pointee)
		words.add(p.Has(ir.ByRef), "byref"+pointee)
		words.add(p.Has(ir.StructResult), "sret"+pointee)
	}
	words.add(p.Align != 0, fmt.Sprint("align ", p.Align))
	words.add(p.Readable != 0, fmt.Sprintf("dereferenceable(%d)", p.Readable))
	words.add(p.Has(ir.GridConstant) && !w.lacks(target.GridConstantAttributes), `"nvvm.grid_constant"`)
	return words
}

// flagWords holds the flags that are one attribute in every dialect.
var flagWords = [...]struct {
	flag ir.FuncFlags
	word string
}{
	{ir.AlwaysInline, "alwaysinline"},
	{ir.Cold, "cold"},
	{ir.MayConverge, "convergent"},
	{ir.Hot, "hot"},
	{ir.InlineHint, "inlinehint"},
	{ir.NotBuiltin, "nobuiltin"},
	{ir.NoBuiltins, `"no-builtins"`},
	{ir.MinSize, "minsize optsize"},
	{ir.Naked, "naked"},
	{ir.NoDuplicate, "noduplicate"},
	{ir.NoInline, "noinline"},
	{ir.NoMerge, "nomerge"},
	{ir.NoRecurse, "norecurse"},
	{ir.NoReturn, "noreturn"},
	{ir.NoUnwind, "nounwind"},
	{ir.NoOptimize, "optnone"},
	{ir.ReturnsTwice, "returns_twice"},
	{ir.HardenLoads, "speculative_load_hardening"},
	{ir.StrictFloat, "strictfp"},
	{ir.UnwindTable, "uwtable"},
	{ir.ProtectBuffers, "ssp"},
	{ir.ProtectStrong, "sspstrong"},
	{ir.ProtectAll, "sspreq"},
	{ir.CheckAddresses, "sanitize_address"},
	{ir.FramePointer, `"frame-pointer"="all"`},
	{ir.ProbeStack, `"probe-stack"="inline-asm"`},
}

// behaviourWords returns the attributes that a call can have as well as a function.
func (w *Writer) behaviourWords(flags ir.FuncFlags) wordList {
	words := make(wordList, 0, 16)
	for _, row := range &flagWords {
		words.add(flags.Has(row.flag), row.word)
	}
	if w.isLLVM14 {
		words.add(flags.Has(ir.NoMemory), "readnone")
		words.add(flags.Has(ir.OnlyReads), "readonly")
	} else {
		words.add(flags.Has(ir.NoMemory), "memory(none)")
		words.add(flags.Has(ir.OnlyReads), "memory(read)")
	}
	return words
}

func (w *Writer) callAttributes(flags ir.FuncFlags) []llir.FuncAttribute {
	if flags == 0 {
		return nil
	}
	attrs, isKnown := w.calls[flags]
	if !isKnown {
		attrs = w.group(w.behaviourWords(flags))
		w.calls[flags] = attrs
	}
	return attrs
}

func (w *Writer) functionAttributes(f *ir.Func) []llir.FuncAttribute {
	has, arch := f.Flags.Has, w.m.Target.Arch
	words := w.behaviourWords(f.Flags)
	switch launch := f.Launch; {
	case arch == target.AMDGCN:
		if launch.MaxThreads != 0 {
			words.set("amdgpu-flat-work-group-size", fmt.Sprint("1,", launch.MaxThreads))
		}
		words.setNumber("amdgpu-waves-per-eu", launch.MinBlocks)
	case arch == target.NVPTX && !w.lacks(target.LaunchAttributes):
		if size := launch.Cluster; size[ir.X] != 0 {
			words.set("nvvm.cluster_dim", fmt.Sprintf("%d,%d,%d", size[ir.X], size[ir.Y], size[ir.Z]))
		}
		words.setNumber("nvvm.maxclusterrank", launch.MaxClusterBlocks)
		words.setNumber("nvvm.maxnreg", launch.MaxRegisters)
		words.setNumber("nvvm.maxntid", launch.MaxThreads)
		words.setNumber("nvvm.minctasm", launch.MinBlocks)
	}
	words.add(has(ir.UniformBlocks), `"uniform-work-group-size"="true"`)
	if arch == target.AMDGCN && w.lacks(target.AtomicMetadata) {
		words.add(has(ir.UnsafeFloatAtomics), `"amdgpu-unsafe-fp-atomics"="true"`)
	}
	words.add(has(ir.FlushDenormals), `"denormal-fp-math-f32"="preserve-sign,preserve-sign"`)
	words.add(has(ir.FiniteMath), `"no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true"`)
	words.add(has(ir.FiniteMath) && w.isLLVM14, `"unsafe-fp-math"="true"`)
	words.add(has(ir.NoFloatTraps), `"no-trapping-math"="true"`)
	words.set("target-cpu", f.Chip)
	words.add(has(ir.NullIsValid), "null_pointer_is_valid")
	if !slices.Equal(f.Features, w.features) && len(f.Features) > 0 {
		w.features = f.Features
		w.spelledFeatures = quote(w.m.Target.Spelled(f.Features))
	}
	if len(f.Features) > 0 && w.spelledFeatures != `""` {
		words = append(words, `"target-features"=`+w.spelledFeatures)
	}
	// These come last, and so override the rest.
	for _, setting := range f.Settings {
		words = append(words, quote(setting.Name)+"="+quote(setting.Value))
	}
	return w.group(words)
}

// group returns a reference to the numbered group of some attributes.
func (w *Writer) group(words wordList) []llir.FuncAttribute {
	if len(words) == 0 {
		return nil
	}
	text := strings.Join(words, " ")
	if w.groups[text] == nil {
		w.groups[text] = []llir.FuncAttribute{spelled(fmt.Sprint("#", len(w.groupTexts)))}
		w.groupTexts = append(w.groupTexts, text)
	}
	return w.groups[text]
}

func (w *Writer) writeGroups() {
	for i, text := range w.groupTexts {
		w.out.write(fmt.Sprintf("attributes #%d = { %s }\n", i, text))
	}
}

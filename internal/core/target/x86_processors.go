package target

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// This file lists the processors that -march and -mtune can name for the host.

// x86Processor is some processors that differ in nothing that gocc minds.
type x86Processor struct {
	names    string
	base     string // an earlier row, whose features it has too
	features string
	family   string // its macros are __FAMILY, __FAMILY__ and __tune_FAMILY__; empty for those of its base
	since    LLVM   // the first release that knows the names
}

// BaselineProcessor is any x86-64.
const BaselineProcessor = "x86-64"

const avx512Core = "avx512cd avx512bw avx512dq avx512vl "

var x86Processors = [...]x86Processor{
	{names: BaselineProcessor, family: "k8"},
	{names: "x86-64-v2", base: "x86-64", features: "sse4.2 cx16 sahf"},
	{names: "x86-64-v3", base: "x86-64-v2", features: "avx2 fma f16c bmi bmi2 lzcnt movbe"},
	{names: "x86-64-v4", base: "x86-64-v3", features: avx512Core},

	{names: "nocona", features: "sse3 cx16", family: "nocona"},
	{names: "core2", features: "ssse3 cx16 sahf", family: "core2"},
	{names: "penryn", base: "core2", features: "sse4.1"},
	{names: "nehalem corei7", base: "x86-64-v2", family: "corei7"},
	{names: "westmere", base: "nehalem", features: "pclmul"},
	{names: "sandybridge corei7-avx", base: "westmere", features: "avx"},
	{names: "ivybridge core-avx-i", base: "sandybridge", features: "f16c fsgsbase rdrnd"},
	{names: "haswell core-avx2", base: "ivybridge", features: "avx2 fma bmi bmi2 lzcnt movbe"},
	{names: "broadwell", base: "haswell", features: "adx prfchw rdseed"},
	{names: "skylake", base: "broadwell", features: "aes clflushopt"},
	{names: "skylake-avx512 skx cascadelake cooperlake", base: "skylake", features: avx512Core + "clwb"},
	{names: "cannonlake icelake-client rocketlake", base: "skylake", features: avx512Core + "sha"},
	{names: "icelake-server tigerlake sapphirerapids", base: "cannonlake", features: "clwb"},
	{names: "emeraldrapids graniterapids graniterapids-d", base: "sapphirerapids", since: LLVM18},
	{names: "alderlake", base: "skylake", features: "clwb sha"},
	{names: "raptorlake meteorlake gracemont sierraforest grandridge", base: "alderlake", since: LLVM18},
	{names: "arrowlake arrowlake-s lunarlake pantherlake clearwaterforest", base: "alderlake", since: LLVM18},

	{names: "bonnell atom", base: "core2", features: "movbe", family: "atom"},
	{names: "silvermont slm", base: "westmere", features: "movbe prfchw rdrnd", family: "slm"},
	{names: "goldmont", base: "slm", features: "aes clflushopt fsgsbase rdseed sha xsave", family: "goldmont"},
	{names: "goldmont-plus", base: "goldmont", family: "goldmont_plus"},
	{names: "tremont", base: "goldmont", features: "clwb", family: "tremont"},

	{names: "k8 opteron athlon64 athlon-fx", base: "x86-64", features: "prfchw"},
	{names: "k8-sse3 opteron-sse3 athlon64-sse3", base: "k8", features: "sse3"},
	{names: "amdfam10 barcelona", base: "k8", features: "sse4a cx16 sahf lzcnt popcnt", family: "amdfam10"},
	{names: "btver1", base: "amdfam10", features: "ssse3", family: "btver1"},
	{names: "btver2", base: "btver1", features: "aes pclmul f16c bmi movbe", family: "btver2"},
	{names: "bdver1", base: "btver1", features: "aes pclmul xop", family: "bdver1"},
	{names: "bdver2", base: "bdver1", features: "fma f16c bmi tbm", family: "bdver2"},
	{names: "bdver3", base: "bdver2", features: "fsgsbase", family: "bdver3"},
	{names: "bdver4", base: "bdver3", features: "avx2 bmi2 movbe rdrnd", family: "bdver4"},
	{names: "znver1", base: "skylake", features: "sse4a sha", family: "znver1"},
	{names: "znver2", base: "znver1", features: "clwb", family: "znver2"},
	{names: "znver3", base: "znver2", family: "znver3"},
	{names: "znver4", base: "znver3", features: avx512Core, family: "znver4", since: LLVM18},
	{names: "znver5", base: "znver4", family: "znver5", since: LLVM20},
}

func x86ProcessorNamed(name string) *x86Processor {
	for i := range x86Processors {
		if hasWord(x86Processors[i].names, name) {
			return &x86Processors[i]
		}
	}
	return nil
}

// IsHostProcessor reports whether -march can name a processor.
func IsHostProcessor(name string) bool { return x86ProcessorNamed(name) != nil }

// changes returns those that turn the baseline into p, which may be nil.
func (p *x86Processor) changes() []string {
	if p == nil {
		return nil
	}
	changes := x86ProcessorNamed(p.base).changes()
	for name := range strings.FieldsSeq(p.features) {
		changes = x86FeatureNamed(name).appendNeeded(changes)
	}
	return changes
}

// ProcessorChanges returns those that give the host the features of a processor.
func (t *Target) ProcessorChanges(name string) ([]string, error) {
	p := x86ProcessorNamed(name)
	switch {
	case p == nil:
		return nil, fmt.Errorf("unknown x86-64 processor '%s'", name)
	case t.LLVM < p.since:
		return nil, fmt.Errorf("LLVM %d does not know the processor '%s'", t.LLVM, name)
	}
	return p.changes(), nil
}

// LevelWith returns the highest of x86-64 and x86-64-v2 to v4 whose features some changes all turn on.
func LevelWith(changes []string) string {
	isMissing := func(change string) bool { return !slices.Contains(changes, change) }
	for _, level := range [...]string{"x86-64-v4", "x86-64-v3", "x86-64-v2"} {
		if !slices.ContainsFunc(x86ProcessorNamed(level).changes(), isMissing) {
			return level
		}
	}
	return BaselineProcessor
}

// SelectProcessor makes the host a processor, and then changes its features. As with GCC and Clang, a feature that a
// change has turned off does not come back along with another that can do without it.
func (t *Target) SelectProcessor(name string, changes []string) error {
	own, err := t.ProcessorChanges(name)
	if err != nil {
		return err
	}
	t.Chip = name
	t.Features = t.Features.With(own...)
	for _, change := range changes {
		implied := HostChanges(change)
		if implied == nil {
			return fmt.Errorf("the host's feature '%s' is not supported", change)
		}
		t.Features = t.Features.With(implied...)
	}
	named := Features(nil).With(changes...)
	for _, optional := range [...]string{"-popcnt", "-crc32", "-xsave"} {
		if slices.Contains(named, optional) {
			t.Features = t.Features.With(HostChanges(optional)...)
		}
	}
	return nil
}

// ProcessorMacros returns the names of those that describe the host's processor. A GPU's side has them too.
func (t *Target) ProcessorMacros() (names []string) {
	host := cmp.Or(t.Host, t)
	p := &x86Processors[0]
	if host.IsHost() {
		p = x86ProcessorNamed(host.Chip)
	}
	for p.family == "" {
		p = x86ProcessorNamed(p.base)
	}
	names = []string{"__" + p.family, "__" + p.family + "__", "__tune_" + p.family + "__"}
	for _, change := range host.Features {
		if f := x86FeatureNamed(change[1:]); f != nil && f.macro != "" && change[0] == '+' {
			names = append(names, f.macro)
		}
	}
	return names
}

package target

import (
	"iter"
	"slices"
	"strings"
)

// This file lists the extensions of x86-64 that -mNAME and the attribute target can turn on and off.

// x86Feature is an extension that every supported release of LLVM knows by its name.
type x86Feature struct {
	name  string
	needs string // the features without which it is off
	// macro promises a program the feature's intrinsics, so one whose intrinsics gocc lacks has none.
	macro string
	linux string // its name in /proc/cpuinfo
}

var x86Features = [...]x86Feature{
	{"sse3", "", "__SSE3__", "pni"},
	{"ssse3", "sse3", "__SSSE3__", "ssse3"},
	{"sse4.1", "ssse3", "__SSE4_1__", "sse4_1"},
	{"sse4.2", "sse4.1", "__SSE4_2__", "sse4_2"},
	{"avx", "sse4.2", "__AVX__", "avx"},
	{"avx2", "avx", "__AVX2__", "avx2"},
	{"fma", "avx", "__FMA__", "fma"},
	{"f16c", "avx", "__F16C__", "f16c"},
	{"popcnt", "", "__POPCNT__", "popcnt"},
	{"crc32", "", "__CRC32__", "sse4_2"},
	{"lzcnt", "", "__LZCNT__", "abm"},
	{"bmi", "", "__BMI__", "bmi1"},
	{"bmi2", "", "__BMI2__", "bmi2"},
	{"adx", "", "__ADX__", "adx"},
	{"movbe", "", "__MOVBE__", "movbe"},
	{"cx16", "", "__GCC_HAVE_SYNC_COMPARE_AND_SWAP_16", "cx16"},
	{"sahf", "", "__LAHF_SAHF__", "lahf_lm"},
	{"aes", "", "__AES__", "aes"},
	{"pclmul", "", "__PCLMUL__", "pclmulqdq"},
	{"sha", "", "__SHA__", "sha_ni"},
	{"rdrnd", "", "__RDRND__", "rdrand"},
	{"rdseed", "", "__RDSEED__", "rdseed"},
	{"xsave", "", "__XSAVE__", "xsave"},
	{"fsgsbase", "", "__FSGSBASE__", "fsgsbase"},
	{"prfchw", "", "__PRFCHW__", "3dnowprefetch"},
	{"clflushopt", "", "__CLFLUSHOPT__", "clflushopt"},
	{"clwb", "", "__CLWB__", "clwb"},

	{"sse4a", "sse3", "", "sse4a"},
	{"fma4", "avx sse4a", "", "fma4"},
	{"xop", "fma4", "", "xop"},
	{"tbm", "", "", "tbm"},
	{"rtm", "", "", "rtm"},
	{"xsavec", "xsave", "", "xsavec"},
	{"xsaveopt", "xsave", "", "xsaveopt"},
	{"xsaves", "xsave", "", "xsaves"},
	{"gfni", "", "", "gfni"},
	{"vaes", "aes avx2", "", "vaes"},
	{"vpclmulqdq", "pclmul avx", "", "vpclmulqdq"},
	{"avxvnni", "avx2", "", "avx_vnni"},
	{"avx512f", "avx2 fma f16c", "", "avx512f"},
	{"avx512cd", "avx512f", "", "avx512cd"},
	{"avx512bw", "avx512f", "", "avx512bw"},
	{"avx512dq", "avx512f", "", "avx512dq"},
	{"avx512vl", "avx512f", "", "avx512vl"},
	{"avx512ifma", "avx512f", "", "avx512ifma"},
	{"avx512vnni", "avx512f", "", "avx512_vnni"},
	{"avx512vpopcntdq", "avx512f", "", "avx512_vpopcntdq"},
	{"avx512vbmi", "avx512bw", "", "avx512vbmi"},
	{"avx512vbmi2", "avx512bw", "", "avx512_vbmi2"},
	{"avx512bitalg", "avx512bw", "", "avx512_bitalg"},
	{"avx512bf16", "avx512bw", "", "avx512_bf16"},
	{"avx512fp16", "avx512bw avx512dq avx512vl", "", "avx512_fp16"},
	{"amx-tile", "", "", "amx_tile"},
	{"amx-int8", "amx-tile", "", "amx_int8"},
	{"amx-bf16", "amx-tile", "", "amx_bf16"},
}

// x86Baseline is what every x86-64 has.
const x86Baseline = "cx8 fxsr mmx sse sse2 x87"

func x86FeatureNamed(name string) *x86Feature {
	for i := range x86Features {
		if x86Features[i].name == name {
			return &x86Features[i]
		}
	}
	return nil
}

// HostFeatureNames returns the names of the extensions, and of the two groups of them that GCC has.
func HostFeatureNames() iter.Seq[string] {
	return func(yield func(string) bool) {
		for i := range x86Features {
			if !yield(x86Features[i].name) {
				return
			}
		}
		if yield("sse4") {
			yield("abm")
		}
	}
}

// HostChanges returns a change of one of the host's features with all that follows from it, or nil if it is not known.
// +avx turns on sse4.2, and -avx turns off avx2.
func HostChanges(change string) []string {
	switch {
	case change == "+sse4":
		return HostChanges("+sse4.2")
	case change == "-sse4":
		return HostChanges("-sse4.1")
	case change == "+abm":
		return []string{"+lzcnt", "+popcnt"}
	case change == "-abm":
		return []string{"-lzcnt"}
	case change[0] == '+' && hasWord(x86Baseline, change[1:]):
		return []string{change}
	}
	feature := x86FeatureNamed(change[1:])
	switch {
	case feature == nil:
		return nil
	case change[0] == '+':
		return feature.appendNeeded(nil)
	}
	return feature.appendDependents(nil)
}

func (f *x86Feature) appendNeeded(changes []string) []string {
	for name := range strings.FieldsSeq(f.needs) {
		changes = x86FeatureNamed(name).appendNeeded(changes)
	}
	// These come along, but can be turned off by themselves.
	switch f.name {
	case "sse4.2":
		changes = append(changes, "+popcnt", "+crc32")
	case "avx":
		changes = append(changes, "+xsave")
	}
	return append(changes, "+"+f.name)
}

func (f *x86Feature) appendDependents(changes []string) []string {
	for i := range x86Features {
		if other := &x86Features[i]; hasWord(other.needs, f.name) {
			changes = other.appendDependents(changes)
		}
	}
	return append(changes, "-"+f.name)
}

// FeaturesInCPUInfo returns the changes that give the host the features of a "flags" line of /proc/cpuinfo.
func FeaturesInCPUInfo(flags []string) (changes []string) {
	has := func(name string) bool { return slices.Contains(flags, x86FeatureNamed(name).linux) }
	lacks := func(change string) bool { return !has(change[1:]) }
	for i := range x86Features {
		// A virtual machine may hide a feature, and show one that needs it.
		if feature := &x86Features[i]; !slices.ContainsFunc(feature.appendNeeded(nil), lacks) {
			changes = append(changes, "+"+feature.name)
		}
	}
	return changes
}

// VectorBytes returns the size of the widest vector that the host passes in a register, given its features.
func (f Features) VectorBytes() int64 {
	switch {
	case !slices.Contains(f, "+avx"):
		return 16
	case !slices.Contains(f, "+avx512f"):
		return 32
	}
	return 64
}

// spelledForHost is Spelled for the host. LLVM 18 to 21 take AVX-512 to lack its widest registers unless they are told.
func (t *Target) spelledForHost(features Features) string {
	if t.LLVM >= LLVM18 && t.LLVM <= LLVM21 && features.Has("avx512f") {
		return features.With("+evex512").String()
	}
	return features.String()
}

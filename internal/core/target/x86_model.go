package target

import (
	"slices"
	"strings"
)

// libgcc describes the running processor in two variables, which __builtin_cpu_is and __builtin_cpu_supports read:
//
//	struct { unsigned vendor, type, subtype, features; } __cpu_model;
//	unsigned __cpu_features2[];   // the features from the 33rd on

// The names of the values of vendor, type and subtype, from 1 on, and of the bits of the features.
// A bar separates two names of one thing, and a dash stands for a value that has none.
const (
	modelVendors = "intel amd"
	modelTypes   = `atom|bonnell core2 corei7 amdfam10h amdfam15h silvermont|slm knl btver1 btver2 amdfam17h knm
		goldmont goldmont-plus tremont amdfam19h - sierraforest grandridge clearwaterforest amdfam1ah`
	modelSubtypes = `nehalem westmere sandybridge barcelona shanghai istanbul bdver1 bdver2 bdver3 bdver4 znver1
		ivybridge haswell broadwell skylake skylake-avx512 cannonlake icelake-client icelake-server znver2 cascadelake
		tigerlake cooperlake sapphirerapids|emeraldrapids alderlake|raptorlake|meteorlake znver3 rocketlake - znver4
		graniterapids graniterapids-d arrowlake arrowlake-s|lunarlake pantherlake znver5`
	modelFeatures = `cmov mmx popcnt sse sse2 sse3 ssse3 sse4.1 sse4.2 avx avx2 sse4a fma4 xop fma avx512f bmi bmi2 aes
		pclmul avx512vl avx512bw avx512dq avx512cd avx512er avx512pf avx512vbmi avx512ifma avx5124vnniw avx5124fmaps
		avx512vpopcntdq avx512vbmi2 gfni vpclmulqdq avx512vnni avx512bitalg avx512bf16 avx512vp2intersect 3dnow 3dnowp
		adx abm cldemote clflushopt clwb clzero cmpxchg16b|cx16 cmpxchg8b enqcmd f16c fsgsbase fxsave hle ibt
		lahf_lm|sahf lm|64bit lwp lzcnt movbe movdir64b movdiri mwaitx osxsave pconfig pku prefetchwt1 prfchw ptwrite
		rdpid rdrnd rdseed rtm serialize sgx sha shstk tbm tsxldtrk vaes waitpkg wbnoinvd xsave xsavec xsaveopt xsaves
		amx-tile amx-int8 amx-bf16 uintr hreset kl aeskle widekl avxvnni avx512fp16 x86-64 x86-64-v2 x86-64-v3
		x86-64-v4`
)

// ModelTest is a question about the running processor: whether the bits Mask of a word equal Value.
// The words of __cpu_features2 are numbered after the ModelWords of __cpu_model.
type ModelTest struct{ Word, Mask, Value uint32 }

// ModelWords is the size of __cpu_model.
const ModelWords = 4

func placeOfName(list, name string) int {
	isIt := func(names string) bool { return name != "-" && slices.Contains(strings.Split(names, "|"), name) }
	return slices.IndexFunc(strings.Fields(list), isIt)
}

// ProcessorTest returns the test of __builtin_cpu_is for a name.
func ProcessorTest(name string) (test ModelTest, isKnown bool) {
	for word, list := range [...]string{modelVendors, modelTypes, modelSubtypes} {
		if i := placeOfName(list, name); i >= 0 {
			return ModelTest{uint32(word), ^uint32(0), uint32(i + 1)}, true
		}
	}
	return test, false
}

// FeatureTest returns the test of __builtin_cpu_supports for a name.
func FeatureTest(name string) (test ModelTest, isKnown bool) {
	i := placeOfName(modelFeatures, name)
	if i < 0 {
		return test, false
	}
	bit := uint32(1) << (i % 32)
	return ModelTest{ModelWords - 1 + uint32(i/32), bit, bit}, true
}

package target

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Each group of features ends in a space, so that groups can be joined.
// A minus takes back a feature of an earlier group.
const (
	gfx8 = "16-bit-insts ci-insts cube-insts cvt-pknorm-vop2-insts dpp gfx8-insts lerp-inst qsad-insts sad-insts "
	gfx9 = gfx8 + "gfx9-insts "

	timers = "s-memrealtime s-memtime-inst "
	gcn3   = gfx8 + timers + "gws image-insts wavefrontsize64 "
	gcn5   = gcn3 + "gfx9-insts vmem-to-lds-load-insts "
	gfx906 = gcn5 + "dl-insts dot1-insts dot2-insts dot7-insts dot10-insts "
	gfx908 = gfx906 + "dot3-insts dot4-insts dot5-insts dot6-insts mai-insts "
	gfx90a = gfx908 + "atomic-buffer-global-pk-add-f16-insts atomic-fadd-rtn-insts " +
		"atomic-fmin-fmax-global-f64 gfx90a-insts "

	packedAtomics = "atomic-ds-pk-add-16-insts atomic-flat-pk-add-16-insts atomic-global-pk-add-bf16-inst "
	cdna3         = gfx90a + packedAtomics + "gfx940-insts -image-insts "
	gfx940        = cdna3 + "fp8-conversion-insts fp8-insts "
	gfx950        = gfx940 + "ashr-pk-insts atomic-buffer-pk-add-bf16-inst bf8-cvt-scale-insts bitop3-insts " +
		"dot12-insts dot13-insts f16bf16-to-fp6bf6-cvt-scale-insts f32-to-f16bf16-cvt-sr-insts fp4-cvt-scale-insts " +
		"fp6bf6-cvt-scale-insts fp8-cvt-scale-insts gfx950-insts permlane16-swap permlane32-swap prng-inst "

	rdna    = gfx9 + "atomic-fmin-fmax-global-f32 dl-insts gfx10-insts image-insts wavefrontsize32 "
	gfx1010 = rdna + timers + "atomic-fmin-fmax-global-f64 gws vmem-to-lds-load-insts "
	gfx1011 = gfx1010 + "dot1-insts dot2-insts dot5-insts dot6-insts dot7-insts dot10-insts "
	gfx1030 = gfx1011 + "gfx10-3-insts "
	rdna3   = rdna + "atomic-fadd-rtn-insts dot7-insts dot8-insts gfx10-3-insts gfx11-insts "
	gfx1100 = rdna3 + "dot5-insts dot9-insts dot10-insts dot12-insts gws "
	rdna4   = rdna3 + packedAtomics + "atomic-buffer-global-pk-add-f16-insts atomic-buffer-pk-add-bf16-inst " +
		"fp8-conversion-insts gfx12-insts "
	gfx1200 = rdna4 + "dot9-insts dot10-insts dot11-insts dot12-insts "
	gfx1250 = rdna4 + "add-min-max-insts ashr-pk-insts atomic-fmin-fmax-global-f64 bf16-cvt-insts bf16-pk-insts " +
		"bf16-trans-insts bitop3-insts clusters fp8e5m3-insts gfx1250-insts mcast-load-insts permlane16-swap " +
		"pk-add-min-max-insts prng-inst s-wakeup-barrier-inst setprio-inc-wg-inst tanh-insts tensor-cvt-lut-insts " +
		"transpose-load-f4f6-insts vmem-pref-insts -image-insts "
)

// lastingFeatures are the features above that every release has a name for. The chip implies the rest.
const lastingFeatures = " 16-bit-insts ci-insts dl-insts dot1-insts dot2-insts dot3-insts dot4-insts dot5-insts " +
	"dot6-insts dot7-insts dpp gfx8-insts gfx9-insts gfx90a-insts gfx10-insts gfx10-3-insts mai-insts " + timers +
	"wavefrontsize32 wavefrontsize64 "

// impliedFeatures decide which builtins a chip has, but its name says them to the back end, so the IR does not.
const impliedFeatures = "gws image-insts vmem-to-lds-load-insts"

// Two releases of LLVM name the float addition that returns nothing differently.
const (
	addWithoutResult       = "atomic-fadd-no-rtn-insts"
	llvm14AddWithoutResult = "atomic-fadd-insts"
)

// amdChips are the chips that have the same features.
type amdChips struct {
	names    string
	features string
	settings string // what may follow the name after a colon
	since    LLVM
	slowFMA  bool
}

var amdTable = [...]amdChips{
	{"gfx801", gcn3, "xnack", LLVM14, false},
	{"gfx802 gfx803 gfx805", gcn3, "", LLVM14, true},
	{"gfx810", gcn3, "xnack", LLVM14, true},
	{"gfx900 gfx902 gfx904 gfx909 gfx90c", gcn5, "xnack", LLVM14, false},
	{"gfx906", gfx906, "sramecc xnack", LLVM14, false},
	{"gfx908", gfx908, "sramecc xnack", LLVM14, false},
	{"gfx90a", gfx90a, "sramecc xnack", LLVM14, false},
	{"gfx942", gfx940 + "xf32-insts", "sramecc xnack", LLVM18, false},
	{"gfx950", gfx950, "sramecc xnack", LLVM20, false},
	{"gfx1010 gfx1013", gfx1010, "xnack", LLVM14, false},
	{"gfx1011 gfx1012", gfx1011, "xnack", LLVM14, false},
	{"gfx1030 gfx1031 gfx1032 gfx1033 gfx1034 gfx1035", gfx1030, "", LLVM14, false},
	{"gfx1036", gfx1030, "", LLVM18, false},
	{"gfx1100 gfx1101 gfx1102 gfx1103 gfx1150 gfx1151", gfx1100, "", LLVM18, false},
	{"gfx1152", gfx1100, "", LLVM19, false},
	{"gfx1153", gfx1100, "", LLVM20, false},
	{"gfx1200 gfx1201", gfx1200, "", LLVM18, false},
	{"gfx1250 gfx1251", gfx1250, "", LLVM22, false},
	{"gfx9-generic", gcn5, "xnack", LLVM19, false},
	{"gfx9-4-generic", cdna3, "sramecc xnack", LLVM20, false},
	{"gfx10-1-generic", gfx1010, "xnack", LLVM19, false},
	{"gfx10-3-generic", gfx1030, "", LLVM19, false},
	{"gfx11-generic", gfx1100, "", LLVM19, false},
	{"gfx12-generic", gfx1200, "", LLVM19, false},
}

// DefaultAMDChip is Clang's choice when the driver is given no chip.
const DefaultAMDChip = "gfx906"

// hasWord reports whether a list that blanks separate holds a word.
func hasWord(words, word string) bool {
	return word != "" && !strings.Contains(word, " ") && strings.Contains(" "+words+" ", " "+word+" ")
}

// selectAMD gives the target the features of its chip, then the settings of a target ID such as gfx90a:xnack+,
// and then the changes of the command line.
func (t *Target) selectAMD(settings string, changes []string) error {
	if t.Chip == "" {
		t.Features = t.Features.With(changes...)
		return nil
	}
	i := slices.IndexFunc(amdTable[:], func(c amdChips) bool { return hasWord(c.names, t.Chip) })
	if i < 0 {
		return t.unknownChip()
	}
	chip := amdTable[i]
	if t.LLVM < chip.since {
		return t.chipIsTooNew()
	}
	t.fastFMA = !chip.slowFMA
	for name := range strings.FieldsSeq(chip.features) {
		if lost, isLost := strings.CutPrefix(name, "-"); isLost {
			t.Features = slices.DeleteFunc(t.Features, func(f string) bool { return f[1:] == lost })
		} else {
			t.Features = append(t.Features, "+"+name)
		}
	}
	for setting := range strings.FieldsFuncSeq(settings, func(r rune) bool { return r == ':' }) {
		name, sign := setting[:len(setting)-1], setting[len(setting)-1:]
		if !hasWord(chip.settings, name) || sign != "+" && sign != "-" {
			return fmt.Errorf("invalid target ID '%s': %s has no setting '%s'", t.id, t.Chip, setting)
		}
		t.Features = append(t.Features, sign+name)
	}
	t.Features = t.Features.sorted()
	if err := t.CheckForced(changes); err != nil {
		return err
	}
	usualSize := "+wavefrontsize" + strconv.Itoa(t.WarpSize())
	for _, change := range changes {
		// Turning wave64 off goes back to the chip's usual size, which may be its only one.
		if change == "-wavefrontsize64" {
			change = usualSize
		}
		t.Features = t.Features.With(change)
	}
	return nil
}

// Spelled returns features as the target's LLVM names them.
func (t *Target) Spelled(features Features) string {
	switch t.Arch {
	case NVPTX:
		return features.String()
	case X86:
		return t.spelledForHost(features)
	}
	var spelled Features
	for _, feature := range features {
		sign, name := feature[:1], feature[1:]
		if sign == "+" && hasWord(impliedFeatures, name) && t.Features.Has(name) {
			continue
		}
		switch {
		case !t.Lacks(ChipFeatureNames) || hasWord(lastingFeatures, name):
			spelled = append(spelled, feature)
		case name == addWithoutResult && t.LLVM == LLVM14:
			spelled = append(spelled, sign+llvm14AddWithoutResult)
		case !isChipFeature(name):
			// It is a setting, or comes from the command line.
			spelled = append(spelled, feature)
		}
	}
	return spelled.String()
}

func isChipFeature(name string) bool {
	return slices.ContainsFunc(amdTable[:], func(c amdChips) bool { return strings.Contains(c.features, name+" ") })
}

// CheckForced reports a feature among changes that the back end would fail on for this chip.
func (t *Target) CheckForced(changes []string) error {
	if t.Arch != AMDGCN || t.Chip == "" {
		return nil
	}
	has := t.Features.Has
	forced := Features(nil).With(changes...).Has
	const refusal = "the feature '%s' cannot be forced on %s"
	for _, name := range [...]string{addWithoutResult, "atomic-fadd-rtn-insts"} {
		if forced(name) && has("gfx10-insts") && !has("gfx11-insts") {
			return fmt.Errorf(refusal+": gfx10 has no encoding for global_atomic_add_f32", name, t.Chip)
		}
	}
	switch {
	case forced("wavefrontsize32") && !has("gfx10-insts"):
		return fmt.Errorf(refusal+", whose wavefronts have 64 lanes", "wavefrontsize32", t.Chip)
	case forced("wavefrontsize64") && has("gfx1250-insts"):
		return fmt.Errorf(refusal+", whose wavefronts have 32 lanes", "wavefrontsize64", t.Chip)
	}
	return nil
}

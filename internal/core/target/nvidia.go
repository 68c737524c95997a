package target

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

type nvidiaChip struct {
	name     string
	firstPTX int
	since    LLVM
}

var nvidiaChips = [...]nvidiaChip{
	{"sm_50", 40, LLVM14}, {"sm_52", 41, LLVM14}, {"sm_53", 42, LLVM14},
	{"sm_60", 50, LLVM14}, {"sm_61", 50, LLVM14}, {"sm_62", 50, LLVM14},
	{"sm_70", 60, LLVM14}, {"sm_72", 61, LLVM14}, {"sm_75", 63, LLVM14},
	{"sm_80", 70, LLVM14}, {"sm_86", 71, LLVM14}, {"sm_87", 74, LLVM18}, {"sm_88", 90, LLVM22}, {"sm_89", 78, LLVM18},
	{"sm_90", 78, LLVM18}, {"sm_90a", 80, LLVM18},
	{"sm_100", 86, LLVM20}, {"sm_100a", 86, LLVM20}, {"sm_100f", 88, LLVM21},
	{"sm_101", 86, LLVM20}, {"sm_101a", 86, LLVM20}, {"sm_101f", 88, LLVM21},
	{"sm_103", 88, LLVM21}, {"sm_103a", 88, LLVM21}, {"sm_103f", 88, LLVM21},
	{"sm_110", 90, LLVM22}, {"sm_110a", 90, LLVM22}, {"sm_110f", 90, LLVM22},
	{"sm_120", 87, LLVM20}, {"sm_120a", 87, LLVM20}, {"sm_120f", 88, LLVM21},
	{"sm_121", 88, LLVM21}, {"sm_121a", 88, LLVM21}, {"sm_121f", 88, LLVM21},
}

var ptxVersions = [...]int{
	32, 40, 41, 42, 43, 50, 60, 61, 62, 63, 64, 65, 70, 71, 72, 73, 74, 75, 76, 77, 78,
	80, 81, 82, 83, 84, 85, 86, 87, 88, 90,
}

// usualPTX is what nvcc 12.9 writes. A newer chip raises it.
const usualPTX = 88

// newestPTX holds the last version that each release of LLVM writes.
var newestPTX = [...]int{LLVM14: 75, LLVM18: 83, LLVM19: 85, LLVM20: 87, LLVM21: 88, LLVM22: 90}

// DefaultNVIDIAChip is Clang's choice when no chip is named.
const DefaultNVIDIAChip = "sm_52"

// ComputeCapability returns the number in a name such as sm_90a, and whether the name has that form.
func ComputeCapability(chip string) (int, bool) {
	version, isNVIDIA := strings.CutPrefix(chip, "sm_")
	level, err := strconv.Atoi(strings.TrimRight(version, "af"))
	return level, isNVIDIA && err == nil
}

// selectNVIDIA settles the target's compute capability and version of PTX. A change such as +ptx78 names the version.
func (t *Target) selectNVIDIA(settings string, changes []string) error {
	if t.Chip == "" {
		t.Chip = DefaultNVIDIAChip
		t.id = DefaultNVIDIAChip
	}
	i := slices.IndexFunc(nvidiaChips[:], func(c nvidiaChip) bool { return c.name == t.Chip })
	if i < 0 || settings != "" {
		return t.unknownChip()
	}
	chip := nvidiaChips[i]
	if t.LLVM < chip.since {
		return t.chipIsTooNew()
	}
	t.SM, _ = ComputeCapability(t.Chip)
	t.oldestPTX = chip.firstPTX
	t.PTX = max(chip.firstPTX, min(usualPTX, newestPTX[t.LLVM]))
	for _, change := range changes {
		digits, isVersion := strings.CutPrefix(change, "+ptx")
		if !isVersion {
			t.Features = t.Features.With(change)
			continue
		}
		t.PTX, _ = strconv.Atoi(digits)
		t.oldestPTX = t.PTX
		if !slices.Contains(ptxVersions[:], t.PTX) || t.PTX > newestPTX[t.LLVM] {
			return fmt.Errorf("LLVM %d does not know the PTX version '%s'", t.LLVM, change)
		}
		if t.PTX < chip.firstPTX {
			return fmt.Errorf("'%s' is too old for %s, which needs +ptx%d", change, t.Chip, chip.firstPTX)
		}
	}
	t.Features = t.Features.With("+ptx"+strconv.Itoa(t.PTX), "+"+t.Chip)
	return nil
}

// WithPTXUpTo returns the target for a toolkit that reads no PTX after a version.
// It keeps a version that the chip needs or that was asked for, and leaves it to the toolkit to refuse that.
func (t *Target) WithPTXUpTo(newest int) *Target {
	version := max(newest, t.oldestPTX)
	if version >= t.PTX {
		return t
	}
	older := *t
	older.PTX = version
	others := slices.DeleteFunc(slices.Clone(t.Features), func(f string) bool { return strings.HasPrefix(f, "+ptx") })
	older.Features = others.With("+ptx" + strconv.Itoa(version))
	return &older
}

// ParameterBase returns the address from which a chip's kernels lay out parameters that would take size bytes from 0.
// For some chips ptxas aligns a parameter within the constant bank, and not within the list.
func ParameterBase(chip string, size int64) int64 {
	const longestShortList = 0x1100 // a longer one moves to a place where it is aligned by itself
	switch level, _ := ComputeCapability(chip); {
	case level == 90:
		return 0x210
	case 70 <= level && level < 90 && size <= longestShortList:
		return 0x160
	}
	return 0
}

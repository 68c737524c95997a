package toolchain

import (
	"context"
	"fmt"
	"io/fs"
	"os/exec"
	"slices"
	"strconv"
	"strings"
)

// NVIDIAChips returns the kinds of NVIDIA's GPUs that this machine has, such as sm_90.
func NVIDIAChips(ctx context.Context) (chips []string) {
	// The program comes with the driver. Without it, or if it fails, there is no GPU to use.
	listing, err := exec.CommandContext(ctx, "nvidia-smi", "--query-gpu=compute_cap", "--format=csv,noheader").Output()
	if err != nil {
		return nil
	}
	for capability := range strings.FieldsSeq(string(listing)) {
		chips = append(chips, "sm_"+strings.Replace(capability, ".", "", 1))
	}
	slices.Sort(chips)
	return slices.Compact(chips)
}

// AMDChips returns the kinds of AMD's GPUs that the driver of a system lists, such as gfx90a.
func AMDChips(root fs.FS) (chips []string) {
	nodes, _ := fs.Glob(root, "sys/class/kfd/kfd/topology/nodes/*/properties") // the pattern is well formed
	for _, node := range nodes {
		properties, _ := fs.ReadFile(root, node) // a container may hide some GPUs
		_, rest, _ := strings.Cut(string(properties), "gfx_target_version ")
		digits, _, _ := strings.Cut(rest, "\n")
		// 90010 is major 9, minor 0 and stepping 10. A processor's node has 0.
		if version, _ := strconv.Atoi(digits); version != 0 {
			chips = append(chips, fmt.Sprintf("gfx%d%x%x", version/10000, version/100%100, version%100))
		}
	}
	slices.Sort(chips)
	return slices.Compact(chips)
}

package toolchain

import (
	"slices"
	"testing"
	"testing/fstest"
)

func TestAMDChips(t *testing.T) {
	root := fstest.MapFS{}
	for node, version := range map[string]string{"0": "0", "1": "90010", "2": "110000", "3": "90010"} {
		text := "simd_count 4\ngfx_target_version " + version + "\nvendor_id 4098\n"
		root["sys/class/kfd/kfd/topology/nodes/"+node+"/properties"] = &fstest.MapFile{Data: []byte(text)}
	}
	if got, want := AMDChips(root), []string{"gfx1100", "gfx90a"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

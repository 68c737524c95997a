package main

import (
	"errors"
	"path/filepath"
	"strings"

	"gocc/internal/testenv"
)

// rtcRows run one program with gocc's libnvrtc and with NVIDIA's. Only their wall times compare, since gocc compiles
// in a process that is not the program's child.
func rtcRows() (all []row) {
	for _, source := range []string{"small.cu", "tile.cu", "norm.cu"} {
		all = append(all, row{
			name: "rtc-ptx-" + strings.TrimSuffix(source, ".cu"), peer: "NVRTC", needs: []string{"cuda-headers"},
			prepare: func() error { return errors.Join(buildNVRTC(), buildOwnNVRTC()) },
			calls:   50,
			ours:    command{"./own-nvrtc", callCount, source, "output", "-arch=compute_80"},
			theirs:  command{"./nvrtc", callCount, source, "output", "-arch=compute_80"},
		})
	}
	return all
}

func buildOwnNVRTC() error {
	toolkit, err := filepath.Abs("toolkit")
	if err != nil {
		return err
	}
	gocc, err := testenv.Build()
	if err != nil {
		return err
	}
	if _, err := testenv.Run("", gocc, "toolkit", toolkit); err != nil {
		return err
	}
	return linkWithNVRTC(toolkit, "own-nvrtc")
}

package build

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"gocc/internal/core/target"
)

// This file chooses the host's processor.

// hostTarget returns the host that the options name. The GPU is nil for plain C and C++.
func (o *Options) hostTarget(release target.LLVM, gpu *target.Target) (*target.Target, error) {
	if !o.namesHost() {
		return nil, fmt.Errorf("the host '%s' is not supported; gocc compiles for %s", o.Triple, target.X86.Triple())
	}
	if arch := target.ArchOfChip(o.Chip); arch != 0 {
		return nil, fmt.Errorf("'%s' is a GPU: plain C and C++ need --target=%s for it", o.Chip, arch.Triple())
	}
	host := target.NewHost(release, gpu)
	var changes []string
	for _, change := range o.Features {
		if isForGPU := gpu != nil || isAMDMode(change) || isPTXVersion(change); !isForGPU {
			changes = append(changes, change)
		}
	}
	return host, o.selectProcessor(host, changes)
}

// hostBesideGPU returns the host whose macros the device's side has, so that both sides read the same declarations.
func (p *Plan) hostBesideGPU() (*target.Target, error) {
	side := p.Host
	if side == nil {
		side = &p.Options
	}
	host := target.NewHost(p.LLVM, nil)
	if target.ArchOfChip(side.Chip) != 0 {
		return host, nil // -cc1 has named the GPU
	}
	return host, side.selectProcessor(host, nil)
}

// selectProcessor applies -march, then some changes of features, and then -mavx2 and its kin and -mtune.
func (o *Options) selectProcessor(host *target.Target, changes []string) error {
	// Tuning cannot change what a program does, so a processor that is not known is tuned for like any.
	if _, err := host.ProcessorChanges(o.TuneFor); o.TuneFor != "" && err == nil {
		host.TuneFor = o.TuneFor
	}
	changes = slices.Concat(changes, o.HostFeatures)
	switch o.Chip {
	case "":
		return host.SelectProcessor(target.BaselineProcessor, changes)
	case "native":
		own, err := featuresOfThisMachine()
		if err != nil {
			return err
		}
		return host.SelectProcessor(target.LevelWith(own), slices.Concat(own, changes))
	}
	return host.SelectProcessor(o.Chip, changes)
}

// featuresOfThisMachine asks Linux, which also leaves out those whose registers it does not save.
func featuresOfThisMachine() ([]string, error) {
	info, _ := os.ReadFile("/proc/cpuinfo") // without it, no line is found
	for line := range strings.Lines(string(info)) {
		if name, flags, _ := strings.Cut(line, ":"); strings.TrimSpace(name) == "flags" {
			return target.FeaturesInCPUInfo(strings.Fields(flags)), nil
		}
	}
	return nil, errors.New("-march=native needs an x86-64 machine with Linux; name a processor, such as x86-64-v3")
}

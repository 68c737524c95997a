package driver

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"gocc/internal/build/compile"
	"gocc/internal/build/toolchain"
	"gocc/internal/core/lang"
	"gocc/internal/core/target"
)

// compilesHost reports whether an input of a language has a side for the host, or is for the host alone.
func (o *options) compilesHost(l lang.Options) bool {
	if l.Offload != lang.NoOffload {
		return !o.deviceOnly
	}
	return o.forHost != nil && (o.triple == "" || target.ParseTriple(o.triple) == target.X86)
}

// hostJobFor returns the compilation of a language for the host, still without its source. gpu is nil for plain C and C++.
func (o *options) hostJobFor(l lang.Options, gpu *target.Target) (*compile.Job, error) {
	host := o.forHost
	if err := host.checkHostTarget(gpu); err != nil {
		return nil, err
	}
	if gpu != nil && o.job.Codegen.Relocatable && o.action < checkSyntax && !o.cpu.isOn {
		return nil, errors.New("gocc does not link the device code of several files; leave out -fgpu-rdc, or pass --cuda-device-only")
	}
	j := host.job
	host.action = o.action
	j.Frontend.Files, j.Frontend.Clock, j.Trace, j.Codegen.Directory = o.job.Frontend.Files, o.job.Frontend.Clock, o.job.Trace, o.job.Codegen.Directory
	j.Instantiate, j.Codegen.FlushDenormals, j.Codegen.Relocatable = nil, false, o.cpu.isOn && o.job.Codegen.Relocatable
	j.Codegen.LineTables, j.Codegen.NoBuiltins = j.Codegen.LineTables || host.wantsDebugInfo, j.Codegen.NoBuiltins || l.Freestanding
	j.Build.Target, j.Build.Product = target.NewHost(o.llvm, gpu), min(o.textOrBitcode(), toolchain.Object)
	host.complete(&j, l)
	return &j, nil
}

// checkHostTarget refuses a host other than the one that gocc has.
func (o *options) checkHostTarget(gpu *target.Target) error {
	// What native means varies with the machine, so a program that is right with it is right on the oldest.
	isBaseline := o.targetChip == "" || o.targetChip == "native" || o.targetChip == "x86-64"
	switch arch := target.ArchOfChip(o.targetChip); {
	case o.triple != "" && target.ParseTriple(o.triple) != target.X86:
		return fmt.Errorf("the host '%s' is not supported; gocc compiles for %s", o.triple, target.X86.Triple())
	case arch != 0:
		return fmt.Errorf("'%s' is a GPU: plain C and C++ need --target=%s for it", o.targetChip, arch.Triple())
	case !isBaseline:
		return fmt.Errorf("the processor '%s' is not supported; gocc's host code is for any x86-64", o.targetChip)
	}
	for _, feature := range o.features {
		isForGPU := gpu != nil || isAMDMode(feature) || strings.HasPrefix(feature, "+ptx")
		if !isForGPU && !slices.Contains(target.NewHost(o.llvm, nil).Features, feature) {
			return fmt.Errorf("the feature '%s' is not supported; gocc's host code is for any x86-64", feature)
		}
	}
	return nil
}

// isAMDMode reports whether a change of a feature is one that a flag such as -mcumode makes.
func isAMDMode(change string) bool { return change[1:] == "wavefrontsize64" || change[1:] == "cumode" }

// addHost gives a task its host's side, which is its output and embeds whatever its other parts make.
func (o *options) addHost(t *task, in input, name, text string) error {
	l, err := o.forHost.languageOf(in)
	if err != nil {
		return err
	}
	var gpu *target.Target
	if len(t.parts) > 0 {
		gpu = t.parts[0].Build.Target
	}
	isBareText := o.action == preprocess && (o.noLineMarkers || o.onlyMacros)
	if o.hostOnly || o.mode == inCC1 || isBareText {
		t.parts = nil
	}
	job, err := o.hostJobFor(l, gpu)
	if err != nil {
		return err
	}
	job.Name, job.Text, job.Frontend.BothSides = name, text, t.parts != nil
	t.host = &part{Job: job, stem: stem(t.input), done: make(chan struct{})}
	connectSides(t.parts, job)
	switch {
	case t.parts == nil || o.action >= checkSyntax:
	case o.cpu.isOn:
		err = o.adaptToCPU(t)
	default:
		t.host.embeds, err = o.embedded(t.parts, l)
	}
	if err != nil {
		return err
	}
	if o.cpu.isOn && o.links() {
		t.host.later = deferTools(job)
	}
	if o.imagePath != "" {
		image, err := readBinary(o.imagePath)
		if job.Codegen.Image = append([]byte{}, image...); err != nil {
			return err
		}
	}
	if t.parts = append(t.parts, t.host); o.writesOutput() && !o.links() {
		o.addToOutput(t, t.host)
	}
	return nil
}

// connectSides has each GPU agree with those before it, and the host with all. Parts start in that order,
// so none waits for one that has not started.
func connectSides(gpus []*part, host *compile.Job) {
	for _, p := range gpus {
		p.Frontend.BothSides = true
		// The host has no exceptions and no RTTI, and libraries must choose the same declarations on both sides.
		p.Frontend.Defines = withoutExceptions + withoutRTTI + p.Frontend.Defines
		p.Side = compile.NewSide(p.chip)
		p.Earlier = slices.Clone(host.Earlier)
		host.Earlier = append(host.Earlier, p.Side)
	}
}

// embedded returns the container for the code of every GPU, which the language's runtime must be able to load.
func (o *options) embedded(parts []*part, l lang.Options) (*output, error) {
	out, arch := &output{packing: fatBinary, parts: slices.Clone(parts)}, target.NVPTX
	if l.Offload == lang.HIP {
		out.packing, arch = bundled, target.AMDGCN
	}
	for _, p := range parts {
		if p.Build.Target.Arch != arch {
			return nil, fmt.Errorf("the runtime of %s cannot drive %s; pass --cuda-device-only, or use 'gocc run'",
				map[lang.Offload]string{lang.CUDA: "CUDA", lang.HIP: "HIP"}[l.Offload], p.chip)
		}
		p.keepsPTX = arch == target.NVPTX && o.nvccArch == "" && !o.hasGencode && o.embedsPTX.or(true)
	}
	return out, nil
}

// awaitImage returns the packed code of a host's GPUs, or nil if one of them has failed.
func (s *session) awaitImage(ctx context.Context, host *part) []byte {
	for _, p := range host.embeds.parts {
		if <-p.done; p.err != nil || p.result.Failed() {
			return nil
		}
	}
	image, log, err := s.packed(ctx, host.embeds)
	if host.log, host.err = log, err; err != nil {
		return nil
	}
	return append([]byte{}, image...)
}

package build

import (
	"context"
	"errors"
	"fmt"

	"gocc/internal/build/toolchain"
	"gocc/internal/core/diag"
	"gocc/internal/core/lang"
)

// This file has what libnvrtc and libhiprtc need beyond a plan: their own building, and HIPRTC's link.

// NVRTCCapabilities returns the compute capabilities of the release of NVRTC that gocc behaves as.
func NVRTCCapabilities() []int {
	return []int{50, 52, 53, 60, 61, 62, 70, 72, 75, 80, 86, 87, 89, 90, 100, 101, 103, 120, 121}
}

// BuildRTCLibrary returns a shared library of one C++ source that needs only the C library. It takes the tools of a
// plan from NewRuntimePlan.
func (s *Session) BuildRTCLibrary(ctx context.Context, soname, text string) ([]byte, error) {
	host := DefaultOptions()
	host.LLVM = s.LLVM
	host.Job.Frontend.Lang.Exceptions = lang.NoExceptions
	host.Job.Codegen.SharedLibrary = true
	host.Job.Policy.NoWarnings = true
	own := Plan{Request: Request{Action: EmitObject, Options: host, Host: &host}}
	own.Job.Frontend.Files = s.Job.Frontend.Files
	language := host.Job.Frontend.Lang
	language.Standard, _ = lang.ParseStandard("gnu++17") // which exists
	job, err := own.hostJobFor(language, nil)
	if err != nil {
		return nil, err
	}
	job.Name = "<" + soname + ">"
	job.Text = text
	tools := s.newRunner()
	defer tools.Close()
	result, err := job.Run(ctx, tools)
	if err != nil {
		return nil, err
	}
	if result.Failed() {
		return nil, fmt.Errorf("cannot compile %s:\n%s", soname, diag.Style{}.Format(result.Messages))
	}
	link := toolchain.Link{Driver: s.Linker.Driver}
	link.AddObject("rtc.o", result.Output)
	// Its handlers of forks must stay loaded. Programs that were linked with NVIDIA's ask for its symbols by a version,
	// which is the soname.
	link.AddWords("-shared", "-pthread", "-Wl,-z,nodelete", "-Wl,--no-undefined", "-Wl,-Bsymbolic",
		"-Wl,-soname="+soname, "-Wl,--default-symver")
	return s.runLinker(ctx, link)
}

// LinkBitcode returns a code object for an AMD GPU, for the chip that the first of some modules was compiled for.
func (s *Session) LinkBitcode(ctx context.Context, modules []toolchain.LinkInput) ([]byte, error) {
	if len(modules) == 0 {
		return nil, errors.New("there is nothing to link")
	}
	tools := s.newRunner()
	defer tools.Close()
	chip, err := tools.ChipOfBitcode(ctx, s.LLVM, modules[0].Object)
	if err != nil {
		return nil, err
	}
	var units []hipUnit
	for _, m := range modules {
		units = append(units, hipUnit{file: m.Word, images: []toolchain.Image{{Chip: chip, Code: m.Object}}})
	}
	return s.linkCodeObject(ctx, chip, units)
}

package rtc

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"gocc/internal/backend/cpu"
	"gocc/internal/build"
	"gocc/internal/build/toolchain"
	"gocc/internal/core/diag"
	"gocc/internal/driver/clang"
	"gocc/internal/driver/cli"
	"gocc/internal/driver/hipcc"
	"gocc/internal/toolkit"
)

// HIPRTC is Clang, so it has that one's options, macros and messages.

func compileForHIPRTC(ctx context.Context, r *request, kit toolkit.Settings) reply {
	plan, warnings, err := planForHIPRTC(r, kit)
	if err != nil {
		return reply{status: invalidOption, log: errorLine("hiprtc", err)}
	}
	o := outcome{messages: warnings}
	o.compile(ctx, plan)
	result := o.reply("hiprtc", diag.Style{}.Format(o.messages))
	if plan.Job.Codegen.Relocatable {
		result.code = o.output
	} else {
		result.binary = o.output
	}
	return result
}

func planForHIPRTC(r *request, kit toolkit.Settings) (*build.Plan, []diag.Message, error) {
	b := r.buildRequest(build.HIP, kit)
	b.Action = build.EmitObject
	b.Job.Build.Level = "3"
	b.Define("__HIPCC_RTC__")
	b.Job.Frontend.Includes = "#include <hip/hip_runtime.h>\n#include <hip/hip_fp16.h>\n"

	c := cli.New(b, cli.InLibrary, clang.Dialect, hipcc.Dialect)
	if err := c.Read(respellForClang(r.options)...); err != nil {
		return nil, nil, err
	}
	if len(b.Inputs) > 1 {
		return nil, nil, fmt.Errorf("'%s' is not an option", b.Inputs[1].Path)
	}
	if kit.CPU {
		if b.Job.Codegen.Relocatable {
			return nil, nil, errors.New("in a toolkit for the CPU, HIPRTC makes no relocatable code")
		}
		b.DiscardsOutput = false // the module is made as an output
		checks := os.Getenv("GOCC_CHECK")
		b.CPU = build.CPUOptions{On: true, Library: kit.RuntimeLibrary(), Checks: checks != "" && checks != "0"}
	}
	if b.GPUs == nil {
		b.GPUs = []build.GPU{build.MachineCodeFor(ownAMDChip(kit))}
	}
	plan, err := c.Plan()
	if err == nil && len(plan.Tasks[0].Steps) > 1 {
		err = errors.New("one compilation is for one GPU")
	}
	return plan, c.Warnings(), err
}

// respellForClang translates what HIPRTC takes of NVRTC's spelling.
func respellForClang(options []string) (words []string) {
	for _, option := range options {
		if chip, isArchitecture := strings.CutPrefix(option, "--gpu-architecture="); isArchitecture {
			option = "--offload-arch=" + chip
		}
		words = append(words, option)
	}
	return words
}

// ownAMDChip returns that of the device, as far as there is one.
func ownAMDChip(kit toolkit.Settings) string {
	if chips := toolchain.AMDChips(os.DirFS("/")); chips != nil && !kit.CPU {
		return chips[0]
	}
	return cpu.DefaultAMD.Chip
}

func linkForHIPRTC(ctx context.Context, r *request, kit toolkit.Settings) reply {
	var modules []toolchain.LinkInput
	for i, input := range r.files {
		modules = append(modules, toolchain.LinkInput{Word: fmt.Sprintf("input%d.bc", i), Object: []byte(input.text)})
	}
	var o outcome
	session := build.Session{Plan: build.NewRuntimePlan(r.buildRequest(build.HIP, kit)), Reporter: &o}
	session.Chip = ""
	code, err := session.LinkBitcode(ctx, modules)
	o.Fail(err)
	result := o.reply("hiprtc", "")
	result.binary = code
	return result
}

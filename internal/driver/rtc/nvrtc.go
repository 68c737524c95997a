package rtc

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"gocc/internal/build"
	"gocc/internal/build/toolchain"
	"gocc/internal/core/diag"
	"gocc/internal/toolkit"
)

func compileForNVRTC(ctx context.Context, r *request, kit toolkit.Settings) reply {
	b := r.buildRequest(build.CUDA, kit)
	options, err := readNVRTCOptions(b, r.options)
	if err != nil {
		return reply{status: invalidOption, log: errorLine("nvrtc", err)}
	}
	assembles := options.wantsCubin && !kit.CPU && hasPtxas(b.Tools)
	b.GPUs = []build.GPU{build.MachineCodeFor(options.chip)}
	b.Action = build.EmitAssembly
	if assembles {
		b.Action = build.EmitObject
	}
	plan, err := build.NewPlan(b)
	if err != nil {
		return reply{status: invalidOption, log: errorLine("nvrtc", err)}
	}

	var o outcome
	o.compile(ctx, plan)
	result := o.reply("nvrtc", logAsNVRTC(o.messages, r.name, options.isBrief))
	switch {
	case o.Failed():
	case assembles:
		result.code = o.ptx
		result.binary = o.output
	case options.wantsCubin:
		// The driver loads PTX wherever it loads a cubin.
		result.code = o.output
		result.binary = append(slices.Clip(o.output), 0)
		if !kit.CPU && !b.Job.Policy.NoWarnings {
			result.log += "nvrtc: warning: this toolkit has no ptxas, so nvrtcGetCUBIN gives PTX\n"
		}
	default:
		result.code = o.output
	}
	return result
}

func hasPtxas(paths toolchain.Paths) bool {
	_, err := (&toolchain.Finder{Paths: paths}).CUDATool("ptxas")
	return err == nil
}

// logAsNVRTC writes messages in NVRTC's form. Libraries such as Jitify read it, to learn which headers are missing.
//
//	k.cu(3): error: use of undeclared identifier 'x'
func logAsNVRTC(messages []diag.Message, program string, isBrief bool) string {
	var log strings.Builder
	for _, m := range messages {
		writeAsNVRTC(&log, m, isBrief)
		log.WriteString("\n")
	}
	switch _, errors := diag.Count(messages); {
	case errors == 1:
		fmt.Fprintf(&log, "1 error detected in the compilation of \"%s\".\n", program)
	case errors > 1:
		fmt.Fprintf(&log, "%d errors detected in the compilation of \"%s\".\n", errors, program)
	}
	return log.String()
}

func writeAsNVRTC(log *strings.Builder, m diag.Message, isBrief bool) {
	severity, text := m.Severity.String(), m.Text
	if m.Severity == diag.Fatal {
		severity = "catastrophic error"
	}
	if header, isMissing := strings.CutSuffix(text, "' file not found"); isMissing {
		text = `cannot open source file "` + strings.TrimPrefix(header, "'") + `"`
	}
	if m.File != "" {
		fmt.Fprintf(log, "%s(%d): ", m.File, m.Line)
	}
	fmt.Fprintf(log, "%s: %s\n", severity, text)
	if m.SourceLine != "" && !isBrief {
		before := m.SourceLine[:min(max(m.Column-1, 0), len(m.SourceLine))]
		blank := func(r rune) rune {
			if r == '\t' {
				return r
			}
			return ' '
		}
		fmt.Fprintf(log, "  %s\n  %s^\n", m.SourceLine, strings.Map(blank, before))
	}
	for _, note := range m.Notes {
		writeAsNVRTC(log, note, isBrief)
	}
}

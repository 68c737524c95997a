package driver

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"gocc/internal/build"
	"gocc/internal/build/compile"
	"gocc/internal/driver/cli"
)

// listKernels is the command gocc kernels.
func listKernels(args []string, process Process) int {
	return invoke(args, cli.InKernels, process, func(inv *invocation) error {
		if len(inv.Inputs) > 1 {
			return errors.New("gocc kernels takes one input file")
		}
		inv.Sides = build.DeviceOnly
		inv.Action = build.CheckSyntax
		inv.Job.ListKernels = true
		return inv.execute(func(ctx context.Context, s *build.Session) { s.Compile(ctx, inv.writeKernels) })
	})
}

func (inv *invocation) writeKernels(t *build.Task) error {
	if len(t.Steps) > 1 {
		return errors.New("gocc kernels takes one GPU")
	}
	layOut := kernelTable
	if inv.json {
		layOut = kernelJSON
	}
	var text bytes.Buffer
	if err := layOut(&text, compile.Describe(t.Steps[0].Result.Kernels)); err != nil {
		return err
	}
	return inv.disk.Write(cmp.Or(inv.Output, "-"), text.Bytes())
}

func kernelJSON(out io.Writer, kernels []compile.Kernel) error {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(kernels)
}

func kernelTable(out io.Writer, kernels []compile.Kernel) error {
	var text strings.Builder
	for i, k := range kernels {
		if i > 0 {
			text.WriteByte('\n')
		}
		fmt.Fprintf(&text, "%s\n  mangled name: %s\n", k.Name, k.MangledName)
		if b := k.LaunchBounds; b.MaxThreads != 0 {
			bounds := fmt.Sprintf("%d, %d, %d", b.MaxThreads, b.MinBlocks, b.MaxClusterBlocks)
			fmt.Fprintf(&text, "  launch bounds: %s\n", strings.TrimSuffix(strings.TrimSuffix(bounds, ", 0"), ", 0"))
		}
		if len(k.Params) > 0 {
			text.WriteString("  OFFSET\tSIZE\tTYPE\tNAME\n")
		}
		for _, p := range k.Params {
			fmt.Fprintf(&text, "  %d\t%d\t%s\t%s\n", p.Offset, p.Size, p.Type, cmp.Or(p.Name, "-"))
		}
	}
	return writeTable(out, text.String())
}

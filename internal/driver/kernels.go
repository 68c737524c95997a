package driver

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"text/tabwriter"

	"gocc/internal/build/compile"
	"gocc/internal/driver/gobind"
)

// listKernels is the command gocc kernels.
func listKernels(args []string, stdout, stderr io.Writer) int {
	return runCommand(args, inKernels, Streams{In: os.Stdin, Out: stdout, Err: stderr}, func(s *session) error {
		if len(s.inputs) > 1 {
			return errors.New("gocc kernels takes one input file")
		}
		s.deviceOnly, s.action, s.job.ListKernels = true, checkSyntax, true
		return s.compile(func(_ context.Context, t *task) error {
			if len(t.parts) > 1 {
				return errors.New("gocc kernels takes one GPU")
			}
			layOut := kernelTable
			if s.json {
				layOut = kernelJSON
			}
			var text bytes.Buffer
			if err := layOut(&text, compile.Describe(t.parts[0].result.Kernels)); err != nil {
				return err
			}
			return s.emit(cmp.Or(s.output, "-"), plainFile, text.Bytes())
		})
	})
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
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	_, err := io.WriteString(table, text.String())
	return errors.Join(err, table.Flush())
}

// embed is the command gocc embed.
func embed(args []string, stdout, stderr io.Writer) int {
	return runCommand(args, inEmbed, Streams{In: os.Stdin, Out: stdout, Err: stderr}, func(s *session) error {
		packageName := cmp.Or(s.packageName, os.Getenv("GOPACKAGE"))
		switch {
		case len(s.inputs) > 1:
			return errors.New("gocc embed takes one input file")
		case packageName == "":
			return errors.New("name the Go package with --package, or run gocc embed from go generate")
		}
		s.deviceOnly = true
		s.job.ListKernels = true
		return s.compile(func(ctx context.Context, t *task) error {
			if len(t.outputs) > 1 {
				return errors.New("the code for several GPUs must be one file: pass -fatbin, or bundle AMD's code objects")
			}
			code, err := s.pack(ctx, t.outputs[0])
			if err != nil {
				return err
			}
			var text []byte
			for _, p := range t.parts {
				file := gobind.File{Package: packageName, Source: p.Name, Code: code, Kernels: p.result.Kernels, Names: p.result.Names}
				next, err := file.Text()
				if err != nil {
					return err
				}
				if text != nil && !bytes.Equal(text, next) {
					return errors.New("the kernels or their parameters differ between the GPUs; embed each on its own")
				}
				text = next
			}
			return s.emit(cmp.Or(s.output, stem(t.input)+"_gocc.go"), plainFile, text)
		})
	})
}

package driver

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"os"

	"gocc/internal/build"
	"gocc/internal/driver/cli"
	"gocc/internal/driver/gobind"
)

// embed is the command gocc embed.
func embed(args []string, process Process) int {
	return invoke(args, cli.InEmbed, process, func(inv *invocation) error {
		packageName := cmp.Or(inv.packageName, os.Getenv("GOPACKAGE"))
		switch {
		case len(inv.Inputs) > 1:
			return errors.New("gocc embed takes one input file")
		case packageName == "":
			return errors.New("name the Go package with --package, or run gocc embed from go generate")
		}
		inv.Sides = build.DeviceOnly
		inv.DefaultLevel = "3"
		inv.Job.ListKernels = true
		return inv.execute(func(ctx context.Context, s *build.Session) {
			s.Compile(ctx, func(t *build.Task) error { return writeGoFile(ctx, s, t, packageName) })
		})
	})
}

func writeGoFile(ctx context.Context, s *build.Session, t *build.Task, packageName string) error {
	switch {
	case len(t.Outputs) == 0:
		return errors.New("gocc embed needs code, so it takes no flag that asks for none")
	case len(t.Outputs) > 1:
		return errors.New("the code for several GPUs must be one file: pass -fatbin, or bundle AMD's code objects")
	}
	code, err := s.Contents(ctx, t.Outputs[0])
	if err != nil {
		return err
	}
	// One file describes the kernels of every GPU, so each must give the same text.
	var text []byte
	for _, step := range t.Steps {
		file := gobind.File{
			Package: packageName,
			Source:  step.Name,
			Code:    code,
			Kernels: step.Result.Kernels,
			Names:   step.Result.Names,
		}
		next, err := file.Text()
		if err != nil {
			return err
		}
		if text != nil && !bytes.Equal(text, next) {
			return errors.New("the kernels or their parameters differ between the GPUs; embed each on its own")
		}
		text = next
	}
	return s.Disk.Write(cmp.Or(s.Output, build.Stem(t.Input)+"_gocc.go"), text)
}

package compile

import (
	"context"
	"errors"

	"gocc/codegen"
	"gocc/internal/backend/opt"
	"gocc/internal/backend/ptx/emit"
	"gocc/internal/core/ir"
	"gocc/internal/core/tree"
)

// writePTX takes a unit through gocc's own optimizer and emitter.
func (j *Job) writePTX(ctx context.Context, m *ir.Module, unit *tree.Unit, config codegen.Config) []byte {
	config.PackVariadics = true
	codegen.Generate(m, unit, config, nil)
	if config.Diags.Errors() > 0 {
		return nil
	}
	if j.Build.Optimizes() && !j.Build.NoPasses {
		options := opt.Options{Closed: j.Build.Closed, Verify: j.Trace}
		if err := opt.Optimize(ctx, m, options); err != nil {
			return nil // the context has ended
		}
	}
	ptx, err := emit.Write(ctx, m, emit.Options{
		ApproximateDivision: j.Build.ApproximateDivision,
		ApproximateSqrt:     j.Build.ApproximateSqrt,
		CoarseDivision:      j.Build.CoarseDivision,
		LineTables:          config.LineTables,
		Directory:           config.Directory,
		Paths:               config.DebugPaths,
	})
	if refusal, ok := errors.AsType[*emit.Error](err); ok {
		config.Diags.Errorf(refusal.Pos, "cannot compile this for %s: %s", m.Target.Chip, refusal.Text)
	}
	return ptx
}

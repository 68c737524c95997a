package compile

import (
	"errors"

	"gocc/codegen"
	"gocc/internal/backend/ptx/emit"
	"gocc/internal/core/ir"
	"gocc/internal/core/tree"
)

// writePTX takes a unit through gocc's own optimizer and emitter.
func (j *Job) writePTX(m *ir.Module, unit *tree.Unit, config codegen.Config) []byte {
	config.PackVariadics = true
	codegen.Generate(m, unit, config, nil)
	if config.Diags.Errors() > 0 {
		return nil
	}
	ptx, err := emit.Write(m, emit.Options{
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

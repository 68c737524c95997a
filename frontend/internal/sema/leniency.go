package sema

import (
	"gocc/internal/core/lang"
	"gocc/internal/core/source"
)

// strictErrorf reports a mistake that nvcc lets pass, and so is only a warning in CUDA.
func (c *Checker) strictErrorf(pos source.Pos, format string, args ...any) message {
	if c.Lang.Offload != lang.CUDA {
		return c.errorf(pos, format, args...)
	}
	c.warnf(pos, "cuda-compat", format, args...)
	return message{}
}

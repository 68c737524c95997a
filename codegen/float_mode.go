package codegen

import (
	"github.com/llir/llvm/ir/enum"

	"gocc/internal/core/tree"
)

// defaultFloatMode returns the mode that the command line asks for.
func (g *generator) defaultFloatMode() (mode tree.FloatMode) {
	if g.Contract {
		mode |= tree.FuseAnywhere
	}
	if g.ContractInStatement {
		mode |= tree.FuseInStatement
	}
	if g.FastMath {
		mode |= tree.FastMath
	}
	return mode
}

// changeFloatMode applies the pragmas in force at a place. They change the function's mode, not an outer block's.
func (f *function) changeFloatMode(changes *tree.FloatChanges) {
	if changes != nil {
		f.setFloatMode(f.key.f.Float.Then(*changes).Apply(f.defaultFloatMode()))
	}
}

func (f *function) setFloatMode(mode tree.FloatMode) {
	if mode&tree.StrictFloat != 0 {
		mode &^= tree.FastMath
	}
	if mode != f.floatMode {
		f.floatMode = mode
		f.b.MathFlags = mathFlags(mode)
	}
}

func mathFlags(mode tree.FloatMode) (flags []enum.FastMathFlag) {
	add := func(part tree.FloatMode, flag enum.FastMathFlag) {
		if mode&part != 0 {
			flags = append(flags, flag)
		}
	}
	add(tree.FuseAnywhere, enum.FastMathFlagContract)
	add(tree.Reassociate, enum.FastMathFlagReassoc)
	add(tree.IgnoreZeroSign, enum.FastMathFlagNSZ)
	add(tree.UseReciprocal, enum.FastMathFlagARcp)
	add(tree.Approximate, enum.FastMathFlagAFn)
	add(tree.AssumeFinite, enum.FastMathFlagNNaN)
	add(tree.AssumeFinite, enum.FastMathFlagNInf)
	return flags
}

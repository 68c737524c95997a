package codegen

import (
	"gocc/internal/core/ir"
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
	return mode | g.MathShortcuts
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
	f.floatMode = mode
	f.b.Math = f.b.Math&ir.Strict | mathFlags(mode)
}

func mathFlags(mode tree.FloatMode) (flags ir.Flags) {
	add := func(part tree.FloatMode, flag ir.Flags) {
		if mode&part != 0 {
			flags |= flag
		}
	}
	add(tree.FuseAnywhere, ir.Contract)
	add(tree.Reassociate, ir.Reassociate)
	add(tree.IgnoreZeroSign, ir.NoSignedZeros)
	add(tree.UseReciprocal, ir.Reciprocal)
	add(tree.Approximate, ir.Approximate)
	add(tree.AssumeFinite, ir.NoNaNs|ir.NoInfinities)
	return flags
}

// beginFloatMode applies the pragmas around a function. They hold for a constructor's member initializers too.
func (f *function) beginFloatMode(def *tree.Func) {
	if def.Flags&tree.HasStrictFloat != 0 {
		f.b.Math |= ir.Strict
	}
	f.changeFloatMode(def.Body.Float)
}

package codegen

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"gocc/builtins"
	"gocc/internal/core/source"
	"gocc/internal/core/target"
	"gocc/internal/core/tree"
)

// explanation gathers a remark for each floating-point atomic that a function of the user's holds.
// One inside a function of a system header, such as atomicAdd, is explained at the call.
type explanation struct {
	*generator
	features target.Features
	remarks  map[atomicRemark]bool
	entered  []*tree.Func
}

type atomicRemark struct {
	pos  source.Pos
	text string
}

// explainAtomics reports what the back end will make of the floating-point atomics in the functions that were emitted.
func (g *generator) explainAtomics() {
	e := &explanation{generator: g, remarks: map[atomicRemark]bool{}}
	for key := range g.funcs {
		if f := key.f; f.Body != nil && !g.Diags.Sources.InSystemHeader(f.Pos) {
			e.features = g.Target.Features.With(f.Features...)
			spaces := pointerSpaces{}
			for _, param := range f.Params {
				if f.Side == tree.Kernel {
					spaces[param] = target.Global
				}
			}
			e.function(f, spaces, true, 0)
		}
	}
	expanded := g.Diags.Sources.Expanded
	inSourceOrder := func(a, b atomicRemark) int {
		return cmp.Or(
			cmp.Compare(expanded(a.pos), expanded(b.pos)),
			cmp.Compare(a.pos, b.pos),
			cmp.Compare(a.text, b.text),
		)
	}
	for _, remark := range slices.SortedFunc(maps.Keys(e.remarks), inSourceOrder) {
		g.Diags.Remarkf(remark.pos, "pass=atomics", "%s", remark.text)
	}
}

// function explains the atomics of f, at their own places or else at the user's call that leads to them.
func (e *explanation) function(f *tree.Func, spaces pointerSpaces, resultIsUsed bool, call source.Pos) {
	e.entered = append(e.entered, f)
	spaces.forgetChanged(f.Body)
	tree.Walk(f.Body, resultIsUsed, func(x tree.Expr, isUsed bool) {
		at := cmp.Or(call, x.Pos())
		switch x := x.(type) {
		case *tree.Atomic:
			e.atomic(x, spaces, isUsed, at)
		case *tree.BuiltinCall:
			e.builtin(x, spaces, isUsed, at)
		case *tree.Call:
			if !e.looksInto(x.Func) {
				return
			}
			inner := pointerSpaces{}
			for i, param := range x.Func.Params[:min(len(x.Func.Params), len(x.Args))] {
				inner[param] = spaces.of(x.Args[i])
			}
			e.function(x.Func, inner, isUsed, at)
		}
	})
	e.entered = e.entered[:len(e.entered)-1]
}

// looksInto reports whether the atomics of a callee are explained at its call.
func (e *explanation) looksInto(f *tree.Func) bool {
	return f != nil && f.Body != nil && e.Diags.Sources.InSystemHeader(f.Pos) && !slices.Contains(e.entered, f)
}

func (e *explanation) atomic(x *tree.Atomic, spaces pointerSpaces, isUsed bool, at source.Pos) {
	op, isArithmetic := floatOp(x.Op)
	if !isArithmetic || !x.T.IsFloating() {
		return
	}
	a := target.FloatAtomic{
		Op:          op,
		Options:     e.atomicOptions(x),
		SystemScope: x.Scope == tree.SystemScope,
		UsesResult:  isUsed,
	}
	if e.Target.Lacks(target.AtomicMetadata) && !e.UnsafeFPAtomics {
		// That release knows this only of a whole function.
		a.Options &^= target.IgnoreDenormalMode
	}
	e.explain(a, x.T, spaces.of(x.Pointer), at)
}

func floatOp(op tree.AtomicOp) (target.FloatOp, bool) {
	switch op {
	case tree.AtomicAdd:
		return target.FloatAdd, true
	case tree.AtomicSub:
		return target.FloatSubtract, true
	}
	return target.FloatExtreme, op == tree.AtomicMin || op == tree.AtomicMax
}

func (e *explanation) builtin(x *tree.BuiltinCall, spaces pointerSpaces, isUsed bool, at source.Pos) {
	switch row := x.Builtin; {
	case strings.HasPrefix(row.Name, "__nvvm_atom_") && strings.Contains(row.Name, "_add_") && x.T.IsFloating():
		e.explain(target.FloatAtomic{UsesResult: isUsed}, x.T, spaces.of(x.Args[0]), at)
	case row.Lowering == builtins.Custom && strings.Contains(row.Operand, "float-atomic "):
		text := fmt.Sprintf("floating-point atomic is a native instruction on %s: '%s' asks for it", e.chip(), row.Name)
		e.remarks[atomicRemark{at, text}] = true
	}
}

func (e *explanation) chip() string { return cmp.Or(e.Target.Chip, "this target") }

func (e *explanation) explain(a target.FloatAtomic, t *tree.Type, space target.Space, at source.Pos) {
	a.Features = e.features
	a.FlushesDenormals = e.FlushDenormals
	switch {
	case t.Kind == tree.BFloat16:
		a.Type = target.BFloat
	case t.Size() == 4:
		a.Type = target.Float
	case t.Size() >= 8:
		a.Type = target.Double
	}
	in := func(space target.Space) target.Verdict {
		a.Space = space
		return e.Target.Predict(a)
	}
	text := "floating-point atomic is " + describeVerdict(in(space), " on "+e.chip())
	global, shared, unknown := in(target.Global), in(target.Shared), in(target.Generic)
	if space == target.Generic && (global.Native != shared.Native || global.Native != unknown.Native) {
		text = "floating-point atomic depends on the pointer's address space on " + e.chip() +
			". It is " + describeVerdict(shared, " in shared memory") +
			". It is " + describeVerdict(global, " in global memory") +
			". If the space is known only at run time, it is " + outcome(unknown)
	}
	e.remarks[atomicRemark{at, text}] = true
}

func outcome(v target.Verdict) string {
	if v.Native {
		return "a native instruction"
	}
	return "a compare-and-swap loop"
}

func describeVerdict(v target.Verdict, where string) string {
	text := outcome(v) + where + ": " + v.Why
	if v.Remedy != "" {
		text += "; for an instruction, " + v.Remedy
	}
	return text
}

// pointerSpaces holds the address spaces that parameters and local variables are known to point into.
type pointerSpaces map[*tree.Var]target.Space

// forgetChanged marks as unknown each variable that the body might assign. A step keeps a pointer in its space.
func (s pointerSpaces) forgetChanged(body *tree.Block) {
	harmless := map[tree.Expr]bool{}
	tree.Walk(body, true, func(x tree.Expr, _ bool) {
		switch x := x.(type) {
		case *tree.Load:
			harmless[x.X] = true
		case *tree.Step:
			harmless[x.X] = true
		case *tree.VarRef:
			if !harmless[x] && x.Var.Type.Kind == tree.Pointer {
				s[x.Var] = target.Generic
			}
		}
	})
}

// of returns the space that a pointer or a glvalue leads into, or Generic where only an optimizer or the running
// program could tell.
func (s pointerSpaces) of(x tree.Expr) target.Space {
	if t := x.Type(); t.Kind == tree.Pointer && x.Category() == tree.PRValue && t.Elem.Quals.Space() != target.Generic {
		return t.Elem.Quals.Space()
	}
	switch x := x.(type) {
	case *tree.VarRef:
		if x.Var.Type.IsReference() {
			return s.pointedToBy(x.Var)
		}
		if x.Var.Storage != tree.Automatic {
			return x.Var.Space()
		}
	case *tree.Load:
		if ref, ok := x.X.(*tree.VarRef); ok && ref.Var.Type.Kind == tree.Pointer && ref.Var.Storage == tree.Automatic {
			return s.pointedToBy(ref.Var)
		}
	case *tree.Member:
		if !x.Field.Type.IsReference() {
			return s.of(x.X)
		}
	case *tree.Binary:
		if x.T.Kind == tree.Pointer {
			return s.of(x.X)
		}
	case *tree.Index, *tree.Deref, *tree.AddressOf, *tree.Cast, *tree.BaseCast:
		return s.of(tree.Operands(x)[0])
	case *tree.Bound:
		if x.X != nil {
			return s.of(x.X)
		}
	}
	return target.Generic
}

func (s pointerSpaces) pointedToBy(v *tree.Var) target.Space {
	space, known := s[v]
	if !known && v.Init != nil {
		s[v] = target.Generic // in case it initializes itself
		space = s.of(v.Init)
		s[v] = space
	}
	return space
}

package reach

import (
	"gocc/internal/core/diag"
	"gocc/internal/core/tree"
)

// This file reports what emitted code needs of the other side.

// isOnOtherSide reports whether this side lacks a function or variable.
func (g *Graph) isOnOtherSide(d tree.Decl) bool {
	if f, isFunc := d.(*tree.Func); isFunc {
		return !g.HasSide(f.Side)
	}
	v := d.(*tree.Var)
	return !g.hasStorage(v) && !v.Promoted && !v.Invalid
}

func (g *Graph) reportWrongSide(d tree.Decl, by call) {
	f, isFunc := d.(*tree.Func)
	if isFunc && g.mayCallOtherSide(by.from) {
		g.trapCall(f, by)
		return
	}
	var format string
	switch {
	case !isFunc:
		format = "reference to __host__ variable '%s' in device code"
	case f.Side == tree.Host:
		format = "reference to __host__ function '%s' in device code"
	default:
		format = "reference to __device__ function '%s' in host code"
	}
	reported := g.Diags.Errorf(by.pos, format, g.name(d))
	g.noteCallers(reported, by.outer)
	g.noteDeclaration(reported, d)
}

func (g *Graph) mayCallOtherSide(d tree.Decl) bool {
	f, isFunc := d.(*tree.Func)
	return isFunc && f.Side == tree.HostDevice && g.Program.Facts(f).MayCallOtherSide
}

// trapCall lets a call of the other side's function stand, after "#pragma nv_exec_check_disable".
// nvcc compiles such a call to nothing that can be run. Here it traps.
func (g *Graph) trapCall(callee *tree.Func, by call) {
	if callee.Flags&tree.Traps != 0 {
		return // one warning will do
	}
	callee.Flags |= tree.Traps
	pos := by.pos
	if g.Diags.Sources.InSystemHeader(pos) {
		// The mistake, if it is one, is the user's, though the call stands in a library.
		pos = callee.Pos
	}
	g.Diags.Warnf(pos, "cuda-compat", "the call of the %s function '%s' in '%s' traps if the other side reaches it",
		callee.Side, g.name(callee), g.name(by.from))
}

// checkReferenceCaptures refuses a lambda that the device runs, that the host has made, and that captures by
// reference, which would lead back to the host's stack.
func (g *Graph) checkReferenceCaptures() {
	if g.Target.IsHost() {
		return
	}
	// Only the host launches, so it has made every closure in a kernel's parameters.
	isPassed := map[*tree.Class]bool{}
	for _, d := range g.emitted {
		if kernel, isFunc := d.(*tree.Func); isFunc && kernel.Side == tree.Kernel {
			for _, t := range kernel.Type.Params {
				addClassesIn(t, isPassed)
			}
		}
	}

	isChecked := map[*tree.Class]bool{} // a generic lambda may have many call operators
	for _, d := range g.emitted {
		f, isFunc := d.(*tree.Func)
		if !isFunc || !isCallOperatorOfLambda(f) || isChecked[f.Owner()] {
			continue
		}
		closure := f.Owner()
		isChecked[closure] = true
		maker, isLocal := closure.Parent.(*tree.Func)
		if isLocal && (maker.Side == tree.Host || isPassed[closure]) {
			g.reportReferenceCaptures(f)
		}
	}
}

func (g *Graph) reportReferenceCaptures(operator *tree.Func) {
	const format = "a lambda that runs on the device cannot capture the host's variable '%s' by reference"
	for _, field := range operator.Owner().Fields {
		if field.Type.IsReference() && field.Type.Elem.Kind != tree.Function {
			reported := g.Diags.Errorf(field.Pos, format, g.Names.Text(field.Captured))
			g.noteCallers(reported, g.funcs[operator.ID].caller)
		}
	}
}

func isCallOperatorOfLambda(f *tree.Func) bool {
	closure := f.Owner()
	if closure == nil {
		return false
	}
	return closure.CallOperator == f || f.Template != nil && closure.CallOperator == f.Template
}

// addClassesIn adds the classes of an object of type t and of all its parts.
func addClassesIn(t *tree.Type, classes map[*tree.Class]bool) {
	class := t.Innermost().Class
	if class == nil || classes[class] {
		return
	}
	classes[class] = true
	for _, base := range class.Bases {
		addClassesIn(base.Class.Type, classes)
	}
	for _, field := range class.Fields {
		addClassesIn(field.Type, classes)
	}
}

func (g *Graph) name(d tree.Decl) string {
	printer := tree.Printer{Names: g.Names}
	return printer.Name(d)
}

// noteCallers says why the code that d is about is emitted.
func (g *Graph) noteCallers(d *diag.Diagnostic, chain *call) {
	const longest = 8
	for n := 0; chain != nil && n < longest; n++ {
		if chain.pos != 0 {
			d.Notef(chain.pos, "called by '%s'", g.name(chain.from))
		}
		chain = chain.outer
	}
}

func (g *Graph) noteDeclaration(d *diag.Diagnostic, decl tree.Decl) {
	if pos := decl.Info().Pos; pos != 0 {
		d.Notef(pos, "'%s' declared here", g.name(decl))
	}
}

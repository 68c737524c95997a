package sema

import (
	"slices"

	"gocc/internal/core/lang"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// A closure that the host makes and a kernel reads must have one layout, and must not lead back to the host's stack.

// keepSideDependentConstants makes a lambda capture the constants that it passes to a function which has an overload
// for each side. Otherwise one side might bind a reference, and so capture, where the other takes only the value:
//
//	__host__ int larger(const int &, const int &);
//	__device__ int larger(int, int);
//	[=](int i) { return larger(least, i); }
func (c *Checker) keepSideDependentConstants(all []*candidate, args []tree.Expr) {
	if c.fn == nil || c.fn.lambda == nil || c.fn.Side != tree.HostDevice || !c.mayRun() {
		return
	}
	l := c.fn.lambda
	if l.Default == token.EOF || l.class.Complete || c.Lang.Offload == lang.NoOffload {
		return
	}
	hasDevice, hasReference := false, false
	for _, cand := range all {
		if cand.viable && cand.fn != nil {
			hasDevice = hasDevice || cand.fn.Side == tree.Device
			hasReference = hasReference || slices.ContainsFunc(cand.fn.Type.Params, (*tree.Type).IsReference)
		}
	}
	if !hasDevice || !hasReference {
		return
	}
	for _, arg := range args {
		ref := constantRoot(arg)
		if ref == nil || ref.Var.Storage != tree.Automatic {
			continue
		}
		// The argument's own use is taken back if its value is read. A second one stays, and keeps the order.
		if i := slices.IndexFunc(c.usage.uses, func(u use) bool { return u.ref == ref }); i >= 0 {
			second := *ref
			c.usage.uses = slices.Insert(c.usage.uses, i, use{ref.Var, ref.At, &second})
		}
	}
}

// checkReferenceCaptures refuses, among the functions that the device emits, a lambda that the host has made and
// that captures by reference.
func (c *Checker) checkReferenceCaptures(emitted []tree.Decl) {
	if c.Target.IsHost() {
		return
	}
	// Only the host launches, so it has made every closure in a kernel's parameters.
	passed := map[*tree.Class]bool{}
	for _, d := range emitted {
		if kernel, ok := d.(*tree.Func); ok && kernel.Side == tree.Kernel {
			for _, t := range kernel.Type.Params {
				addHeldClasses(passed, t)
			}
		}
	}
	checked := map[*tree.Class]bool{}
	for _, d := range emitted {
		f, ok := d.(*tree.Func)
		if !ok || c.function(f).lambda == nil || checked[f.Owner()] {
			continue
		}
		closure := f.Owner()
		checked[closure] = true
		if maker, isLocal := closure.Parent.(*tree.Func); !isLocal || maker.Side != tree.Host && !passed[closure] {
			continue
		}
		for _, field := range closure.Fields {
			if field.Type.IsReference() && field.Type.Elem.Kind != tree.Function {
				const format = "a lambda that runs on the device cannot capture the host's variable %s by reference"
				noteCallers(c.errorf(field.Pos, format, field.Captured), c.function(f).reachedBy)
			}
		}
	}
}

// addHeldClasses adds the classes of an object of type t and of all its parts.
func addHeldClasses(classes map[*tree.Class]bool, t *tree.Type) {
	class := t.Innermost().Class
	if class == nil || classes[class] {
		return
	}
	classes[class] = true
	for _, base := range class.Bases {
		addHeldClasses(classes, base.Class.Type)
	}
	for _, field := range class.Fields {
		addHeldClasses(classes, field.Type)
	}
}

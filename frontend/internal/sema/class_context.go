package sema

import (
	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// A default argument, a default member initializer and the operand of noexcept see the whole of the outermost class
// around them. [class.mem] Code is made from them where they are used. But those that the user has written outside
// templates are checked once in any case, so that a mistake is found where it stands.

// classChecks are what waits for the closing brace of an outermost class, in the order in which it is done.
type classChecks struct {
	signatures   []func()
	initializers []*tree.Field
}

// isInUserCode reports whether pos is in the program itself, and not in a built-in or system header.
func (c *Checker) isInUserCode(pos source.Pos) bool {
	return !c.inBuiltIn() && !c.Diags.Sources.InSystemHeader(pos)
}

// checksUnused reports whether what is written at pos is checked though nothing may use it.
func (c *Checker) checksUnused(pos source.Pos) bool {
	return !c.inTemplate && !c.scope.dependent && c.isInUserCode(pos)
}

// pendingChecks returns those of the outermost class that is open around class, or nil if class is not open.
func (c *Checker) pendingChecks(class *tree.Class) *classChecks {
	var outermost *classInfo
	for ; class != nil && c.class(class).defining; class = class.Owner() {
		outermost = c.class(class)
	}
	if outermost == nil {
		return nil
	}
	if outermost.pending == nil {
		outermost.pending = &classChecks{}
	}
	return outermost.pending
}

// whenComplete runs check as soon as the classes around the declaration being checked are complete.
func (c *Checker) whenComplete(check func()) {
	pending := c.pendingChecks(c.scope.declaring().class())
	if pending == nil {
		check()
		return
	}
	pending.signatures = append(pending.signatures, check)
}

// runPendingChecks does what has waited for class.
func (c *Checker) runPendingChecks(class *tree.Class) {
	info := c.class(class)
	pending := info.pending
	if pending == nil {
		return
	}
	for _, check := range pending.signatures {
		check()
	}
	for _, f := range pending.initializers {
		c.checkUnusedInitializer(f)
	}
	info.pending = nil
}

// checkUnused checks code that is not to run here, and reports whether it has no error.
func (c *Checker) checkUnused(in *scope, check func()) bool {
	defer c.leave(c.enter(in))
	c.evaluation = constantEvaluated
	c.isUnused = true
	errors := c.Diags.Errors()
	check()
	return c.Diags.Errors() == errors
}

package sema

import "gocc/internal/core/source"

// sfinaeContext is a stretch of checking in which an error is a result, and is not reported: "substitution failure
// is not an error". [temp.deduct] Type traits, and other code that asks whether something would compile, use one too.
type sfinaeContext struct {
	failed bool
	first  substitutionFailure
}

// substitutionFailure says why a substitution failed, or why a candidate is not viable.
// Most are never shown, so the message is not formatted until one is.
type substitutionFailure struct {
	pos         source.Pos
	format      string
	args        []any
	unsatisfied *unsatisfied // the constraint that is the reason, or nil
}

// fail keeps the first failure, from which the others may well follow.
func (s *sfinaeContext) fail(pos source.Pos, format string, args []any) {
	if !s.failed {
		s.failed = true
		s.first = substitutionFailure{pos: pos, format: format, args: args}
	}
}

func (c *context) inSFINAE() bool { return c.sfinae != nil }

// substitutionFailed reports whether the SFINAE context around, if there is one, has met an error.
func (c *context) substitutionFailed() bool { return c.sfinae != nil && c.sfinae.failed }

// withSFINAE runs check in a SFINAE context, and returns its first error, or nil.
func (c *Checker) withSFINAE(check func()) *substitutionFailure {
	outer := c.sfinae
	inner := &sfinaeContext{}
	c.sfinae = inner
	check()
	c.sfinae = outer
	if inner.failed {
		return &inner.first
	}
	return nil
}

// succeeds reports whether check meets no error, as an unevaluated operand in a SFINAE context.
func (c *Checker) succeeds(check func()) bool {
	defer c.setEvaluation(c.setEvaluation(unevaluated))
	return c.withSFINAE(check) == nil
}

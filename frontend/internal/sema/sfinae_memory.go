package sema

import (
	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// A substitution that has failed may succeed later, so as a rule it is tried again. Where each overload's signature
// calls the ones before it, that takes exponential time:
//
//	template <class T> auto f(T x) -> decltype(f(0), x.a);
//	template <class T> auto f(T x) -> decltype(f(0), x.b);
//
// So a failure that took much work is remembered, until a class is completed or the outermost substitution ends.

// costlyWork is the number of substitutions within one that make it worth remembering.
const costlyWork = 32

// substitutions keeps track of those into the declarations of function templates.
type substitutions struct {
	begun, underWay int
	failures        map[templateID]substitutionFailure
}

type templateID struct {
	template *tree.Template
	args     *tree.Args
}

// substituteOnce is substituteFunction, but does not repeat a costly failure.
func (c *Checker) substituteOnce(t *tree.Template, args *tree.Args, pos source.Pos) *tree.Func {
	s := &c.substitutions
	if !c.inSFINAE() || c.substitutionFailed() {
		return c.substituteFunction(t, args, pos)
	}
	if why, isKnown := s.failures[templateID{t, args}]; isKnown {
		*c.sfinae = sfinaeContext{failed: true, first: why}
		return nil
	}
	s.begun++
	before := s.begun
	s.underWay++
	f := c.substituteFunction(t, args, pos)
	s.underWay--
	switch {
	case s.underWay == 0:
		s.failures = nil
	case c.substitutionFailed() && s.begun-before >= costlyWork:
		if s.failures == nil {
			s.failures = map[templateID]substitutionFailure{}
		}
		s.failures[templateID{t, args}] = c.sfinae.first
	}
	return f
}

package sema

import (
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/diag"
	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// These bound every walk over what sema builds, in depth and in time. docs/limits.md states them.
const (
	// objectSizeLimit keeps sizes and offsets in bits within 64 bits.
	objectSizeLimit   = 1 << 56
	typeWeightLimit   = 1 << 16 // the types that one is made of
	basePathLimit     = 1 << 14 // the paths from a class to its bases
	partLimit         = 1 << 22 // the members of a class, with those of its members
	laneLimit         = 1 << 16 // the elements of a vector
	rangeLimit        = 1 << 22 // the elements that designators such as [0 ... n] stand for
	numberLengthLimit = 1 << 15 // the characters of a numeric literal
	nominatedLimit    = 1 << 10 // the namespaces that using-directives bring into one lookup
	overloadLimit     = 1 << 12 // the meanings of a name in one scope
	packLimit         = 1 << 20 // the elements of a pack

	// These are for each level that -ftemplate-depth allows, so that the one flag makes room for larger programs.
	instantiationsForALevel = 256
	candidatesForALevel     = 8192
	sizeForALevel           = 8192
)

// The size of an instantiation is roughly its time and memory, in expressions.
const (
	nodeSize     = 1
	nameSize     = 4
	functionSize = 8
	templateSize = 8
	classSize    = 8
	bytesInANode = 16 // of a string
)

// effort is what has been done so far, toward those limits.
type effort struct{ depth, instantiations, candidates, size, rangeElements int }

// exceeded ends the compilation, even in a SFINAE context.
func (c *Checker) exceeded(pos source.Pos, format string, limit int) {
	if pos == 0 {
		pos = c.Where
	}
	c.report(diag.New(diag.Fatal, pos, format, limit))
}

// deepen reports whether the typed tree may grow a level, for which the caller decrements effort.depth afterward.
// The parser's limits do not suffice, since chains add up within brackets and through instantiations.
func (c *Checker) deepen(at syntax.Node) bool {
	if c.effort.depth == syntax.ChainLimit {
		c.exceeded(at.Pos(), syntax.LongChain, syntax.ChainLimit)
	}
	c.countSize(nodeSize)
	if c.Diags.Stopped() {
		return false
	}
	c.effort.depth++
	return true
}

// admitType returns t, or the invalid type if t is too large to walk.
func (c *Checker) admitType(t *tree.Type, pos source.Pos) *tree.Type {
	switch {
	case t.Depth > syntax.NestingLimit:
		c.exceeded(pos, "a type is nested more than %d deep", syntax.NestingLimit)
	case t.Weight > typeWeightLimit:
		c.exceeded(pos, "a type is made of more than %d others", typeWeightLimit)
	default:
		return t
	}
	return c.basic.invalid
}

// intricacy is the size of a class as a tree, in which an array counts as one element.
type intricacy struct{ depth, basePaths, parts int }

// admitClass empties a class that is too intricate to walk.
func (c *Checker) admitClass(class *tree.Class) {
	own := &c.class(class).intricacy
	c.allParts(class, func(t *tree.Type, field *tree.Field) bool {
		var part intricacy
		if inner := t.Innermost().Class; inner != nil {
			part = c.class(inner).intricacy
		}
		own.depth = max(own.depth, 1+part.depth+int(t.Depth))
		own.parts += 1 + part.parts
		if isBase := field == nil; isBase {
			own.basePaths += 1 + part.basePaths
		}
		return true
	})
	switch {
	case own.depth > syntax.NestingLimit:
		c.exceeded(class.Pos, "a class has bases and members nested more than %d deep", syntax.NestingLimit)
	case own.basePaths > basePathLimit:
		c.exceeded(class.Pos, "a class has more than %d paths to its bases", basePathLimit)
	case own.parts > partLimit:
		c.exceeded(class.Pos, "a class has more than %d members, with those of its members", partLimit)
	default:
		return
	}
	class.Bases = nil
	class.Fields = nil
	*own = intricacy{}
}

// count adds to a counter whose limit grows with -ftemplate-depth.
func (c *Checker) count(counter *int, more, forALevel int, pos source.Pos, format string) {
	const usualDepth = 1024
	*counter += more
	limit := forALevel * max(c.Lang.TemplateDepth, usualDepth)
	if *counter > limit && !c.Diags.Stopped() {
		c.exceeded(pos, format+"; use -ftemplate-depth=N to raise the limit", limit)
	}
}

func (c *Checker) countInstantiation(pos source.Pos) {
	const format = "templates are instantiated more than %d times"
	c.count(&c.effort.instantiations, 1, instantiationsForALevel, pos, format)
}

func (c *Checker) countCandidate(pos source.Pos) {
	c.count(&c.effort.candidates, 1, candidatesForALevel, pos, "overloading has tried more than %d candidates")
}

// countSize bounds instantiations that are few but large.
// Code outside templates is checked once, so the limit on tokens bounds it.
func (c *Checker) countSize(size int) {
	if c.inTemplate || c.inSFINAE() {
		c.count(&c.effort.size, size, sizeForALevel, 0, "templates expand to more than %d expressions' worth of code")
	}
}

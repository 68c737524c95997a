package syntax

import (
	"slices"
	"sort"

	"gocc/internal/core/pp"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// The pragmas for floating-point code hold to the end of their block or class, or else of the file.

// floatState holds from a token until the next one.
type floatState struct {
	from    int
	changes tree.FloatChanges
}

func isFloatPragma(name string) bool {
	switch name {
	case "float_control", "clang fp",
		"STDC FP_CONTRACT", "STDC FENV_ACCESS", "STDC FENV_ROUND", "STDC CX_LIMITED_RANGE":
		return true
	}
	return false
}

// floatReader follows the pragmas and the braces of a file together.
type floatReader struct {
	*pragmaReader
	now    tree.FloatChanges
	pushed []tree.FloatChanges
}

func (r *pragmaReader) readFloatPragmas() {
	f := floatReader{pragmaReader: r}
	var open []floatState // at each brace around
	rest := r.all
	for i, t := range r.tokens {
		for ; len(rest) > 0 && rest[0].Before <= i; rest = rest[1:] {
			f.read(rest[0])
		}
		switch {
		case t.Kind == token.LBrace:
			open = append(open, floatState{i, f.now})
		case t.Kind == token.RBrace && len(open) > 0:
			outer := open[len(open)-1]
			open = open[:len(open)-1]
			if outer.changes != f.now && !r.opensNamespace(outer.from) {
				f.now = outer.changes
				r.floats = append(r.floats, floatState{i + 1, f.now})
			}
		}
	}
}

// opensNamespace reports whether a brace is that of a namespace or of extern "C".
func (p *Pragmas) opensNamespace(brace int) bool {
	if brace > 0 && p.tokens[brace-1].Kind == token.StringLit {
		return true
	}
	for _, t := range slices.Backward(p.tokens[:brace]) {
		switch t.Kind {
		case token.Namespace:
			return true
		case token.Semicolon, token.LBrace, token.RBrace:
			return false
		}
	}
	return false
}

func (f *floatReader) read(pragma pp.Pragma) {
	name, args := f.nameOf(pragma)
	if !isFloatPragma(name) {
		return
	}
	f.pragma = pragma
	switch name {
	case "float_control":
		f.floatControl(args)
	case "clang fp":
		for option := range slices.Chunk(args, 2) {
			f.clangOption(option[0], option[len(option)-1])
		}
	default:
		f.standard(name, args)
	}
	f.floats = append(f.floats, floatState{pragma.Before, f.now})
}

func (f *floatReader) set(mode tree.FloatMode, isOn bool) {
	if isOn {
		f.now = f.now.Then(tree.FloatChanges{On: mode})
	} else {
		f.now = f.now.Then(tree.FloatChanges{Off: mode})
	}
}

// fuse allows one way of fusing, or none.
func (f *floatReader) fuse(mode tree.FloatMode) {
	f.set(tree.AnyFusion, false)
	f.set(mode, true)
}

// float-control: float_control ( push | pop | (precise | except) (, (on | off))? (, push)? )
func (f *floatReader) floatControl(args []string) {
	if slices.Equal(args, []string{"pop"}) {
		if len(f.pushed) == 0 {
			f.ignore("#pragma float_control(pop) has no matching push")
			return
		}
		f.now = f.pushed[len(f.pushed)-1]
		f.pushed = f.pushed[:len(f.pushed)-1]
		return
	}
	if last := len(args) - 1; last >= 0 && args[last] == "push" {
		f.pushed = append(f.pushed, f.now)
		args = args[:last]
		if last == 0 {
			return
		}
	}
	if len(args) == 1 {
		args = append(args, "on")
	}
	isWellFormed := len(args) == 2 && (args[1] == "on" || args[1] == "off")
	switch {
	case isWellFormed && args[0] == "except":
		f.set(tree.StrictFloat, args[1] == "on")
	case isWellFormed && args[0] == "precise" && args[1] == "on":
		f.set(tree.FastMath, false)
		f.fuse(tree.FuseInStatement)
	case isWellFormed && args[0] == "precise":
		f.set(tree.FastMath, true)
		f.fuse(tree.FuseAnywhere)
	default:
		f.errorf("expected float_control(push), (pop), (precise, on) or (except, on), or the last two with off or push")
	}
}

func (f *floatReader) clangOption(option, value string) {
	switch option + " " + value {
	case "contract off":
		f.fuse(0)
	case "contract on":
		f.fuse(tree.FuseInStatement)
	case "contract fast":
		f.fuse(tree.FuseAnywhere)
	case "reassociate on", "reassociate off":
		f.set(tree.Reassociate, value == "on")
	case "reciprocal on", "reciprocal off":
		f.set(tree.UseReciprocal, value == "on")
	case "exceptions strict", "exceptions maytrap":
		f.set(tree.StrictFloat, true)
	case "exceptions ignore", "eval_method source":
		// The first only permits, and the second is how every target computes.
	default:
		f.errorf("'#pragma clang fp %s(%s)' is not supported", option, value)
	}
}

// standard reads those of C. (C17 6.10.6)
func (f *floatReader) standard(name string, args []string) {
	value := ""
	if len(args) == 1 {
		value = args[0]
	}
	mode := tree.StrictFloat
	switch name {
	case "STDC FENV_ROUND":
		if value != "FE_DYNAMIC" && (value != "FE_TONEAREST" || f.now.On&tree.StrictFloat != 0) {
			f.errorf("a constant rounding mode is not supported")
		}
		return
	case "STDC FP_CONTRACT":
		mode = tree.AnyFusion
	case "STDC CX_LIMITED_RANGE":
		mode = tree.LimitedComplex
	}
	switch {
	case value == "DEFAULT":
		f.now = tree.FloatChanges{On: f.now.On &^ mode, Off: f.now.Off &^ mode}
	case value == "ON" && mode == tree.AnyFusion:
		f.fuse(tree.FuseInStatement)
	case value == "ON" || value == "OFF":
		f.set(mode, value == "ON")
	default:
		f.errorf("expected ON, OFF or DEFAULT")
	}
}

// Float returns the changes in force at a token, or nil if no such pragma stands before it.
func (p *Pragmas) Float(index int) *tree.FloatChanges {
	i := sort.Search(len(p.floats), func(i int) bool { return p.floats[i].from > index })
	if i == 0 {
		return nil
	}
	return &p.floats[i-1].changes
}

// CheckStatement refuses one of these pragmas before a statement that is not the first of its block.
func (p *Pragmas) CheckStatement(index int) {
	if p.floats == nil || p.tokens[index-1].Kind == token.LBrace {
		return
	}
	for _, pragma := range p.Before(index) {
		if name, _ := p.nameOf(pragma); isFloatPragma(name) && !slices.Contains(p.misplaced, pragma.Pos) {
			p.misplaced = append(p.misplaced, pragma.Pos)
			p.diags.Errorf(pragma.Pos,
				"'#pragma %s' can stand only outside functions, or at the start of a block", name)
		}
	}
}

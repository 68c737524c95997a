package sema

import (
	"slices"
	"strconv"
	"strings"

	"gocc/builtins"
	"gocc/frontend/internal/eval"
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/target"
	"gocc/internal/core/tree"
)

// A builtin is a row of the tables in package builtins. Most rows have a prototype, to which the arguments are
// converted. The others name a rule, such as "?atomic", because their types depend on the arguments.

// builtInCall checks a call of a builtin or trait. It returns nil for any other call.
func (c *Checker) builtInCall(e *syntax.Call) tree.Expr {
	switch fn := syntax.Unparen(e.Fn).(type) {
	case *syntax.Ident:
		name := c.text(fn.Name)
		if row := c.libraryBuiltin(fn); row != nil {
			return c.callOfRow(row, e)
		}
		if !strings.HasPrefix(name, "__") {
			return nil
		}
		row := builtins.Find(name)
		// The name of a builtin may stand in parentheses, but that of a trait is a keyword.
		isTrait := row == nil && e.Fn == fn && IsTrait(name)
		if row == nil && !isTrait || c.hidesBuiltin(c.lookup(fn.Name, false).decl, row) {
			return nil
		}
		if isTrait {
			return c.trait(name, e)
		}
		return c.callOfRow(row, e)
	case *syntax.NameExpr: // ::__builtin_abs
		if !fn.Global || len(fn.Qualifiers) > 0 || fn.Kind != syntax.Identifier || fn.HasArgs {
			return nil
		}
		row := builtins.Find(c.text(fn.Ident))
		if row != nil && !c.hidesBuiltin(c.lookupIn(c.global, fn.Ident, false).decl, row) {
			return c.callOfRow(row, e)
		}
	}
	return nil
}

func (c *Checker) callOfRow(row *builtins.Builtin, e *syntax.Call) tree.Expr {
	name := row.Name
	pos := e.Pos()
	if problem := BuiltinProblem(row, c.Target, c.featuresHere()); problem != "" {
		c.targetErrorf(pos, "'%s' %s", name, problem)
	}
	if strings.HasPrefix(name, "__builtin_amdgcn_") {
		return c.amdgcnCall(row, c.exprs(e.Args), pos)
	}
	if rule, isRule := strings.CutPrefix(row.Prototype, "?"); isRule {
		return c.builtInRule(rule, row, e)
	}
	p := c.prototypeFor(row)
	args := c.builtInArguments(row, p, c.exprs(e.Args), pos)
	switch {
	case isBad(args...):
		return c.bad(pos)
	case row.Lowering == builtins.Folded:
		return c.specialNumber(row, p.result, args, pos)
	}
	if call := c.deviceLibraryCall(row, p, args, pos); call != nil {
		return call
	}
	return c.refinedBuiltin(row, p.result, args, pos)
}

// specialNumber returns the infinity or the NaN that a builtin such as __builtin_nan stands for.
func (c *Checker) specialNumber(row *builtins.Builtin, t *tree.Type, args []tree.Expr, pos source.Pos) tree.Expr {
	if row.Operand == "inf" {
		return constant(t, tree.Infinity(t.Kind), pos)
	}
	text, ok := c.stringOperand(args[0], row.Name)
	payload, err := strconv.ParseUint(text, 0, 64)
	if !ok || text != "" && err != nil {
		return c.badf(pos, "the payload of '%s' must be a number", row.Name)
	}
	return constant(t, tree.NaN(t.Kind, row.Operand == "nan", payload), pos)
}

// deviceLibraryCall turns a builtin that stands for a C function, such as __builtin_erff, into a call of the built-in
// headers' device function, since a GPU has no such symbol. It returns nil if there is none, or if the call might
// fold.
func (c *Checker) deviceLibraryCall(row *builtins.Builtin, p *prototype, args []tree.Expr, pos source.Pos) tree.Expr {
	// Those that take a pointer to const, such as strlen, are the ones that fold.
	isPlainFunction := row.Lowering == builtins.Library && !strings.Contains(row.Prototype, "const")
	if !isPlainFunction && row.Operand != "abort" {
		return nil
	}
	if c.fn == nil || c.Target.IsHost() || c.fn.Side == tree.Host || c.fn.IsBuiltIn() {
		return nil
	}
	declared := c.lookupIn(c.global, c.Names.Intern(row.Operand), false)
	for _, d := range declared.overloads {
		f, ok := d.(*tree.Func)
		if ok && f.IsBuiltIn() && f.Side != tree.Host && c.function(f).hasDefinition() && p.matches(f.Type) {
			return c.callChosen(f, c.overloadSetOf(declared, pos), args, pos)
		}
	}
	return nil
}

// foldedLibraryCall returns the result of a string function of the C library for a literal, or nil. Like GCC and Clang
// it knows them by their declarations, so that C can have "static int n = strlen("abc");".
func (c *Checker) foldedLibraryCall(f *tree.Func, args []tree.Expr, pos source.Pos) tree.Expr {
	if !f.ExternC || len(args) == 0 || c.Lang.NoBuiltins || c.isUnevaluated() {
		return nil
	}
	decay, isCast := args[0].(*tree.Cast)
	if !isCast || !f.Type.Elem.IsInteger() || needsRunning(decay) || c.function(f).hasDefinition() {
		return nil
	}
	row := builtins.Find("__builtin_" + c.text(f.Name))
	if row == nil || row.Lowering != builtins.Library || !c.prototypeFor(row).matches(f.Type) {
		return nil
	}
	if result := c.builtInResult(row, f.Type.Elem, args, pos); isConstant(result) {
		return result
	}
	return nil
}

// builtInResult builds a call from converted arguments. Like Clang it folds what it can, which
// spares the device a call of strlen, say, that nothing there defines.
func (c *Checker) builtInResult(row *builtins.Builtin, t *tree.Type, args []tree.Expr, pos source.Pos) tree.Expr {
	if isBad(args...) {
		return c.bad(pos)
	}
	call := &tree.BuiltinCall{Typed: prvalue(t, pos), Builtin: row, Args: args}
	c.provideLacked(call)
	mayFold := row.Needs == "" && len(args) > 0 && t.Kind != tree.Void && !slices.ContainsFunc(args, needsRunning)
	if !mayFold || c.roundsAtRunTime(args[0].Type()) {
		return call
	}
	v, known := c.folded(call)
	isPlainPointer := t.Kind == tree.Pointer && (v.Object == nil || v.Object.IsString)
	if known && (t.IsArithmetic() || isPlainPointer) {
		return constant(t, v, pos)
	}
	return call
}

// needsRunning reports whether x is more than a constant or the address of a named array.
func needsRunning(x tree.Expr) bool {
	switch x := x.(type) {
	case *tree.Constant, *tree.String, *tree.VarRef:
		return false
	case *tree.Cast:
		return needsRunning(x.X)
	}
	return true
}

func (c *Checker) wrongArgumentCount(row *builtins.Builtin, have, least, most int, pos source.Pos) tree.Expr {
	nearest := min(max(have, least), most)
	return c.badf(pos, "wrong number of arguments to '%s', expected %d, have %d", row.Name, nearest, have)
}

// hidesBuiltin reports whether d, which may be nil, gives the name of a builtin or trait a meaning of the program's
// own. A mere declaration of a builtin does not.
func (c *Checker) hidesBuiltin(d tree.Decl, row *builtins.Builtin) bool {
	if f, ok := d.(*tree.Func); ok && row != nil {
		return c.function(f).hasDefinition()
	}
	return d != nil
}

// featuresHere returns the target's features, as the attributes of the function being checked have changed them.
func (c *Checker) featuresHere() target.Features {
	if c.fn != nil && c.fn.Features != nil {
		return c.Target.Features.With(c.fn.Features...)
	}
	return c.Target.Features
}

// BuiltinProblem says why a target with some features lacks a builtin. It is empty if it has it.
func BuiltinProblem(row *builtins.Builtin, t *target.Target, features target.Features) string {
	switch {
	case !t.Supports(features, row.Needs):
		return "needs target feature " + row.Needs
	case !row.IsIn(int(t.LLVM)) && (!t.IsHost() || row.Prototype != "?va_start"):
		return "is not available in LLVM " + strconv.Itoa(int(t.LLVM))
	}
	return ""
}

// builtInArguments is the one place where the arguments of every builtin are converted.
func (c *Checker) builtInArguments(row *builtins.Builtin, p *prototype, args []tree.Expr, pos source.Pos) []tree.Expr {
	if len(args) < p.required() || len(args) > len(p.params) && !p.variadic {
		return []tree.Expr{c.wrongArgumentCount(row, len(args), p.required(), len(p.params), pos)}
	}
	for len(args) < len(p.params) && p.params[len(args)].byDefault != "" {
		n, _ := strconv.ParseInt(p.params[len(args)].byDefault, 10, 64)
		args = append(args, c.intConstant(n, pos))
	}
	for i, x := range args {
		if i >= len(p.params) {
			args[i] = c.variadicArgument(x)
			continue
		}
		param := p.params[i]
		if param.keepsType && c.pointsToSuitable(c.decayed(x.Type()), param.t.Elem) {
			args[i] = c.value(x)
			continue
		}
		if param.t.Kind == tree.Pointer {
			x = c.intoSpace(x, param.t.Elem.Quals.Space(), row.Name)
		}
		args[i] = c.implicit(param.t, x, "a parameter")
		if !param.isImmediate {
			continue
		}
		what := "argument " + strconv.Itoa(i+1) + " of '" + row.Name + "'"
		if n, ok := c.immediate(args[i], what, param.least, param.most); ok {
			args[i] = constant(param.t, tree.IntValue(n).Wrapped(param.t), x.Pos())
		} else {
			args[i] = c.bad(pos)
		}
	}
	return args
}

// pointsToSuitable reports whether t is a pointer that, but for its address space, converts to a pointer to wanted.
func (c *Checker) pointsToSuitable(t, wanted *tree.Type) bool {
	if t.Kind != tree.Pointer || t.Elem.Kind == tree.Function {
		return false
	}
	typeFits := wanted.Kind == tree.Void || wanted.Unqual == t.Elem.Unqual
	return typeFits && wanted.Quals.Includes(t.Elem.Quals&tree.CV)
}

// intoSpace casts a pointer from any address space to the one that a builtin works in.
func (c *Checker) intoSpace(x tree.Expr, space target.Space, builtin string) tree.Expr {
	if t := c.decayed(x.Type()); t.Kind != tree.Pointer || t.Elem.Quals.Space() == space {
		return x
	}
	x = c.value(x)
	elem := x.Type().Elem
	if !elem.Quals.Space().Overlaps(space) {
		const message = "'%s' works in address space %d, which a pointer to address space %d can never point into"
		c.warnf(x.Pos(), "disjoint-address-spaces", message, builtin, space, elem.Quals.Space())
	}
	moved := c.types.WithQuals(elem, elem.Quals&^tree.SpaceMask|tree.InSpace(space))
	return c.convertScalar(x, c.types.Pointer(moved))
}

// immediate returns an argument that must be a constant integer in a range.
func (c *Checker) immediate(x tree.Expr, what string, least, most int64) (int64, bool) {
	x = c.value(x)
	if !x.Type().IsIntegral() {
		c.errorf(x.Pos(), "%s has non-integer type %s", what, x.Type())
		return 0, false
	}
	v, ok := c.require(x, eval.Initial, what)
	if ok && (v.Int() < least || v.Int() > most) {
		c.errorf(x.Pos(), "%s is %d, which is outside the valid range [%d, %d]", what, v.Int(), least, most)
		return 0, false
	}
	return v.Int(), ok
}

// stringOperand returns the text that an argument points to, which must be known at compile time.
func (c *Checker) stringOperand(x tree.Expr, builtin string) (string, bool) {
	v, known := c.folded(c.value(x))
	if !known || v.Object == nil || !v.Object.IsString {
		if !isBad(x) {
			c.errorf(x.Pos(), "this argument of '%s' must be a string literal", builtin)
		}
		return "", false
	}
	text := v.Object.Bytes
	start := min(v.Int(), int64(len(text)))
	return string(text[start:]), true
}

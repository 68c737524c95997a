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

// builtInCall checks a call of a builtin or trait. It returns nil if the name is neither.
func (c *Checker) builtInCall(id *syntax.Ident, e *syntax.Call) tree.Expr {
	name := c.text(id.Name)
	if !strings.HasPrefix(name, "__") {
		return nil
	}
	row := builtins.Find(name)
	if row == nil && !IsTrait(name) || c.hidesBuiltin(id, row) {
		return nil
	}
	if row == nil {
		return c.trait(name, e)
	}
	return c.callOfRow(row, e)
}

// indirectBuiltInCall checks a call of a builtin whose name is in parentheses or after "::". It returns nil for any other call.
func (c *Checker) indirectBuiltInCall(e *syntax.Call) tree.Expr {
	switch fn := syntax.Unparen(e.Fn).(type) {
	case *syntax.Ident:
		if row := builtins.Find(c.text(fn.Name)); row != nil && !c.hidesBuiltin(fn, row) {
			return c.callOfRow(row, e)
		}
	case *syntax.NameExpr:
		if !fn.Global || len(fn.Qualifiers) > 0 || fn.Kind != syntax.Identifier || fn.HasArgs {
			return nil
		}
		if row := builtins.Find(c.text(fn.Ident)); row != nil && !c.replacesBuiltin(c.lookupIn(c.global, fn.Ident, false).decl, row) {
			return c.callOfRow(row, e)
		}
	}
	return nil
}

func (c *Checker) callOfRow(row *builtins.Builtin, e *syntax.Call) tree.Expr {
	name, pos := row.Name, e.Pos()
	if problem := c.unavailable(row); problem != "" {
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

// deviceLibraryCall turns a builtin that stands for a C function, such as __builtin_erff, into a call of the built-in
// headers' device function, since a GPU has no such symbol. It returns nil if there is none, or if the call might fold.
func (c *Checker) deviceLibraryCall(row *builtins.Builtin, p *prototype, args []tree.Expr, pos source.Pos) tree.Expr {
	isPlainFunction := row.Lowering == builtins.Library && !strings.Contains(row.Prototype, "const") || row.Operand == "abort"
	if !isPlainFunction || c.fn == nil || c.Target.IsHost() || c.fn.Side == tree.Host || c.fn.IsBuiltIn() {
		return nil
	}
	declared := c.lookupIn(c.global, c.Names.Intern(row.Operand), false)
	for _, d := range declared.overloads {
		f, ok := d.(*tree.Func)
		if ok && f.IsBuiltIn() && f.Side != tree.Host && c.function(f).hasDefinition() && f.Type.Elem == p.result &&
			slices.EqualFunc(f.Type.Params, p.params, func(t *tree.Type, param builtInParam) bool { return t == param.t }) {
			return c.callChosen(f, c.overloadSetOf(declared, pos), args, pos)
		}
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
	if row.Needs != "" || len(args) == 0 || t.Kind == tree.Void || slices.ContainsFunc(args, needsRunning) ||
		c.roundsAtRunTime(args[0].Type()) {
		return call
	}
	v, known := c.folded(call)
	switch {
	case known && t.IsArithmetic():
		return constant(t, v, pos)
	case known && t.Kind == tree.Pointer && (v.Object == nil || v.Object.IsString):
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
	return c.badf(pos, "wrong number of arguments to '%s', expected %d, have %d", row.Name, min(max(have, least), most), have)
}

// hidesBuiltin reports whether the program has given the name a meaning of its own. A mere declaration of a builtin has not.
func (c *Checker) hidesBuiltin(id *syntax.Ident, row *builtins.Builtin) bool {
	return c.replacesBuiltin(c.lookup(id.Name, false).decl, row)
}

func (c *Checker) replacesBuiltin(d tree.Decl, row *builtins.Builtin) bool {
	if f, ok := d.(*tree.Func); ok && row != nil {
		return c.function(f).hasDefinition()
	}
	return d != nil
}

// unavailable says why the function being checked cannot call a builtin, if it cannot.
func (c *Checker) unavailable(row *builtins.Builtin) string {
	features := c.Target.Features
	if c.fn != nil && c.fn.Features != nil {
		features = features.With(c.fn.Features...)
	}
	return BuiltinProblem(row, c.Target, features)
}

// BuiltinProblem says why a target with some features lacks a builtin. It is empty if it has it.
func BuiltinProblem(row *builtins.Builtin, t *target.Target, features target.Features) string {
	switch {
	case !t.Supports(features, row.Needs):
		return "needs target feature " + row.Needs
	case t.LLVM == target.LLVM14 && !row.InLLVM14() && (!t.IsHost() || row.Prototype != "?va_start"):
		return "is not available in LLVM 14"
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
		args = append(args, constant(c.basic.integer, tree.IntValue(n), pos))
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
		if args[i] = c.implicit(param.t, x, "a parameter"); param.isImmediate {
			n, ok := c.immediate(args[i], "argument "+strconv.Itoa(i+1)+" of '"+row.Name+"'", param.least, param.most)
			if args[i] = constant(param.t, tree.IntValue(n).Wrapped(param.t), x.Pos()); !ok {
				args[i] = c.bad(pos)
			}
		}
	}
	return args
}

// pointsToSuitable reports whether t is a pointer that, but for its address space, converts to a pointer to wanted.
func (c *Checker) pointsToSuitable(t, wanted *tree.Type) bool {
	return t.Kind == tree.Pointer && t.Elem.Kind != tree.Function && wanted.Quals.Includes(t.Elem.Quals&tree.CV) &&
		(wanted.Kind == tree.Void || wanted.Unqual == t.Elem.Unqual)
}

// intoSpace casts a pointer from any address space to the one that a builtin works in.
func (c *Checker) intoSpace(x tree.Expr, space target.Space, builtin string) tree.Expr {
	if t := c.decayed(x.Type()); t.Kind != tree.Pointer || t.Elem.Quals.Space() == space {
		return x
	}
	x = c.value(x)
	elem := x.Type().Elem
	if !elem.Quals.Space().Overlaps(space) {
		c.warnf(x.Pos(), "disjoint-address-spaces", "'%s' works in address space %d, which a pointer to address space %d can never point into",
			builtin, space, elem.Quals.Space())
	}
	return c.convertScalar(x, c.types.Pointer(c.types.WithQuals(elem, elem.Quals&^tree.SpaceMask|tree.InSpace(space))))
}

// immediate returns an argument that must be a constant integer in a range.
func (c *Checker) immediate(x tree.Expr, what string, least, most int64) (int64, bool) {
	if x = c.value(x); !x.Type().IsIntegral() {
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
	return string(v.Object.Bytes[min(v.Int(), int64(len(v.Object.Bytes))):]), true
}

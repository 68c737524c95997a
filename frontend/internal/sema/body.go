package sema

import (
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// body is the state of the function whose statements are being checked.
type body struct {
	*tree.Func
	jumps
	results
	tryBlocks
	lambda    *lambda            // whose call operator the function is, or nil
	coroutine *coroutine         // nil unless the function is one
	omp       *ompConstruct      // the innermost around the statement, or nil
	block     *tree.Block        // that statements are added to
	numbers   token.Table[int32] // counts the local entities of each name, for their mangled names
	// inDiscardedBranch says that the statements belong to the arm that an "if constexpr" has not taken.
	inDiscardedBranch bool
	firstPhase        *firstPhase // nil unless the body only stands in for that of a template
	inConstevalBranch bool
}

// emit adds a statement to the current block.
func (c *Checker) emit(s tree.Stmt) { c.fn.block.Stmts = append(c.fn.block.Stmts, s) }

// needBody checks the body of f, if it has one and that has not been done. pos is the code that needs it.
func (c *Checker) needBody(f *tree.Func, pos source.Pos) {
	info := c.function(f)
	if info.isStarted() || f.Deleted {
		return
	}
	if !info.isTemplated() && !info.isImplicit() {
		pos = 0 // an error in it has nothing to do with who needed it
	}
	if !c.pushInstantiation(pos, f) {
		return
	}
	defer c.popInstantiation()

	// An instantiation gets its definition only now, since that may stand after the first use. [temp.point]
	if !info.hasBodyToCheck() && !info.isSpecialized() {
		if f.Template != nil {
			c.instantiateDefinition(f)
		} else if info.isTemplated() {
			c.applyOutOfLine(f)
		}
	}
	if info.isStarted() || !info.hasBodyToCheck() {
		return
	}
	if info.definition != nil && info.isTemplated() {
		c.walkBody(info.definition.Body)
	}
	errors := c.errorsMet()
	info.stage = beingChecked
	f.Body = c.checkBody(f, info)
	f.Invalid = c.errorsMet() > errors
	info.stage = checked
}

func (info *funcInfo) hasBodyToCheck() bool { return info.definition != nil || info.synthesize != nil }

func (c *Checker) checkBody(f *tree.Func, info *funcInfo) *tree.Block {
	def := info.definition
	var home *scope
	switch {
	case def != nil:
		home = def.scope
	case info.comparison != nil:
		home = info.comparison.scope
	default:
		home = c.class(f.Owner()).scope
	}
	defer c.leave(c.enter(home.child(paramScope)))
	c.scope.owner = f
	c.fn = &body{Func: f, lambda: info.lambda, block: &tree.Block{}}
	c.usage = c.graph.Usage(f)
	c.inTemplate = info.isTemplated()

	if result := f.Type.Elem; placeholderIn(result) != nil {
		c.fn.placeholder = result
	} else if result.Kind == tree.Record {
		c.completeObject(result, f.Pos, "the result")
	}
	if def == nil {
		for _, t := range f.Type.Params {
			f.Params = append(f.Params, newVar(tree.Entity{Pos: f.Pos, Parent: f}, t))
		}
		info.synthesize()
	} else {
		f.DefinedAt = def.Pos()
		c.declareParams(f, def)
		// The host needs only the parameters of a kernel. It checks the rest if nobody else will.
		isStub := f.Side == tree.Kernel && c.Target.IsHost()
		if !isStub || !c.BothSides && !info.isTemplated() {
			isParsedAgain := info.isTemplated() || info.lambda != nil
			f.ThrowList = c.throwList(def.Func())
			c.writtenBody(f, def.Body, isParsedAgain)
		}
	}
	if f.Kind == tree.Destructor {
		c.needPartDestructors(f.Owner(), f.Pos)
	}
	c.settleImmediates(f, c.fn.block)
	return c.fn.block
}

// declareParams makes the variables for the parameters of a definition.
func (c *Checker) declareParams(f *tree.Func, def *definition) {
	rest := def.params
	for i, written := range def.Func().Params {
		// A pack stands for any number of parameters, and the void of f(void) for none.
		n := 0
		for n < len(rest) && rest[n].syntax == written {
			n++
		}
		if n == 0 && !written.IsPack {
			continue
		}
		switch d := c.parameterDecl(written, rest[:n], i).(type) {
		case *parameterPack:
			c.parameterAttributes(f, written, d.vars...)
			f.Params = append(f.Params, d.vars...)
			c.add(c.scope, d)
		case *tree.Var:
			c.parameterAttributes(f, written, d)
			c.evaluateBounds(d, written)
			f.Params = append(f.Params, d)
			c.add(c.scope, d)
		}
		rest = rest[n:]
	}
	for _, v := range f.Params {
		v.Defined = true
		if !c.completeObject(v.Type, v.Pos, "parameter") {
			v.Invalid = true
		} else if v.Type.IsDestroyedByCallee() && f.Side != tree.Kernel {
			c.needDestructor(v.Type, v.Pos)
		}
	}
}

// writtenBody parses and checks a body. again says that its syntax is to be kept for another time.
func (c *Checker) writtenBody(f *tree.Func, written *syntax.Body, again bool) {
	errors := c.Diags.Errors()
	inits, block := written.Parse(again)
	if c.Diags.Errors() > errors {
		c.afterError = true
	}
	f.ParamBounds = c.takeBounds(0)
	if f.Kind == tree.Constructor {
		c.memberInitializers(f, inits)
	} else if inits != nil {
		c.errorf(inits[0].Target.Pos(), "only constructors take base initializers")
	}
	if block.Coroutine != 0 {
		c.beginCoroutine(block.Coroutine)
	}
	c.fn.block = c.block(block)
	c.resolveGotos()
	c.finishResult(block.End)
	c.warnUnusedParameters()
	c.checkConstexpr(f)
	c.checkNaked(f, c.fn.block)
	if f.IsLocal() {
		c.captureConstants()
	}
	if c.fn.coroutine != nil {
		c.finishCoroutine(block.End)
	}
}

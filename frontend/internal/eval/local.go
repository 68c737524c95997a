package eval

import (
	"slices"

	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// local is a variable or parameter, or a temporary that lives as long as its block.
// A scalar or reference is just a value, until something needs its address.
type local struct {
	v      *tree.Var // nil for a temporary
	form   localForm
	value  tree.Value
	object *tree.Object
}

type localForm uint8

const (
	asValue    localForm = iota
	beingMade            // its initializer is being evaluated, and it has no object so far
	inObject             // it is destroyed with its scope
	inBorrowed           // the object is that of the caller's parameter
)

// temporary is one that ends with its full-expression.
type temporary struct {
	object *tree.Object
	pos    source.Pos
}

// find returns the variable v of the current call, or nil. The result is good until something is evaluated.
func (r *run) find(v *tree.Var) *local {
	if v.Storage != tree.Automatic {
		return nil
	}
	for i := len(r.locals) - 1; i >= r.frame.firstLocal; i-- {
		if r.locals[i].v == v {
			return &r.locals[i]
		}
	}
	return nil
}

// valueNamed returns the local that x names if that is held as a value, and otherwise nil.
func (r *run) valueNamed(x tree.Expr) *local {
	ref, ok := x.(*tree.VarRef)
	if !ok || ref.Var.Type.IsReference() {
		return nil
	}
	if l := r.find(ref.Var); l != nil && l.form == asValue {
		return l
	}
	return nil
}

// canBeValue reports whether a variable of type t can do without an object.
func canBeValue(t *tree.Type) bool { return !holdsBytes(t) && !t.IsVolatile() }

// storageOf returns the address of a local, and gives it an object if it has none yet.
func (r *run) storageOf(l *local) tree.Value {
	if l.object == nil {
		at := r.newObject(l.v.Type)
		if l.form == asValue {
			r.put(at, l.v.Type, l.value, l.v.Pos)
		}
		l.object = at.Object
		l.form = inObject
	}
	return tree.Value{Object: l.object}
}

// variable returns the address of a variable, or of what it refers to if it is a reference.
func (r *run) variable(x *tree.VarRef) tree.Value {
	v := x.Var
	isReference := v.Type.IsReference()
	var at tree.Value
	switch l := r.find(v); {
	case l != nil && l.form == asValue && isReference:
		return l.value
	case l != nil:
		at = r.storageOf(l)
	case r.mode == Potential && v.Storage == tree.Automatic:
		return r.giveUp()
	default:
		at.Object = v.Address()
		if at.Object.Epoch == r.epoch {
			r.selfReferences++
		} else if isReference && !r.isConstant(v, at.Object, x.At) {
			return r.outerReference(x)
		}
	}
	if isReference {
		return r.load(at, v.Type, x.At)
	}
	return at
}

// outerReference returns what a reference from outside the evaluation is bound to, if it has no value so far.
// The initializer of a local one is tried only now, since few are ever asked for.
//
//	long &last = table[3];
//	static_assert(&last == table + 3);
func (r *run) outerReference(x *tree.VarRef) tree.Value {
	v := x.Var
	if v.Storage == tree.Automatic && v.Init != nil && r.mode != Fold && r.failure == nil {
		// It is taken away meanwhile, since it may name the reference itself.
		init := v.Init
		v.Init = nil
		at, failure := r.Value(init, Strict)
		v.Init = init
		if failure == nil {
			return at
		}
	}
	return r.unknown(x.At, "the reference '%s' is not bound by a constant expression", v)
}

// unknown returns an object of which only the type is known. nvcc lets a constant expression name one.
func (r *run) unknown(pos source.Pos, reason string, decl tree.Decl) tree.Value {
	if r.mode == Potential {
		return r.giveUp()
	}
	r.tolerateAsNVCC(pos, reason, decl)
	return unknownObject()
}

// declare starts the life of a variable. init is nil if it has no initializer, or a jump passes over that.
func (r *run) declare(v *tree.Var, init tree.Expr) {
	if v.Storage != tree.Automatic {
		r.failOn(v.Pos, "control passes through the definition of the static variable '%s'", v)
		return
	}
	if v.Type.HasVariableSize() {
		r.failOn(v.Pos, "the variable-length array '%s' is not allowed in a constant expression", v)
		return
	}
	index := len(r.locals)
	r.locals = append(r.locals, local{v: v, form: beingMade})
	switch {
	case r.mode == Potential && (v.Invalid || init == nil && canBeValue(v.Type)):
		r.giveUp() // its initializer may have been lost to an error
	case init == nil:
		if v.Type.Innermost().Class != nil && !r.lang.HasCXX20() && !holdsNothing(v.Type) {
			r.tolerateAsNVCC(v.Pos, "the constructor of '%s' initializes nothing, so is not constexpr before C++20", v)
		}
		r.storageOf(&r.locals[index]).Object.Mark(tree.Indeterminate, 0, v.Type.Size())
	case canBeValue(v.Type):
		value := r.fullExpression(init)
		if v.Type.IsReference() {
			r.checkReferent(value, init.Pos())
		}
		if l := &r.locals[index]; l.form == beingMade {
			l.value = value
			l.form = asValue
		} else {
			r.put(r.storageOf(l), v.Type, value, v.Pos)
		}
	default:
		r.initializeFully(r.storageOf(&r.locals[index]), v.Type, init)
	}
	if len(r.locals) > index+1 {
		// The temporaries that it keeps alive were complete before it, and so end after it.
		l := r.locals[index]
		r.locals = append(slices.Delete(r.locals, index, index+1), l)
	}
}

// endScope destroys the locals from an index on, the last first.
func (r *run) endScope(first int) {
	for i := len(r.locals) - 1; i >= first; i-- {
		if l := &r.locals[i]; l.form == inObject {
			pos := r.position()
			if l.v != nil {
				pos = l.v.Pos
			}
			r.end(l.object, pos)
		}
	}
	r.locals = r.locals[:first]
}

// temporary materializes x. [class.temporary]
func (r *run) temporary(x *tree.Temporary) tree.Value {
	at := r.newObject(x.T)
	o := at.Object
	o.IsTemporary = true
	if x.Owner != nil {
		// The reference that it is bound to extends its lifetime.
		o.Decl = x.Owner
	}
	r.initialize(at, x.T, x.Init)
	switch {
	case x.Owner != nil && x.Owner.Storage != tree.Automatic:
		if r.destructorOf(x.T) != nil {
			r.extended = append(r.extended, o)
		}
	case x.Owner != nil || x.InBlock:
		r.locals = append(r.locals, local{form: inObject, object: o})
	default:
		r.temporaries = append(r.temporaries, temporary{o, x.At})
	}
	return at
}

// fullExpression is operand, after which the temporaries end. [intro.execution]
func (r *run) fullExpression(x tree.Expr) tree.Value {
	first := len(r.temporaries)
	v := r.operand(x)
	r.endTemporaries(first)
	return v
}

// initializeFully is initialize for a full-expression.
func (r *run) initializeFully(at tree.Value, t *tree.Type, x tree.Expr) {
	first := len(r.temporaries)
	r.initialize(at, t, x)
	r.endTemporaries(first)
}

func (r *run) endTemporaries(first int) {
	for i := len(r.temporaries) - 1; i >= first; i-- {
		r.end(r.temporaries[i].object, r.temporaries[i].pos)
	}
	r.temporaries = r.temporaries[:first]
}

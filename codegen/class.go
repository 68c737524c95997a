package codegen

import (
	"gocc/codegen/internal/mangle"
	"gocc/internal/core/ir"
	"gocc/internal/core/tree"
)

// callMember calls a constructor or a destructor.
func (f *function) callMember(fn *tree.Func, variant mangle.Variant, this, vtt *ir.Value, args []tree.Expr) {
	in := invocation{
		sig:    f.signatureOf(entryPoint(fn, variant)),
		callee: f.function(fn, variant).Addr(),
		this:   this,
		vtt:    vtt,
		args:   args,
	}
	f.invoke(&in, f.appendArguments(make([]*ir.Value, 0, usualArguments), &in))
}

// construct runs a constructor on an object, or on each element of an array.
func (f *function) construct(to address, x *tree.Construct, variant mangle.Variant, vtt *ir.Value) {
	class := x.T.Innermost()
	if x.ZeroFirst {
		size := dataSize(x.T)
		if variant == mangle.Base {
			size = min(size, class.Class.BaseSize) // its virtual bases have been built already
		}
		f.zero(to, x.T, size)
	}
	if x.T.Kind != tree.Array {
		f.callMember(x.Ctor, variant, to.ptr, vtt, x.Args)
		return
	}
	f.buildElements(to, class, i64(0), i64(x.T.Size()/class.Size()), func(element address, _ *ir.Value) {
		f.callMember(x.Ctor, variant, element.ptr, nil, x.Args)
	})
}

// destroy runs the destructor of a complete object, or of an array's elements.
func (f *function) destroy(at address, t *tree.Type) {
	if t.Kind == tree.Array {
		f.destroyElements(at, t.Innermost(), i64(t.Size()/t.Innermost().Size()))
	} else {
		f.callMember(t.Destructor(), mangle.Complete, at.ptr, nil, nil)
	}
}

func (f *function) destroyBase(at address, class *tree.Class, vtt *ir.Value) {
	f.callMember(class.Type.Destructor(), mangle.Base, at.ptr, vtt, nil)
}

// destroyElements goes from the last to the first, and on to the first even if one throws. [class.dtor]
func (f *function) destroyElements(array address, elem *tree.Type, count *ir.Value) {
	f.forEachIndex(i64(0), count, func(done *ir.Value) {
		index := f.withConstant(ir.OpSub, f.b.Apply(ir.OpSub, count, done), 1)
		depth := len(f.cleanups)
		f.builtElements(array, elem, i64(0), index)
		f.destroy(f.elementAt(array, elem, index), elem)
		f.dismiss(depth)
	})
}

func (f *function) initializeBase(at address, e tree.Element, vtt *ir.Value) {
	if x, ok := e.Value.(*tree.Construct); ok {
		f.construct(at, x, mangle.Base, vtt)
	} else {
		f.initialize(at, e.Base.Class.Type, e.Value)
	}
	f.builtBase(at, e.Base.Class, vtt)
}

// self returns the object being built or destroyed.
func (f *function) self() address { return address{ptr: f.this, align: f.key.f.Owner().BaseAlign} }

// ownsBase reports whether this variant of a constructor or a destructor is the one to deal with a base.
// A virtual base is the complete object's business. [class.base.init]
func (f *function) ownsBase(base *tree.Base) bool {
	return !base.Virtual || f.key.variant == mangle.Complete
}

// baseAddress returns a direct or virtual base of self, with its VTT if it needs one.
func (f *function) baseAddress(base *tree.Base) (at address, vtt *ir.Value) {
	class, offset := f.key.f.Owner(), base.Offset
	if base.Virtual {
		offset = class.VirtualOffset(base.Class)
	}
	if len(base.Class.VirtualBases) > 0 {
		vtt = f.b.Offset(f.ownVTT(), pointerSize*subVTTIndex(class, base))
	}
	return f.offset(f.self(), offset), vtt
}

func (f *function) ownVTT() *ir.Value {
	if f.vtt != nil {
		return f.vtt
	}
	return f.adapt(f.vttOf(f.key.f.Owner()).Addr(), ir.Ptr)
}

// bodyWithParts emits the body of a constructor after the initialization of the bases and members, or that of a
// destructor before their destruction.
func (f *function) bodyWithParts(body *tree.Block) {
	outer, depth := f.exit, len(f.cleanups)
	if f.key.f.Kind == tree.Constructor {
		f.constructorPrologue()
	} else {
		f.destructorPrologue()
	}
	f.exit = jumpTarget{depth: len(f.cleanups)}
	f.block(body)
	if f.exit.block != nil {
		f.b.Start(f.exit.block)
	}
	f.exit = outer
	f.dismiss(depth)
	f.endScopes(depth)
}

// hasFunctionTryBlock reports whether the handlers of a constructor or a destructor cover its bases and members.
func hasFunctionTryBlock(def *tree.Func) bool {
	if len(def.Body.Stmts) == 0 {
		return false
	}
	try, isTry := def.Body.Stmts[0].(*tree.Try)
	return isTry && try.CoversParts
}

// constructorPrologue initializes the bases, sets the table pointers, and initializes the fields. [class.base.init]
func (f *function) constructorPrologue() {
	hasTables := false
	for _, e := range f.key.f.Inits {
		switch {
		case e.Field != nil:
			if !hasTables {
				f.setTables()
				hasTables = true
			}
			f.fullExpression(func() { f.initializePart(f.self(), e) })
		case e.Base == nil:
			f.fullExpression(func() { f.delegate(e.Value) })
			return
		case f.ownsBase(e.Base):
			f.fullExpression(func() {
				at, vtt := f.baseAddress(e.Base)
				f.initializeBase(at, e, vtt)
			})
		}
	}
	if !hasTables {
		f.setTables()
	}
}

// delegate builds the whole object, which an exception from the constructor's body then destroys. [except.ctor]
func (f *function) delegate(x tree.Expr) {
	if construct, ok := x.(*tree.Construct); ok {
		f.construct(f.self(), construct, f.key.variant, f.vtt)
	} else {
		f.initialize(f.self(), x.Type(), x)
	}
	if class := f.key.f.Owner(); f.key.variant == mangle.Base {
		f.builtBase(f.self(), class, f.vtt)
	} else {
		f.builtObject(f.self(), class.Type)
	}
}

// destructorPrologue schedules the destruction of the parts, in the reverse of the order in which they were built.
func (f *function) destructorPrologue() {
	class := f.key.f.Owner()
	f.setTables()
	if class.IsUnion() {
		return
	}
	for _, base := range class.ConstructedBases() {
		if base.Class.Type.Destructor() != nil && f.ownsBase(base) {
			f.onReturn(func() {
				at, vtt := f.baseAddress(base)
				f.destroyBase(at, base.Class, vtt)
			})
		}
	}
	for _, field := range class.Fields {
		if field.Type.Destructor() != nil && !field.IsAnonymous() {
			f.onReturn(func() { f.destroy(f.member(f.self(), field).address, field.Type) })
		}
	}
}

// deallocatedObject is what a deleting destructor hands to operator delete. A destroying one takes its own class,
// which may be a base.
func (f *function) deallocatedObject() *ir.Value {
	class, deallocator := f.key.f.Owner(), f.key.f.Deallocator
	if !destroysItself(deallocator) {
		return f.this
	}
	base := class.Subobjects(deallocator.Owner())[0]
	if base.Virtual != nil {
		base.Offset += class.VirtualOffset(base.Virtual)
	}
	return f.b.Offset(f.this, base.Offset)
}

// deletingDestructor is what a virtual call for delete reaches. The memory is freed even if the destructor throws.
func (f *function) deletingDestructor() {
	def, depth := f.key.f, len(f.cleanups)
	f.onReturn(func() {
		if def.Deallocator == nil {
			f.b.Op(ir.OpTrap, ir.Void)
			return
		}
		f.deallocate(def.Deallocator, f.deallocatedObject(), i64(def.Owner().Size), def.Owner().Align)
	})
	if !destroysItself(def.Deallocator) {
		f.callMember(def, mangle.Complete, f.this, nil, nil)
	}
	f.endScopes(depth)
}

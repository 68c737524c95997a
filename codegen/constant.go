package codegen

import (
	"slices"
	"strconv"
	"strings"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/enum"

	"gocc/codegen/internal/llvm"
	"gocc/codegen/internal/mangle"
	"gocc/internal/core/target"
	"gocc/internal/core/tree"
)

func asConstant(v llvm.Value) constant.Constant { return v.(constant.Constant) }

func i32(n int64) llvm.Value { return llvm.ConstInt(llvm.I32, n) }
func i64(n int64) llvm.Value { return llvm.ConstInt(llvm.I64, n) }

func boolean(b bool) llvm.Value { return llvm.ConstInt(llvm.I1, tree.BoolValue(b).Int()) }

// scalarConstant returns a value of type t as the type lowered, which is t's in a register or in memory.
func (g *generator) scalarConstant(v tree.Value, t *tree.Type, lowered llvm.Type) llvm.Value {
	switch {
	case g.isNarrowed(t):
		return g.narrowedConstant(v, t, lowered)
	case t.HasLanes():
		return g.objectConstant(v.Object, 0, t, nil)
	case t.IsMethodPointer():
		return g.methodConstant(v)
	case t.Kind == tree.MemberPointer:
		return i64(v.Int() - 1)
	case llvm.Width(lowered) > 64:
		return &llvm.Literal{T: lowered, Text: v.Big(g.unit.Types.Basic(tree.Int128)).String()}
	case llvm.Width(lowered) > 0:
		return llvm.ConstInt(lowered, v.Int())
	case t.IsFloating():
		return llvm.ConstFloat(lowered, v.Lo, v.Hi, v.Float(t.Kind))
	case v.Object != nil:
		return g.m.ConstPointer(g.m.ConstOffset(g.inSpaceOf(g.objectAddress(v.Object), lowered), v.Int()), lowered)
	case v.Lo != 0:
		return g.m.ConstCast("inttoptr", i64(v.Int()), lowered)
	}
	return g.null(lowered)
}

func (g *generator) inSpaceOf(pointer llvm.Value, t llvm.Type) llvm.Value {
	from, _ := llvm.SpaceOf(pointer.Type())
	if to, _ := llvm.SpaceOf(t); from == to {
		return pointer
	}
	return g.m.ConstPointer(pointer, t)
}

func (g *generator) null(pointer llvm.Type) llvm.Value {
	if space, _ := llvm.SpaceOf(pointer); !g.Target.NullIsZero(space) {
		return g.m.ConstPointer(llvm.Zero(g.bytePointer()), pointer)
	}
	return llvm.Zero(pointer)
}

// methodConstant is the function, or one more than its offset in the virtual table, and the adjustment of this.
func (g *generator) methodConstant(v tree.Value) llvm.Value {
	fields := []llvm.Value{i64(0), i64(v.Int())}
	if v.Object != nil {
		if f := v.Object.Decl.(*tree.Func); f.Virtual {
			fields[0] = i64(1 + 8*g.slotOf(f, mangle.Complete))
		} else {
			fields[0] = g.m.ConstCast("ptrtoint", g.function(f, mangle.Complete), llvm.I64)
		}
	}
	return g.m.Aggregate(g.m.Struct(false, llvm.I64, llvm.I64), len(fields), func(i int) llvm.Value { return fields[i] })
}

// isZeroable reports whether the zero of a type has all its bits clear.
func (g *generator) isZeroable(t *tree.Type) bool {
	switch t = t.Innermost(); t.Kind {
	case tree.Pointer:
		return g.Target.NullIsZero(t.Elem.Quals.Space())
	case tree.MemberPointer:
		return t.IsMethodPointer()
	case tree.Record:
		return !slices.ContainsFunc(g.record(t.Class).parts, func(p part) bool { return p.isVPtr || p.holds != nil && !g.isZeroable(p.holds) })
	}
	return true
}

// within is the complete object that a base belongs to.
type within struct {
	class  *tree.Class
	offset int64
}

// objectConstant reads an object of type t out of bytes.
func (g *generator) objectConstant(o *tree.Object, at int64, t *tree.Type, whole *within) llvm.Value {
	lowered := g.Memory(t)
	if !t.LivesInMemory() && !t.HasLanes() {
		return g.scalarConstant(o.Load(at, t.Size()), t, lowered)
	}
	switch {
	case o.IsZero(at, t.Size()) && g.isZeroable(t):
		return llvm.Zero(lowered)
	case t.Kind == tree.Array && g.Memory(t.Elem) == llvm.I8:
		return g.m.Bytes(o.BytesIn(at, t.Len), t.Len)
	case t.Kind != tree.Record:
		return g.m.Aggregate(lowered, int(t.Len), func(i int) llvm.Value { return g.objectConstant(o, at+int64(i)*t.Elem.Size(), t.Elem, nil) })
	case whole == nil:
		whole = &within{t.Class, at}
	}
	parts := g.record(t.Class).parts
	return g.m.Aggregate(lowered, len(parts), func(i int) llvm.Value {
		switch p, start := parts[i], at+parts[i].offset; {
		case p.isVPtr && whole.class.VTableLinkage != tree.External:
			return g.vtable(whole.class, whole.class, 0).addressPoint(g, start-whole.offset)
		case p.isVPtr:
			return llvm.Zero(p.t)
		case p.isBase:
			return g.objectConstant(o, start, p.holds, whole)
		case p.holds != nil:
			return g.objectConstant(o, start, p.holds, nil)
		case llvm.Width(p.t) > 0:
			return llvm.ConstInt(p.t, o.Load(start, p.size).Int())
		default:
			return g.m.Bytes(o.BytesIn(start, p.size), p.size)
		}
	})
}

// holdsPointerAt reports whether the lowered type of t has a pointer at an offset.
func (g *generator) holdsPointerAt(t *tree.Type, offset int64) bool {
	if t = t.Innermost(); t.Kind != tree.Record {
		return offset%t.Size() == 0 && t.Kind >= tree.Pointer && t.Kind <= tree.MemberPointer
	}
	offset %= t.Size()
	return slices.ContainsFunc(g.record(t.Class).parts, func(p part) bool {
		return p.holds != nil && p.offset <= offset && offset < p.offset+p.size && g.holdsPointerAt(p.holds, offset-p.offset)
	})
}

// contents returns the type of a global that holds o, and the means to build its initializer, which may refer to the global.
// It is t's own type unless a union hides a pointer, or a long array is mostly zeros.
func (g *generator) contents(o *tree.Object, t *tree.Type) (llvm.Type, func() llvm.Value) {
	const longestZeros = 1 << 12
	hidesPointer := slices.ContainsFunc(o.Relocs, func(r tree.Reloc) bool { return !g.holdsPointerAt(t, r.Offset) })
	// LLVM 14's NVPTX back end can print an address with an offset only inside an aggregate.
	hidesPointer = hidesPointer || g.isLLVM14() && g.Target.Arch == target.NVPTX && !t.LivesInMemory() && len(o.Relocs) > 0 && !t.IsMethodPointer()
	used := int64(len(o.Bytes))
	if len(o.Relocs) > 0 {
		used = max(used, o.Relocs[len(o.Relocs)-1].Offset+1)
	}
	isSparse := used > 0 && t.Size()-used > longestZeros && g.isZeroable(t)
	if !hidesPointer && !isSparse {
		return g.Memory(t), func() llvm.Value { return g.objectConstant(o, 0, t, nil) }
	}
	var types []llvm.Type
	var values []func() llvm.Value
	end := int64(0)
	bytesUpTo := func(offset int64) {
		data := o.BytesIn(end, offset-end)
		for _, v := range []llvm.Value{g.m.Bytes(data, int64(len(data))), llvm.Zero(g.m.Array(llvm.I8, offset-end-int64(len(data))))} {
			types, values = append(types, v.Type()), append(values, func() llvm.Value { return v })
		}
	}
	void := g.unit.Types.Pointer(g.unit.Types.Basic(tree.Void))
	for _, r := range o.Relocs {
		bytesUpTo(r.Offset)
		if distance, ok := r.Value.Object.Decl.(*tree.LabelDistance); ok {
			integer := r.Value.Object.Type
			types, end = append(types, g.Memory(integer)), r.Offset+integer.Size()
			values = append(values, func() llvm.Value {
				return g.m.ConstDistance(g.objectAddress(distance.From), g.objectAddress(distance.To), g.Memory(integer))
			})
			continue
		}
		types, end = append(types, g.bytePointer()), r.Offset+void.Size()
		values = append(values, func() llvm.Value { return g.scalarConstant(r.Value, void, g.bytePointer()) })
	}
	bytesUpTo(t.Size())
	packed := g.m.Struct(true, types...)
	return packed, func() llvm.Value {
		return g.m.Aggregate(packed, len(values), func(i int) llvm.Value { return values[i]() })
	}
}

func (g *generator) objectAddress(o *tree.Object) llvm.Value {
	switch d := o.Decl.(type) {
	case *tree.Func:
		return g.functionAddress(d)
	case *tree.LabelPlace:
		return g.m.BlockAddress(g.function(d.Parent.(*tree.Func), mangle.Complete), g.addressedName(d))
	case *tree.Var:
		if !o.IsTemporary {
			return g.variable(d)
		}
	}
	if o.IsString {
		return g.privateConstant(".str", o, o.Type.Align())
	}
	if owner, ok := o.Decl.(*tree.Var); ok && owner.Storage != tree.Automatic {
		return g.extendedTemporary(o, owner)
	}
	return g.privateConstant(".ref.tmp", o, o.Type.Align())
}

// extendedTemporary returns a constant temporary that a static reference keeps alive. Units that share the
// reference must share the temporary.
//
//	inline int &&counter = 0;
func (g *generator) extendedTemporary(o *tree.Object, owner *tree.Var) *ir.Global {
	if owner.Linkage != tree.Discardable && owner.Linkage != tree.Instantiated {
		return g.privateConstant(".ref.tmp", o, o.Type.Align())
	}
	reference := g.variable(owner)
	if known := g.objects[o]; known != nil {
		return known
	}
	prefix := "_ZGR" + encodedName(reference)
	name := prefix + "_"
	for n := int64(0); g.m.Symbol(name) != nil; n++ {
		name = prefix + strings.ToUpper(strconv.FormatInt(n, 36)) + "_"
	}
	global := g.privateConstant(name, o, o.Type.Align())
	global.Linkage, global.Preemption, global.Visibility = reference.Linkage, reference.Preemption, reference.Visibility
	return global
}

// privateConstant returns a global that holds o and has no name in the program.
func (g *generator) privateConstant(name string, o *tree.Object, align int64) *ir.Global {
	global := g.objects[o]
	if global != nil {
		return global
	}
	space, readOnly := target.Generic, !o.IsTemporary || isReadOnly(o.Type)
	if g.Target.Arch == target.AMDGCN && readOnly {
		space = target.Constant
	} else if !readOnly {
		space = g.Target.GlobalSpace()
	}
	t, build := g.contents(o, o.Type)
	global = g.m.NewGlobal(name, t, space)
	g.objects[o] = global
	global.Linkage, global.Immutable, global.Align, global.Init = enum.LinkagePrivate, readOnly, ir.Align(align), asConstant(build())
	if !o.IsTemporary {
		global.UnnamedAddr = enum.UnnamedAddrUnnamedAddr
	}
	return global
}

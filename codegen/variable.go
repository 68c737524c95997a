package codegen

import (
	"slices"

	"gocc/codegen/internal/mangle"
	"gocc/internal/core/ir"
	"gocc/internal/core/target"
	"gocc/internal/core/tree"
)

// variable returns the global of a variable that is not automatic, with its initializer.
func (g *generator) variable(v *tree.Var) *ir.Global {
	if known := g.objects[v.Address()]; known != nil {
		return known
	}
	if t := g.unit.Describes[v]; t != nil {
		return g.typeInfo(t).Symbol().Global
	}
	if v.Redirect != nil {
		global := g.redirectedVariable(v)
		g.objects[v.Address()] = global
		return global
	}
	name := mangle.Var(g.unit, v)
	isDefined := v.Defined || v.Value != nil || g.definesExternShared(v)
	if known := g.lookupGlobal(name); known != nil && !isDefined {
		// Another declaration has the same symbol.
		known.Align = max(known.Align, v.Align())
		g.objects[v.Address()] = known
		return known
	}

	t, initializer := g.contentsOf(v)
	var global *ir.Global
	switch {
	case g.Target.IsHost() && v.Storage == tree.ManagedMemory:
		global = g.m.NewGlobal(name+managedSuffix, t, target.Generic)
	case g.Target.IsHost():
		global = g.m.NewGlobal(name, t, target.Generic)
	case v.Storage == tree.ManagedMemory && v.Roaming:
		global = g.m.NewGlobal(name+managedSuffix, t, v.Space())
	default:
		global = g.m.NewGlobal(name, t, v.Space())
	}
	// It is known from here on, since its initializer may name it.
	g.objects[v.Address()] = global
	global.Align = g.alignOfVar(v)
	global.Section = v.Section
	if g.LineTables {
		global.SourceName = g.nameOf(v)
	}
	if g.Target.IsHost() {
		g.completeOnHost(v, global, isDefined, initializer)
	} else {
		g.completeOnDevice(v, global, isDefined, initializer)
	}
	g.describeGlobal(v, global)
	return global
}

// contentsOf is contents for a variable.
func (g *generator) contentsOf(v *tree.Var) (*ir.Type, func() *ir.Value) {
	// The pointers in a variable of the device lead to what the host does not have.
	isShadow := g.Target.IsHost() && v.Storage != tree.HostMemory
	switch types := g.unit.Types; {
	case v.Value == nil || isShadow && v.Value.Relocs != nil:
		return g.Memory(v.Type), func() *ir.Value { return g.objectConstant(&tree.Object{}, 0, v.Type, nil) }
	case v.Extent != 0:
		// A flexible array member makes it larger than its type.
		return g.contents(v.Value, types.Array(types.Basic(tree.UChar), v.Extent))
	}
	return g.contents(v.Value, v.Type)
}

func (g *generator) completeOnDevice(v *tree.Var, global *ir.Global, isDefined bool, initializer func() *ir.Value) {
	isPrivateCopy := v.Promoted && v.Linkage != tree.External || v.Storage == tree.HostMemory
	hasName := !isStaticLocal(v) || v.Linkage == tree.External
	isEntry := g.Target.Hosted && hasName && !isPrivateCopy && v.Storage != tree.SharedMemory

	g.bind(&global.Symbol, &v.Symbol, isDefined, isEntry)
	if global.Linkage != ir.Internal && (isEntry || g.Relocatable) {
		g.checkPTXName(v, global.Name)
	}
	g.checkPTXInitializer(v)
	global.HostVisible = isDefined && isEntry && !v.Promoted && global.Linkage != ir.Internal
	isNeverWritten := isDefined && v.Space() == target.Global && !global.HostVisible && isReadOnly(v.Type)
	global.ReadOnly = v.Space() == target.Constant || isNeverWritten

	if isDefined && (v.Storage == tree.SharedMemory || v.Space() == target.Shared) {
		global.Init = ir.Undef(global.Content)
	} else if isDefined {
		global.Init = initializer()
	}
	if v.Storage == tree.ManagedMemory && v.Roaming {
		g.addDevicePointer(v, global)
	} else if v.Storage == tree.ManagedMemory {
		global.Managed = true
	}
}

func (g *generator) completeOnHost(v *tree.Var, global *ir.Global, isDefined bool, initializer func() *ir.Value) {
	symbol := &v.Symbol
	if v.Storage != tree.HostMemory {
		symbol = g.shadowSymbol(v)
	}
	g.bind(&global.Symbol, symbol, isDefined, false)
	global.ReadOnly = v.Value != nil && (isReadOnly(v.Type) || v.Type.IsReference()) && !v.RunsCode()
	if v.ThreadLocal {
		global.ThreadLocal = tlsModels[v.TLSModel]
	}
	if isDefined {
		global.Init = initializer()
	}
	if v.RunsCode() && !isStaticLocal(v) {
		g.unordered = append(g.unordered, v)
	}
}

// shadowSymbol returns how the shadow of a variable of the device is linked. Only relocatable units share theirs, as
// they do the variables. The one that defines it registers it.
func (g *generator) shadowSymbol(v *tree.Var) *tree.Symbol {
	if !g.Relocatable || v.Storage == tree.SharedMemory {
		return &tree.Symbol{Linkage: tree.Internal}
	}
	symbol := v.Symbol
	if declared, isEntry := g.declaredLinkages()[v]; isEntry && symbol.Linkage == tree.External {
		symbol.Linkage = declared
	}
	return &symbol
}

var tlsModels = [...]ir.TLSModel{
	tree.GlobalDynamic: ir.GeneralDynamic,
	tree.LocalDynamic:  ir.LocalDynamic,
	tree.InitialExec:   ir.InitialExec,
	tree.LocalExec:     ir.LocalExec,
}

// definesExternShared reports whether this unit gives memory to a variable that it only declares:
//
//	extern __shared__ State state;
//
// As with nvcc, it does unless another unit could. An array without a size is the launch's dynamic memory.
func (g *generator) definesExternShared(v *tree.Var) bool {
	class := v.Type.Innermost().Class
	hasSize := (class == nil || class.Complete) && (v.Type.Kind != tree.Array || v.Type.Len > 0)
	return v.Storage == tree.SharedMemory && hasSize && !g.Relocatable && !g.Target.IsHost()
}

// largeArray is the size from which the System V ABI aligns an array variable to as many bytes.
const largeArray = 16

// alignOfVar applies that rule. Clang does so on AMDGPU too, where kernels read such arrays by vectors.
func (g *generator) alignOfVar(v *tree.Var) int64 {
	followsHost := g.Target.Arch != target.NVPTX && g.Target.Hosted
	isLarge := v.Type.Kind == tree.Array && v.Type.Size() >= largeArray
	isPlacedHere := v.Defined || v.Storage == tree.Automatic
	if followsHost && isLarge && isPlacedHere && v.Alignment == 0 {
		return max(v.Align(), largeArray)
	}
	return v.Align()
}

// isReadOnly reports whether no part of an object with a constant initializer can be written.
func isReadOnly(t *tree.Type) bool { return t.IsConst() && !t.IsVolatile() && !hasMutable(t) }

func hasMutable(t *tree.Type) bool {
	class := t.Innermost().Class
	if class == nil {
		return false
	}
	return slices.ContainsFunc(class.Bases, func(b *tree.Base) bool { return hasMutable(b.Class.Type) }) ||
		slices.ContainsFunc(class.Fields, func(f *tree.Field) bool { return f.Mutable || hasMutable(f.Type) })
}

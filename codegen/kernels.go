package codegen

import (
	"gocc/codegen/internal/abi"
	"gocc/codegen/internal/mangle"
	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// Kernel is what the host must know to launch a kernel.
type Kernel struct {
	Name   string // qualified, with its template arguments
	Symbol string
	Pos    source.Pos
	Params []KernelParam
	Bounds tree.LaunchBounds
	Func   *tree.Func
}

// KernelParam is one parameter of a kernel, and its place in the buffer of arguments.
type KernelParam struct {
	Name                string // empty if it has none
	Spelling            string // of its type
	Type                *tree.Type
	Offset, Size, Align int64
}

// Kernels returns those that a unit defines, in the order of their definitions in the IR.
func Kernels(unit *tree.Unit) (kernels []Kernel) {
	listed := map[*tree.Func]bool{}
	for _, root := range unit.Roots {
		f, ok := root.(*tree.Func)
		if !ok || f.Side != tree.Kernel || f.Body == nil || f.Linkage == tree.Elsewhere || listed[f] {
			continue
		}
		listed[f] = true
		kernels = append(kernels, describeKernel(unit, f))
	}
	return kernels
}

// SymbolForHost returns that of a kernel or of a variable that the host can ask for, and otherwise "".
func SymbolForHost(unit *tree.Unit, d tree.Decl) string {
	switch d := d.(type) {
	case *tree.Func:
		if d.Side == tree.Kernel {
			return mangle.Func(unit, d, mangle.Complete)
		}
	case *tree.Var:
		if d.Storage == tree.DeviceMemory || d.Storage == tree.ConstantMemory || d.Storage == tree.ManagedMemory {
			return mangle.Var(unit, d)
		}
	}
	return ""
}

func describeKernel(unit *tree.Unit, f *tree.Func) Kernel {
	printer := tree.Printer{Names: unit.Names}
	k := Kernel{
		Name:   printer.Name(f),
		Symbol: mangle.Func(unit, f, mangle.Complete),
		Pos:    f.Pos,
		Bounds: f.Bounds,
		Func:   f,
	}
	var end int64
	for i, t := range f.Type.Params {
		align := abi.KernelAlign(unit.Types, t)
		param := KernelParam{
			Name:     unit.Names.Text(f.Params[i].Name),
			Spelling: printer.Type(t),
			Type:     t,
			Offset:   tree.AlignUp(end, align),
			Size:     t.Size(),
			Align:    align,
		}
		k.Params = append(k.Params, param)
		end = param.Offset + param.Size
	}
	return k
}

package gocc

import (
	"gocc/internal/build/compile"
	"gocc/internal/core/tree"
)

// Variable is a __device__, __constant__ or __managed__ variable that a program can look up in the code.
type Variable struct {
	// Name is qualified and has any template arguments.
	Name string
	// MangledName is the symbol for cuModuleGetGlobal or hipModuleGetGlobal.
	MangledName string
	Type        string // as C++ spells it, with typedefs resolved
	Size        int    // in bytes
}

// Type tells what the spelling of a type does not.
type Type struct {
	Kind Kind
	Size int    // in bytes; 0 for void, a function or an incomplete class
	Elem string // the type that a Pointer points to, or that an Array holds
}

// Kind sorts the types of C++ by what their bytes mean.
type Kind int

// The kinds. An enumeration has that of its underlying type, and a reference is a Pointer.
const (
	Other Kind = iota // such as a class or a vector
	Bool
	Signed
	Unsigned
	Float
	Pointer
	Array
)

// describe fills in what a program must know to use the code.
func (r *Result) describe(compiled *compile.Result) {
	r.Kernels = kernels(compile.Describe(compiled.Kernels))
	r.Types = map[string]Type{}
	printer := tree.Printer{Names: compiled.Names}
	for _, k := range compiled.Kernels {
		for _, p := range k.Params {
			r.addType(printer, p.Type)
		}
	}
	for _, v := range compiled.Variables {
		r.Variables = append(r.Variables, Variable{v.Name, v.Symbol, r.addType(printer, v.Type), int(v.Type.Size())})
	}
}

// addType returns the type's spelling.
func (r *Result) addType(printer tree.Printer, t *tree.Type) string {
	spelling := printer.Type(t)
	if _, isKnown := r.Types[spelling]; isKnown {
		return spelling
	}
	described := Type{Kind: kindOf(t)}
	if t.Kind != tree.Void && t.Kind != tree.Function {
		described.Size = int(t.Size())
	}
	if described.Kind == Pointer || described.Kind == Array {
		described.Elem = r.addType(printer, t.Elem)
	}
	r.Types[spelling] = described
	return spelling
}

func kindOf(t *tree.Type) Kind {
	switch {
	case t.Kind == tree.Bool:
		return Bool
	case t.IsIntegral() && t.Underlying().IsUnsigned():
		return Unsigned
	case t.IsIntegral():
		return Signed
	case t.IsFloating():
		return Float
	case t.Kind == tree.Pointer || t.IsReference():
		return Pointer
	case t.Kind == tree.Array:
		return Array
	}
	return Other
}

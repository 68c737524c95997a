package mangle

import (
	"testing"

	"gocc/internal/core/target"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// builder makes declarations by hand. The symbols that are expected of them are Clang's.
type builder struct {
	*tree.Types
	unit   *tree.Unit
	global *tree.Namespace
}

func newBuilder() builder {
	types := tree.NewTypes(target.NewHost(target.LLVM22, nil))
	return builder{types, &tree.Unit{Types: types, Names: token.NewNames()}, &tree.Namespace{}}
}

func (b builder) entity(parent tree.Decl, name string) tree.Entity {
	return tree.Entity{Name: b.unit.Names.Intern(name), Parent: parent}
}

func (b builder) namespace(name string) *tree.Namespace {
	return &tree.Namespace{Entity: b.entity(b.global, name)}
}

func (b builder) class(parent tree.Decl, name string) *tree.Class {
	class := &tree.Class{Entity: b.entity(parent, name)}
	tree.NewClassType(class)
	return class
}

func (b builder) function(parent tree.Decl, name string, params ...*tree.Type) *tree.Func {
	typ := b.Function(b.Basic(tree.Void), params, tree.Traits{})
	return &tree.Func{Symbol: tree.Symbol{Entity: b.entity(parent, name), Type: typ}}
}

func (b builder) variable(parent tree.Decl, name string) *tree.Var {
	return &tree.Var{Symbol: tree.Symbol{Entity: b.entity(parent, name), Type: b.Basic(tree.Int)}}
}

func (b builder) check(t *testing.T, want string, d tree.Decl) {
	t.Helper()
	if got := Entry(b.unit, d, nil); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestFunctions(t *testing.T) {
	b := newBuilder()
	integer := b.Basic(tree.Int)
	n := b.namespace("n")
	s := b.class(n, "S")
	b.check(t, "_Z1fv", b.function(b.global, "f"))
	b.check(t, "_ZSt1fv", b.function(b.namespace("std"), "f"))
	b.check(t, "_ZN12_GLOBAL__N_11fEv", b.function(b.namespace(""), "f"))
	b.check(t, "_Z1fPA3_i", b.function(b.global, "f", b.Pointer(b.Array(integer, 3))))
	b.check(t, "_Z1fPU3AS3Vi",
		b.function(b.global, "f", b.Pointer(b.Qualified(integer, tree.Volatile|tree.InSpace(target.Shared)))))

	// n is S_, n::S is S0_, const n::S is S1_, and a pointer to that is S2_.
	toConst := b.Pointer(b.Qualified(s.Type, tree.Const))
	b.check(t, "_ZN1n1fEPKNS_1SES2_S0_", b.function(n, "f", toConst, toConst, s.Type))

	private := b.function(b.global, "f")
	private.Static = true
	b.check(t, "_ZL1fv", private)

	constructor := b.function(s, "", integer)
	constructor.Kind = tree.Constructor
	b.check(t, "_ZN1n1SC1Ei", constructor)
}

func TestOperators(t *testing.T) {
	b := newBuilder()
	s := b.class(b.global, "S")
	b.check(t, "_ZN1SngEv", b.function(s, "operator-"))
	b.check(t, "_ZN1SmiES_", b.function(s, "operator-", s.Type))
	b.check(t, "_Zng1S", b.function(b.global, "operator-", s.Type))
	b.check(t, "_Zli3_kmy", b.function(b.global, `operator""_km`, b.Basic(tree.ULongLong)))
}

func TestVariables(t *testing.T) {
	b := newBuilder()
	b.check(t, "v", b.variable(b.global, "v"))
	b.check(t, "_ZN1n1vE", b.variable(b.namespace("n"), "v"))
	for earlier, want := range map[int32]string{0: "_ZZ1fvE1v", 1: "_ZZ1fvE1v_0", 11: "_ZZ1fvE1v__10_"} {
		local := b.variable(b.function(b.global, "f"), "v")
		local.Discriminator = earlier
		b.check(t, want, local)
	}
}

func TestAnInstanceHasItsTemplatesSignature(t *testing.T) {
	// template <class T, int N> T f(T *), as f<float, -3>
	b := newBuilder()
	integer, float := b.Basic(tree.Int), b.Basic(tree.Float)
	param := b.Unknown(tree.TemplateParam, nil, nil, b.Term(tree.Term{Op: tree.ParamTerm}))
	f := b.function(b.global, "f", b.Pointer(float))
	f.Template = &tree.Template{
		Entity:    f.Entity,
		Kind:      tree.FuncTemplate,
		Params:    []tree.Parameter{{Kind: tree.IsType}, {Kind: tree.IsValue, Type: integer}},
		Signature: b.Function(param, []*tree.Type{b.Pointer(param)}, tree.Traits{}),
	}
	f.Args = b.Args([]tree.Arg{tree.TypeArg(float), {Kind: tree.IsValue, Type: integer, Value: tree.IntValue(-3)}})
	b.check(t, "_Z1fIfLin3EET_PS0_", f)
}

func TestAResultLendsItsTags(t *testing.T) {
	b := newBuilder()
	s := b.class(b.global, "S")
	s.ABITags = []string{"new"}
	f := b.function(b.global, "f")
	f.Type = b.Function(s.Type, nil, tree.Traits{})
	b.check(t, "_Z1fB3newv", f)
	f.Type = b.Function(s.Type, []*tree.Type{s.Type}, tree.Traits{})
	b.check(t, "_Z1f1SB3new", f)
}

func TestAnIdentifierMayStartWithOperator(t *testing.T) {
	b := newBuilder()
	b.check(t, "_Z10operator_xv", b.function(b.global, "operator_x"))
	b.check(t, "_Z10operator$xv", b.function(b.global, "operator$x"))
	b.check(t, "_Z10operatorév", b.function(b.global, "operatoré"))
}

// Package sema checks the untyped tree and builds the typed one, a topic to a file.
//
// Work happens on demand: a body, an initializer or a class of a template is checked when something first needs it.
// A template is instantiated by running the same code on its syntax, in a scope that binds its parameters.
//
// Three files say what all the others stand on. state.go has what is known about each declaration, context.go where
// the checker stands at the moment, and report.go how errors are reported, or in a SFINAE context caught. An
// expression or type that is in error is replaced by an invalid one, about which nothing more is said.
package sema

import (
	"gocc/frontend/internal/eval"
	"gocc/frontend/internal/reach"
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/diag"
	"gocc/internal/core/lang"
	"gocc/internal/core/source"
	"gocc/internal/core/target"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// Library is the built-in headers.
type Library interface {
	// Take returns some declarations of name that it has not returned before, or nil if there are none.
	Take(name token.Name) []syntax.Decl
}

// Config is what a checker works with.
type Config struct {
	Lang    lang.Options
	Target  *target.Target
	Names   *token.Names
	Diags   *diag.List
	Library Library
	// CheckAll checks the body of every function that is no template, even in system headers and on the host.
	CheckAll bool
	// OnDemand checks no body before it is needed, and makes the functions with C linkage the unit's Spare.
	OnDemand bool
	// BothSides says that the other side is compiled too. The host then leaves device code unchecked,
	// and the device keeps every variable that the host could ask for.
	BothSides bool
	// KeepsTypedefs gives the tree what only debug information needs.
	KeepsTypedefs bool
}

// Checker holds the state of one translation unit.
type Checker struct {
	Config
	context
	// Where is the last place that the checker worked on, for the report of an internal fault.
	Where source.Pos

	types   *tree.Types
	printer tree.Printer
	eval    *eval.Evaluator
	graph   *reach.Graph
	unit    *tree.Unit
	global  *scope
	basic   basicTypes
	words   words
	order   int32 // of the last declaration

	// What only sema knows about a declaration, by its ID.
	namespaces []*scope
	classes    []*classInfo
	enums      []*scope
	funcs      []*funcInfo
	vars       []*varInfo
	templates  []*templateInfo

	// Declarations that ordinary lookup does not find, but that a later one may declare again.
	hiddenFriends   map[friendKey]*tree.Func
	hiddenTemplates []*tree.Template
	cLinkage        map[token.Name]tree.Decl

	// What is under way, or put off.
	instantiations  []instantiation // innermost last
	converting      int             // the constructors whose arguments are being converted
	work            worklist
	earlyCalls      []earlyCall
	substitutions   substitutions
	attributeState  attributeState
	effort          effort
	phase           phaseState
	immediates      immediates
	spareCandidates []*candidate // that no resolution needs any more
	sidedChoices    int          // counts the candidates whose side could have decided

	// What is made once and used again.
	closures         map[closureKey]int32 // how many there are so far
	defaultClosures  map[defaultLambda]*tree.Class
	capturedBindings map[*tree.Var]*structuredBinding // by their captureKey
	numbers          map[token.Name]*tree.Constant
	operatorNames    [token.Spaceship + 1]token.Name
	paramTemplates   map[*tree.Term]*tree.Template
	prototypes       map[string]*prototype // of builtins
	strings          map[stringKey]*tree.Object
	typeInfos        map[*tree.Type]*tree.Var
	parameterObjects map[string]*tree.Var // by writeEquivalence
	sidedAliases     map[sidedAlias]*tree.Type
	constraintOrder  constraintOrder
	argumentTag      *tree.Class // what a va_list is made of

	typedefs map[*syntax.Name]*tree.Alias // nil without KeepsTypedefs
}

// basicTypes are those that the rules of the language mention often.
type basicTypes struct {
	invalid, void, boolean, char, integer, long, size, float, double, nullptr, unresolved *tree.Type
}

// words are the names that the language itself refers to.
type words struct {
	std, constructor, destructor, conversion, assign, call, initializerList token.Name
}

// New returns a checker with nothing declared.
func New(config Config) *Checker {
	c := &Checker{
		Config:          config,
		types:           tree.NewTypes(config.Target),
		printer:         tree.Printer{Names: config.Names},
		vars:            []*varInfo{nil}, // automatic variables have ID 0
		hiddenFriends:   map[friendKey]*tree.Func{},
		cLinkage:        map[token.Name]tree.Decl{},
		closures:        map[closureKey]int32{},
		defaultClosures: map[defaultLambda]*tree.Class{},
		numbers:         map[token.Name]*tree.Constant{},
		paramTemplates:  map[*tree.Term]*tree.Template{},
		prototypes:      map[string]*prototype{},
		strings:         map[stringKey]*tree.Object{},
		typeInfos:       map[*tree.Type]*tree.Var{},
	}
	if c.Lang.UnsignedChar {
		c.types.MakeCharUnsigned()
	}
	c.basic = newBasicTypes(c.types)
	c.words = newWords(c.Names)
	c.unit = &tree.Unit{Types: c.types, Names: c.Names}
	if c.KeepsTypedefs {
		c.typedefs = map[*syntax.Name]*tree.Alias{}
		c.unit.Outline = c
	}
	c.eval = eval.New(definitions{c}, c.types, c.Names, c.Lang)
	c.graph = reach.New(reach.Config{
		Program: program{c},
		Target:  c.Target,
		Offload: c.Lang.Offload,
		Names:   c.Names,
		Diags:   c.Diags,

		OnDemand:   c.OnDemand,
		Exceptions: c.Target.IsHost() && c.Lang.HasExceptions(),
	})

	c.global = c.newNamespace(0, 0, nil)
	c.scope = c.global.view(seesBuiltInsOnly)
	c.predeclare()
	c.enter(c.global.view(seesEverything))
	c.order = tree.BuiltInOrder + 1
	return c
}

func newBasicTypes(types *tree.Types) basicTypes {
	return basicTypes{
		invalid:    types.Basic(tree.Invalid),
		void:       types.Basic(tree.Void),
		boolean:    types.Basic(tree.Bool),
		char:       types.Basic(tree.Char),
		integer:    types.Basic(tree.Int),
		long:       types.Basic(tree.Long),
		size:       types.Basic(tree.ULong),
		float:      types.Basic(tree.Float),
		double:     types.Basic(tree.Double),
		nullptr:    types.Basic(tree.NullPtr),
		unresolved: types.Unknown(tree.Unresolved, nil, nil, nil),
	}
}

func newWords(names *token.Names) words {
	return words{
		std:             names.Intern("std"),
		constructor:     names.Intern("(constructor)"),
		destructor:      names.Intern("(destructor)"),
		conversion:      names.Intern("operator"),
		assign:          names.Intern("operator="),
		call:            names.Intern("operator()"),
		initializerList: names.Intern("initializer_list"),
	}
}

// predeclare declares the types and templates that no header could.
func (c *Checker) predeclare() {
	alias := func(name string, t *tree.Type) {
		c.add(c.global, &tree.Alias{Entity: c.entity(c.Names.Intern(name), 0), Type: t})
	}
	alias("__int128_t", c.types.Basic(tree.Int128))
	alias("__uint128_t", c.types.Basic(tree.UInt128))
	alias("__builtin_va_list", c.argumentListType())
	if c.gpu().Arch == target.AMDGCN {
		buffer := c.types.Qualified(c.basic.void, tree.InSpace(target.Buffer))
		alias("__amdgpu_buffer_rsrc_t", c.types.Pointer(buffer))
		alias("__amdgpu_texture_t", c.types.Pointer(c.basic.void))
	}
	c.predeclareTemplates()
}

// Declare checks one declaration of the file.
func (c *Checker) Declare(d syntax.Decl) {
	c.declaration(d)
	c.runDueWalks()
}

func (c *Checker) text(name token.Name) string { return c.Names.Text(name) }

// inBuiltIn reports whether the code being checked belongs to the built-in headers.
func (c *Checker) inBuiltIn() bool { return c.scope.limit == seesBuiltInsOnly }

// isUsers reports whether f is the program's own, and not from a built-in or system header.
func (c *Checker) isUsers(f *tree.Func) bool {
	return !f.IsBuiltIn() && !c.Diags.Sources.InSystemHeader(f.Pos)
}

// entity starts a declaration in the current scope.
func (c *Checker) entity(name token.Name, pos source.Pos) tree.Entity {
	s := c.scope.declaring()
	return tree.Entity{Name: name, Pos: pos, Parent: s.owner, Order: c.nextOrder(), Access: s.access}
}

// nextOrder numbers a declaration, so that code which is checked late can tell what stood before it.
func (c *Checker) nextOrder() int32 {
	if c.inBuiltIn() {
		return tree.BuiltInOrder
	}
	c.order++
	return c.order
}

// loadLibrary declares what the built-in headers have under a name.
func (c *Checker) loadLibrary(name token.Name) {
	for decls := c.Library.Take(name); decls != nil; decls = c.Library.Take(name) {
		where := c.Where
		outer := c.enter(c.global.view(seesBuiltInsOnly))
		for _, d := range decls {
			c.declaration(d)
		}
		c.leave(outer)
		c.Where = where
	}
}

// CheckLibrary declares a name of the built-in headers and checks the bodies that come with it,
// for the headers' own tests.
func (c *Checker) CheckLibrary(name token.Name) {
	first := len(c.funcs)
	c.loadLibrary(name)
	for i := first; i < len(c.funcs); i++ {
		if info := c.funcs[i]; info.definition != nil && !info.isTemplated() {
			c.needBody(info.decl, 0)
		}
	}
}

// definitions is how the interpreter asks for what is checked on demand.
type definitions struct{ c *Checker }

func (d definitions) NeedBody(f *tree.Func) {
	if !d.c.awaitsEndOfClass(f) {
		d.c.needBody(f, f.Pos)
	}
}

func (d definitions) NeedValue(v *tree.Var) { d.c.needInitializer(v) }
func (d definitions) IsStopped() bool       { return d.c.Diags.Stopped() }

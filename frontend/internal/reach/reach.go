// Package reach decides what one side of a translation unit emits.
//
// While sema checks the unit, it tells a Graph what is defined, and what each body and initializer uses. At the end
// the graph is walked from its roots: the definitions that are emitted even if nothing uses them. Most bodies of
// templates and of system headers have not been checked by then, so the walk asks sema for each as it gets there,
// and the graph grows under it.
//
// Some mistakes count only in code that is emitted, since a __host__ __device__ function need not be fit for a side
// that never calls it. The walk reports those, with the chain of calls that leads to them:
//
//	int host();
//	__host__ __device__ int both() { return host(); } // an error, but only because of the next line
//	__global__ void kernel(int *p) { *p = both(); }
//
// Laziness must not change the program. So before that walk, instantiate.go follows the code whose mere instantiation
// has an effect, though it is not emitted here: host code that launches a kernel, or that uses a template's variable.
package reach

import (
	"gocc/internal/core/diag"
	"gocc/internal/core/lang"
	"gocc/internal/core/source"
	"gocc/internal/core/target"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// Program is what the graph asks of sema.
type Program interface {
	// NeedBody checks the body of f, if it has one and that has not been done. pos is the code that needs it.
	NeedBody(f *tree.Func, pos source.Pos)
	// NeedInitializer is the same for a variable.
	NeedInitializer(v *tree.Var)
	// Facts returns what is known so far about a function or variable.
	Facts(d tree.Decl) Facts
	// Linkage returns that of a function, of a variable, or of the virtual tables of a class.
	Linkage(d tree.Decl) tree.Linkage
	// DeclaredLinkage returns that of an entry by the language's rules, as if the host never looked it up.
	DeclaredLinkage(d tree.Decl) tree.Linkage
	// IsDefinedElsewhere reports whether "extern template" leaves f to another unit.
	IsDefinedElsewhere(f *tree.Func) bool
	// IsTrivial reports whether f is a special member that needs no code.
	IsTrivial(f *tree.Func) bool
	// NeverThrows reports whether no exception may leave f.
	NeverThrows(f *tree.Func) bool
	// Destructor returns that of a complete class.
	Destructor(class *tree.Class) *tree.Func
	// Deallocator returns the operator delete that a virtual destructor calls, or nil.
	Deallocator(destructor *tree.Func) *tree.Func
}

// Facts are the things about a function or variable that the typed tree does not say.
type Facts struct {
	Templated    bool // it is a specialization of a template, or a member of one
	Instantiated bool // and it is no explicit specialization
	Defined      bool // the unit has its definition, though that may not have been checked
	// InlineIsExternal says that its definition is the external one though it is inline, by the rules of C.
	InlineIsExternal bool
	// MayCallOtherSide says that "#pragma nv_exec_check_disable" stands before it.
	MayCallOtherSide bool
}

// Config is what a graph works with.
type Config struct {
	Program Program
	Target  *target.Target
	Offload lang.Offload
	Names   *token.Names
	Diags   *diag.List
	// Exceptions says that the code of this side may throw.
	Exceptions bool
	// OnDemand keeps the functions with C linkage from being roots; see Unit.Spare.
	OnDemand bool
}

// Graph holds the functions and variables of a unit, and their uses of each other.
type Graph struct {
	Config
	funcs, vars []*node // by ID
	spare       []node  // allocated ahead

	// roots are only candidates until the walk begins, since a later declaration can change a linkage.
	roots     []tree.Decl
	isWalking bool
	emitted   []tree.Decl // in the order in which they were reached
	visited   int         // so many of those

	wanted       []*tree.Func // used, and not yet considered for instantiation
	templateVars []*tree.Var  // used, and not yet instantiated
	classes      map[*tree.Class]classMarks
	entryUses    map[tree.Decl][]source.Pos
}

// node is a function, or a variable that is not automatic.
type node struct {
	Usage
	request Request
	caller  *call // the first by which the walk came to a function; nil for a root

	isEmitted    bool
	isFollowed   bool // by FollowHostUses
	isUsedByHost bool // a device variable, which the host may look up by its name
	isUsed       bool // a template's variable, which some checked code uses
}

// classMarks says which of the two walks have gone through the virtual functions of a class.
type classMarks struct{ isFollowed, isEmitted bool }

// New returns an empty graph.
func New(config Config) *Graph {
	return &Graph{
		Config:    config,
		vars:      []*node{nil}, // automatic variables have ID 0
		classes:   map[*tree.Class]classMarks{},
		entryUses: map[tree.Decl][]source.Pos{},
	}
}

// AddFunc adds a function, and gives it its ID. IDs count up from 0.
func (g *Graph) AddFunc(f *tree.Func) {
	f.ID = int32(len(g.funcs))
	g.funcs = append(g.funcs, g.newNode(f))
}

// AddVar adds a variable that is not automatic, and gives it its ID. IDs count up from 1.
func (g *Graph) AddVar(v *tree.Var) {
	v.ID = int32(len(g.vars))
	g.vars = append(g.vars, g.newNode(v))
}

func (g *Graph) newNode(d tree.Decl) *node {
	const batch = 32
	if len(g.spare) == 0 {
		g.spare = make([]node, batch)
	}
	n := &g.spare[0]
	g.spare = g.spare[1:]
	n.Owner = d
	return n
}

// node returns that of a function or variable, and nil for an automatic variable.
func (g *Graph) node(d tree.Decl) *node {
	if f, isFunc := d.(*tree.Func); isFunc {
		return g.funcs[f.ID]
	}
	return g.vars[d.(*tree.Var).ID]
}

// HasSide reports whether the side being compiled has code for such a function. The host has a stub for a kernel.
func (g *Graph) HasSide(side tree.Side) bool {
	if g.Target.IsHost() {
		return side != tree.Device
	}
	return side != tree.Host
}

// hasStorage is HasSide for a variable. The host has a shadow variable for each of the device's.
func (g *Graph) hasStorage(v *tree.Var) bool {
	return g.Target.IsHost() || v.Storage != tree.HostMemory
}

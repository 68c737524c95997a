package reach

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"gocc/internal/core/diag"
	"gocc/internal/core/lang"
	"gocc/internal/core/source"
	"gocc/internal/core/target"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// unit is a made-up program that takes the place of sema. As there, a body tells its uses only when it is checked.
type unit struct {
	*Graph
	t       *testing.T
	types   *tree.Types
	global  *tree.Namespace
	pos     source.Pos
	uses    map[tree.Decl][]tree.Decl // of what has not been checked yet
	facts   map[tree.Decl]Facts
	checked []tree.Decl
	result  tree.Unit
}

func newUnit(t *testing.T, side tree.Side, offload lang.Offload) *unit {
	t.Helper()
	machine, err := target.New(target.NVPTX, "sm_80", target.LLVM22, nil)
	if err != nil {
		t.Fatal(err)
	}
	if side == tree.Host {
		machine = target.NewHost(target.LLVM22, machine)
	}
	sources := &source.Map{}
	u := &unit{
		t:      t,
		types:  tree.NewTypes(machine),
		global: &tree.Namespace{},
		pos:    sources.AddFile("test.cu", strings.Repeat("\n", 100), 0, false).Base,
		uses:   map[tree.Decl][]tree.Decl{},
		facts:  map[tree.Decl]Facts{},
	}
	diags := &diag.List{Sources: sources}
	u.Graph = New(Config{Program: u, Target: machine, Offload: offload, Names: token.NewNames(), Diags: diags})
	return u
}

func (u *unit) entity(name string) tree.Entity {
	u.pos++
	return tree.Entity{Name: u.Names.Intern(name), Pos: u.pos, Parent: u.global, Order: tree.BuiltInOrder + 1}
}

// declare adds an inline function without a body.
func (u *unit) declare(name string, side tree.Side) *tree.Func {
	f := &tree.Func{Side: side}
	f.Entity = u.entity(name)
	f.Type = u.types.Function(u.types.Basic(tree.Void), nil, tree.Traits{})
	f.Inline = true
	u.AddFunc(f)
	return f
}

// inline defines a function that is checked only on demand.
func (u *unit) inline(name string, side tree.Side, uses ...tree.Decl) *tree.Func {
	f := u.declare(name, side)
	u.uses[f] = uses
	u.facts[f] = Facts{Defined: true}
	return f
}

// external defines a function, and checks it at once.
func (u *unit) external(name string, side tree.Side, uses ...tree.Decl) *tree.Func {
	f := u.inline(name, side, uses...)
	f.Inline = false
	u.DefineFunc(f)
	u.NeedBody(f, f.Pos)
	return f
}

// instance makes d the instantiation of a template.
func instance[D tree.Decl](u *unit, d D) D {
	u.facts[d] = Facts{Templated: true, Instantiated: true, Defined: true}
	return d
}

// static defines a variable with internal linkage. If that is the host's, its initializer runs.
func (u *unit) static(name string, storage tree.Storage, uses ...tree.Decl) *tree.Var {
	v := &tree.Var{Storage: storage, Defined: true, Init: &tree.Constant{}}
	v.Entity = u.entity(name)
	v.Type = u.types.Basic(tree.Int)
	v.Static = true
	u.AddVar(v)
	u.uses[v] = uses
	return v
}

// check tells the graph what d uses, and reports whether that was still to do.
func (u *unit) check(d tree.Decl) bool {
	uses, isPending := u.uses[d]
	if !isPending {
		return false
	}
	delete(u.uses, d)
	u.checked = append(u.checked, d)
	for _, used := range uses {
		switch used := used.(type) {
		case *tree.Func:
			u.UseFunc(u.Usage(d), used, d.Info().Pos)
		case *tree.Var:
			u.Usage(d).UseVar(&tree.VarRef{Typed: tree.Typed{At: d.Info().Pos}, Var: used})
			u.UseTemplateVar(used)
		}
	}
	return true
}

func (u *unit) NeedBody(f *tree.Func, _ source.Pos) {
	if u.check(f) {
		f.Body = &tree.Block{}
	}
}

func (u *unit) NeedInitializer(v *tree.Var)          { u.check(v) }
func (u *unit) Facts(d tree.Decl) Facts              { return u.facts[d] }
func (u *unit) IsDefinedElsewhere(f *tree.Func) bool { return f.Linkage == tree.Elsewhere }
func (u *unit) IsTrivial(f *tree.Func) bool          { return f.Trivial }
func (u *unit) Deallocator(*tree.Func) *tree.Func    { return nil }
func (u *unit) Destructor(*tree.Class) *tree.Func    { return nil }
func (u *unit) NeverThrows(*tree.Func) bool          { return false }

func (u *unit) Linkage(d tree.Decl) tree.Linkage {
	switch s := tree.SymbolOf(d); {
	case s == nil:
		return tree.Discardable
	case s.Linkage != tree.External || isEntry(d) && !s.Static:
		return s.Linkage
	case s.Static:
		return tree.Internal
	case s.Inline:
		return tree.Discardable
	}
	return tree.External
}

func (u *unit) DeclaredLinkage(d tree.Decl) tree.Linkage { return u.Linkage(d) }

func (u *unit) finish() {
	u.InstantiateWanted()
	u.FollowHostUses()
	u.Walk(&u.result)
}

func (u *unit) expect(what string, decls []tree.Decl, want string) {
	u.t.Helper()
	var names []string
	for _, d := range decls {
		names = append(names, u.Names.Text(d.Info().Name))
	}
	if got := strings.Join(names, " "); got != want {
		u.t.Errorf("%s: got %q, want %q", what, got, want)
	}
}

func (u *unit) expectReports(want ...string) {
	u.t.Helper()
	var got []string
	for _, d := range u.Diags.Items {
		got = append(got, fmt.Sprintf("%s: %s", d.Severity, d.Message))
		for _, note := range d.Notes {
			got = append(got, note.Message)
		}
	}
	if !slices.Equal(got, want) {
		u.t.Errorf("got %q, want %q", got, want)
	}
}

func TestEmitsWhatTheRootsOfItsSideNeed(t *testing.T) {
	for _, test := range []struct {
		side           tree.Side
		roots, emitted string
	}{
		{tree.Device, "kernel", "kernel recursive leaf"},
		{tree.Host, "kernel main", "kernel main shared"},
	} {
		u := newUnit(t, test.side, lang.CUDA)
		unused := u.inline("unused", tree.HostDevice)
		u.DefineFunc(unused)
		recursive := u.inline("recursive", tree.Device, u.inline("leaf", tree.Device))
		u.uses[recursive] = append(u.uses[recursive], recursive)
		kernel := u.external("kernel", tree.Kernel, recursive)
		u.external("main", tree.Host, kernel, u.inline("shared", tree.HostDevice))
		u.finish()

		u.expect("roots", u.result.Roots, test.roots)
		u.expect("emitted", u.emitted, test.emitted)
		if unused.Body != nil {
			t.Error("an unused inline function has been checked")
		}
		u.expectReports()
	}
}

func TestKeepsWhatIsMarkedUsedOrExplicitlyInstantiated(t *testing.T) {
	u := newUnit(t, tree.Device, lang.CUDA)
	marked := u.inline("marked", tree.Device)
	marked.Used = true
	u.DefineFunc(marked)
	u.KeepFuncIfUsed(marked)
	for _, side := range []tree.Side{tree.Device, tree.Host} {
		f := instance(u, u.inline("explicit"+side.String(), side))
		f.Linkage = tree.Instantiated
		u.InstantiateFunc(f, f.Pos)
	}
	u.finish()
	u.expect("roots", u.result.Roots, "marked explicit__device__")
}

func TestWrongSideHasAShortestChainOfCallers(t *testing.T) {
	u := newUnit(t, tree.Device, lang.CUDA)
	host := u.inline("host", tree.Host)
	u.inline("harmless", tree.HostDevice, host)
	inner := u.inline("inner", tree.HostDevice, host, u.static("global", tree.HostMemory))
	detour := u.inline("detour", tree.Device, u.inline("longer", tree.Device, inner))
	u.external("kernel", tree.Kernel, detour, u.inline("outer", tree.HostDevice, inner))
	u.finish()
	u.expectReports(
		"error: reference to __host__ function 'host' in device code",
		"called by 'outer'", "called by 'kernel'", "'host' declared here",
		"error: reference to __host__ variable 'global' in device code",
		"called by 'outer'", "called by 'kernel'", "'global' declared here",
	)
}

func TestAnExcusedCallOfTheOtherSideTraps(t *testing.T) {
	u := newUnit(t, tree.Host, lang.CUDA)
	device := u.inline("device", tree.Device)
	both := u.inline("both", tree.HostDevice, device, device)
	u.facts[both] = Facts{Defined: true, MayCallOtherSide: true}
	u.external("main", tree.Host, both)
	u.finish()
	u.expectReports(
		"warning: the call of the __device__ function 'device' in 'both' traps if the other side reaches it")
	u.expect("emitted", u.emitted, "main both")
	if device.Flags&tree.Traps == 0 {
		t.Error("the callee is not marked")
	}
}

func TestADeferredErrorCountsOnlyIfItsCodeIsEmitted(t *testing.T) {
	u := newUnit(t, tree.Device, lang.CUDA)
	called, idle := u.inline("called", tree.HostDevice), u.inline("idle", tree.HostDevice)
	u.Usage(called).Defer(diag.New(diag.Error, called.Pos, "first"))
	u.Usage(idle).Defer(diag.New(diag.Error, idle.Pos, "second"))
	u.external("kernel", tree.Kernel, called)
	u.finish()
	u.expectReports("error: first", "called by 'kernel'")
	if left := u.Unreported(); len(left) != 1 || left[0].Message != "second" {
		t.Errorf("unreported: %v", left)
	}
}

func TestAnInlineFunctionNeedsADefinition(t *testing.T) {
	u := newUnit(t, tree.Host, lang.NoOffload)
	elsewhere := u.declare("elsewhere", tree.Host)
	elsewhere.Inline = false
	u.external("main", tree.Host, elsewhere, u.declare("missing", tree.Host))
	u.finish()
	u.expectReports("warning: 'missing' is used but never defined", "'missing' declared here")
}

func TestTheDeviceFollowsHostCodeToItsKernels(t *testing.T) {
	u := newUnit(t, tree.Device, lang.CUDA)
	kernel := instance(u, u.inline("kernel", tree.Kernel))
	launcher := instance(u, u.inline("launcher", tree.Host, kernel))
	outer := instance(u, u.inline("outer", tree.Host, launcher))
	library := instance(u, u.inline("sort", tree.Host))
	library.Parent = &tree.Namespace{Entity: u.entity("std")}
	u.external("main", tree.Host, library, u.inline("plain", tree.Host, outer))
	u.finish()

	u.expect("checked", u.checked, "main plain outer launcher kernel")
	u.expect("emitted", u.emitted, "kernel")
	if len(u.result.Entries) != 1 || u.result.Entries[0].Decl != kernel {
		t.Errorf("entries: %v", u.result.Entries)
	}
	if request := u.Request(kernel); request.By != launcher || request.Depth != 2 {
		t.Errorf("the kernel's request is %+v", request)
	}
}

func TestTheStandardLibraryReachesTheUserByItsArguments(t *testing.T) {
	u := newUnit(t, tree.Device, lang.CUDA)
	class := &tree.Class{Entity: u.entity("Own")}
	tree.NewClassType(class)
	own := class.Type
	integer := u.types.Basic(tree.Int)
	for argument, want := range map[*tree.Type]bool{
		integer:              false,
		own:                  true,
		u.types.Pointer(own): true,
		u.types.Function(integer, []*tree.Type{own}, tree.Traits{}): true,
	} {
		vector := &tree.Class{Entity: u.entity("vector")}
		vector.Parent = &tree.Namespace{Entity: u.entity("std")}
		vector.Args = u.types.Args([]tree.Arg{tree.TypeArg(argument)})
		member := u.declare("clear", tree.Host)
		member.Parent = vector
		if got := u.MayReachUser(member); got != want {
			t.Errorf("for an argument of kind %v: got %v", argument.Kind, got)
		}
	}
}

func TestStartupOrderIsTheVendors(t *testing.T) {
	for offload, want := range map[lang.Offload]string{
		lang.CUDA: "before needed templated after",
		lang.HIP:  "needed templated before after",
	} {
		u := newUnit(t, tree.Host, offload)
		u.DefineVar(u.static("before", tree.HostMemory))
		needed := instance(u, u.static("needed", tree.HostMemory))
		templated := instance(u, u.static("templated", tree.HostMemory, needed))
		instance(u, u.static("unused", tree.HostMemory))
		u.NeedBody(u.inline("neverEmitted", tree.Host, templated), 0)
		u.DefineVar(u.static("after", tree.HostMemory))
		u.finish()
		u.expect("roots", u.result.Roots, want)
	}
}

func TestAStaticDeviceVariableIsKeptForTheHost(t *testing.T) {
	u := newUnit(t, tree.Device, lang.CUDA)
	named, idle := u.static("named", tree.DeviceMemory), u.static("idle", tree.DeviceMemory)
	u.DefineVar(named)
	u.DefineVar(idle)
	u.UseOnHost(named)
	u.UseOnHost(u.static("shared", tree.SharedMemory))
	u.finish()
	u.expect("roots", u.result.Roots, "named")
}

func TestAConstructorBringsTheVirtualFunctionsOfItsSide(t *testing.T) {
	u := newUnit(t, tree.Device, lang.CUDA)
	base := &tree.Class{Entity: u.entity("Base")}
	pure := u.declare("pure", tree.Device)
	pure.Pure = true
	base.Virtuals = []*tree.Func{u.inline("inherited", tree.HostDevice), pure}
	class := &tree.Class{Entity: u.entity("Derived"), Bases: []*tree.Base{{Class: base}}}
	class.Dynamic = true
	class.Virtuals = []*tree.Func{u.inline("own", tree.Device), u.inline("hosts", tree.Host)}
	constructor := u.inline("constructor", tree.Device)
	constructor.Kind = tree.Constructor
	constructor.Parent = class
	u.external("kernel", tree.Kernel, constructor)
	u.finish()

	u.expect("emitted", u.emitted, "kernel constructor own inherited")
	if class.VTableLinkage != tree.Discardable {
		t.Errorf("the table's linkage is %v", class.VTableLinkage)
	}
	u.expectReports()
}

func TestAnAliasBringsWhatCouldHaveItsSymbol(t *testing.T) {
	u := newUnit(t, tree.Host, lang.NoOffload)
	u.inline("twice", tree.Host)
	u.inline("ice", tree.Host)
	alias := u.declare("doubled", tree.Host)
	alias.Inline = false
	alias.Redirect = &tree.Redirection{Symbol: "_ZL5twicei"}
	u.DefineSymbol(alias)
	u.finish()
	u.expect("candidates", alias.Redirect.Candidates, "twice")
	u.expect("emitted", u.emitted, "doubled twice")
}

func TestAPinnedUseOutlastsFolding(t *testing.T) {
	u := newUnit(t, tree.Host, lang.CUDA)
	folded := &tree.VarRef{Var: u.static("folded", tree.HostMemory)}
	pinned := &tree.VarRef{Var: u.static("pinned", tree.HostMemory)}
	var usage Usage
	usage.UseVar(pinned)
	usage.UseVar(folded)
	usage.Pin(pinned)
	usage.Forget(pinned)
	usage.Forget(folded)
	if len(usage.Uses) != 1 || usage.Uses[0].Decl != pinned.Var {
		t.Errorf("uses: %v", usage.Uses)
	}
}

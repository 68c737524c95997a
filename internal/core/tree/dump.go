package tree

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gocc/internal/core/source"
	"gocc/internal/core/token"
)

// Dump returns an outline of some declarations of a unit, in the manner of Clang's -ast-dump:
//
//	Unit
//	`-Func <k.cu:1:17> k 'void (int *)' __global__ root
//	  |-param: Var <col:24> p 'int *'
//	  `-Block
//	    `-Eval
//	      `-Assign <col:32> 'int' lvalue '='
//
// A node goes by the name of its Go type, after its role where the order of the children does not tell.
// Each declaration stands under its Parent, in the order of the source. The outline is for people, and may change.
func Dump(unit *Unit, decls []Decl, sources *source.Map) []byte {
	d := &dumper{
		printer: Printer{Names: unit.Names},
		sources: sources,
		members: map[Decl][]Decl{},
		isRoot:  map[Decl]bool{},
		isShown: map[Decl]bool{},
		bounds:  map[*Bound]int{},
	}
	for _, root := range unit.Roots {
		d.isRoot[root] = true
	}
	d.nest(decls)

	top := newNode("Unit")
	for _, text := range unit.Asm {
		top.add("", newNode("Asm", strconv.Quote(text)))
	}
	d.addMembers(top, nil)
	return top.appendTo(nil, "")
}

// A dumper turns the tree into dumpNodes, in the order in which they are printed.
type dumper struct {
	printer Printer
	sources *source.Map
	last    source.Location // the position printed last, whose file and line the next leaves out
	members map[Decl][]Decl // by parent, which is nil for the global namespace
	isRoot  map[Decl]bool
	isShown map[Decl]bool
	bounds  map[*Bound]int // numbers them, since one is shared by all its uses
}

// A dumpNode is one line of the outline, with the lines below it.
type dumpNode struct {
	role     string
	words    []string
	children []*dumpNode
}

func newNode(words ...string) *dumpNode { return new(dumpNode).say(words...) }

// say appends the words that are not empty.
func (n *dumpNode) say(words ...string) *dumpNode {
	for _, word := range words {
		if word != "" {
			n.words = append(n.words, word)
		}
	}
	return n
}

func (n *dumpNode) sayIf(holds bool, format string, args ...any) {
	if holds {
		n.say(fmt.Sprintf(format, args...))
	}
}

// add appends a child, unless it is nil.
func (n *dumpNode) add(role string, child *dumpNode) {
	if child != nil {
		child.role = role
		n.children = append(n.children, child)
	}
}

func (n *dumpNode) appendTo(out []byte, indent string) []byte {
	if n.role != "" {
		out = append(out, n.role+": "...)
	}
	out = append(out, strings.Join(n.words, " ")+"\n"...)
	for i, child := range n.children {
		branch, trunk := "|-", "| "
		if i == len(n.children)-1 {
			branch, trunk = "`-", "  "
		}
		out = append(out, indent+branch...)
		out = child.appendTo(out, indent+trunk)
	}
	return out
}

// kindOf returns the name of a node's Go type.
func kindOf(node any) string {
	name := fmt.Sprintf("%T", node)
	return name[strings.LastIndexByte(name, '.')+1:]
}

// position writes as much of a position as differs from the one before.
func (d *dumper) position(pos source.Pos) string {
	if pos == 0 {
		return ""
	}
	at := d.sources.Locate(pos)
	last := d.last
	d.last = at
	switch {
	case at.File != last.File:
		return fmt.Sprintf("<%s:%d:%d>", at.File, at.Line, at.Column)
	case at.Line != last.Line:
		return fmt.Sprintf("<line:%d:%d>", at.Line, at.Column)
	}
	return fmt.Sprintf("<col:%d>", at.Column)
}

func (d *dumper) typ(t *Type) string {
	if t == nil {
		return ""
	}
	return "'" + d.printer.Type(t) + "'"
}

func (d *dumper) text(name token.Name) string { return d.printer.Names.Text(name) }

// fieldName calls a closure's field by what it captures, and any other that has no name by its index.
func (d *dumper) fieldName(f *Field) string {
	switch {
	case f.Name != 0:
		return "." + d.text(f.Name)
	case f.Captured != 0:
		return "." + d.text(f.Captured)
	}
	return "." + strconv.Itoa(f.Index)
}

// nest files each declaration, and the scopes around it, under its parent.
func (d *dumper) nest(decls []Decl) {
	isFiled := map[Decl]bool{}
	for _, decl := range decls {
		for !isGlobalNamespace(decl) && !isFiled[decl] {
			isFiled[decl] = true
			parent := decl.Info().Parent
			if isGlobalNamespace(parent) {
				parent = nil
			}
			d.members[parent] = append(d.members[parent], decl)
			decl = parent
		}
	}
	for _, members := range d.members {
		slices.SortStableFunc(members, func(a, b Decl) int { return cmp.Compare(a.Info().Order, b.Info().Order) })
	}
}

func isGlobalNamespace(decl Decl) bool {
	namespace, ok := decl.(*Namespace)
	return decl == nil || ok && namespace.Parent == nil
}

// addMembers adds what is declared in parent and has not been shown yet, as a field or by a statement.
func (d *dumper) addMembers(n *dumpNode, parent Decl) {
	for _, member := range d.members[parent] {
		if !d.isShown[member] {
			n.add("", d.decl(member))
		}
	}
}

func (d *dumper) decl(decl Decl) *dumpNode {
	d.isShown[decl] = true
	info := decl.Info()
	n := newNode(kindOf(decl), d.position(info.Pos), d.printer.Unqualified(decl))
	switch decl := decl.(type) {
	case *Namespace:
		n.sayIf(decl.Inline, "inline")
	case *Alias:
		n.say(d.typ(decl.Type))
	case *Enum:
		n.say(d.typ(decl.Underlying))
		n.sayIf(decl.Scoped, "scoped")
		n.sayIf(decl.Fixed, "fixed")
	case *Enumerator:
		n.say(d.typ(decl.Type), "=", d.value(decl.Value, decl.Type))
	case *Template:
		n.say(templateKindNames[decl.Kind], d.parameters(decl.Params), d.typ(decl.Signature))
	case *Class:
		d.class(n, decl)
	case *Field:
		d.field(n, decl)
	case *Var:
		d.variable(n, decl)
	case *Func:
		d.function(n, decl)
	case *LabelPlace:
		n.say("in", d.printer.Name(decl.Parent))
	case *LabelDistance:
		n.say(d.object(decl.To), "-", d.object(decl.From))
	default:
		panic("no dump for " + kindOf(decl))
	}
	n.sayIf(info.Access != Public, "%s", info.Access)
	n.sayIf(info.Invalid, "invalid")
	n.sayIf(d.isRoot[decl], "root")
	d.addMembers(n, decl)
	return n
}

// parameters writes a template's parameters, which have no names in the tree.
func (d *dumper) parameters(params []Parameter) string {
	texts := make([]string, len(params))
	for i, param := range params {
		switch {
		case param.Kind == IsTemplate:
			texts[i] = "template" + d.parameters(param.Params) + " class"
		case param.Kind == IsType:
			texts[i] = "class"
		case param.Type == nil:
			texts[i] = "auto"
		default:
			texts[i] = d.printer.Type(param.Type)
		}
		if param.IsPack {
			texts[i] += "..."
		}
	}
	return "<" + strings.Join(texts, ", ") + ">"
}

func (d *dumper) class(n *dumpNode, c *Class) {
	n.say(c.Key.String())
	if !c.Complete {
		n.say("incomplete")
		return
	}
	n.say(fmt.Sprintf("size=%d align=%d", c.Size, c.Align))
	n.sayIf(c.Empty, "empty")
	n.sayIf(c.Dynamic, "dynamic")
	n.sayIf(c.IsPOD, "pod")
	n.sayIf(c.Packed, "packed")
	n.sayIf(c.Final, "final")
	n.sayIf(c.PassedIndirectly, "passed-indirectly")
	for _, base := range c.Bases {
		child := newNode("Base", d.typ(base.Class.Type), base.Access.String())
		offset := base.Offset
		if base.Virtual {
			child.say("virtual")
			offset = c.VirtualOffset(base.Class)
		}
		n.add("", child.say(fmt.Sprint("offset=", offset)))
	}
	for _, field := range c.Fields {
		n.add("", d.decl(field))
	}
}

func (d *dumper) field(n *dumpNode, f *Field) {
	n.say(d.typ(f.Type), fmt.Sprint("offset=", f.Offset))
	n.sayIf(f.IsBitField, "shift=%d width=%d", f.Shift, f.Width)
	n.sayIf(f.Mutable, "mutable")
	n.sayIf(f.NoUniqueAddress, "no_unique_address")
	n.sayIf(f.Captured != 0, "captures=%s", d.text(f.Captured))
}

// symbol says what functions and variables have in common. The linkage is known only of what is emitted.
func (d *dumper) symbol(n *dumpNode, s *Symbol) {
	n.sayIf(s.Static, "static")
	n.sayIf(s.Inline, "inline")
	n.sayIf(s.Constexpr, "constexpr")
	n.sayIf(s.ExternC, `extern "C"`)
	n.sayIf(s.Linkage != External, "linkage=%s", linkageNames[s.Linkage])
	n.sayIf(s.Used, "used")
	n.sayIf(s.Alignment != 0, "align=%d", s.Alignment)
	n.sayIf(s.AsmLabel != "", "asm=%q", s.AsmLabel)
	n.sayIf(s.Section != "", "section=%q", s.Section)
	n.sayIf(s.Visibility != "", "visibility=%s", s.Visibility)
	n.say(flagNames(s.Marks, markNames[:])...)
	if r := s.Redirect; r != nil {
		n.say(fmt.Sprintf("%s=%q", redirectionNames[r.Kind], r.Symbol))
	}
}

func (d *dumper) variable(n *dumpNode, v *Var) {
	n.say(d.typ(v.Type), storageNames[v.Storage])
	n.sayIf(v.ThreadLocal, "thread_local")
	n.sayIf(v.IsResult, "nrvo")
	d.symbol(n, &v.Symbol)
	if v.Value != nil {
		n.add("value", newNode(d.contents(v.Value, 0, v.Type)))
	}
	n.add("init", d.expr(v.Init))
}

func (d *dumper) function(n *dumpNode, f *Func) {
	n.say(d.typ(f.Type), f.Side.String())
	d.symbol(n, &f.Symbol)
	n.sayIf(f.Virtual, "virtual")
	n.sayIf(f.Pure, "pure")
	n.sayIf(f.Deleted, "deleted")
	n.sayIf(f.Trivial, "trivial")
	// All of C++'s functions must make progress, so that is not worth a word.
	n.say(flagNames(f.Flags&^(MustProgress|NoThrow), funcFlagNames[:])...)
	if b := f.Bounds; b != (LaunchBounds{}) {
		n.say(fmt.Sprintf("launch_bounds(%d, %d, %d)", b.MaxThreads, b.MinBlocks, b.MaxClusterBlocks))
	}
	for _, param := range f.Params {
		n.add("param", d.decl(param))
	}
	d.addElements(n, f.Inits, false)
	n.add("", d.block(f.Body))
}

// addElements adds the parts of an Aggregate, or a constructor's initializers, each in the role of what it initializes.
func (d *dumper) addElements(n *dumpNode, elements []Element, isIndexed bool) {
	for _, e := range elements {
		role := "delegate"
		switch {
		case e.Field != nil:
			role = d.fieldName(e.Field)
		case e.Base != nil:
			role = "base " + d.typ(e.Base.Class.Type)
		case isIndexed:
			role = fmt.Sprintf("[%d]", e.Index)
		}
		n.add(role, d.expr(e.Value))
	}
}

func (d *dumper) block(b *Block) *dumpNode {
	if b == nil {
		return nil
	}
	return d.stmt(b)
}

func (d *dumper) handler(h *Handler) *dumpNode {
	n := newNode("Handler")
	if h.Type == nil {
		n.say("...")
	} else {
		n.say(d.typ(h.Type))
	}
	if h.Var != nil {
		n.say("exception=" + d.bound(h.Exception))
		n.add("", d.decl(h.Var))
	}
	n.add("", d.block(h.Body))
	return n
}

func (d *dumper) stmt(s Stmt) *dumpNode {
	n := newNode(kindOf(s))
	switch s := s.(type) {
	case *Block:
		n.sayIf(s.Likely > 0, "likely")
		n.sayIf(s.Likely < 0, "unlikely")
		for _, inner := range s.Stmts {
			n.add("", d.stmt(inner))
		}
	case *Eval:
		n.add("", d.expr(s.X))
	case *Declare:
		n.add("count", d.expr(s.Count))
		n.add("", d.decl(s.Var))
	case *Defer:
		n.say("owner=" + d.text(s.Owner.Name))
		n.add("", d.expr(s.X))
	case *If:
		n.add("cond", d.expr(s.Cond))
		n.add("then", d.block(s.Then))
		n.add("else", d.block(s.Else))
	case *Loop:
		n.say(s.Keyword.String())
		for _, hint := range s.Hints {
			n.sayIf(hint.Type == "", "%s", hint.Name)
			n.sayIf(hint.Type != "", "%s=%d", hint.Name, hint.Value)
		}
		for _, setup := range s.Setup {
			n.add("setup", d.stmt(setup))
		}
		n.add("cond", d.expr(s.Cond))
		n.add("step", d.expr(s.Step))
		n.add("body", d.block(s.Body))
	case *Switch:
		n.add("cond", d.expr(s.Cond))
		n.add("body", d.block(s.Body))
	case *Coroutine:
		n.say("frame="+d.bound(s.Frame), "size="+d.bound(s.Size))
		n.add("allocation", d.expr(s.Allocation))
		if s.Failure != nil {
			n.add("failure", d.stmt(s.Failure))
		}
		for _, x := range s.Copies {
			n.add("copy", d.expr(x))
		}
		n.add("promise", d.stmt(&Declare{Var: s.Promise}))
		n.add("start", d.stmt(s.Start))
		n.add("body", d.block(s.Body))
		n.add("final", d.expr(s.Final))
		n.add("return", d.stmt(s.Return))
		n.add("deallocation", d.expr(s.Deallocation))
	case *Region:
		n.say(s.Kind.String())
		for _, x := range s.Args {
			n.add("", d.expr(x))
		}
		if s.Copies != nil {
			n.add("copies", d.block(s.Copies))
		}
		n.add("", d.block(s.Body))
	case *Try:
		n.sayIf(s.CoversParts, "covers-parts")
		n.add("", d.block(s.Body))
		for _, h := range s.Handlers {
			n.add("", d.handler(h))
		}
	case *Case:
		n.say(d.position(s.Pos))
		n.sayIf(s.IsDefault, "default")
		n.sayIf(!s.IsDefault, "%s", s.Low.signed())
		n.sayIf(s.High != s.Low, "... %s", s.High.signed())
	case *Label:
		n.say(d.text(s.Name))
		n.sayIf(s.Address != nil, "address-taken")
	case *Goto:
		n.say(d.text(s.Label.Name))
		for _, v := range s.Leaves {
			n.say("leaves=" + d.text(v.Name))
		}
	case *ComputedGoto:
		for _, label := range s.Labels {
			n.say(d.text(label.Name))
		}
		n.add("", d.expr(s.X))
	case *Break, *Continue:
		// The kind says it all.
	case *Return:
		if s.Named != nil {
			n.say("named=" + d.text(s.Named.Name))
		}
		n.add("", d.expr(s.X))
	case *Asm:
		n.say(d.position(s.Pos), strconv.Quote(s.Template))
		n.sayIf(s.Volatile, "volatile")
		n.sayIf(len(s.Clobbers) > 0, "clobbers=%s", strings.Join(s.Clobbers, ","))
		for _, operand := range s.Outputs {
			role := "output "
			if operand.ReadWrite {
				role = "input and output "
			}
			n.add(role+strconv.Quote(operand.Constraint), d.expr(operand.X))
		}
		for _, operand := range s.Inputs {
			n.add("input "+strconv.Quote(operand.Constraint), d.expr(operand.X))
		}
	default:
		panic("no dump for " + kindOf(s))
	}
	return n
}

// expr returns nil for an operand that is missing. As in Clang's dump, a prvalue does not name its category.
func (d *dumper) expr(x Expr) *dumpNode {
	if x == nil {
		return nil
	}
	n := newNode(kindOf(x), d.position(x.Pos()), d.typ(x.Type()))
	n.sayIf(x.Category() == LValue, "lvalue")
	n.sayIf(x.Category() == XValue, "xvalue")
	add := func(role string, operands ...Expr) {
		for _, operand := range operands {
			n.add(role, d.expr(operand))
		}
	}
	switch x := x.(type) {
	case *Constant:
		n.say(d.value(x.Value, x.T))
	case *String:
		n.say(d.object(x.Object))
	case *VarRef:
		n.say(d.printer.Name(x.Var))
	case *FuncRef:
		n.say(d.printer.Name(x.Func))
	case *This, *Zero, *Uninitialized, *HostOnly:
		// The kind and the type say it all.
	case *MemberAt, *Deref, *AddressOf, *Load, *Lane, *Comma, *DefaultInit, *DynamicCast, *DynamicType:
		add("", Operands(x)...)
	case *Member:
		n.say(d.fieldName(x.Field))
		add("", x.X)
	case *Index:
		n.sayIf(x.Swapped, "swapped")
		add("", x.Pointer, x.Index)
	case *Shuffle:
		n.say(fmt.Sprint(x.Lanes))
		add("", x.X, x.Y)
	case *Unary:
		n.say(quotedOperator(x.Op))
		add("", x.X)
	case *Binary:
		n.say(quotedOperator(x.Op))
		n.sayIf(x.Swapped, "swapped")
		add("", x.X, x.Y)
	case *Logical:
		n.say(quotedOperator(x.Op))
		add("", x.X, x.Y)
	case *Conditional:
		add("cond", x.Cond)
		add("then", x.Then)
		add("else", x.Else)
	case *Assign:
		n.sayIf(x.Op == token.Assign, "'='")
		n.sayIf(x.Op != token.Assign, "'%s=' in %s", x.Op, d.typ(x.OpType))
		add("", x.X, x.Y)
	case *Step:
		n.say(quotedOperator(x.Op))
		n.sayIf(x.Postfix, "postfix")
		add("", x.X)
	case *Cast:
		n.say(castNames[x.Kind])
		add("", x.X)
	case *BaseCast:
		if x.Virtual != nil {
			n.say("virtual=" + d.typ(x.Virtual.Type))
		}
		n.say(fmt.Sprint("offset=", x.Offset))
		add("", x.X)
	case *Call:
		n.say(d.callee(x.Func))
		n.sayIf(x.Virtual, "virtual")
		n.sayIf(x.Reversed, "reversed")
		add("callee", x.Callee)
		add("object", x.Object)
		add("", x.Args...)
	case *BuiltinCall:
		n.say(x.Builtin.Name)
		add("", x.Args...)
	case *Construct:
		n.say(d.callee(x.Ctor))
		n.sayIf(x.ZeroFirst, "zero-first")
		add("", x.Args...)
	case *Aggregate:
		d.addElements(n, x.Elements, true)
		add("filler", x.Filler)
	case *Temporary:
		if x.Owner != nil {
			n.say("extended-by=" + d.text(x.Owner.Name))
		}
		n.sayIf(x.InBlock, "extended-to-block")
		add("", x.Init)
	case *Let:
		add(d.bound(x.Bound), x.Bound.X)
		add("", x.Body)
	case *Bound:
		n.say(d.bound(x))
	case *Repeat:
		n.say(fmt.Sprint("count=", x.Count), "counter="+d.bound(x.Counter))
		add("", x.Body)
	case *StmtExpr:
		n.add("", d.block(x.Body))
		add("result", x.Result)
	case *New:
		n.say("size=" + d.bound(x.Size))
		n.sayIf(x.Cookie != 0, "cookie=%d", x.Cookie)
		n.sayIf(x.MayBeNull, "may-be-null")
		if x.Deallocator != nil {
			n.say("on-throw=" + d.callee(x.Deallocator))
		}
		add("count", x.Count)
		add("allocation", x.Allocation)
		add("listed", x.Listed...)
		add("init", x.Init)
	case *Suspend:
		n.sayIf(x.IsFinal, "final")
		add("ready", x.Ready)
		add("handover", x.Handover)
	case *Throw:
		add("", x.X)
	case *Delete:
		n.say(d.callee(x.Deallocator))
		n.sayIf(x.Array, "array")
		n.sayIf(x.Global, "global")
		n.sayIf(x.Cookie != 0, "cookie=%d", x.Cookie)
		add("", x.X)
	case *Atomic:
		n.say(atomicNames[x.Op], "scope="+scopeNames[x.Scope])
		n.sayIf(x.Weak, "weak")
		n.sayIf(x.ReturnsNew, "returns-new")
		add("pointer", x.Pointer)
		add("value", x.Value)
		add("expected", x.Expected)
		add("order", x.Order)
		add("failure order", x.FailureOrder)
	default:
		panic("no dump for " + kindOf(x))
	}
	return n
}

func quotedOperator(op token.Kind) string { return "'" + op.String() + "'" }

// callee names a function with its type, which tells the overload that was chosen.
func (d *dumper) callee(f *Func) string {
	if f == nil {
		return ""
	}
	return d.printer.Name(f) + " " + d.typ(f.Type)
}

func (d *dumper) bound(b *Bound) string {
	if d.bounds[b] == 0 {
		d.bounds[b] = len(d.bounds) + 1
	}
	return "#" + strconv.Itoa(d.bounds[b])
}

// flagNames returns the names of the bits that are set, given the name of each from the lowest on.
func flagNames[Flags ~uint8 | ~uint64](flags Flags, names []string) (set []string) {
	for i, name := range names {
		if flags&(1<<i) != 0 {
			set = append(set, name)
		}
	}
	return set
}

var (
	templateKindNames = [...]string{
		ClassTemplate: "class", AliasTemplate: "alias", FuncTemplate: "function", VarTemplate: "variable",
		ParamTemplate: "parameter",
	}
	linkageNames = [...]string{
		External: "external", Internal: "internal", Discardable: "discardable", Instantiated: "instantiated",
		Weak: "weak", Elsewhere: "elsewhere",
	}
	storageNames = [...]string{
		Automatic: "", HostMemory: "__host__", DeviceMemory: "__device__", ConstantMemory: "__constant__",
		SharedMemory: "__shared__", ManagedMemory: "__managed__",
	}
	redirectionNames = [...]string{AliasOf: "alias", WeakRefTo: "weakref", ResolvedBy: "ifunc"}
	castNames        = [...]string{
		NoOp: "NoOp", Arithmetic: "Arithmetic", ToBool: "ToBool", ToVoid: "ToVoid", Decay: "Decay",
		PointerCast: "PointerCast", PointerToInt: "PointerToInt", IntToPointer: "IntToPointer", BitCast: "BitCast",
		Splat: "Splat",
	}
	atomicNames = [...]string{
		AtomicLoad: "load", AtomicStore: "store", AtomicExchange: "exchange", AtomicCompareExchange: "cmpxchg",
		AtomicAdd: "add", AtomicSub: "sub", AtomicAnd: "and", AtomicOr: "or", AtomicXor: "xor", AtomicNand: "nand",
		AtomicMin: "min", AtomicMax: "max", AtomicIncWrap: "inc-wrap", AtomicDecWrap: "dec-wrap", AtomicFence: "fence",
	}
	scopeNames = [...]string{
		SystemScope: "system", DeviceScope: "device", ClusterScope: "cluster", BlockScope: "block", WarpScope: "warp",
		ThreadScope: "thread",
	}
	markNames     = [...]string{"retain", "no_destroy", "__grid_constant__", "unavailable"}
	funcFlagNames = [...]string{
		"always_inline", "noinline", "noreturn", "const-func", "pure-func", "cold", "hot", "noduplicate",
		"noconvergent", "optnone", "flatten", "malloc", "inline-hint", "returns_twice", "before-main", "after-main",
		"minsize", "nomerge", "not_tail_called", "no_builtin", "harden-loads", "naked", "wraps-signed",
		"aliases-freely", "no-address-checks", "has-exact-float", "has-strict-float", "traps", "nothrow",
		"has-label-address", "must-progress",
	}
)

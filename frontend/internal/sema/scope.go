package sema

import (
	"math"
	"slices"

	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// Code is often checked long after its place in the file, but must see only what stood before it. So each declaration
// has an order, a number that rises through the file, and each scope has a limit: the last order that it sees.
// The built-in headers all have the order 0, whenever they are loaded.

type scopeKind uint8

// firstUserOrder comes before all that the user declares, so what is hidden from it on is hidden from all user code.
const firstUserOrder = tree.BuiltInOrder + 1

const (
	blockScope       scopeKind = iota
	requirementScope           // of a requires-expression
	paramScope
	templateScope
	guideScope // the members of a class template, as its implicit guides see them
	enumScope
	classScope
	namespaceScope
)

// The two extremes of a scope's limit.
const (
	seesBuiltInsOnly = tree.BuiltInOrder // as the built-in headers themselves do
	seesEverything   = math.MaxInt32
)

// scope is a place from which names are looked up. Several scopes may be views of one region.
type scope struct {
	*region
	parent *scope
	// limit is the last declaration in a namespace that is visible from here.
	limit int32
	// localLimit, unless zero, is the last declaration in the blocks outside that is.
	localLimit int32
	// dependent says that some template parameter is not bound to a known argument.
	dependent bool
	naming    naming       // of the terms that are made here
	elements  *packElement // of the packs that are being expanded
}

// region is the declarations of a block, class or namespace.
type region struct {
	kind     scopeKind
	access   tree.Access // of the members that are declared next
	owner    tree.Decl   // the namespace, class, enumeration or function around it
	names    token.Table[*entry]
	usings   []usingDirective
	isVeiled bool // the first phase of a template does not know all its names
	isHeader bool // of a for, if, while or switch, whose body may not declare its names again
	// repeatsParameters says that it stands between the parameters and a block of a function-try-block.
	repeatsParameters bool
	// isHiddenByMember says that it binds the parameters of a class, which has a member of the same name as one.
	isHiddenByMember bool
	unnamed          int32 // counts the classes that are numbered in mangled names
}

// entry is one meaning of a name. The newest comes first.
type entry struct {
	decl     tree.Decl
	order    int32
	hiddenAt int32 // the first declaration that does not see it, or 0
	access   tree.Access
	imported bool  // by a using-declaration
	earlier  int16 // how many follow it
	// isOnlyFriend says that nothing but friend declarations has declared the class, so lookup does not find it.
	isOnlyFriend bool
	next         *entry
}

// usingDirective is "using namespace N", or the one that an inline or unnamed namespace implies.
type usingDirective struct {
	namespace *scope
	order     int32
	inline    bool
}

// isPlainBlock reports whether s is a block to whose names no special rule applies.
func (s *scope) isPlainBlock() bool {
	return s.kind == blockScope && s.localLimit == 0 && !s.isHeader && !s.repeatsParameters
}

func (s *scope) isEmpty() bool { return s.names.Len() == 0 && s.usings == nil }

func (s *scope) child(kind scopeKind) *scope {
	// One allocation serves for both, since scopes are very many.
	both := &struct {
		scope
		region
	}{region: region{kind: kind, owner: s.owner}}
	both.scope = scope{
		region: &both.region, parent: s, limit: s.limit, dependent: s.dependent, naming: s.naming, elements: s.elements,
	}
	return &both.scope
}

// view returns s as seen by code that may use the declarations in namespaces up to limit.
func (s *scope) view(limit int32) *scope {
	v := *s
	v.limit = limit
	return &v
}

// frozen returns the current scope for code that is checked later, which must not see what is declared meanwhile.
func (c *Checker) frozen() *scope { return c.scope.view(min(c.scope.limit, c.order)) }

func (c *Checker) push(kind scopeKind) *scope {
	c.scope = c.scope.child(kind)
	return c.scope
}

func (c *Checker) pop(s *scope) { c.scope = s.parent }

func (c *Checker) restoreScope(s *scope) { c.scope = s }

// declaring returns the scope that a declaration in s belongs to.
func (s *scope) declaring() *scope {
	for s.kind == templateScope {
		s = s.parent
	}
	return s
}

func (s *scope) enclosingNamespace() *scope {
	for s.kind != namespaceScope {
		s = s.parent
	}
	return s
}

func (s *scope) nearestBlockOrNamespace() *scope {
	for s.kind != namespaceScope && s.kind != blockScope {
		s = s.parent
	}
	return s
}

func (s *scope) isLocal() bool { return s.kind <= paramScope }

// class returns the class whose members s holds, or nil.
func (s *scope) class() *tree.Class {
	if s.kind != classScope {
		return nil
	}
	class, _ := s.owner.(*tree.Class)
	return class
}

func (c *Checker) add(s *scope, d tree.Decl) { c.addAs(s, d.Info().Name, d, false) }

// addAs gives name one more meaning in s. imported says that a using-declaration does so.
func (c *Checker) addAs(s *scope, name token.Name, d tree.Decl, imported bool) {
	c.countSize(nameSize)
	if name == 0 {
		return
	}
	order := d.Info().Order
	if s.kind == classScope {
		order = 0 // a member is visible wherever its class is
	} else if imported {
		order = c.nextOrder()
	}
	e := &entry{decl: d, order: order, access: s.access, imported: imported, next: s.names.Get(name)}
	if e.next != nil {
		e.earlier = e.next.earlier + 1
	}
	s.names.Set(name, e)
	if e.earlier == overloadLimit {
		c.exceeded(d.Info().Pos, "a name has more than %d overloads", overloadLimit)
	}
}

// declared returns the meanings that s itself has for a name, for a declaration to compare itself with.
func (c *Checker) declared(s *scope, name token.Name) *entry {
	if s.kind == namespaceScope && !c.inBuiltIn() {
		c.loadLibrary(name)
	}
	return s.names.Get(name)
}

// yieldsToUser reports whether a clash with d is settled by letting the user's declaration hide it.
func (c *Checker) yieldsToUser(d tree.Decl) bool {
	if !d.Info().IsBuiltIn() || c.inBuiltIn() {
		return false
	}
	// Every namespace has the order of the built-in headers.
	ns, isNamespace := d.(*tree.Namespace)
	return !isNamespace || !c.isInUserCode(ns.Pos)
}

// hide takes d out of the user's sight from here on. The built-in headers still see it, and so does earlier code
// that is checked late.
func (c *Checker) hide(s *scope, d tree.Decl) {
	for e := s.names.Get(d.Info().Name); e != nil; e = e.next {
		if e.decl == d {
			e.hideFrom(c.order)
		}
	}
}

func (e *entry) hideFrom(order int32) {
	if e.hiddenAt == 0 {
		e.hiddenAt = order
	}
}

func (e *entry) isVisible(limit int32) bool {
	return e.order <= limit && (e.hiddenAt == 0 || limit < e.hiddenAt)
}

// canRedeclare is isVisible for a declaration, which also meets what has been declared since its function
// or template was.
func (c *Checker) canRedeclare(e *entry) bool {
	if c.inBuiltIn() {
		return e.isVisible(seesBuiltInsOnly)
	}
	return e.isVisible(seesEverything)
}

// checkUnique reports an error if d's name means something in s that it cannot stand beside. [basic.scope.declarative]
func (c *Checker) checkUnique(s *scope, d tree.Decl) {
	name := d.Info().Name
	if name == 0 {
		return
	}
	first := c.declared(s, name)
	if first == nil && s.continuesParent() {
		first = s.parent.names.Get(name)
	}
	// Neither the block of a function-try-block nor a handler may declare a parameter again. [basic.scope.block]
	for outer := s.parent; first == nil && outer != nil && outer.repeatsParameters; outer = outer.parent {
		first = outer.parent.names.Get(name)
	}
	for e := first; e != nil; e = e.next {
		old := e.decl
		isInherited := e.imported && s.kind == classScope
		if old == d || !c.canRedeclare(e) || isInherited || mayShareName(old, d) {
			continue
		}
		if c.yieldsToUser(old) && s.kind == namespaceScope {
			c.hide(s, old)
		} else if !old.Info().Invalid && !c.isNameIndependent(d) {
			c.errorf(d.Info().Pos, "redefinition of %s", name).note(old.Info().Pos, "previous definition is here")
			return
		}
	}
}

// isNameIndependent reports whether d is a local or a field named _, of which a scope may have many.
// [basic.scope.scope]
func (c *Checker) isNameIndependent(d tree.Decl) bool {
	if c.text(d.Info().Name) != "_" || c.isC() {
		return false
	}
	switch d := d.(type) {
	case *tree.Var:
		return d.Storage == tree.Automatic && c.scope.kind != paramScope
	case *structuredBinding:
		return d.IsLocal()
	case *tree.Field:
		return true
	}
	return false
}

// continuesParent reports whether s is the outermost block of a function, loop or selection, which may not declare
// the names of its parameters or head again. [basic.scope.block]
func (s *scope) continuesParent() bool {
	return s.kind == blockScope && !s.isHeader && (s.parent.kind == paramScope || s.parent.isHeader)
}

// mayShareName reports whether one scope can hold both: functions overload, and "struct stat" stands beside "stat()".
func mayShareName(a, b tree.Decl) bool {
	_, isBinding := a.(*structuredBinding)
	_, alsoBinding := b.(*structuredBinding)
	if isBinding || alsoBinding {
		return false
	}
	return isFunction(a) && isFunction(b) || hidesTag(a, b) || hidesTag(b, a)
}

// hidesTag reports whether tag is a class or enumeration, and d a variable, function or enumerator.
// [basic.scope.hiding]
func hidesTag(d, tag tree.Decl) bool { return isTag(tag) && !isTypeName(d) && asConcept(d) == nil }

func (c *Checker) addUnique(s *scope, d tree.Decl) {
	c.checkUnique(s, d)
	c.add(s, d)
}

func isTag(d tree.Decl) bool {
	switch d.(type) {
	case *tree.Class, *tree.Enum:
		return true
	}
	return false
}

// isTypeName reports whether d can stand before "::".
func isTypeName(d tree.Decl) bool {
	switch d := d.(type) {
	case *tree.Class, *tree.Enum, *tree.Alias, *tree.Namespace, *namespaceAlias, *injectedName:
		return true
	case *tree.Template:
		return d.Kind != tree.FuncTemplate && d.Kind != tree.VarTemplate && d.Kind != tree.Concept
	case *binding:
		return d.kind != tree.IsValue
	case *generic:
		return d.mayBeType()
	case *guideMember:
		return d.isType
	case *dependentMember:
		return d.isType
	}
	return false
}

func isFunction(d tree.Decl) bool {
	switch d := d.(type) {
	case *tree.Func:
		return true
	case *tree.Template:
		return d.Kind == tree.FuncTemplate
	}
	return false
}

func appendUnique[T comparable](list []T, item T) []T {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}

package syntax

import "gocc/internal/core/token"

// recoveringDeclaration reads a declaration with all its readings, and skips one that has an error.
func (p *Parser) recoveringDeclaration() Decl {
	start := p.mark()
	d, readings := withReadings(p, (*Parser).declaration)
	if p.failed && p.trials == 0 {
		p.recover(start)
		return &BadDecl{At: At(start.tok.Pos)}
	}
	if readings != nil {
		return &AmbiguousDecl{At: At(start.tok.Pos), Readings: readings}
	}
	return d
}

// declaration-list: { declaration* }
func (p *Parser) declarationList() (decls []Decl) {
	outer := p.open(token.LBrace)
	for !p.at(token.RBrace) && !p.at(token.EOF) && !p.diags.Stopped() {
		if d := p.recoveringDeclaration(); d != nil {
			decls = append(decls, d)
		}
	}
	p.close(token.RBrace, outer)
	return decls
}

// declaration: simple-declaration | template-declaration | explicit-instantiation | namespace | using |
// linkage-specification | static-assert | access : | asm ( string ) ; | ;
//
// It serves namespaces, classes and blocks alike, and returns nil for the empty declaration.
func (p *Parser) declaration() Decl {
	p.descend()
	defer p.ascend()
	switch at := p.here(); p.tok.Kind {
	case token.Semicolon:
		p.advance()
		return nil
	case token.Extension:
		p.advance()
		return p.declaration()
	case token.Namespace:
		return p.namespace(false)
	case token.Using:
		return p.using()
	case token.LBracket:
		// No attribute has a meaning for a using-directive.
		if p.try(p.attributesOfDirective) {
			return p.using()
		}
	case token.Template:
		return p.templateDeclaration()
	case token.OpenMP:
		return p.directive()
	case token.StaticAssert:
		return p.staticAssert()
	case token.Public, token.Protected, token.Private:
		if p.scope.kind == classScope {
			spec := &AccessSpec{At: at, Access: accessOf(p.advance().Kind)}
			p.expect(token.Colon)
			return spec
		}
	case token.Asm:
		p.advance()
		p.expect(token.LParen)
		d := &AsmDecl{StringLiteral: p.stringLiteral()}
		p.expect(token.RParen)
		p.expectSemicolon("asm")
		return d
	case token.Inline:
		if p.peek(1) == token.Namespace {
			p.advance()
			return p.namespace(true)
		}
	case token.Extern:
		if p.peek(1) == token.StringLit {
			return p.linkageSpecification()
		}
		if p.peek(1) == token.Template {
			p.advance()
			return p.explicitInstantiation(true)
		}
	case token.Ident:
		p.refuseCXX20()
	}
	return p.simpleDeclaration()
}

// refuseCXX20 names the feature that a keyword of C++20 belongs to, unless the program has declared that word.
func (p *Parser) refuseCXX20() {
	var problem string
	switch p.names.Text(p.tok.Name) {
	case "concept", "requires":
		problem = "concepts need -std=c++20"
	case "module", "import", "export":
		problem = "modules are not supported"
	case "consteval", "constinit":
		problem = "consteval and constinit need -std=c++20"
	default:
		return
	}
	if p.lookup(p.tok.Name, false).symbol == nil {
		p.fail("%s", problem)
	}
}

// linkage-specification: extern ("C" | "C++") (declaration-list | declaration)
func (p *Parser) linkageSpecification() Decl {
	spec := &LinkageSpec{At: At(p.advance().Pos)}
	language := p.tok.Spelling(p.names)
	spec.IsC = language == `"C"`
	if !spec.IsC && language != `"C++"` {
		p.fail("unknown linkage language")
	}
	p.advance()
	spec.Braced = p.at(token.LBrace)
	if spec.Braced {
		spec.Decls = p.declarationList()
	} else if d := p.declaration(); d != nil {
		spec.Decls = []Decl{d}
	}
	return spec
}

// namespace: namespace (name (:: inline? name)*)? { declaration* } | namespace name = name ;
func (p *Parser) namespace(inline bool) Decl {
	isNested := p.at(token.ColonColon)
	n := &Namespace{At: At(p.advance().Pos), Inline: inline, Attrs: p.attributes(nil)}
	if isNested {
		n.Inline = p.accept(token.Inline)
		if !p.at(token.Ident) {
			p.fail("expected the name of a namespace")
		}
	}
	if p.at(token.Ident) {
		n.At = p.here()
		n.Name = p.advance().Name
	}
	if p.accept(token.Assign) {
		target := p.name(typeOnlyName)
		p.declare(p.scope, n.Name, symbol{kind: namespaceName, members: target.members()})
		p.expectSemicolon("namespace name")
		return &NamespaceAlias{At: n.At, Name: n.Name, Target: target.Name}
	}
	if p.scope.kind != namespaceScope {
		p.fail("namespaces can only be defined in global or namespace scope")
	}
	defer p.restoreScope(p.scope)
	p.openNamespace(n)
	if p.at(token.ColonColon) {
		if inline {
			p.failAt(n.Pos(), "a nested namespace definition cannot start with 'inline'")
		}
		p.descend()
		defer p.ascend()
		// In "namespace a::b" the "::" stands for the keyword of the inner one.
		n.Decls = []Decl{p.namespace(false)}
		return n
	}
	n.Attrs = p.attributesAt(OnNothing, n.Attrs)
	n.Decls = p.namespaceBody(n)
	return n
}

// openNamespace makes n the current scope, and declares it if it is new.
func (p *Parser) openNamespace(n *Namespace) {
	outer := p.scope
	name := n.Name
	if name == 0 {
		name = p.names.Intern("(anonymous namespace)")
	}
	p.library.Load(name)
	sym := outer.names.Get(name)
	if sym == nil || sym.kind != namespaceName || sym.members == nil {
		sym = p.declare(outer, name, symbol{kind: namespaceName, members: &scope{kind: namespaceScope, parent: outer}})
		if n.Inline || n.Name == 0 {
			outer.inherited = append(outer.inherited, sym.members)
		}
	}
	// The built-in headers must see it, but an inner one must not hide another from the code before it.
	if p.builtIn || outer == p.global {
		sym.order = 0
	}
	p.scope = sym.members
}

// using: using (using-directive | using-enum | alias-declaration | using-declarator, ... ;)
func (p *Parser) using() Decl {
	at := At(p.advance().Pos)
	if p.at(token.Namespace) {
		return p.usingDirective()
	}
	if p.accept(token.Enum) {
		return p.usingEnum()
	}
	if p.atPlainIdent() {
		return p.aliasDeclaration()
	}
	d := &UsingDecl{At: at}
	for more := true; more; more = p.accept(token.Comma) {
		d.Names = append(d.Names, p.usingDeclarator())
	}
	p.attributes(nil)
	p.expectSemicolon("using declaration")
	return d
}

// using-directive: namespace name attributes ;
func (p *Parser) usingDirective() Decl {
	p.advance()
	n := p.name(typeOnlyName)
	if members := n.members(); members != nil {
		if p.scope.kind == blockScope {
			p.scope.used = append(p.scope.used, members)
		} else {
			p.scope.inherited = append(p.scope.inherited, members)
			p.scope.hasDirective = true
		}
	}
	p.attributes(nil)
	p.expectSemicolon("namespace name")
	return &UsingDirective{Name: n.Name}
}

// using-enum: enum name ; after the "enum"
func (p *Parser) usingEnum() Decl {
	uses := p.dependentUses
	n := p.name(typeOnlyName)
	if p.dependentUses > uses {
		p.failAt(n.Pos(), "'using enum' cannot name a type that depends on a template parameter")
	}
	if members := n.members(); members != nil {
		for name := range members.names.All {
			p.declareValue(p.scope, name)
		}
	}
	p.expectSemicolon("using declaration")
	return &UsingEnum{Name: n.Name}
}

// attributesOfDirective reads attributes, and reports whether a using-directive follows.
func (p *Parser) attributesOfDirective() bool {
	p.attributes(nil)
	return p.at(token.Using) && p.peek(1) == token.Namespace
}

// using-declarator: typename? name ...?
func (p *Parser) usingDeclarator() UsingName {
	since := len(p.packs)
	isType := p.accept(token.Typename)
	n := p.name(anyName)
	used := UsingName{Name: n.Name, Packs: p.acceptExpansion(since), IsType: isType}
	inClass := p.scope.kind == classScope
	if inClass && n.repeatsQualifier() {
		return used // it inherits constructors, which have no name
	}
	sym := symbol{kind: valueName, members: n.members(), borrowed: inClass}
	switch {
	case isType:
		sym.kind = typeName
	case n.symbol != nil:
		sym.kind = n.kind
		sym.concept = n.isConcept()
	case p.mayBeMemberTemplate(n.Ident) && p.guessMember(n.Ident) == valueName:
		sym.kind = valueTemplate
	}
	p.declare(p.scope, n.Ident, sym)
	return used
}

// alias-declaration: identifier attributes = type-id ;
func (p *Parser) aliasDeclaration() Decl {
	d := &AliasDecl{At: p.here(), Name: p.advance().Name, Attrs: p.attributes(nil)}
	p.expect(token.Assign)
	uses := p.dependentUses
	sym := symbol{kind: typeName}
	p.implyTypename()
	d.Type, sym.members = p.typeIDWithMembers()
	if p.scope.kind == templateScope {
		sym.kind = typeTemplate
	} else {
		sym.dependent = p.dependentUses > uses
	}
	p.declare(p.declaring(), d.Name, sym)
	p.expectSemicolon("alias declaration")
	return d
}

// static-assert: static_assert ( assignment (, string)? ) ;
func (p *Parser) staticAssert() Decl {
	d := &StaticAssert{At: At(p.advance().Pos)}
	outer := p.open(token.LParen)
	d.Cond = p.assignment()
	if p.accept(token.Comma) {
		d.Message = p.stringLiteral()
	}
	p.close(token.RParen, outer)
	p.expectSemicolon("static_assert")
	return d
}

// simple-declaration: specifiers (item (, item)*)? ; | specifiers declarator function-body
func (p *Parser) simpleDeclaration() *SimpleDecl {
	d := &SimpleDecl{}
	uses := p.dependentUses
	forced := p.pragmas.ForcesHostDevice(p.index)
	if p.declaring().kind != blockScope {
		p.implyTypename()
	}
	members := p.specifiers(&d.Specifiers, true)
	if forced {
		d.Flags |= ForcedHostDevice
	}
	if d.Type == nil && !p.atName() && !p.at(token.Tilde) && !p.at(token.Semicolon) {
		p.fail("expected a declaration")
	}
	if p.accept(token.Semicolon) {
		return d
	}
	if class, ok := d.Type.(*ClassSpec); ok && class.Defines && d.Flags&Typedef == 0 && p.atNextDeclaration() {
		p.expectSemicolon(class.Key.String())
		return d
	}
	for more := true; more; more = p.accept(token.Comma) {
		item := p.item(d, members, p.dependentUses > uses)
		d.Items = append(d.Items, item)
		if len(d.Items) > 1 && (item.Body != nil || item.Bindings != nil || d.Items[0].Bindings != nil) {
			p.failAt(item.Pos(), "a function definition or a structured binding must be alone in its declaration")
		}
		if item.Body != nil {
			return d
		}
	}
	p.expectSemicolon("declaration")
	return d
}

// atNextDeclaration reports whether a new line begins with what cannot be a declarator.
func (p *Parser) atNextDeclaration() bool {
	return p.startsLine() && (p.at(token.EOF) || p.at(token.Template) || p.startsType() == yes)
}

// singleDeclaration reads a declaration up to its initializer, for a condition or a range-based for.
func (p *Parser) singleDeclaration() *SimpleDecl {
	d := &SimpleDecl{Items: []*Item{{}}}
	p.specifiers(&d.Specifiers, false)
	p.itemDeclarator(d.Items[0], d)
	p.declareItem(d, d.Items[0], p.scope, symbol{kind: valueName})
	return d
}

// item-declarator: attributes (declarator | bindings)?
//
// It returns the scope of a function's parameters.
func (p *Parser) itemDeclarator(item *Item, d *SimpleDecl) (params *scope) {
	item.At = p.here()
	item.Attrs = p.attributes(nil)
	if _, isAuto := d.Type.(*AutoType); isAuto && p.atBindings() {
		p.bindings(item)
		return nil
	}
	inClass := p.declaring().kind == classScope
	if inClass && p.at(token.Colon) {
		return nil // an unnamed bit-field
	}
	mode := namedDeclarator
	if inClass || d.Type == nil || d.Flags&Typedef != 0 {
		mode = memberDeclarator
	}
	params = p.declarator(&item.Declarator, mode)
	if item.Name == nil {
		return params
	}
	item.At = item.Name.At
	f := item.Func()
	isConstructor := d.Type == nil && item.Name.Kind == Identifier && f != nil && f.Trailing == nil
	if isConstructor || item.Name.Kind == DestructorName {
		// Before C++20 these may repeat the arguments of their class.
		name := *item.Name
		name.HasArgs = false
		name.Args = nil
		item.Name = &name
	}
	return params
}

func (p *Parser) atBindings() bool {
	return p.at(token.LBracket) || p.atPointerOperator() && p.peek(1) == token.LBracket
}

// bindings: ptr-operator? [ identifier, ... ]
func (p *Parser) bindings(item *Item) {
	if !p.at(token.LBracket) {
		item.Chunks = []Chunk{p.pointerOperator()}
	}
	for more := p.accept(token.LBracket); more; more = p.accept(token.Comma) {
		item.Bindings = append(item.Bindings, Ident{At: p.here(), Name: p.expect(token.Ident).Name})
		p.attributes(nil)
	}
	p.expect(token.RBracket)
}

// item: item-declarator item-suffixes trailing-requires? (: width)?
// (initializer | bodiless-definition | function-body)?
//
// members and dependent describe the type in the specifiers of d, which a typedef takes over.
func (p *Parser) item(d *SimpleDecl, members *scope, dependent bool) *Item {
	item := &Item{}
	outer := p.scope
	inside := p.declaring()
	defer p.restoreScope(outer)
	start := p.index
	place := p.place()
	params := p.itemDeclarator(item, d)
	p.itemSuffixes(item)
	if p.at(token.Requires) {
		p.trailingRequires(item, params)
	}
	item.Attrs = p.imply(item.Attrs, start, SubjectOf(d.Flags, item, place))
	sym := symbol{kind: valueName}
	switch f := item.Func(); {
	case d.Flags&Typedef != 0:
		sym = symbol{kind: typeName, dependent: dependent}
		if len(item.Chunks) == 0 {
			sym.members = members
		}
	case d.Type == nil && f != nil && f.Trailing != nil:
		item.IsGuide = true
	case outer.kind == templateScope || f.Invented() != nil:
		sym.kind = valueTemplate
	}
	// The name is visible in its own initializer. [basic.scope.pdecl]
	p.declareItem(d, item, inside, sym)
	if inside.kind == classScope && item.Func() == nil && p.accept(token.Colon) {
		item.BitWidth = p.conditionalExpression()
		item.Attrs = p.attributes(item.Attrs)
	}
	switch {
	case item.Func() == nil && d.Flags&Virtual == 0: // in "virtual F f = 0;" a typedef gives the parameters
		if p.atInitializer() {
			item.Init = p.initializer()
		}
	case p.accept(token.Assign):
		item.Definition = p.bodilessDefinition()
	case item.Func() != nil && (p.at(token.LBrace) || p.at(token.Colon) || p.at(token.Try)):
		if inside.kind == blockScope {
			p.fail("function definition is not allowed here")
		}
		p.scope = params
		item.Body = p.skipBody()
	case p.atWord("requires"):
		p.refuseCXX20()
	}
	return item
}

// item-suffixes: (attributes | asm ( string ) | override | final)*
func (p *Parser) itemSuffixes(item *Item) {
	for {
		switch {
		case p.atAttribute():
			item.Attrs = p.attributes(item.Attrs)
		case p.accept(token.Asm):
			p.expect(token.LParen)
			item.AsmLabel = p.stringLiteral()
			p.expect(token.RParen)
		case item.Func() != nil && !item.Override && p.acceptWord("override"):
			item.Override = true
		case item.Func() != nil && !item.Final && p.acceptWord("final"):
			item.Final = true
		default:
			return
		}
	}
}

// declareItem adds to s the names that item introduces, or to the namespace around for a friend.
func (p *Parser) declareItem(d *SimpleDecl, item *Item, s *scope, sym symbol) {
	for _, binding := range item.Bindings {
		p.declareValue(s, binding.Name)
	}
	if item.Name == nil || item.Name.IsQualified() || item.Name.HasArgs || d.Type == nil {
		return
	}
	for d.Flags&Friend != 0 && s.kind != namespaceScope {
		s = s.parent
	}
	sym.function = item.Func() != nil && s.kind != classScope
	if sym.kind == valueName && !sym.function {
		p.declareValue(s, item.Name.Ident)
	} else {
		p.declare(s, item.Name.Ident, sym)
	}
}

// bodiless-definition: = (default | delete | 0), after the "="
func (p *Parser) bodilessDefinition() Definition {
	switch {
	case p.accept(token.Default):
		return Defaulted
	case p.accept(token.Delete):
		if p.accept(token.LParen) {
			p.stringLiteral() // the reason, which is there for the reader
			p.expect(token.RParen)
		}
		return Deleted
	case p.at(token.Number) && p.tok.Spelling(p.names) == "0":
		p.advance()
		return Pure
	}
	p.fail("expected 'default', 'delete' or '0'")
	return NoDefinition
}

// skipBody passes over a function's body by matching brackets, and keeps the means to parse it.
func (p *Parser) skipBody() *Body {
	later := p.later()
	isTry := p.accept(token.Try)
	for inInitializers := p.at(token.Colon); inInitializers && !p.at(token.EOF); {
		// The body's brace is the first that follows a closing bracket, as in ": a{1}, b(2) {".
		if isOpener(p.tok.Kind) {
			p.skipBrackets()
			p.accept(token.Ellipsis)
			inInitializers = !p.at(token.LBrace)
		} else if p.advance().Kind == token.Semicolon {
			p.fail("expected '{' after the member initializers")
		}
	}
	if !p.at(token.LBrace) {
		p.fail("expected '{'")
	}
	p.skipBrackets()
	for isTry && p.accept(token.Catch) {
		p.skipBrackets() // the parameter
		p.skipBrackets() // the block
	}
	body := NewBody(func() ([]MemberInit, *Block) {
		fresh := *later
		fresh.coroutineKeyword = 0
		return fresh.functionBody()
	})
	body.tokens = p.tokens[later.index:p.index]
	return body
}

// function-body: try? (: member-initializers)? block handlers?
func (p *Parser) functionBody() (inits []MemberInit, block *Block) {
	at := p.here()
	isTry := p.accept(token.Try)
	for more := p.accept(token.Colon); more; more = p.accept(token.Comma) {
		init, readings := withReadings(p, (*Parser).memberInitializer)
		init.Readings = readings
		inits = append(inits, init)
	}
	block = p.block()
	if isTry {
		try := &Try{At: at, Body: block, IsFunctionBody: true}
		p.handlers(try)
		block = &Block{At: at, Stmts: []Stmt{try}, End: block.End}
	}
	if p.failed {
		return nil, &Block{At: at, Stmts: []Stmt{&BadStmt{At: at}}}
	}
	block.Coroutine = p.coroutineKeyword
	return inits, block
}

// member-initializer: name (( arguments ) | init-list) ...?
func (p *Parser) memberInitializer() MemberInit {
	since := len(p.packs)
	init := MemberInit{Target: p.name(typeOnlyName).Name}
	if !p.at(token.LParen) && !p.at(token.LBrace) {
		p.fail("expected '(' or '{'")
	}
	init.Init = p.initializer()
	init.Packs = p.acceptExpansion(since)
	return init
}

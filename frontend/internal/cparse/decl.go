package cparse

import (
	"slices"

	"modernc.org/cc/v4"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

func (p *piece) declaration(n *cc.Declaration) syntax.Decl {
	if n.StaticAssertDeclaration != nil {
		return p.staticAssert(n.StaticAssertDeclaration)
	}
	d := &syntax.SimpleDecl{Specifiers: p.declarationSpecifiers(n.DeclarationSpecifiers, p.start(n))}
	for list := n.InitDeclaratorList; list != nil; list = list.InitDeclaratorList {
		written := list.InitDeclarator
		item := p.item(written.Declarator, false)
		d.Items = append(d.Items, item)
		if written.Asm != nil {
			item.AsmLabel = p.asmText(written.Asm)
			item.Attrs = p.after(item.Attrs, p.index(written.Asm.Token4))
		}
		p.imply(d, item, p.start(written.Declarator))
		// A name is in scope in its own initializer (C17 6.2.1).
		p.declareItem(d, item)
		if written.Initializer != nil {
			value := p.initializer(written.Initializer)
			item.Init = &syntax.Initializer{At: p.at(p.index(written.Token)), Args: []syntax.Expr{value}}
		}
	}
	return p.withAtomicPointers(d)
}

func (p *piece) withAtomicPointers(d *syntax.SimpleDecl) *syntax.SimpleDecl {
	if len(d.Items) == 1 {
		p.moveAtomicPointers(&d.Specifiers, &d.Items[0].Declarator)
	}
	return d
}

func (p *piece) declareItem(d *syntax.SimpleDecl, item *syntax.Item) {
	g := global{isType: d.Flags&syntax.Typedef != 0}
	if g.isType && item.Chunks == nil {
		g.promoted = p.promotion(d.Type)
	}
	p.declare(item.Name.Ident, g)
}

// item maps one declarator of a declaration.
func (p *piece) item(n *cc.Declarator, isDefinition bool) *syntax.Item {
	item := &syntax.Item{At: p.at(p.start(n))}
	item.Attrs = p.before(nil, p.start(n))
	p.declarator(&item.Declarator, n, isDefinition)
	if item.Name == nil {
		item.Name = p.name(p.start(n))
	}
	item.At = item.Name.At
	return item
}

func (p *piece) staticAssert(n *cc.StaticAssertDeclaration) syntax.Decl {
	i := p.index(n.Token)
	p.before(nil, i) // attributes are allowed, and mean nothing
	d := &syntax.StaticAssert{At: p.at(i), Cond: p.expr(n.ConstantExpression)}
	if message := p.index(n.Token4); p.kind(message) == token.StringLit {
		d.Message = p.stringLiteral(message)
	}
	if next := p.index(n.Token5) + 1; p.kind(next) != token.Semicolon {
		p.missingSemicolon(next, "static_assert")
	}
	return d
}

// asmText returns the string of an asm that may have nothing else.
func (p *piece) asmText(n *cc.Asm) *syntax.StringLiteral {
	if n.AsmQualifierList != nil {
		p.errorf(p.start(n.AsmQualifierList), "expected '('")
	} else if n.AsmArgList != nil {
		p.errorf(p.index(n.AsmArgList.Token), "expected ')'")
	}
	return p.stringLiteral(p.index(n.Token3))
}

func (p *piece) fileAsm(n *cc.AsmStatement) syntax.Decl {
	return &syntax.AsmDecl{StringLiteral: p.asmText(n.Asm)}
}

func (p *piece) functionDefinition(n *cc.FunctionDefinition) syntax.Decl {
	d := &syntax.SimpleDecl{Specifiers: p.declarationSpecifiers(n.DeclarationSpecifiers, p.start(n))}
	item := p.item(n.Declarator, true)
	f := item.Func()
	if f == nil {
		p.missingSemicolon(p.to, "declaration")
		return &syntax.BadDecl{At: item.At}
	}
	d.Items = []*syntax.Item{item}
	p.imply(d, item, p.start(n.Declarator))
	p.declareItem(d, item)
	visible := slices.Clone(f.Params)
	var prologue []syntax.Stmt
	if len(f.Params) > 0 && f.Params[0].Specs.Type == nil {
		f.IsOldStyle = true
		prologue = p.oldStyleParameters(f, n.DeclarationList)
	} else if n.DeclarationList != nil {
		p.missingSemicolon(p.startWithAttributes(p.start(n.DeclarationList)), "declaration")
	}
	item.Body = p.body(p.to, visible, prologue)
	return d
}

// oldStyleParameters makes a prototype of a list of names and their declarations. An argument arrives promoted,
// so it returns the declarations that convert such arguments to the types that the parameters were given.
//
//	int f(x) float x; { ... }    is read as    int f(double x.promoted) { float x = x.promoted; ... }
func (p *piece) oldStyleParameters(f *syntax.FuncChunk, list *cc.DeclarationList) (conversions []syntax.Stmt) {
	defer p.pop(p.push())
	for ; list != nil; list = list.DeclarationList {
		d, ok := p.declaration(list.Declaration).(*syntax.SimpleDecl)
		if !ok || d.Items == nil {
			p.errorf(p.start(list), "declaration does not declare a parameter")
			continue
		}
		for _, item := range d.Items {
			isNamed := func(param *syntax.Param) bool { return param.Name.Ident == item.Name.Ident }
			switch i := slices.IndexFunc(f.Params, isNamed); {
			case i < 0:
				p.Diags.Errorf(item.Pos(), "parameter named '%s' is missing", p.Names.Text(item.Name.Ident))
			case f.Params[i].Specs.Type != nil || item.Init != nil:
				p.Diags.Errorf(item.Pos(), "a parameter is declared once, with no initializer")
			default:
				f.Params[i] = &syntax.Param{TypeID: syntax.TypeID{Specs: d.Specifiers, Declarator: item.Declarator}}
			}
		}
	}
	for i, param := range f.Params {
		if param.Specs.Type == nil {
			param.Specs.Type = p.implicitInt(param.Name.At)
		}
		if promoted := p.promotion(param.Specs.Type); promoted != tree.Invalid && param.Chunks == nil {
			var conversion syntax.Stmt
			f.Params[i], conversion = p.promotedParameter(param, promoted)
			conversions = append(conversions, conversion)
		}
	}
	return conversions
}

// promotedParameter returns the parameter in which an argument arrives, and the declaration that converts it.
func (p *Parser) promotedParameter(param *syntax.Param, promoted tree.Kind) (*syntax.Param, syntax.Stmt) {
	at := param.Name.At
	hidden := p.Names.Intern(p.Names.Text(param.Name.Ident) + ".promoted")
	passed := &syntax.Param{}
	passed.Specs = syntax.Specifiers{At: at, Type: &syntax.BasicType{At: at, Kind: promoted}}
	passed.Name = &syntax.Name{NamePart: syntax.NamePart{At: at, Ident: hidden}}
	init := &syntax.Initializer{At: at, Args: []syntax.Expr{&syntax.Ident{At: at, Name: hidden}}}
	items := []*syntax.Item{{At: at, Declarator: param.Declarator, Init: init}}
	return passed, &syntax.DeclStmt{Decl: &syntax.SimpleDecl{Specifiers: param.Specs, Items: items}}
}

// promotion returns what the default argument promotions (C17 6.5.2.2) make of a type, or Invalid if they leave it
// alone.
func (p *Parser) promotion(spec syntax.TypeSpec) tree.Kind {
	switch spec := spec.(type) {
	case *syntax.NamedType:
		return p.globals[spec.Ident].promoted
	case *syntax.BasicType:
		switch spec.Kind {
		case tree.Float:
			return tree.Double
		case tree.Bool, tree.Char, tree.SChar, tree.UChar, tree.Short, tree.UShort:
			return tree.Int
		}
	}
	return tree.Invalid
}

// structSpecifier also takes an enum without a body, which the skeleton spells as a struct.
func (p *piece) structSpecifier(n *cc.StructOrUnionSpecifier, keyword int) syntax.TypeSpec {
	at := p.at(keyword)
	attrs := p.after(nil, keyword)
	var name *syntax.Name
	if present(n.Token) {
		name = p.name(p.index(n.Token))
		at = name.At
	}
	if p.kind(keyword) == token.Enum {
		return &syntax.EnumSpec{At: at, Name: name, Attrs: attrs}
	}
	c := &syntax.ClassSpec{At: at, Name: name, Attrs: attrs, Pack: p.pragmas.Packing(keyword)}
	c.Defines = present(n.Token2)
	if p.kind(keyword) == token.Union {
		c.Key = tree.UnionKeyword
	}
	defer p.ascend()
	if !p.descend(keyword) || !c.Defines {
		return c
	}
	for list := n.StructDeclarationList; list != nil; list = list.StructDeclarationList {
		if member := p.member(list.StructDeclaration); member != nil {
			c.Members = append(c.Members, member)
		}
	}
	c.Attrs = p.afterBrace(c.Attrs, p.index(n.Token3))
	c.Attrs = p.pragmas.Imply(c.Attrs, keyword, syntax.SubjectOfClass(c, syntax.InBlock))
	return c
}

// member returns nil for a stray semicolon.
func (p *piece) member(n *cc.StructDeclaration) syntax.Decl {
	switch {
	case n.StaticAssertDeclaration != nil:
		return p.staticAssert(n.StaticAssertDeclaration)
	case n.SpecifierQualifierList == nil && n.StructDeclaratorList == nil:
		return nil
	}
	d := &syntax.SimpleDecl{Specifiers: p.typeSpecifiers(n.SpecifierQualifierList, p.start(n))}
	for list := n.StructDeclaratorList; list != nil; list = list.StructDeclaratorList {
		written := list.StructDeclarator
		item := &syntax.Item{}
		if written.Declarator != nil {
			item = p.item(written.Declarator, false)
		} else {
			item.At = p.at(p.index(written.Token))
		}
		item.BitWidth = p.expr(written.ConstantExpression)
		// Attributes may follow the width, so they are found from the comma or the semicolon.
		if list.StructDeclaratorList != nil {
			item.Attrs = p.before(item.Attrs, p.index(list.StructDeclaratorList.Token))
		} else if present(n.Token) {
			item.Attrs = p.before(item.Attrs, p.index(n.Token))
		}
		if item.Func() != nil {
			p.refuseCXX(p.start(written), "a member function")
			return &syntax.BadDecl{At: item.At}
		}
		item.Attrs = p.pragmas.Imply(item.Attrs, p.start(n), syntax.SubjectOf(0, item, syntax.InClass))
		d.Items = append(d.Items, item)
	}
	return p.withAtomicPointers(d)
}

func (p *piece) enumSpecifier(n *cc.EnumSpecifier, keyword int) syntax.TypeSpec {
	e := &syntax.EnumSpec{At: p.at(keyword), Attrs: p.after(nil, keyword), Defines: n.EnumeratorList != nil}
	if present(n.Token2) {
		e.Name = p.name(p.index(n.Token2))
		e.At = e.Name.At
	}
	if under := n.EnumTypeSpecifier; under != nil {
		e.Underlying = &syntax.TypeID{Specs: p.typeSpecifiers(under.SpecifierQualifierList, p.index(under.Token)+1)}
	}
	for list := n.EnumeratorList; list != nil; list = list.EnumeratorList {
		i := p.index(list.Enumerator.Token)
		enumerator := syntax.Enumerator{At: p.at(i), Name: p.tokens[i].Name, Attrs: p.after(nil, i)}
		enumerator.Value = p.expr(list.Enumerator.ConstantExpression)
		e.Enumerators = append(e.Enumerators, enumerator)
		p.declare(p.tokens[i].Name, global{})
	}
	if e.Defines {
		e.Attrs = p.afterBrace(e.Attrs, p.index(n.Token5))
	} else if e.Name == nil {
		p.errorf(keyword, "expected a name or '{' after 'enum'")
	}
	return e
}

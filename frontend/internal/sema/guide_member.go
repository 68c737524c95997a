package sema

import (
	"slices"
	"strconv"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// The guide of a constructor may name the members of its class, though there is no class yet. [over.match.class.deduct]
// A scope around the guide's template parameters holds their names, and each use works out what one means for the
// arguments at hand. An alias is substituted, so it can be deduced from. Any other member is the specialization's.
//
//	template <class T> struct Box { using Item = T; enum Mode {}; Box(Item, Mode); };
//	template <class T> Box(T, typename Box<T>::Mode) -> Box<T>;

// guideSetting is what the implicit guides of one class template have in common.
type guideSetting struct {
	class   *tree.Template
	params  []*syntax.TemplateParam // those of the class, each with a name
	members *scope
}

// guideMember is a name in the scope of a guideSetting.
type guideMember struct {
	tree.Entity
	setting *guideSetting
	isType  bool
	alias   syntax.Decl // that declares it, or nil if it is no alias
}

// injectedName is a class template's name where there is no class to find it in.
type injectedName struct {
	tree.Entity
	template *tree.Template
	self     *tree.Type
}

// dependentMember is a member of a specialization whose arguments are not known yet.
type dependentMember struct {
	tree.Entity
	owner  *tree.Type
	isType bool
}

// guideSettingOf returns the setting of a class template that has been defined.
func (c *Checker) guideSettingOf(class *tree.Template) *guideSetting {
	info := c.template(class)
	if info.guideSetting != nil {
		return info.guideSetting
	}
	g := &guideSetting{class: class, params: slices.Clone(info.primary.params)}
	g.members = info.primary.scope.child(guideScope)
	info.guideSetting = g
	for i, param := range g.params {
		if param.Name == 0 {
			named := *param
			named.Name = c.Names.Intern("(parameter " + strconv.Itoa(i) + ")")
			g.params[i] = &named
		}
	}

	defer c.leave(c.enter(info.primary.scope))
	for _, base := range info.primary.class.Bases {
		if !base.Dependent {
			c.withSFINAE(func() { c.addGuideBase(g, c.typeID(base.Type)) })
		}
	}
	g.add(class.Name, true, nil, firstUserOrder)
	for i, member := range info.primary.class.Members {
		// An alias sees the members before it, and not itself.
		g.addMember(likeliestDecl(member), firstUserOrder+1+int32(i))
	}
	return g
}

// addGuideBase adds the members of a base that depends on no parameter.
func (c *Checker) addGuideBase(g *guideSetting, base *tree.Type) {
	if base.Kind != tree.Record || !c.tryComplete(base, 0) {
		return
	}
	for _, indirect := range base.Class.Bases {
		c.addGuideBase(g, indirect.Class.Type)
	}
	for name, e := range c.class(base.Class).scope.names.All {
		g.members.names.Set(name, e)
	}
}

func (g *guideSetting) add(name token.Name, isType bool, alias syntax.Decl, order int32) {
	if name != 0 {
		member := &guideMember{tree.Entity{Name: name, Order: order}, g, isType, alias}
		g.members.names.Set(name, &entry{decl: member, order: order})
	}
}

// addMember adds the names that a member declaration introduces.
func (g *guideSetting) addMember(member syntax.Decl, order int32) {
	add := func(n *syntax.Name, isType bool, alias syntax.Decl) {
		if n != nil && n.Kind == syntax.Identifier && n.Ident != g.class.Name {
			g.add(n.Ident, isType, alias, order)
		}
	}
	declared := member
	if template, ok := member.(*syntax.TemplateDecl); ok {
		declared = likeliestDecl(template.Decl)
	}
	switch d := declared.(type) {
	case *syntax.AliasDecl:
		g.add(d.Name, true, member, order)
	case *syntax.UsingDecl:
		for _, used := range d.Names {
			add(used.Name, used.IsType, nil)
		}
	case *syntax.SimpleDecl:
		if d.Flags&syntax.Friend != 0 {
			return
		}
		definesType := false
		switch t := d.Type.(type) {
		case *syntax.ClassSpec:
			definesType = t.Defines || d.Items == nil
			if definesType {
				add(t.Name, true, nil)
			}
		case *syntax.EnumSpec:
			definesType = t.Defines || d.Items == nil
			if definesType {
				add(t.Name, true, nil)
			}
			for _, enumerator := range t.Enumerators {
				if !t.Scoped {
					g.add(enumerator.Name, false, nil, order)
				}
			}
		}
		isTypedef := d.Flags&syntax.Typedef != 0
		for _, item := range d.Items {
			if isTypedef && !definesType {
				add(item.Name, true, member)
			} else {
				add(item.Name, isTypedef, nil)
			}
		}
	}
}

// guideMemberHere turns what a lookup has found in the scope of a guideSetting into what it means for the guide
// that is being checked.
func (c *Checker) guideMemberHere(f found) found {
	member, ok := f.decl.(*guideMember)
	if !ok {
		return f
	}
	g := member.setting
	params := c.scope
	for params.parent != nil && params.parent.region != g.members.region {
		params = params.parent
	}
	if params.names.Get(g.params[len(g.params)-1].Name) == nil {
		return found{} // the name stands among the class's parameters, which do not see its members
	}

	defer c.restoreScope(c.scope)
	c.scope = params.child(blockScope)
	if member.alias != nil {
		return c.guideAlias(member)
	}
	self := c.specializedType(g.class, c.templateArgs(ownArguments(g.params)), g.class.Pos)
	switch {
	case member.Name == g.class.Name:
		return found{decl: &injectedName{member.Entity, g.class, self}}
	case self.Dependent:
		return found{decl: &dependentMember{member.Entity, self, member.isType}}
	case self.Kind != tree.Record || !c.tryComplete(self, c.Where):
		return found{}
	}
	f = c.lookupMember(self.Class, member.Name, false, true)
	if f.overloads == nil && !isInstanceMember(f.decl) {
		f.naming = nil // a constructor may use the private members
	}
	return f
}

// guideAlias declares a typedef or an alias template of the class in the current scope, and finds it there.
func (c *Checker) guideAlias(member *guideMember) (f found) {
	home := c.scope
	home.localLimit = member.Order - 1
	if template, ok := member.alias.(*syntax.TemplateDecl); ok {
		c.declareTemplate(template, false)
	} else {
		c.declaration(member.alias)
	}
	f.collect(home.names.Get(member.Name), seesEverything, false)
	return f
}

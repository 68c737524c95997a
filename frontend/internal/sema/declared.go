package sema

import "gocc/internal/core/tree"

// Declared returns what the program declares outside system headers, emitted or not, with the instances of its
// templates. A declaration may be listed twice. Automatic variables and local typedefs are not listed.
func (c *Checker) Declared() (decls []tree.Decl) {
	list := func(d tree.Decl) {
		switch d.(type) {
		case *tree.Namespace, *tree.Alias, *tree.Enum, *tree.Enumerator, *tree.Template, *tree.Class, *tree.Func,
			*tree.Var:
			if pos := d.Info().Pos; pos != 0 && !c.Diags.Sources.InSystemHeader(pos) {
				decls = append(decls, d)
			}
		}
	}
	listScope := func(s *scope) {
		list(s.owner)
		for _, newest := range s.names.All {
			for e := newest; e != nil; e = e.next {
				list(e.decl)
			}
		}
	}
	for _, namespace := range c.namespaces {
		listScope(namespace)
	}
	for _, class := range c.classes {
		listScope(class.scope)
	}
	for _, enum := range c.enums {
		listScope(enum)
	}
	for _, info := range c.funcs {
		// A function template keeps its signature in a Func, which is no declaration of the program's.
		if !info.decl.Type.Dependent {
			list(info.decl)
		}
	}
	for _, info := range c.vars[1:] {
		list(info.decl)
	}
	return decls
}

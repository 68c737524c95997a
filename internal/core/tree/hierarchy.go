package tree

import "slices"

// Subobject is where a base lies: at an offset in a virtual base, or in the class itself.
type Subobject struct {
	Virtual *Class
	Offset  int64
}

// Subobjects returns each place where c has base as a base.
func (c *Class) Subobjects(base *Class) (found []Subobject) {
	var visit func(class *Class, at Subobject)
	visit = func(class *Class, at Subobject) {
		if class == base && !slices.Contains(found, at) {
			found = append(found, at)
		}
		for _, b := range class.Bases {
			if b.Virtual {
				visit(b.Class, Subobject{Virtual: b.Class})
			} else {
				visit(b.Class, Subobject{at.Virtual, at.Offset + b.Offset})
			}
		}
	}
	visit(c, Subobject{})
	return found
}

// ConstructedBases returns the virtual bases, and then the direct ones that are not,
// in the order of their construction [class.base.init].
func (c *Class) ConstructedBases() (bases []*Base) {
	var visit func(*Class)
	visit = func(derived *Class) {
		for _, b := range derived.Bases {
			visit(b.Class)
			if b.Virtual && !slices.ContainsFunc(bases, func(old *Base) bool { return old.Class == b.Class }) {
				bases = append(bases, b)
			}
		}
	}
	if len(c.VirtualBases) > 0 {
		visit(c)
	}
	for _, b := range c.Bases {
		if !b.Virtual {
			bases = append(bases, b)
		}
	}
	return bases
}

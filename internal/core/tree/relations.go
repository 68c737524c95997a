package tree

// IsLocal reports whether e stands in a function, directly or in a class that does.
func (e *Entity) IsLocal() bool {
	for d := e.Parent; d != nil; d = d.Info().Parent {
		if _, isFunc := d.(*Func); isFunc {
			return true
		}
	}
	return false
}

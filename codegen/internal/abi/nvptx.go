package abi

import "gocc/internal/core/tree"

// nvptx leaves classes to the back end, which copies them through its parameter space.
type nvptx struct{ Types }

func (n nvptx) result(t *tree.Type) Passing {
	if t.Kind == tree.Record {
		return Passing{Way: Coerced, Type: n.Memory(t)}
	}
	return direct(n, t)
}

func (n nvptx) param(t *tree.Type) Passing {
	if t.Kind == tree.Record {
		return Passing{Way: ByValue}
	}
	return direct(n, t)
}

package ir

// An Arena is the memory of function bodies. A compiler that is done with each function before it starts the next
// needs only as much as the largest takes. The zero Arena is ready for use.
type Arena struct {
	values slab[Value]
	blocks slab[Block]
	lists  slab[*Value]
	spare  []*Value // see Func.Recycle
}

// Reset lets the memory be used again. Every function that was defined in it must have dropped its body.
func (a *Arena) Reset() {
	a.values.reset()
	a.blocks.reset()
	a.lists.reset()
	a.spare = nil
}

// push appends to a block's list, which grows within the arena while it is short.
func (a *Arena) push(list []*Value, v *Value) []*Value {
	const shortest, longest = 8, 512
	if n := len(list); n == cap(list) && n < longest {
		list = append(a.lists.take(max(2*n, shortest))[:0], list...)
	}
	return append(list, v)
}

// slab hands out pieces of chunks, which start small because most functions are.
type slab[T any] struct {
	chunks [][]T
	next   int // the chunk after the one in use
	free   []T
}

// take returns room for n elements, which may hold old ones.
func (s *slab[T]) take(n int) []T {
	const smallest, doublings = 16, 6
	for len(s.free) < n {
		if s.next == len(s.chunks) {
			s.chunks = append(s.chunks, make([]T, max(n, smallest<<min(s.next, doublings))))
		}
		s.free = s.chunks[s.next]
		s.next++
	}
	room := s.free[:n:n]
	s.free = s.free[n:]
	return room
}

func (s *slab[T]) reset() {
	s.next = 0
	s.free = nil
}

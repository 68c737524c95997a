package tree

// NumberedScope returns the scope that the __MEMORY_SCOPE_ macros number from 0 to 5.
func NumberedScope(n int64) Scope {
	return [...]Scope{SystemScope, DeviceScope, BlockScope, WarpScope, ThreadScope, ClusterScope}[n]
}

// Allows reports whether the operation can have the memory order with some number.
func (op AtomicOp) Allows(order int64) bool {
	if order < int64(Relaxed) || order > int64(SequentiallyConsistent) {
		return false
	}
	// A store acquires nothing, and a load releases nothing [atomics.types.operations].
	switch Ordering(order) {
	case Consume, Acquire:
		return op != AtomicStore
	case Release:
		return op != AtomicLoad
	case AcquireRelease:
		return op != AtomicLoad && op != AtomicStore
	}
	return true
}

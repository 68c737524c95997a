package tree

// NumberedScope returns the scope that the __MEMORY_SCOPE_ macros number from 0 to 5.
func NumberedScope(n int64) Scope {
	return [...]Scope{SystemScope, DeviceScope, BlockScope, WarpScope, ThreadScope, ClusterScope}[n]
}

// Allows reports whether the operation can have the memory order with some number.
func (op AtomicOp) Allows(order int64) bool {
	switch Ordering(order) {
	case Consume, Acquire:
		if op == AtomicStore {
			return false
		}
	case Release:
		if op == AtomicLoad {
			return false
		}
	case AcquireRelease:
		if op <= AtomicStore {
			return false
		}
	}
	return order >= 0 && order <= int64(SequentiallyConsistent)
}

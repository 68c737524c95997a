package main

// reserveStack grows the stack once, while it is shallow. Left alone it would double several times deep in the parser,
// and each time the runtime reads its tables for every frame: a twentieth of a small job's time.
//
// It is the size of the frame that does it. Callers pass false, so that none of the frame's pages is touched.
//
//go:noinline
func reserveStack(touch bool) {
	if touch {
		var frame [100 << 10]byte
		keep(frame[:])
	}
}

//go:noinline
func keep([]byte) {}

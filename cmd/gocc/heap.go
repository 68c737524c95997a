package main

import (
	"runtime"
	"runtime/debug"
)

// tuneHeap suits the collector to a short life in which most of what is allocated stays in use.
// A small job ends before the first collection, and pays for none of this.
func tuneHeap() {
	const uncollected = 80 << 20
	afterCollection(func() {
		debug.SetGCPercent(-1)
		useHugePages(3 * uncollected)
		var usage runtime.MemStats
		runtime.ReadMemStats(&usage)
		debug.SetGCPercent(max(int(100*uncollected/usage.HeapAlloc)-100, 100))
		afterCollection(func() { debug.SetGCPercent(200) })
	})
}

func afterCollection(do func()) {
	runtime.AddCleanup(new(*int), func(struct{}) { do() }, struct{}{})
}

package main

import (
	"runtime"
	"runtime/debug"
	"sync"
)

// tuneHeap suits the collector to a short life in which most of what is allocated stays in use. That takes longer than a small job
// does, so it waits for the first collection, or for a call of the function that it returns.
func tuneHeap() (now func()) {
	const uncollected, laterPercent = 80 << 20, 300
	tune := sync.OnceFunc(func() {
		debug.SetGCPercent(-1)
		useHugePages(6 * uncollected)
		var usage runtime.MemStats
		runtime.ReadMemStats(&usage)
		const smallestGoal = 4 << 20 // of the runtime, for each 100 percent
		debug.SetGCPercent(max(int(100*uncollected/max(usage.HeapAlloc, smallestGoal)), laterPercent))
		afterCollection(func() { debug.SetGCPercent(laterPercent) })
	})
	afterCollection(tune)
	return func() { go tune() }
}

func afterCollection(do func()) {
	runtime.AddCleanup(new(*int), func(struct{}) { do() }, struct{}{})
}

package main

import (
	"runtime"
	"runtime/debug"
	"sync"
)

// tuneHeap suits the collector to a short life in which most of what is allocated stays in use.
// That takes longer than a small job does, so it waits for the first collection, or for a call of its result.
func tuneHeap() (now func()) {
	const (
		firstPercent = 200      // puts the first collection past the end of a job that reads only built-in headers
		uncollected  = 88 << 20 // the bytes that the heap may reach before the next collection
		laterPercent = 300      // how far it grows between those after that
	)
	debug.SetGCPercent(firstPercent)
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

// afterCollection calls a function once, when the next collection has found an object that nothing refers to.
func afterCollection(do func()) {
	runtime.AddCleanup(new(*int), func(struct{}) { do() }, struct{}{})
}

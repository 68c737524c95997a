package main

import (
	"runtime"
	"syscall"
	"unsafe"
)

// mapHeapAhead has the kernel provide the pages that even the smallest job will use. It runs beside the job,
// which would otherwise spend a fifteenth of its time taking them one fault at a time.
func mapHeapAhead() {
	const (
		populateWrite = 23       // MADV_POPULATE_WRITE, which leaves the contents as they are
		large         = 40 << 10 // an object of this size gets fresh pages, and the heap grows upward from them
		ahead         = 1 << 20
	)
	edge := unsafe.SliceData(make([]byte, large))
	go func() {
		// Without it the program is only slower.
		_, _, _ = syscall.RawSyscall(syscall.SYS_MADVISE, uintptr(unsafe.Pointer(edge)), ahead, populateWrite)
	}()
}

// useHugePages spares a third of a compilation's time, which would go into faulting in 4 KB at a time.
// The advice sticks to the addresses, and the runtime hands them out again once the blocks are collected.
func useHugePages(size int) {
	// The runtime clears the whole of a block if any of its pages has been used before, so the first ones are small.
	const smallest = 4 << 20
	for piece := smallest; size > 0; piece *= 2 {
		block := make([]byte, min(piece, size))
		_ = syscall.Madvise(block, syscall.MADV_HUGEPAGE) // without it the program is only slower
		size -= len(block)
	}
	runtime.GC()
}

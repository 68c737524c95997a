package gocc

import "sync"

// keepHeadroom makes the heap count as some megabytes larger, from the first call on.
//
// A call allocates a megabyte or two and keeps none. In a program that has little other data, Go's collector would
// run in every second call, and take a third of its time. The bytes are never touched, but more garbage gathers.
var keepHeadroom = sync.OnceValue(func() []byte { return make([]byte, 12<<20) })

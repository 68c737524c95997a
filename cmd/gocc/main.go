// Command gocc compiles CUDA, HIP, C and C++.
package main

import (
	"os"

	"gocc/internal/driver"
)

func main() {
	reserveStack(false)
	mapHeapAhead()
	process := driver.Process{
		Name:  os.Args[0],
		Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr,
		ExpectLargeJob: tuneHeap(),
	}
	os.Exit(driver.Main(os.Args[1:], process))
}

// Command gocc compiles CUDA and HIP device code to LLVM IR.
package main

import (
	"os"

	"gocc/internal/driver"
)

func main() {
	os.Exit(driver.Main(os.Args[1:], driver.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr, ExpectLargeJob: tuneHeap()}))
}

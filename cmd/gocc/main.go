// Command gocc compiles CUDA and HIP device code to LLVM IR.
package main

import (
	"os"
	"runtime/debug"

	"gocc/internal/driver"
)

func main() {
	// Most of what a compilation allocates lives until it ends, so collecting often gains little.
	debug.SetGCPercent(300)
	os.Exit(driver.Main(os.Args[1:], driver.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}))
}

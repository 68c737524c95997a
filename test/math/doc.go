// Package math tests the math library of the built-in headers against the error bounds of CUDA's programming guide.
//
// The library is compiled for the host, with the GPU's approximate instructions as wrong as they may be.
// docs/math.md has the results, and the commands for a full run.
package math

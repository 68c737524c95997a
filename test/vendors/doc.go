// Package vendors compares the built-in headers with NVIDIA's and AMD's.
//
// Clang lists what a vendor's headers declare, and gocc has to agree with each entry. Those with
// which it does not are listed in testdata/*.differences, which go test -update rewrites.
package vendors

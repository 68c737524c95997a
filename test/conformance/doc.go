// Package conformance compares gocc's builtins with Clang's. It makes up a call for every row of the tables
// from its prototype, and compares what the two compilers emit. docs/builtins.md describes its data files.
package conformance

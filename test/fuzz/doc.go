// Package fuzz feeds the compiler damaged source. docs/testing.md says how to run it for longer.
package fuzz

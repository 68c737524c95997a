// Package backend tests gocc's optimizer and PTX emitter by running what they write: ptxas must take the PTX, and on
// the CPU it must print what the program does unoptimized. docs/emitter.md gives the flags for longer runs.
package backend

package tree

import "gocc/internal/core/source"

// Entry is a kernel or a device variable that a unit defines, and that the host finds by its symbol.
type Entry struct {
	Decl Decl
	// Linkage is what the language gives it. On the device its symbol is external all the same, for the host to find.
	Linkage Linkage
	// UsedAt is where the host's code first refers to it, followed by the calls that lead there.
	// It is empty if that code does not, and on the device's side.
	UsedAt []source.Pos
}

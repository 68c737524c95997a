package pp

import (
	"bytes"
	"io"
	"io/fs"
	"unsafe"

	"gocc/internal/core/source"
)

// The limits of the preprocessor. docs/limits.md states them.
const (
	FileSizeLimit      = 1 << 28 // in bytes
	includeDepthLimit  = 200
	inclusionLimit     = 1 << 18
	includedSizeLimit  = 1 << 29 // of all the files, as often as each is read
	tokenLimit         = 1 << 25
	parameterLimit     = 1 << 12
	expansionLimit     = 1 << 23
	argumentDepthLimit = 1 << 10
	bufferedTokenLimit = 1 << 24 // in the arguments and replacements of the macros that are being expanded
	macroWorkLimit     = 1 << 27 // tokens that are copied, and bytes that # and ## make
)

// spend counts work that macros cause, and reports whether they may go on. growing is the tokens in the list that is
// being built.
func (p *Preprocessor) spend(work, growing int, pos source.Pos) bool {
	p.work += work
	if p.work > macroWorkLimit || p.buffered+growing > bufferedTokenLimit {
		p.diags.Fatalf(pos, "too much macro expansion")
		return false
	}
	return true
}

// ReadSource reads just enough of a file to tell that it is too large, since a device may never end.
func ReadSource(file fs.File) (string, error) {
	var text bytes.Buffer
	if info, err := file.Stat(); err == nil {
		text.Grow(int(min(info.Size(), FileSizeLimit)) + bytes.MinRead)
	}
	_, err := text.ReadFrom(io.LimitReader(file, FileSizeLimit+1))
	return unsafe.String(unsafe.SliceData(text.Bytes()), text.Len()), err // nothing else holds the bytes
}

// Package ptx reads NVIDIA's PTX into the IR. docs/ptx.md lists the instructions and the limits.
//
// The text becomes tokens (scan.go), then statements (parse.go), and then IR (reader.go). Each instruction is a row
// in the table of its family, such as integer.go; instruction.go says what a row holds. inline.go binds the operands
// of an asm statement. module.go reads a whole module, and then brings each function into the form that a compiler's
// front end would have given it: order.go, promote.go and pointers.go.
//
// An instruction becomes operations of the IR wherever those can say what it does, so that the result suits any
// target. The rest become intrinsics: LLVM's own if it has one, such as "nvvm.redux.sync.add", and otherwise one
// that starts with "ptx.". Only the CPU's runtime defines the latter. For AMD's GPUs, amd.go builds what takes
// the place of either.
package ptx

import (
	"fmt"
	"strings"

	"gocc/internal/core/target"
)

// The limits, which keep the reader's time and memory in proportion to the text.
const (
	maxNesting      = 64 // of blocks, and of the brackets and operators in an operand
	maxVariableSize = 1 << 31
	maxListLength   = 1 << 16 // of the labels that a name such as L<8> stands for
)

// ParamSpace is the address space of a kernel's parameters, under LLVM's number.
const ParamSpace target.Space = 101

// Error says why some PTX cannot be read.
type Error struct {
	Line int // within the text, from 1
	// Text says what is wrong. If IsUnsupported, it only names the thing, as in "the instruction 'wgmma.fence'".
	Text string
	// IsUnsupported says that the text may well be valid PTX.
	IsUnsupported bool
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.What()) }

// What says what is wrong, without the line.
func (e *Error) What() string {
	if e.IsUnsupported {
		return e.Text + " is not supported"
	}
	return e.Text
}

// InAsm names the trouble with an asm statement, as the subject of a sentence.
func (e *Error) InAsm(template string) string {
	what := e.Text
	if !e.IsUnsupported {
		what = "invalid PTX (" + what + ")"
	}
	if strings.Contains(strings.TrimSpace(template), "\n") {
		what += fmt.Sprintf(" in line %d of the asm", e.Line)
	}
	return what
}

// invalid abandons the reading; see catch.
func invalid(line int, format string, args ...any) {
	panic(&Error{Line: line, Text: fmt.Sprintf(format, args...)})
}

// unsupported abandons the reading; see catch.
func unsupported(line int, format string, args ...any) {
	panic(&Error{Line: line, Text: fmt.Sprintf(format, args...), IsUnsupported: true})
}

// catch runs read, and returns the error with which that was abandoned, or nil.
func catch(read func()) (err *Error) {
	defer func() {
		thrown := recover()
		err, _ = thrown.(*Error)
		if thrown != nil && err == nil {
			panic(thrown)
		}
	}()
	read()
	return nil
}

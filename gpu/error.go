package gpu

import (
	"errors"
	"fmt"
)

var (
	// ErrNoGPU says that the machine has no driver, or no GPU for it.
	ErrNoGPU = errors.New("gpu: there is no GPU")
	// ErrClosed says that a device, or something on it, is used after its Close.
	ErrClosed = errors.New("gpu: use after Close")
)

// Error is a failure of the driver.
//
// A kernel that crashes or fails an assertion gives one at the next call that waits for it. From then on every call
// fails, until each Device that is open for that GPU has been closed.
type Error struct {
	Function string // of the driver, such as cuLaunchKernel
	Code     int    // the CUresult
	Name     string // such as CUDA_ERROR_ILLEGAL_ADDRESS
	Text     string // the driver's description, and then what it has logged about the code that it was given
}

func (e *Error) Error() string { return fmt.Sprintf("gpu: %s: %s: %s", e.Function, e.Name, e.Text) }

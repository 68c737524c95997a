package testenv

import (
	"context"
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

// Timeout stops a program that hangs. It is far above what any takes, even on a busy machine.
const Timeout = 5 * time.Minute

// Capture gives a program its input, and returns what it wrote to each stream.
// An error holds the standard error too, and wraps an *exec.ExitError if the program ran.
func Capture(input, program string, args ...string) (stdout, stderr string, err error) {
	ctx, cancel := context.WithTimeout(context.Background(), Timeout)
	defer cancel()
	var output, messages strings.Builder
	command := exec.CommandContext(ctx, program, args...)
	command.Env = Environ()
	command.Stdin = strings.NewReader(input)
	command.Stdout = &output
	command.Stderr = &messages
	err = command.Run()
	if err != nil {
		err = fmt.Errorf("%s: %w\n%s", filepath.Base(program), err, &messages)
	}
	return output.String(), messages.String(), err
}

// Run is Capture for a caller that needs the standard error only after a failure.
func Run(input, program string, args ...string) (string, error) {
	stdout, _, err := Capture(input, program, args...)
	return stdout, err
}

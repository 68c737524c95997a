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

// Run gives a program its input and returns its output. An error holds what it wrote to standard error,
// and wraps an *exec.ExitError if it ran.
func Run(input, program string, args ...string) (string, error) {
	ctx, cancel := context.WithTimeout(context.Background(), Timeout)
	defer cancel()
	var stdout, stderr strings.Builder
	command := exec.CommandContext(ctx, program, args...)
	command.Env, command.Stdin, command.Stdout, command.Stderr = Environ(), strings.NewReader(input), &stdout, &stderr
	if err := command.Run(); err != nil {
		return stdout.String(), fmt.Errorf("%s: %w\n%s", filepath.Base(program), err, stderr.String())
	}
	return stdout.String(), nil
}

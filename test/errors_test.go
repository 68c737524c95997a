package test

import (
	"errors"
	"fmt"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"gocc/internal/testenv"
)

// TestErrors checks that the first error in each file of errors/ is on the line marked error-here.
func TestErrors(t *testing.T) {
	gocc := testenv.Gocc(t)
	eachCase(t, "errors", func(t *testing.T, path string) {
		before, _, marked := strings.Cut(testenv.ReadFile(t, path), "error-here")
		if !marked {
			t.Fatal("no line is marked error-here")
		}
		_, err := testenv.Run("", gocc, nvidia().goccArgs(path)...)
		if exit, ok := errors.AsType[*exec.ExitError](err); !ok || exit.ExitCode() != 1 {
			t.Fatalf("want exit status 1, got %v", err)
		}
		first := regexp.MustCompile(`.*error:.*`).FindString(err.Error())
		place := fmt.Sprintf("%s:%d:", path, strings.Count(before, "\n")+1)
		blamesGocc := strings.Contains(first, "internal error") || strings.Contains(first, "not supported yet")
		if !strings.HasPrefix(first, place) || blamesGocc {
			t.Errorf("want the mistake reported at %s, got %v", place, err)
		}
	})
}

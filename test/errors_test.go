package test

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gocc/internal/testenv"
)

// TestErrors checks that the first error in each file of errors/ is on the line marked error-here.
func TestErrors(t *testing.T) {
	gocc := testenv.Gocc(t)
	eachCase(t, "errors", func(t *testing.T, path string) {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		before, _, marked := strings.Cut(string(text), "error-here")
		if !marked {
			t.Fatal("no line is marked error-here")
		}
		_, err = testenv.Run("", gocc, slices.Concat(nvidia().offloadFlags(path), caseFlags(path))...)
		if exit, ok := errors.AsType[*exec.ExitError](err); !ok || exit.ExitCode() != 1 {
			t.Fatalf("want exit status 1, got %v", err)
		}
		first := regexp.MustCompile(`.*error:.*`).FindString(err.Error())
		place := fmt.Sprintf("%s:%d:", path, strings.Count(before, "\n")+1)
		if !strings.HasPrefix(first, place) || strings.Contains(first, "internal error") || strings.Contains(first, "not supported yet") {
			t.Errorf("want the mistake reported at %s, got %v", place, err)
		}
	})
}

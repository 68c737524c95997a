//go:build unix

package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"gocc/internal/testenv"
)

// withTools returns a command that compiles to PTX with shell scripts in the place of LLVM's programs.
func withTools(t *testing.T, scripts map[string]string) *exec.Cmd {
	folder := t.TempDir()
	writeFile(t, folder, "k.cu", "__global__ void k() {}")
	writeFile(t, folder, "k.ptx", "earlier")
	for name, script := range scripts {
		writeFile(t, folder, name, "#!/bin/sh\n"+script+"\n")
	}
	cmd := exec.Command(testenv.Gocc(t), "-ptx", "--backend=llvm", "k.cu", "--llvm-path=.")
	cmd.Dir = folder
	t.Cleanup(func() {
		if text, err := os.ReadFile(filepath.Join(folder, "k.ptx")); string(text) != "earlier" {
			t.Errorf("the earlier output became %q (%v)", text, err)
		}
	})
	return cmd
}

func TestAToolsFailureIsShort(t *testing.T) {
	for want, scripts := range map[string]map[string]string{
		"gocc: error: llc-22 crashed while generating code for sm_52 (signal: killed)\n  LLVM ERROR: cannot select\n": {
			"opt-22": "exec yes",
			"llc-22": `printf 'LLVM ERROR: cannot select\nPLEASE submit a bug report\n#0 frame\n' >&2
				echo half; kill -KILL $$`,
		},
		"gocc: error: opt-22 failed while optimizing (exit status 3)\n  bad module\n": {
			"opt-22": "echo bad module >&2; exit 3", "llc-22": "cat; exit 1",
		},
		"/opt' is of LLVM 17); install it (on Debian: apt install llvm-22), or name its folder with --llvm-path\n": {
			"opt": "echo LLVM version 17.0.6",
		},
	} {
		cmd := withTools(t, scripts)
		if said, _ := cmd.CombinedOutput(); !strings.HasSuffix(string(said), want) || cmd.ProcessState.ExitCode() != 1 {
			t.Errorf("%v with %q, want %q", cmd.ProcessState, said, want)
		}
	}
}

func TestInterruptEndsTheTools(t *testing.T) {
	cmd := withTools(t, map[string]string{"opt-22": "exec cat", "llc-22": "echo $$ > started; exec sleep 600"})
	started := filepath.Join(cmd.Dir, "started")
	if err := errors.Join(syscall.Mkfifo(started, 0o600), cmd.Start()); err != nil {
		t.Fatal(err)
	}
	text, readErr := os.ReadFile(started)
	child, parseErr := strconv.Atoi(strings.TrimSpace(string(text)))
	if err := errors.Join(readErr, parseErr, cmd.Process.Signal(os.Interrupt)); err != nil {
		t.Fatal(err)
	}
	if err := cmd.Wait(); cmd.ProcessState.ExitCode() != 130 {
		t.Errorf("gocc ended with %v", err)
	}
	if err := syscall.Kill(child, 0); !errors.Is(err, syscall.ESRCH) {
		t.Errorf("the tool still runs: %v", err)
	}
}

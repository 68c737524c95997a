package driver

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
)

// This file starts the program of gocc run under a debugger, which reads it by its path and so needs a real file.

func isTraced() bool {
	status, err := os.ReadFile("/proc/self/status")
	return err == nil && strings.Contains(string(status), "TracerPid:") &&
		!strings.Contains(string(status), "TracerPid:\t0\n")
}

// replaceProcessFromDisk is replaceProcess with a temporary file, which is removed once the program has ended.
func replaceProcessFromDisk(program []byte, argv []string) (err error) {
	folder, err := os.MkdirTemp("", "gocc-run")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(folder)) }()
	path := filepath.Join(folder, filepath.Base(argv[0]))
	if err := os.WriteFile(path, program, 0o700); err != nil {
		return err
	}
	if err := removeAtExit(folder); err != nil {
		return err
	}
	return syscall.Exec(path, argv, os.Environ())
}

// removeAtExit leaves a shell behind, which waits on a pipe that only this process, or the program in its place, holds.
func removeAtExit(folder string) error {
	reader, writer, err := os.Pipe()
	if err != nil {
		return err
	}
	// The shell's own child does the waiting, so the program has no child that it did not start.
	shell := exec.Command("/bin/sh", "-c", `(read -r _ <&3; rm -rf "$0") &`, folder)
	shell.ExtraFiles = []*os.File{reader}
	shell.SysProcAttr = &syscall.SysProcAttr{Setsid: true} // an interrupt is not meant for it
	if err := shell.Run(); err != nil {
		return err
	}
	_, err = syscall.Dup(int(writer.Fd())) // the copy stays open in the program
	return errors.Join(err, reader.Close(), writer.Close())
}

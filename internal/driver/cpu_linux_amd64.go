package driver

import (
	"fmt"
	"os"
	"syscall"
	"unsafe"
)

// replaceProcess puts a program in the place of this process, and returns only if it cannot. The caller of gocc then
// sees the program's own status, and reaches it with any signal. The file lives in memory, so none is left to remove.
func replaceProcess(program []byte, argv []string) error {
	if isTraced() {
		return replaceProcessFromDisk(program, argv)
	}
	const memfdCreate, closeOnExec = 319, 1
	name := []byte("gocc-run\x00")
	descriptor, _, errno := syscall.Syscall(memfdCreate, uintptr(unsafe.Pointer(&name[0])), closeOnExec, 0)
	if errno != 0 {
		return errno
	}
	file := os.NewFile(descriptor, fmt.Sprint("/proc/self/fd/", descriptor))
	defer func() { _ = file.Close() }() // it is only in memory
	if _, err := file.Write(program); err != nil {
		return err
	}
	return syscall.Exec(file.Name(), argv, os.Environ())
}

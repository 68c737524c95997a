package gpu

import (
	"fmt"

	"golang.org/x/sys/windows"
)

const driverLibrary = "nvcuda.dll"

// loadLibrary does not look in the current folder, where anyone might have put a file of that name.
func loadLibrary(name string) (uintptr, error) {
	library, err := windows.LoadLibraryEx(name, 0, windows.LOAD_LIBRARY_SEARCH_SYSTEM32)
	return uintptr(library), err
}

func findSymbol(library uintptr, name string) (uintptr, error) {
	address, err := windows.GetProcAddress(windows.Handle(library), name)
	if err != nil {
		return 0, fmt.Errorf("%s: %w", name, err)
	}
	return address, nil
}

package build

import (
	"context"
	"errors"
	"path/filepath"
)

// compileAndLinkDevice writes the object of -dlink once every source has compiled.
func (s *Session) compileAndLinkDevice(ctx context.Context) error {
	objects, compiled := s.compileToObjects(ctx)
	if !compiled {
		return nil
	}
	object, err := s.linkDevice(ctx, objects, true)
	if err != nil || s.DryRun || s.Reporter.Failed() {
		return err
	}
	return s.Disk.Write(s.Program, object)
}

// linkDevice returns an object with the relocatable device code of the sources' objects and of the linker's inputs.
// If there is none to link it returns nil, unless an object is needed all the same.
func (s *Session) linkDevice(ctx context.Context, objects [][]byte, isNeeded bool) ([]byte, error) {
	if s.CPU.Library == "" {
		if isNeeded {
			return nil, errors.New("gocc links device code only in a toolkit for the CPU")
		}
		return nil, nil
	}
	for _, file := range s.linkedFiles() {
		if file.path == "" || isSharedName(filepath.Base(file.path)) {
			continue
		}
		data, err := readBinary(file.path)
		if err != nil {
			return nil, err
		}
		objects = append(objects, data)
	}
	return s.linkDeviceForCPU(ctx, objects, isNeeded)
}

package build

import (
	"context"

	"gocc/internal/build/toolchain"
)

// ArchiveOptions are those of a static library.
type ArchiveOptions struct {
	Archiver string // empty for the system's ar
	Words    []string
	// LinksDevice says that relocatable device code is linked, so that any linker can take the library.
	LinksDevice bool
}

// compileAndArchive writes the library once every source has compiled.
func (s *Session) compileAndArchive(ctx context.Context) error {
	objects, compiled := s.compileToObjects(ctx)
	if !compiled {
		return nil
	}
	archive := toolchain.Archive{Archiver: s.Archive.Archiver, Options: s.Archive.Words}
	for i, object := range objects {
		member := toolchain.LinkInput{Word: Stem(s.Inputs[i].Path) + ".o", Object: object}
		archive.Members = append(archive.Members, member)
	}
	for _, word := range s.Linker.Words {
		if word.IsFile {
			archive.Members = append(archive.Members, toolchain.LinkInput{Word: word.Text})
		}
	}
	if s.Archive.LinksDevice {
		device, err := s.linkDevice(ctx, objects)
		if err != nil || s.Reporter.Failed() {
			return err
		}
		archive.Members = append(archive.Members, device.objects...)
	}
	tools := s.newRunner()
	defer tools.Close()
	library, err := tools.Archive(ctx, archive)
	s.Reporter.Print(tools.Log.String())
	if err != nil || s.DryRun {
		return err
	}
	return s.Disk.Write(s.Program, library)
}

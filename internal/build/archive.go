package build

import (
	"context"
	"fmt"

	"gocc/internal/build/toolchain"
)

// ArchiveOptions are those of a static library.
type ArchiveOptions struct {
	Archiver string // empty for the system's ar
	Words    []string
}

// compileAndArchive writes the library once every source has compiled.
func (s *Session) compileAndArchive(ctx context.Context) error {
	archive := toolchain.Archive{Archiver: s.Archive.Archiver, Options: s.Archive.Words}
	compiled := s.Compile(ctx, func(t *Task) error {
		if t.Host == nil {
			return fmt.Errorf("'%s' has no host side, so it cannot go into a library", t.Input)
		}
		object := toolchain.LinkInput{Word: Stem(t.Input) + ".o", Object: notNil(t.Host.Result.Output)}
		archive.Members = append(archive.Members, object)
		return s.writeOutputs(ctx, t)
	})
	if !compiled {
		return nil
	}
	for _, word := range s.Linker.Words {
		if word.IsFile {
			archive.Members = append(archive.Members, toolchain.LinkInput{Word: word.Text})
		}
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

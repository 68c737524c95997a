package driver

import (
	"debug/elf"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"gocc/internal/build"
	"gocc/internal/build/toolchain"
	"gocc/internal/driver/cli"
	"gocc/internal/driver/nvcc"
)

// hostQuery returns the words of a question that the system's compiler must answer, or nil.
func (inv *invocation) hostQuery() []string {
	// Build systems find out which linker there is by -Wl,--version.
	if inv.HostQuery == nil && inv.Links() && inv.Linker.Has("-Wl,--version") {
		var words []string
		for _, word := range inv.Linker.Words {
			if strings.HasPrefix(word.Text, "-fuse-ld=") {
				words = append(words, word.Text)
			}
		}
		return append(words, "-Wl,--version")
	}
	return slices.Clone(inv.HostQuery)
}

// askHostCompiler has it answer in gocc's place.
func (inv *invocation) askHostCompiler(words []string) error {
	path, err := toolchain.LinkerDriver(inv.Linker.Driver, false)
	if err != nil {
		return err
	}
	return inv.delegate(path, words)
}

// programToRun returns the only input of nvcc's -run, if that is a program already.
func (inv *invocation) programToRun() string {
	if !inv.Runs || len(inv.Inputs) != 1 {
		return ""
	}
	// nvcc starts it through a shell, so Meson quotes it.
	path := strings.Trim(inv.Inputs[0].Path, `"`)
	program, err := elf.Open(path)
	if err != nil {
		return ""
	}
	_ = program.Close() // it was only read
	return path
}

// runLinkedProgram is nvcc's -run.
func (inv *invocation) runLinkedProgram(path string) error {
	path, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	return inv.delegate(path, inv.RunArgs)
}

// delegate runs a program on gocc's streams, and makes its exit status gocc's.
func (inv *invocation) delegate(path string, args []string) error {
	command := exec.Command(path, args...)
	command.Stdin = inv.process.Stdin
	command.Stdout = inv.process.Stdout
	command.Stderr = inv.process.Stderr
	err := command.Run()
	if exit, hasRun := errors.AsType[*exec.ExitError](err); hasRun && exit.Exited() {
		inv.status = exit.ExitCode()
		return nil
	}
	return err
}

// isAskedForCommands reports whether nvcc is to show commands that others can run, as sccache does.
func (inv *invocation) isAskedForCommands() bool {
	keepsFiles := inv.SaveTemps == build.InOutputFolder
	compilesOneFile := len(inv.Inputs) == 1 && inv.Output != "" && !inv.Links()
	return inv.CalledAs == cli.NVCC && inv.DryRun && keepsFiles && compilesOneFile
}

func (inv *invocation) showWrappedCommand() error {
	executable, err := os.Executable()
	if err != nil {
		return err
	}
	command := []string{executable}
	if cli.NameOf(executable) == cli.NVCC {
		command = []string{"env", executable} // or sccache would ask it again, without end
	}
	command = append(command, nvcc.Wrap(inv.args, inv.Inputs[0].Path, inv.Output)...)
	inv.reporter.Print("#$ " + toolchain.ShellWords(command) + "\n")
	return nil
}

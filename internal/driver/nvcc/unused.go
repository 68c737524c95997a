package nvcc

import (
	"strings"

	"gocc/internal/driver/cli"
)

// flagsWithoutEffect cannot change what the program does.
func flagsWithoutEffect(s cli.Section) {
	ignored := cli.WithoutEffect
	number := cli.Number(new(int))

	// These ask for what holds anyway.
	s.Named("-m --machine", "", cli.OneOf("64", ignored))
	s.Bare("--m64 -link --link --no-align-double", "", ignored)
	s.Named("-target-dir --target-directory", "", cli.OneOf("x86_64-linux", ignored))
	s.Named("-static-global-template-stub --static-global-template-stub", "", cli.OneOf("false", ignored))
	s.Named("-device-entity-has-hidden-visibility --device-entity-has-hidden-visibility", "",
		cli.OneOf("false", ignored))
	s.Named("-device-stack-protector --device-stack-protector", "", cli.OneOf("false", ignored))
	s.Named("-frandom-seed --frandom-seed", "", ignored) // the same input gives the same bytes

	// These steer nvcc's own work, or the size of the container.
	s.Bare("-allow-unsupported-compiler --allow-unsupported-compiler -noprof --dont-use-profile", "", ignored)
	s.Bare("-objtemp --objdir-as-tempdir -no-compress --no-compress", "", ignored)
	s.Named("--threads -split-compile --split-compile -split-compile-extended --split-compile-extended", "", number)
	s.Either("-t", "", number)
	s.Named("-compress-mode --compress-mode", "", cli.OneOf("default size speed balance none", ignored))
	s.Bare("-src-in-ptx --source-in-ptx", "", ignored) // it adds only comments

	// These matter only on Windows.
	s.Bare("-use-local-env --use-local-env -force-cl-env-setup --force-cl-env-setup", "", ignored)
	s.Named("-idp --input-drive-prefix -ddp --dependency-drive-prefix -dp --drive-prefix", "", ignored)

	// These allow an optimization or a saving that a compiler need not make.
	s.Bare("-restrict --restrict -extra-device-vectorization --extra-device-vectorization", "", ignored)
	s.Bare("-gen-opt-lto --gen-opt-lto -fdevice-syntax-only --fdevice-syntax-only", "", ignored)
	s.Named("-Ofc --Ofast-compile", "", cli.OneOf("0 min mid max", ignored))
	s.Named("-jtd --jump-table-density", "", number)
	s.Named("-e --entries", "", ignored)

	// These forbid something that gocc allows.
	s.Bare("-nohdinitlist --no-host-device-initializer-list", "", ignored)
	s.Bare("-nohdmoveforward --no-host-device-move-forward", "", ignored)

	// These concern messages that only nvcc has.
	for name := range strings.FieldsSeq(
		"no-deprecated-gpu-targets default-stream-launch missing-launch-bounds ext-lambda-captures-this") {
		s.Bare("-W"+name+" --W"+name, "", ignored)
	}
	s.Bare("-err-no --display-error-number -no-err-no --no-display-error-number", "", ignored)
	s.Named("-diag-warn --diag-warn -diag-error --diag-error", "", ignored)
	s.Named("-ftemplate-backtrace-limit --ftemplate-backtrace-limit", "", number)
}

// refusedFlags are the rest of nvcc's.
func refusedFlags(s cli.Section) {
	s.Bare("-cuda --cuda -ltoir --ltoir -optix-ir --optix-ir", "",
		cli.Refused("gocc does not write that kind of output"))
	s.Named("-ldir --libdevice-directory", "", cli.Refused("name the toolkit that has libdevice with --cuda-path"))
	s.Bare("-clean --clean-targets", "", cli.Refused("gocc removes no files; remove the outputs yourself"))
	s.Named("-time --time -fdevice-time-trace --fdevice-time-trace", "", cli.Refused("gocc does not time its phases"))
	s.Bare("-pg --profile", "", cli.Refused("gocc does not instrument code for gprof; use perf"))
	s.Bare("-ewp --extensible-whole-program", "", cli.Refused("use -rdc=true"))
	s.Bare("-reloc-ptx --relocatable-ptx", "", cli.Refused("gocc's device link keeps no PTX"))
	s.Bare("-astoolspatch --compile-as-tools-patch", "",
		cli.Refused("gocc does not compile patches for NVIDIA's tools"))
	s.Named("-qpp-config --qpp-config", "", cli.Refused("gocc does not compile for QNX"))

	noScripts := cli.Refused("gocc writes no scripts for the host's linker")
	s.Named("-hls --host-linker-script", "", noScripts)
	s.Bare("-aug-hls --augment-host-linker-script -r --host-relocatable-link", "", noScripts)
}

package nvcc

import (
	"slices"
	"strings"

	"gocc/internal/driver/cli"
)

// nvcc leaves the host's side to another compiler, and has two ways to pass options on to it.

// joinHostOptions makes one list of neighboring ones, since an option's value may be in the next:
// -Xcompiler -isystem -Xcompiler DIR.
func joinHostOptions(arguments []cli.Argument) (joined []cli.Argument) {
	isList := func(a cli.Argument) bool { return a.Is("-Xcompiler", "--compiler-options") }
	for i, a := range arguments {
		if i == 0 || !isList(a) || !isList(arguments[i-1]) {
			joined = append(joined, a)
			continue
		}
		last := &joined[len(joined)-1]
		last.Text += " " + a.Text
		last.Value += "," + a.Value
	}
	return joined
}

// readHostOptions is -Xcompiler. nvcc preprocesses the device's side with the host's compiler too, so the options
// that steer the preprocessor hold for both sides. The others cannot reach the device's code.
func (d *dialect) readHostOptions(list string) (err error) {
	words := toolOptions(list)
	if d.Mode != cli.InLibrary {
		words, err = d.Expand(words)
		if err != nil {
			return err
		}
	}
	if d.Mode == cli.InDriver && slices.ContainsFunc(words, isQuery) {
		d.HostQuery = words
		return nil
	}
	// The arguments are not prepared, since the host's compiler takes no lists.
	var arguments []cli.Argument
	for _, a := range d.Recognize(words) {
		switch {
		case a.Is("-std", "--std"):
			d.HostStandards = append(d.HostStandards, a.Value)
		case d.IsForHost || steersPreprocessor(a):
			arguments = append(arguments, a)
		}
	}
	if d.IsForHost {
		return d.ApplyToHost(arguments)
	}
	return d.Apply(arguments)
}

// steersPreprocessor also holds for those of GCC's options that gocc lacks, such as -imacros, so that they are refused.
func steersPreprocessor(a cli.Argument) bool {
	if a.Name == "" {
		return strings.HasPrefix(a.Text, "-i") || a.Text == "-undef"
	}
	return a.Topic == cli.AboutSource || a.Is("-march=", "-fno-exceptions", "-fexceptions", "-fno-rtti")
}

// isQuery reports whether an option makes the host's compiler print something about itself, and compile nothing.
func isQuery(word string) bool {
	return word == "--version" || cli.HasAnyPrefix(word, "-dump", "-print-")
}

var forwardingNames = []string{
	"-forward-unknown-to-host-compiler", "--forward-unknown-to-host-compiler",
	"-forward-unknown-opts", "--forward-unknown-opts",
}

func asksForForwarding(a cli.Argument) bool { return a.Is(forwardingNames...) }

// isForwardedToHost reports whether a flag would change the device's code here, though nvcc hands it to GCC alone.
func isForwardedToHost(a cli.Argument) bool {
	return a.Is("-ffast-math", "-ffp-contract=", "-fstrict-aliasing", "-funsafe-math-optimizations",
		"-ffinite-math-only", "-fassociative-math", "-freciprocal-math", "-fno-signed-zeros", "-fcx-limited-range",
		"-funsigned-char", "-fno-signed-char", "-fshort-enums")
}

package nvcc

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"gocc/internal/build"
	"gocc/internal/driver/cli"
)

// nvcc names a GPU twice: by the virtual architecture that the source is compiled for, such as compute_80, and by
// the codes that are made from it. A real code, such as sm_86, is a cubin, and a virtual one is the PTX itself.

// settleGPUs applies -arch and -code, which need each other.
func (d *dialect) settleGPUs() error {
	if d.arch != "" || d.hasGencode {
		d.NoEmbeddedPTX = true // beyond the virtual codes
		d.LevelIsForHost = !d.HasDeviceLevel
	}
	switch {
	case d.arch == "native" || d.arch == "all" || d.arch == "all-major":
		if d.codes != nil {
			return fmt.Errorf("-code cannot be combined with -arch=%s", d.arch)
		}
		return d.addSet(d.arch)
	case d.arch != "":
		return d.addCodes(d.arch, d.codes)
	case d.codes != nil:
		return errors.New("-code needs -arch")
	}
	return nil
}

// chips are those that nvcc 12.9 knows, without the forms that are tied to one chip or family.
var chips = []int{50, 52, 53, 60, 61, 62, 70, 72, 75, 80, 86, 87, 89, 90, 100, 101, 103, 120, 121}

// addSet takes a word that stands for several GPUs.
func (d *dialect) addSet(name string) error {
	if name == "native" {
		d.Native = build.NativeOrDefault
		return nil
	}
	var lastMajor string
	for _, level := range chips {
		chip := fmt.Sprint("sm_", level)
		isMajor := level%10 == 0
		if isMajor {
			lastMajor = chip
		}
		if isMajor || name == "all" {
			d.GPUs = append(d.GPUs, build.MachineCodeFor(chip))
		}
	}
	// Later GPUs get PTX.
	d.GPUs = append(d.GPUs, build.GPU{Chip: lastMajor})
	return nil
}

// lists returns the setter for a flag that asks for the GPUs, in one of their two spellings.
func (d *dialect) lists(spelling *bool) cli.Setter {
	return cli.Does(func() {
		*spelling = true
		format := "arch=compute_%[1]d,code=sm_%[1]d\n"
		switch {
		case !d.listsCodes:
			format = "compute_%d\n"
		case !d.listsArchitectures:
			format = "sm_%d\n"
		}
		d.Answer = ""
		for _, level := range chips {
			d.Answer += fmt.Sprintf(format, level)
		}
	})
}

// generateCode is -gencode. Its codes may be one, or a list in brackets or in quotes that a shell has left.
func (d *dialect) generateCode(spec string) error {
	spec = strings.NewReplacer("[", "", "]", "", `"`, "", `\`, "").Replace(spec)
	arch, codes, hasCodes := strings.Cut(spec, ",code=")
	arch, hasArch := strings.CutPrefix(arch, "arch=")
	if !hasArch || !hasCodes {
		return errors.New("expected a value such as arch=compute_80,code=sm_80")
	}
	d.hasGencode = true
	return d.addCodes(arch, strings.Split(codes, ","))
}

// addCodes takes an architecture and the codes to make from it. Without any, a real one gives both kinds.
func (d *dialect) addCodes(arch string, codes []string) error {
	version, isKnown := strings.CutPrefix(arch, "compute_")
	if !isKnown {
		version, isKnown = strings.CutPrefix(asReal(arch), "sm_")
	}
	if !isKnown {
		return fmt.Errorf("unsupported GPU architecture '%s'; name one such as sm_80 or compute_80", arch)
	}
	chip, virtual := "sm_"+version, "compute_"+version
	if codes == nil {
		codes = []string{arch, virtual}
		d.addPortablePTX(arch)
	}
	for _, code := range codes {
		code = asReal(code)
		machine, isReal := strings.CutPrefix(code, "sm_")
		switch {
		case code == virtual:
			d.GPUs = append(d.GPUs, build.GPU{Chip: chip})
		case isReal && capability(machine) >= capability(version):
			d.GPUs = append(d.GPUs, build.GPU{Chip: chip, Machine: code})
		default:
			return fmt.Errorf("the code '%s' cannot be made from '%s'", code, arch)
		}
	}
	return nil
}

// asReal turns the code for optimizing at the link, such as lto_80, into the cubin that gocc links instead.
func asReal(code string) string { return strings.Replace(code, "lto_", "sm_", 1) }

// addPortablePTX gives later GPUs something to load from a program for a chip such as sm_90a, as nvcc does.
func (d *dialect) addPortablePTX(arch string) {
	plain := strings.TrimRight(arch, "af")
	isProgram := d.Sides != build.DeviceOnly && !d.CPU.On
	if d.AsNVCC && isProgram && plain != arch && strings.HasPrefix(arch, "sm_") {
		d.GPUs = append(d.GPUs, build.GPU{Chip: plain})
	}
}

// capability returns the number in a version such as 90a, or 0.
func capability(version string) int {
	n, _ := strconv.Atoi(strings.TrimRight(version, "af"))
	return n
}

package driver

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gocc/internal/build"
	"gocc/internal/build/toolchain"
	"gocc/internal/driver/cli"
	"gocc/internal/driver/hipcc"
	"gocc/internal/driver/rtc"
	"gocc/internal/toolkit"
)

// toolkitDefaults makes a compiler that lies in a toolkit use that, unless its flags name another.
func (inv *invocation) toolkitDefaults(c *cli.Command) cli.Rules {
	kit := inv.process.toolkit
	c.Tools.CUDAPath = kit.Root
	c.Tools.ROCmPath = kit.Root
	if kit.CPU {
		c.CPU = build.CPUOptions{On: true, Library: kit.RuntimeLibrary()}
	}
	c.CPU.Compiler = inv.process.executable
	return cli.Rules{}
}

// asDeviceLink returns the command that stands for CMake's compilation of link.stub in a toolkit for the CPU.
// Any other stays as it is.
func asDeviceLink(args []string, kit toolkit.Settings) []string {
	output := slices.Index(args, "-o") + 1
	if !kit.CPU || !slices.Contains(args, kit.LinkStub()) || output == 0 || output == len(args) {
		return args
	}
	link := []string{"-dlink", "-o", args[output]}
	for _, word := range args {
		if list, isList := strings.CutPrefix(word, "-DREGISTERLINKBINARYFILE="); isList {
			link = append(link, "@"+strings.Trim(list, `"`))
		} else if word == "--check" {
			link = append(link, word)
		}
	}
	return link
}

// makeToolkit is the command gocc toolkit.
func makeToolkit(args []string, process Process) int {
	return invoke(args, cli.InToolkit, process, func(inv *invocation) error {
		if len(inv.Inputs) != 1 {
			return errors.New("gocc toolkit takes one folder: gocc toolkit [--cpu] DIR")
		}
		root, err := filepath.Abs(inv.Inputs[0].Path)
		if err != nil {
			return err
		}
		layout, notes, err := inv.layoutFor(root)
		if err != nil {
			return err
		}
		if err := layout.Write(); err != nil {
			return err
		}
		activate := toolchain.ShellWords([]string{filepath.Join(root, "activate")})
		return inv.print(notes + "To use it:  . " + activate + "\n")
	})
}

// layoutFor finds what goes into a toolkit, and says what that is and what is missing.
func (inv *invocation) layoutFor(root string) (layout toolkit.Layout, notes string, err error) {
	self, err := os.Executable()
	if err != nil {
		return layout, "", err
	}
	layout = toolkit.Layout{
		Settings:    toolkit.Settings{Root: root, Version: build.Version, CPU: inv.CPU.On},
		Compiler:    self,
		HIPVersion:  hipcc.Version,
		CUDAVersion: fmt.Sprintf("%d.%d.%d", build.NVCCMajor, build.NVCCMinor, build.NVCCBuild),
	}
	tools := &toolchain.Finder{Paths: vendorPaths(inv.Tools, root)}
	// All parts come from one installation, and the next update takes them from the same.
	tools.CUDAPath = cmp.Or(tools.CUDAPath, tools.CUDARoot())
	layout.CUDAPath = tools.CUDAPath
	layout.ROCmPath = tools.NamedROCmRoot()

	survey := survey{}
	survey.find("LLVM", "all machine code", func() (string, error) {
		return tools.LLVMTool(context.Background(), "llc", inv.ChosenLLVM(tools, false))
	})
	session := build.Session{Plan: build.NewRuntimePlan(inv.Request), Reporter: inv.reporter}
	layout.RTC = survey.buildRTC(&session, layout.Settings)
	if !layout.CPU {
		layout.Vendors = survey.vendors(tools)
		return layout, survey.String(), nil
	}
	layout.Vendors.SourceLibraries = tools.LibraryHeaders(false)
	if folder := layout.Vendors.SourceLibraries; folder != "" {
		survey.show("CUB, Thrust", folder)
	}
	layout.Runtime, err = session.BuildCPULibrary(context.Background(), layout.RuntimeLibrary(), layout.CompilerPath())
	return layout, survey.String(), err
}

// buildRTC returns libnvrtc and libhiprtc, or says why there are none.
func (s *survey) buildRTC(session *build.Session, kit toolkit.Settings) (built []toolkit.RTC) {
	for _, library := range []toolkit.RTC{
		{Major: build.NVCCMajor, Minor: build.NVCCMinor, Capabilities: build.NVRTCCapabilities()},
		{IsHIP: true, Major: hipcc.MajorVersion},
	} {
		var err error
		library.Code, err = session.BuildRTCLibrary(context.Background(), library.Soname(), library.Source(kit))
		if err != nil {
			s.show("NVRTC", fmt.Sprintf("not built, and nor is HIPRTC\n%14s%v", "", err))
			return nil
		}
		built = append(built, library)
	}
	return built
}

// serveRTC is the command gocc rtc-server.
func serveRTC(_ []string, process Process) int {
	if err := rtc.Serve(process.Stdin, process.Stdout, process.toolkit); err != nil {
		return complain(process, err)
	}
	return exitSuccess
}

// vendorPaths returns where to look for the vendors' files: where the flags or the variables say, or else where the
// toolkit's last update looked. A variable may name an active toolkit, which stands for the places that it uses.
func vendorPaths(paths toolchain.Paths, root string) toolchain.Paths {
	last, _ := toolkit.ReadSettings(root) // there are none in a new folder
	place := func(flag, variable string, field func(toolkit.Settings) string) string {
		named := cmp.Or(flag, os.Getenv(variable))
		if active, err := toolkit.ReadSettings(named); named != "" && err == nil {
			named = field(active)
			_ = os.Unsetenv(variable) // or the search would go there after all
		}
		named = cmp.Or(named, field(last))
		if absolute, err := filepath.Abs(named); named != "" && err == nil {
			return absolute
		}
		return named
	}
	paths.CUDAPath = place(paths.CUDAPath, "CUDA_PATH", func(s toolkit.Settings) string { return s.CUDAPath })
	paths.ROCmPath = place(paths.ROCmPath, "ROCM_PATH", func(s toolkit.Settings) string { return s.ROCmPath })
	return paths
}

// vendors finds the parts of the CUDA toolkit and of ROCm.
func (s *survey) vendors(tools *toolchain.Finder) (v toolkit.Vendors) {
	if ptxas := s.find("ptxas", "cubins", func() (string, error) { return tools.CUDATool("ptxas") }); ptxas != "" {
		v.CUDATools = filepath.Dir(ptxas)
	}
	v.Libdevice = s.find("libdevice", "other compilers that use this toolkit", tools.Libdevice)
	v.CUDALibraries = s.find("libcudart", "programs that use an NVIDIA GPU", tools.CUDALibraries)
	v.CUDAHeaders = tools.LibraryHeaders(false)
	v.ROCmBitcode = s.find("OCML", "printf, malloc, textures and AMD's own math on its GPUs", tools.ROCmLibraries)
	v.HIPLibraries = s.find("libamdhip64", "programs that use an AMD GPU", tools.HIPLibraries)
	v.HIPHeaders = tools.LibraryHeaders(true)
	return v
}

// survey says where each tool and library is found, or what to install.
type survey struct{ strings.Builder }

func (s *survey) show(name, place string) { fmt.Fprintf(&s.Builder, "  %-11s %s\n", name, place) }

// find returns "" for what is missing.
func (s *survey) find(name, purpose string, look func() (string, error)) string {
	place, err := look()
	if err != nil {
		s.show(name, fmt.Sprintf("missing, and needed for %s\n%14s%v", purpose, "", err))
		return ""
	}
	s.show(name, place)
	return place
}

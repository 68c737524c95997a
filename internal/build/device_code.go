package build

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"gocc/codegen"
	"gocc/internal/build/compile"
	"gocc/internal/build/toolchain"
	"gocc/internal/core/ir"
	"gocc/internal/core/lang"
)

// This file takes the inputs that are NVIDIA's device code already: PTX, cubins and fat binaries.
// Each is assembled, packed and put into an object for the host, as far as the request goes.

// IsDeviceCodeName reports whether a file is such an input.
func IsDeviceCodeName(path string) bool { return deviceFileOf(path).isNVIDIAs() }

func deviceFileOf(path string) DeviceFile {
	if extension := filepath.Ext(path); extension != "" {
		return DeviceFile("-" + extension[1:])
	}
	return ""
}

// checkDeviceCode refuses such an input if the request has no use for it.
func (p *Plan) checkDeviceCode() error {
	for _, path := range p.DeviceCode {
		kind := deviceFileOf(path)
		makesObject := p.Action == EmitObject && p.DeviceFile == "" && p.Job.Codegen.Relocatable
		goesFurther := p.DeviceFile == FatBinary && kind != FatBinary || p.DeviceFile == Cubin && kind == PTX
		switch {
		case p.CPU.On:
			return nil // see settlePTX
		case p.Action != LinkDevice && !makesObject && !goesFurther:
			return fmt.Errorf("'%s' is device code, which only -cubin, -fatbin, -dc and -dlink take further", path)
		case p.Action != LinkDevice && p.Output != "" && len(p.DeviceCode)+len(p.Inputs) > 1:
			return errSeveralOutputs
		}
	}
	return nil
}

// writeDeviceCode writes an output for each.
func (s *Session) writeDeviceCode(ctx context.Context) error {
	for _, path := range s.DeviceCode[len(s.ptx.inputs):] { // PTX for the CPU has been checked
		data, err := s.convertDeviceCode(ctx, path, s.DeviceFile)
		if err == nil && !s.DryRun {
			name := filepath.Join(s.OutputFolder, Stem(path)+s.DeviceFile.extension())
			err = s.Disk.Write(cmp.Or(s.Output, name), data)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// convertDeviceCode returns a cubin, a fat binary, or without a kind a relocatable unit for the host.
func (s *Session) convertDeviceCode(ctx context.Context, path string, kind DeviceFile) ([]byte, error) {
	code, err := readBinary(path)
	if err != nil {
		return nil, err
	}
	tools := s.runnerFor(Stem(path))
	defer tools.Close()
	defer func() { s.Reporter.Print(tools.Log.String()) }()
	id := compile.UnitID(append([]byte(path), code...))

	if deviceFileOf(path) != FatBinary {
		images, err := s.imagesFrom(ctx, tools, path, code)
		if err != nil {
			return nil, err
		}
		if kind == Cubin {
			return onlyCubin(images)
		}
		if code, err = tools.FatBinary(ctx, images, s.fatBinaryOptions()...); err != nil {
			return nil, err
		}
	}
	if kind == FatBinary {
		return code, nil
	}
	image := &codegen.Image{Code: code, Unit: id}
	return s.hostObject(ctx, tools, func(m *ir.Module) { codegen.GenerateUnit(m, lang.CUDA, image) })
}

func onlyCubin(images []toolchain.Image) ([]byte, error) {
	cubins := slices.DeleteFunc(images, func(image toolchain.Image) bool { return image.IsPTX })
	if len(cubins) != 1 {
		return nil, errors.New("a cubin is for one real architecture, such as sm_80")
	}
	return cubins[0].Code, nil
}

// imagesFrom returns the code that PTX gives for each GPU of the request, or a cubin for the first.
func (p *Plan) imagesFrom(ctx context.Context, tools *toolchain.Runner, path string, code []byte) (
	images []toolchain.Image, err error,
) {
	cuda := lang.Options{Offload: lang.CUDA}
	gpus, err := p.gpusFor(cuda)
	if err != nil {
		return nil, err
	}
	for _, g := range gpus {
		image := toolchain.Image{Chip: cmp.Or(g.Machine, g.Chip), IsPTX: g.Machine == "", Code: code}
		if deviceFileOf(path) == Cubin {
			image.IsPTX = false
			return []toolchain.Image{image}, nil
		}
		if !image.IsPTX {
			job, err := p.deviceJobFor(cuda, g)
			if err != nil {
				return nil, err
			}
			if image.Code, err = tools.Assemble(ctx, &job.Build, code); err != nil {
				return nil, err
			}
		}
		images = append(images, image)
	}
	return images, nil
}

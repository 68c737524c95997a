package main

// This file weighs the machine code that one ptxas makes of gocc's PTX and of nvcc's.

import (
	"bytes"
	"cmp"
	"debug/elf"
	"encoding/binary"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gocc/internal/testenv"
)

// tool returns a program's path, or its name for the message that it is missing.
func tool(name string) string { return cmp.Or(testenv.Find(name), name) }

// assembled compiles a file to PTX with nvcc's flags, and returns the cost of each kernel after ptxas.
func assembled(compiler, chip string, args []string) outcome {
	dir, err := os.MkdirTemp("", "gocc-compare-")
	if err != nil {
		return outcome{Fault: err.Error()}
	}
	defer func() { _ = os.RemoveAll(dir) }()
	ptx, cubin := filepath.Join(dir, "device.ptx"), filepath.Join(dir, "device.cubin")
	if _, err := testenv.Run("", compiler, append(args, "-o", ptx)...); err != nil {
		return outcome{Fault: firstError(err)}
	}
	stdout, stderr, err := testenv.Capture("", tool("ptxas"), "-v", "-arch="+chip, "-o", cubin, ptx)
	found := costs{}
	if err == nil {
		found.readReport(stdout + stderr)
		err = found.countInstructions(cubin)
	}
	if err != nil {
		return outcome{Fault: err.Error()}
	}
	return outcome{Costs: found}
}

// countInstructions reads a cubin for sm_70 or later. A kernel's section holds the functions that it calls too.
func (all costs) countInstructions(cubin string) error {
	const instructionSize, nop = 16, 0x7918
	image, err := os.ReadFile(cubin)
	if err != nil {
		return err
	}
	// NVIDIA keeps the toolkit's release where ELF has its own version, and package elf would refuse that.
	const versionAt = 20
	binary.LittleEndian.PutUint32(image[versionAt:], uint32(elf.EV_CURRENT))
	file, err := elf.NewFile(bytes.NewReader(image))
	if err != nil {
		return err
	}
	for name, c := range all {
		section := file.Section(".text." + name)
		if section == nil {
			return fmt.Errorf("the cubin has no code for %s", name)
		}
		code, err := section.Data()
		if err != nil {
			return err
		}
		for len(code) > 0 && binary.LittleEndian.Uint16(code[len(code)-instructionSize:]) == nop {
			code = code[:len(code)-instructionSize]
		}
		c.Instructions = len(code) / instructionSize
		all[name] = c
	}
	return nil
}

// A tally sums up the kernels that both compilers have under one name.
type tally struct {
	instructionRatios, registerRatios  []float64
	newLocal, newSpills, moreRegisters int
}

// add reports whether gocc's kernel is clearly worse.
func (t *tally) add(gocc, nvcc cost) bool {
	const allowed = 1.15
	instructions, registers := ratio(gocc.Instructions, nvcc.Instructions), ratio(gocc.Registers, nvcc.Registers)
	t.instructionRatios = append(t.instructionRatios, instructions)
	t.registerRatios = append(t.registerRatios, registers)
	isWorse := instructions > allowed
	count := func(holds bool, counter *int) {
		if holds {
			*counter++
			isWorse = true
		}
	}
	count(gocc.Local > 0 && nvcc.Local == 0, &t.newLocal)
	count(gocc.Spills > 0 && nvcc.Spills == 0, &t.newSpills)
	count(registers >= allowed, &t.moreRegisters)
	return isWorse
}

// reportBesideNVCC prints each kernel that is clearly worse from gocc, and a table with the totals.
func (c *comparison) reportBesideNVCC(out io.Writer, files []string) error {
	var text strings.Builder
	var t tally
	for _, file := range files {
		chip := c.chipFor(file)
		args := slices.Concat([]string{"-ptx", "-w", "-arch=" + chip, file}, c.flags)
		theirs, err := c.peerOutcome(file, args, func() outcome { return assembled(tool("nvcc"), chip, args) })
		if err != nil {
			return err
		}
		ours := assembled(c.gocc, chip, slices.Concat(args, c.goccFlags))
		if fault := cmp.Or(theirs.Fault, ours.Fault); fault != "" {
			fmt.Fprintf(&text, "%s: not compared: %s\n", file, fault)
		}
		for _, name := range slices.Sorted(maps.Keys(theirs.Costs)) {
			if gocc, isThere := ours.Costs[name]; isThere && t.add(gocc, theirs.Costs[name]) {
				fmt.Fprintf(&text, "%s: %s: gocc %+v, nvcc %+v\n", file, name, gocc, theirs.Costs[name])
			}
		}
	}
	text.WriteString("| kernels | instructions, over nvcc's | registers | ")
	text.WriteString("new local memory | new spills | 15% more registers |\n|--:|--:|--:|--:|--:|--:|\n")
	fmt.Fprintf(&text, "| %d | %.3f | %.3f | %d | %d | %d |\n", len(t.instructionRatios),
		geometricMean(t.instructionRatios), geometricMean(t.registerRatios), t.newLocal, t.newSpills, t.moreRegisters)
	_, err := io.WriteString(out, text.String())
	return err
}

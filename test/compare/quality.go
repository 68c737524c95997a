package main

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"math"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gocc/internal/testenv"
)

// A cost is what a kernel takes on the GPU. Instructions include those of the functions that it calls.
// Spills and Local are in bytes.
type cost struct{ Instructions, Registers, Spills, Local int }

type costs map[string]cost

// measured compiles a file at -O3 and returns the cost of each kernel.
func measured(compiler, chip string, args []string) outcome {
	assembly, err := testenv.Run("", compiler, args...)
	if err != nil {
		return outcome{Fault: firstError(err)}
	}
	found := costs{}
	if isAMD(chip) {
		found.readMetadata(assembly)
	} else {
		stdout, stderr, err := testenv.Capture(assembly, tool("ptxas"), "-v", "-arch="+chip, "-o", os.DevNull, "-")
		if err != nil {
			return outcome{Fault: err.Error()}
		}
		found.readReport(stdout + stderr)
	}
	bodies := functionBodies(assembly)
	for name, c := range found {
		c.Instructions = instructions(name, bodies, map[string]bool{})
		found[name] = c
	}
	return outcome{Costs: found}
}

// number returns what the pattern's group matches, or 0.
func number(text, pattern string) int {
	match := regexp.MustCompile(pattern).FindStringSubmatch(text)
	if match == nil {
		return 0
	}
	n, _ := strconv.Atoi(match[1]) // the pattern takes only digits
	return n
}

// readReport reads what ptxas -v prints.
func (all costs) readReport(report string) {
	for _, entry := range strings.Split(report, "Compiling entry function '")[1:] {
		name, _, _ := strings.Cut(entry, "'")
		all[name] = cost{
			Registers: number(entry, `Used (\d+) registers`),
			Spills:    number(entry, `(\d+) bytes spill stores`),
			Local:     number(entry, `(\d+) bytes stack frame`),
		}
	}
}

// readMetadata reads the list of kernels that ends AMD's assembly.
func (all costs) readMetadata(assembly string) {
	_, metadata, _ := strings.Cut(assembly, "amdhsa.kernels:")
	for _, entry := range strings.Split(metadata, "\n  - ")[1:] {
		if name := regexp.MustCompile(`\n    \.name: +(\S+)`).FindStringSubmatch(entry); name != nil {
			spills := number(entry, `\.vgpr_spill_count: +(\d+)`) + number(entry, `\.sgpr_spill_count: +(\d+)`)
			all[name[1]] = cost{Registers: number(entry, `\.vgpr_count: +(\d+)`), Spills: spills}
		}
	}
}

// functionBodies cuts assembly at the comments that llc puts around each function.
func functionBodies(assembly string) map[string]string {
	bodies := map[string]string{}
	for _, text := range strings.Split(assembly, "-- Begin function ")[1:] {
		name, rest, _ := strings.Cut(text, "\n")
		bodies[name], _, _ = strings.Cut(rest, "-- End function")
	}
	return bodies
}

var (
	// instructionStart matches a predicate, if any, and the start of an opcode of PTX or of AMD's.
	instructionStart = regexp.MustCompile(`(?m)(^|[{;])[ \t]*(@!?%\w+\s+)?` +
		`([a-z]\w*\.[a-z]|(ret|bra|exit|trap|call)\b|(s|v|ds|global|flat|buffer|scratch|image)_)`)
	symbol = regexp.MustCompile(`\b_\w+`)
)

// instructions counts those of a function, and of each function that it reaches and that has not been seen.
func instructions(function string, bodies map[string]string, seen map[string]bool) int {
	if seen[function] {
		return 0
	}
	seen[function] = true
	body := bodies[function]
	count := len(instructionStart.FindAllStringIndex(body, -1))
	for _, callee := range symbol.FindAllString(body, -1) {
		count += instructions(callee, bodies, seen)
	}
	return count
}

// weigh returns the costs of a file's kernels from both compilers.
func (c *comparison) weigh(file string) (ours, theirs outcome, err error) {
	chip := c.chipFor(file)
	goccArgs, clangArgs := c.arguments(file, "-O3", "-w", "-S", "-o", "-")
	goccArgs = append(goccArgs, "--backend=llvm") // the front ends are compared, through one back end
	theirs, err = c.peerOutcome(file, clangArgs, func() outcome { return measured(c.clang, chip, clangArgs) })
	if err == nil && len(theirs.Costs) > 0 {
		ours = measured(c.gocc, chip, goccArgs)
	}
	return ours, theirs, err
}

func ratio(a, b int) float64 { return float64(max(a, 1)) / float64(max(b, 1)) }

func geometricMean(ratios []float64) float64 {
	sum := 0.0
	for _, r := range ratios {
		sum += math.Log(r)
	}
	return math.Exp(sum / float64(len(ratios)))
}

// reportQuality prints each kernel that is clearly worse from gocc, and the geometric means.
func (c *comparison) reportQuality(out io.Writer, files []string) error {
	const allowed = 1.1
	var text strings.Builder
	var instructionRatios, registerRatios []float64
	worse := 0
	for _, file := range files {
		ours, theirs, err := c.weigh(file)
		if err != nil {
			return err
		}
		if fault := cmp.Or(theirs.Fault, ours.Fault); fault != "" {
			fmt.Fprintf(&text, "%s: not compared: %s\n", file, fault)
		}
		for _, name := range slices.Sorted(maps.Keys(theirs.Costs)) {
			gocc, clang := ours.Costs[name], theirs.Costs[name]
			if gocc.Instructions == 0 || clang.Instructions == 0 {
				continue
			}
			instructions := ratio(gocc.Instructions, clang.Instructions)
			registers := ratio(gocc.Registers, clang.Registers)
			instructionRatios = append(instructionRatios, instructions)
			registerRatios = append(registerRatios, registers)
			hasNewSpills := gocc.Spills > 0 && clang.Spills == 0
			isWorse := registers > allowed || hasNewSpills
			if isWorse {
				worse++
			}
			if isWorse || instructions > allowed {
				fmt.Fprintf(&text, "%s: %s: gocc %+v, Clang %+v\n", file, name, gocc, clang)
			}
		}
	}
	fmt.Fprintf(&text, "%d kernels: gocc has %.3f of Clang's instructions and %.3f of its registers; ",
		len(instructionRatios), geometricMean(instructionRatios), geometricMean(registerRatios))
	fmt.Fprintf(&text, "%d have over 10%% more registers, or new spills\n", worse)
	_, err := io.WriteString(out, text.String())
	return err
}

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
type cost struct{ Instructions, Registers, Spills int }

type costs map[string]cost

// measured compiles a file at -O3 and returns the cost of each kernel.
func measured(compiler, chip string, args []string) outcome {
	assembly, err := testenv.Run("", compiler, args...)
	if err != nil {
		return outcome{Fault: firstError(err)}
	}
	found := costs{}
	if strings.HasPrefix(chip, "gfx") {
		found.readMetadata(assembly)
	} else {
		report, err := testenv.Run(assembly, "sh", "-c", `ptxas -v -arch="$0" -o /dev/null - 2>&1`, chip)
		if err != nil {
			return outcome{Fault: "ptxas: " + report}
		}
		found.readReport(report)
	}
	bodies := functionBodies(assembly)
	for name, c := range found {
		c.Instructions = instructions(name, bodies, map[string]bool{})
		found[name] = c
	}
	return outcome{Costs: found}
}

func number(text, pattern string) int {
	match := regexp.MustCompile(pattern).FindStringSubmatch(text)
	if match == nil {
		return 0
	}
	n, _ := strconv.Atoi(match[1]) // the pattern takes only digits
	return n
}

func (all costs) readReport(report string) {
	for _, entry := range strings.Split(report, "Compiling entry function '")[1:] {
		name, _, _ := strings.Cut(entry, "'")
		all[name] = cost{Registers: number(entry, `Used (\d+) registers`), Spills: number(entry, `(\d+) bytes spill stores`)}
	}
}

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

func instructions(function string, bodies map[string]string, seen map[string]bool) (count int) {
	if seen[function] {
		return 0
	}
	seen[function] = true
	count = len(regexp.MustCompile(`(?m)(^|[{;])[ \t]*(@!?%\w+\s+)?([a-z]\w*\.[a-z]|(ret|bra|exit|trap|call)\b|(s|v|ds|global|flat|buffer|scratch|image)_)`).FindAllStringIndex(bodies[function], -1))
	for _, word := range regexp.MustCompile(`\b_\w+`).FindAllString(bodies[function], -1) {
		if bodies[word] != "" {
			count += instructions(word, bodies, seen)
		}
	}
	return count
}

// weigh returns the costs of a file's kernels from both compilers.
func (c *comparison) weigh(file string) (ours, theirs outcome, _ error) {
	chip, language, toolkit := c.targetOf(file)
	common := []string{"-x", language, "--offload-arch=" + chip, "--cuda-device-only", "-O3", "-w", "-S", "-o", "-"}
	source, err := os.ReadFile(file)
	if err != nil {
		return ours, theirs, err
	}
	clangArguments := slices.Concat(common, c.flags, toolkit, c.clangFlags, []string{file})
	theirs, err = c.keeper.outcome(append([]string{string(source)}, clangArguments...), func() outcome { return measured(c.clang, chip, clangArguments) })
	if err == nil && len(theirs.Costs) > 0 {
		ours = measured(c.gocc, chip, slices.Concat(common, c.flags, c.goccFlags, []string{file}))
	}
	return ours, theirs, err
}

// reportQuality prints each kernel that is clearly worse from gocc, and the geometric means.
func (c *comparison) reportQuality(out io.Writer, files []string) error {
	const allowed = 1.1
	var text strings.Builder
	var kernels, worse int
	var instructionLogs, registerLogs float64
	for _, file := range files {
		ours, theirs, err := c.weigh(file)
		if err != nil {
			return err
		}
		if fault := cmp.Or(theirs.Fault, ours.Fault); fault != "" {
			fmt.Fprintf(&text, "%s: not compared: %s\n", file, fault)
		}
		for _, name := range slices.Sorted(maps.Keys(theirs.Costs)) {
			a, b := ours.Costs[name], theirs.Costs[name]
			if a.Instructions == 0 || b.Instructions == 0 {
				continue
			}
			instructions, registers := float64(a.Instructions)/float64(b.Instructions), float64(max(a.Registers, 1))/float64(max(b.Registers, 1))
			kernels, instructionLogs, registerLogs = kernels+1, instructionLogs+math.Log(instructions), registerLogs+math.Log(registers)
			isWorse := registers > allowed || a.Spills > 0 && b.Spills == 0
			if isWorse {
				worse++
			}
			if isWorse || instructions > allowed {
				fmt.Fprintf(&text, "%s: %s: gocc %+v, Clang %+v\n", file, name, a, b)
			}
		}
	}
	mean := func(logs float64) float64 { return math.Exp(logs / float64(kernels)) }
	_, err := fmt.Fprintf(out, "%s%d kernels: gocc has %.3f of Clang's instructions and %.3f of its registers; %d have over 10%% more registers, or new spills\n",
		&text, kernels, mean(instructionLogs), mean(registerLogs), worse)
	return err
}

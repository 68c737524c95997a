// Package cli reads command lines. It knows the forms of flags, but no flag: a [Dialect] brings those.
//
// A flag writes to the command's [build.Request], from which [Command.Plan] then makes a plan.
// Since some arguments are for one side alone, a command line is read twice: for the GPUs, and for the host.
package cli

import (
	"errors"
	"fmt"
	"strings"

	"gocc/internal/build"
	"gocc/internal/core/diag"
	"gocc/internal/core/source"
)

// Dialect adds the flags of one compiler to a command's table, and returns whatever else it takes to read them.
type Dialect func(c *Command) Rules

// Rules are the habits of a dialect that no row of a table can hold. Any may be nil.
type Rules struct {
	// Respell returns the first of the remaining words, as the table knows it.
	Respell func(words []string) string
	// Prepare sees, and may change, the arguments before any of them is applied.
	Prepare func(arguments []Argument) []Argument
	// Settle completes the request when all arguments have been applied.
	Settle func() error
}

// Command is a command line that is being read.
type Command struct {
	*build.Request
	CalledAs  Name
	Mode      Mode
	IsForHost bool // this is the host's reading

	ShowHelp, ShowVersion bool
	// Answer is printed instead of compiling, and HostQuery has the words for which the system's compiler is asked.
	Answer    string
	HostQuery []string
	// Runs starts the program that has been linked, with RunArgs.
	Runs    bool
	RunArgs []string

	Report        ReportOptions
	ResponseFiles []string // the paths that arguments were read from

	Language       string   // the value of the last -x
	Preprocessed   bool     // every input is
	ForCC1         []string // the values of -Xclang
	HasDeviceLevel bool     // -O stands after -Xarch_device

	table     []Flag
	manual    *manual // nil unless the command serves only to list its flags
	rules     []Rules
	languages []string          // Language, as it was at each input
	warnings  []diag.Diagnostic // about the arguments themselves
}

// ReportOptions say how diagnostics are shown.
type ReportOptions struct {
	Style diag.Style
	Color build.Choice
	SARIF bool
	// Verify holds the prefixes of the comments that the diagnostics are compared with, instead of being shown.
	Verify          []string
	MayBeUnexpected []string // the severities that then need no comment
}

// New returns a command that has the flags of some dialects, and that writes to a request.
func New(request *build.Request, mode Mode, dialects ...Dialect) *Command {
	const roomForAll = 1000
	c := &Command{Request: request, Mode: mode, table: make([]Flag, 0, roomForAll)}
	if mode == InCC1 {
		// Clang's driver asks its front end for these two.
		c.NoGPUHeaders = true
		c.Job.Policy.ErrorLimit = 0
		c.CC1 = true
	}
	for _, addFlags := range dialects {
		c.rules = append(c.rules, addFlags(c))
	}
	return c
}

// Parse reads a whole command line. It returns the command even with an error, since that says how to show it.
func Parse(args []string, mode Mode, dialects ...Dialect) (*Command, error) {
	args, responseFiles, err := expand(args, 0)
	if mode == InDriver && len(args) > 0 && args[0] == "-cc1" {
		args = args[1:]
		mode = InCC1
	}
	c := New(build.NewRequest(), mode, dialects...)
	c.ResponseFiles = responseFiles
	if err != nil {
		return c, err
	}
	if err := c.readAll(args); err != nil {
		return c, err
	}
	if c.Sides != build.DeviceOnly {
		host := New(build.NewRequest(), mode, dialects...)
		host.IsForHost = true
		if err := host.readAll(args); err != nil {
			return c, err
		}
		c.Host = &host.Options
		c.Linker = host.Linker
		c.HostQuery = host.HostQuery
	}
	c.WarnOfUnusedLinkWords()
	return c, c.settleLanguages()
}

func (c *Command) readAll(args []string) error {
	err := c.Read(args...)
	if c.ForCC1 == nil {
		return err
	}
	return errors.Join(err, c.Apply(c.Prepare(c.recognize(c.ForCC1, InCC1))))
}

// Settle lets each dialect complete the request.
func (c *Command) Settle() error {
	for _, rules := range c.rules {
		if rules.Settle == nil {
			continue
		}
		if err := rules.Settle(); err != nil {
			return err
		}
	}
	return nil
}

// Plan returns the plan for what has been read.
func (c *Command) Plan() (*build.Plan, error) {
	if err := c.Settle(); err != nil {
		return nil, err
	}
	return build.NewPlan(c.Request)
}

// addInput sends an object or a library to the linker, and anything else to the compiler.
func (c *Command) addInput(path string) {
	// nvcc's -x cu says nothing about objects.
	mayBeBinary := c.Language == "" || c.Language == "none" || c.Language == "cu" || c.CalledAs == NVCC
	if c.Mode == InDriver && mayBeBinary && build.IsBinaryName(path) {
		c.AddLinkedFile(path)
		return
	}
	if c.Mode == InDriver && mayBeBinary && build.IsDeviceCodeName(path) {
		c.DeviceCode = append(c.DeviceCode, path)
		return
	}
	c.Inputs = append(c.Inputs, build.Input{Path: path})
	c.languages = append(c.languages, c.Language)
}

// settleLanguages gives each input the language of the -x that holds for it.
func (c *Command) settleLanguages() error {
	name := c.Language
	for i := range c.Inputs {
		name = c.languages[i]
		// For -cc1, and for nvcc, whose name for CUDA is cu, -x need not stand before its inputs.
		if c.Mode == InCC1 || c.CalledAs == NVCC || c.Language == "cu" && name == "" {
			name = c.Language
		}
		language, err := ParseLanguage(name)
		if err != nil {
			return err
		}
		c.Inputs[i].Language = language
		c.Inputs[i].Preprocessed = c.Preprocessed || strings.HasSuffix(name, "cpp-output")
	}
	if name != c.Language && c.Language != "none" {
		c.warn(unusedArgument, fmt.Sprintf("'-x %s' after last input file has no effect", c.Language))
	}
	return nil
}

// ParseLanguage understands the value of -x.
func ParseLanguage(name string) (build.Language, error) {
	switch strings.TrimSuffix(name, "-cpp-output") {
	case "", "none":
		return build.ByExtension, nil
	case "cuda", "cu":
		return build.CUDA, nil
	case "hip":
		return build.HIP, nil
	case "c++", "c++-header":
		return build.CXX, nil
	case "c", "c-header", "cpp-output":
		return build.C, nil
	}
	return 0, fmt.Errorf("language not recognized: '%s'; gocc reads cuda, hip, c++ and c", name)
}

const unusedArgument = "unused-command-line-argument"

// WarnOfUnusedLinkWords does so if nothing is linked. As from nvcc, there is no such warning beside its own outputs.
func (c *Command) WarnOfUnusedLinkWords() {
	takesBinaries := c.Links() || c.Action == build.MakeArchive || c.Action == build.LinkDevice
	if c.Mode == InDriver && takesBinaries || c.DeviceFile != "" {
		return
	}
	for _, word := range c.Linker.Words {
		c.warn(unusedArgument, word.Text+": 'linker' input unused")
	}
}

func (c *Command) warn(group, text string) {
	c.warnings = append(c.warnings, diag.Diagnostic{Severity: diag.Warning, Group: group, Message: text})
}

// Warnings returns those about the arguments themselves, which the arguments may turn off or into errors.
func (c *Command) Warnings() []diag.Message {
	diags := diag.List{Sources: &source.Map{}, Policy: c.Job.Policy}
	for _, d := range c.warnings {
		diags.Report(&d)
	}
	return diags.Messages(nil)
}

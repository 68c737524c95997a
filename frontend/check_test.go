package frontend

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gocc/internal/core/diag"
	"gocc/internal/core/diag/verify"
	"gocc/internal/core/lang"
	"gocc/internal/core/source"
	"gocc/internal/core/target"
	"gocc/internal/core/token"
)

// TestCheck checks each file of testdata/check, and compares the diagnostics with the comments that expect them.
// To test a rule, add a few lines to the file of its topic, or add a file. The comments are those of -verify:
//
//	int x = y; // expected-error {{undeclared identifier 'y'}}
//
// Every error and warning must be marked, by a part of its text. A note may be. A file that has none says
// expected-no-diagnostics.
//
// A .c or .cpp file is checked for the host. A .cu or .hip file is checked for a GPU and for the host, and
// device-error or host-error marks what only one of the two reports. The built-in headers can be included, and no
// others. A first line such as this one sets the standard and turns warnings on:
//
//	// options: -std=c++14 -Wall
//
// To run one file: go test ./frontend -run TestCheck/lambdas
func TestCheck(t *testing.T) {
	paths, err := filepath.Glob("testdata/check/*")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no files to check: %v", err)
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			text, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			for side, report := range checkFile(t, path, string(text)) {
				t.Errorf("for the %s:\n%s", side, report)
			}
		})
	}
}

func TestCheckNoticesDifferences(t *testing.T) {
	for _, text := range []string{
		"int x; // expected-error {{anything}}",
		"int x = y; // expected-no-diagnostics",
		"int x = y; // expected-error {{another text}}",
		"int x = y;\n// expected-error {{undeclared}}",
		"int x = y; // device-error {{undeclared}} host-no-diagnostics",
	} {
		if len(checkFile(t, "wrong.cu", text)) == 0 {
			t.Errorf("%q passes", text)
		}
	}
}

// checkFile returns how the diagnostics differ from those that text expects, by side.
func checkFile(t *testing.T, path, text string) map[string]string {
	t.Helper()
	options, gpu := languageOf(t, path)
	policy := applyOptions(t, text, &options)
	sides := map[string]*target.Target{"host": target.NewHost(target.LLVM22, gpu)}
	if gpu != nil {
		sides["device"] = gpu
	}
	reports := map[string]string{}
	for side, machine := range sides {
		config := Config{
			Lang:    options,
			Target:  machine,
			Names:   token.NewNames(),
			Diags:   &diag.List{Sources: &source.Map{}, Policy: policy},
			Files:   noFiles{},
			Prelude: gpu != nil,
		}
		Preprocess(config, path, text).Check()
		messages := config.Diags.Messages(config.Names)
		report := verify.Differences(messages, config.Diags.Sources, []string{"expected", side}, []string{"note"})
		if report != "" {
			reports[side] = report
		}
	}
	return reports
}

// languageOf returns the language that a file's extension stands for, and its GPU or nil.
func languageOf(t *testing.T, path string) (lang.Options, *target.Target) {
	t.Helper()
	options := lang.Defaults()
	var chip string
	switch filepath.Ext(path) {
	case ".cpp":
		return options, nil
	case ".c":
		options.Standard = lang.Standard{Year: 2017, GNU: true}
		return options, nil
	case ".cu":
		options.Offload, chip = lang.CUDA, "sm_80"
	case ".hip":
		options.Offload, chip = lang.HIP, "gfx90a"
	default:
		t.Fatalf("%s is in no known language", path)
	}
	gpu, err := target.New(target.ArchOfChip(chip), chip, target.LLVM22, nil)
	if err != nil {
		t.Fatal(err)
	}
	gpu.Hosted = true
	return options, gpu
}

// applyOptions reads the "// options:" line that text may start with.
func applyOptions(t *testing.T, text string, options *lang.Options) (policy diag.Policy) {
	t.Helper()
	firstLine, _, _ := strings.Cut(text, "\n")
	list, hasOptions := strings.CutPrefix(firstLine, "// options:")
	if !hasOptions {
		return policy
	}
	for _, option := range strings.Fields(list) {
		standard, isStandard := lang.ParseStandard(strings.TrimPrefix(option, "-std="))
		group := strings.TrimPrefix(option, "-W")
		switch {
		case isStandard:
			options.Standard = standard
		case option == "-fopenmp":
			options.OpenMP = lang.FullOpenMP
		case diag.IsGroup(group):
			policy.Settings = append(policy.Settings, diag.Setting{Group: group, Change: diag.Enable})
		default:
			t.Fatalf("unknown option %s", option)
		}
	}
	return policy
}

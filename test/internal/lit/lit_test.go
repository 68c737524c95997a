package lit

import (
	"os"
	"strings"
	"testing"

	"gocc/internal/testenv"
)

// outcome runs a script, and returns "pass", the reason to skip it, or its error.
func outcome(t *testing.T, script string) string {
	config := Config{
		Environ:       os.Environ(),
		Substitutions: []Substitution{{"%greet", "echo hello"}},
		Features:      map[string]bool{"cat": true, "llc-14": false},
	}
	c, err := Load(testenv.TempFile(t, "case.cu", script))
	if err != nil {
		return err.Error()
	}
	reason, err := c.Skip(config.Features)
	if err != nil {
		return err.Error()
	}
	if reason != "" {
		return "skip: " + reason
	}
	if err := c.Run(t.Context(), config, t.TempDir()); err != nil {
		return err.Error()
	}
	return "pass"
}

func TestScripts(t *testing.T) {
	for _, test := range []struct{ script, want string }{
		{"// RUN: %greet | FileCheck %s\n// CHECK: hello", "pass"},
		{"// RUN: %greet | FileCheck %s\n// CHECK: goodbye", "case.cu:2: CHECK: not found"},
		{"\ufeff// RUN: echo a \\\r\n// RUN: b | FileCheck %s\r\n// CHECK: a b\r\n", "pass"},
		{"RUN: true\nRUN: false\nRUN: true", "case.cu:2: exit status 1"},
		{"RUN: false | true", "exit status 1"},
		{"RUN: not false\nRUN: not not true", "pass"},
		{"RUN: not true", "not: true succeeded"},
		{"RUN: not no-such-program", "exit status 127"},
		{"RUN: not sh -c 'kill -KILL $$'", "exit status 137"},
		{"RUN: echo 100%%s > %t\nRUN: FileCheck %S/case.cu --input-file %t\nCHECK: 100%s", "pass"},
		{"RUN: mkdir %t && cd %t\nRUN: test $PWD = %t", "pass"},
		{"DEFINE: %{a} = 1\nDEFINE: %{b} = test %{a} =\nRUN: %{b} 1\nREDEFINE: %{a} = 2\nRUN: %{b} 2", "pass"},
		{"DEFINE: %{a} = 1\nDEFINE: %{a} = 2\nRUN: true", "needs one DEFINE"},
		{"REDEFINE: %{a} = 2\nRUN: true", "needs one DEFINE"},
		{"RUN: split-file %s %t\nRUN: FileCheck %s < %t/d/b\nCHECK: {{^two$}}\n//--- a\none\n//--- d/b\ntwo\n", "pass"},
		{"REQUIRES: cat, llc-14\nRUN: false", "skip: requires llc-14"},
		{"REQUIRES: cat || llc-14\nUNSUPPORTED: llc-14\nRUN: cat %s", "pass"},
		{"UNSUPPORTED: !llc-14\nRUN: false", "skip: unsupported with !llc-14"},
		{"REQUIRES: typo\nRUN: true", `no feature "typo"`},
		{"RUN: cat %s", "REQUIRES: cat"},
		{"RUN: true \\\n", "nothing continues"},
		{"RUN: true\nEND.\nRUN: false", "pass"},
		{"CHECK: a", "no RUN line"},
	} {
		got := outcome(t, test.script)
		isExpected := strings.Contains(got, test.want)
		if test.want == "pass" {
			isExpected = got == "pass"
		}
		if !isExpected {
			t.Errorf("%q: got %s, want %s", test.script, got, test.want)
		}
	}
}

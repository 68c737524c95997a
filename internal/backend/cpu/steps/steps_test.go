package steps

import (
	"fmt"
	"strings"
	"testing"

	"gocc/internal/core/ir"
)

// split returns a word for each step, and then how many values lie in slots and in arrays of i32.
// TestLockstepEqualsFibers of package test proves by execution that the steps are right.
func split(t *testing.T, body string) string {
	t.Helper()
	const head = `target x86 "x86-64" llvm 22
func @k(%common: ptr, %arguments: ptr) {
entry:
  %p: ptr = load %arguments align 8
  %n: i32 = load %common align 4
  %x: i32 = thread_id.x
  %wide: i64 = zext %x
  %own: ptr = index %p, %wide of i32
`
	m, err := ir.Parse(head + strings.ReplaceAll(body, "WAIT", `intrinsic "steps.wait"(i32 0)`) + "\n}\n")
	if err != nil {
		t.Fatal(err)
	}
	program := Split(m.Lookup("k").Func, Caller{
		MayPause: func(*ir.Value) bool { return false },
		Passes:   func(*ir.Value) Company { return Everyone },
	})
	if program == nil {
		return "not split"
	}
	var words []string
	for _, step := range program.Steps {
		if err := ir.VerifySymbol(m, &step.Func.Symbol); err != nil {
			t.Fatal(err)
		}
		word := "once"
		if text := step.Func.String(); strings.Contains(text, "%next: i16 = phi") {
			word = "diverges"
		} else if strings.Contains(text, "parallel_loop") {
			word = "loop"
		}
		words = append(words, word)
	}
	const word, places = 4, 2*MaxThreads + gap
	slots, arrays := (program.SlotsSize-1)/word, (program.FrameSize-places)/(word*MaxThreads+gap)
	return fmt.Sprint(words, " slots:", slots, " arrays:", arrays)
}

func TestSplit(t *testing.T) {
	tests := []struct{ name, body, want string }{
		{"an address is computed anew, and a loaded value is kept", `
  %v: i32 = load %own align 4
  WAIT
  store %v, %own align 4
  return`, "[loop loop] slots:0 arrays:1"},

		{"a counter is kept once, and the sum stays in its array", `
  jump -> top
top:
  %i: i32 = phi i32 0 from entry, %j from top
  %sum: i32 = phi %x from entry, %more from top
  WAIT
  %v: i32 = load %own align 4
  %more: i32 = add %sum, %v
  %j: i32 = add %i, i32 1
  %again: i1 = icmp.ult %j, %n
  branch %again -> top, done
done:
  store %more, %own align 4
  return`, "[loop once loop once loop] slots:1 arrays:1"},

		{"a counter is each thread's own behind a loop that they leave one by one", `
  jump -> top
top:
  %i: i32 = phi i32 0 from entry, %j from top
  WAIT
  %j: i32 = add %i, i32 1
  %again: i1 = icmp.ult %j, %x
  branch %again -> top, done
done:
  store %j, %own align 4
  return`, "[once once diverges once loop] slots:1 arrays:1"},

		{"constants differ where threads meet again", `
  %low: i1 = icmp.ult %x, i32 32
  branch %low -> warp, join
warp:
  WAIT
  jump -> join
join:
  %v: i32 = phi i32 1 from entry, i32 2 from warp
  store %v, %own align 4
  return`, "[diverges loop loop] slots:0 arrays:1"},

		{"a loop that strides is shared though it never waits", `
  jump -> top
top:
  %i: i32 = phi %x from entry, %j from top
  %at: i64 = zext %i
  %q: ptr = index %p, %at of i32
  store %i, %q align 4
  %j: i32 = add %i, %n
  %again: i1 = icmp.ult %j, i32 100000
  branch %again -> top, done
done:
  return`, "[once diverges once] slots:1 arrays:0"},

		{"a loop over a thread's own row is not", `
  %row: ptr = index %p, %wide of [64 x i32]
  jump -> top
top:
  %i: i64 = phi i64 0 from entry, %j from top
  %q: ptr = index %row, %i of i32
  store %x, %q align 4
  %j: i64 = add %i, i64 1
  %again: i1 = icmp.ult %j, i64 64
  branch %again -> top, done
done:
  return`, "not split"},

		{"nor is a loop with two entries", `
  %odd: i1 = trunc %x
  branch %odd -> a, b
a:
  WAIT
  jump -> b
b:
  jump -> a`, "not split"},
	}
	for _, test := range tests {
		if got := split(t, test.body); got != test.want {
			t.Errorf("%s: got %s, want %s", test.name, got, test.want)
		}
	}
}

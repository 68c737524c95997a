package ir

import (
	"fmt"
	"strings"
	"testing"

	"gocc/internal/core/target"
)

const countingLoop = `
func @f(%n: i32) -> i32 {
entry:
  jump -> loop
loop:
  %i: i32 = phi i32 0 from entry, %next from loop
  %next: i32 = udiv %i, %n
  %more: i1 = icmp.ult %next, %n
  branch %more -> loop, done
done:
  return %next
}`

func TestRewriteMayAddBlocks(t *testing.T) {
	m := parse(t, countingLoop)
	f := m.Funcs[0]
	f.Rewrite(func(b *Builder, v *Value) *Value {
		if v.Op != OpUDiv {
			return v
		}
		divide, join := f.NewBlock("divide"), f.NewBlock("join")
		skipped := b.Leaving(Zero(I32))
		b.Branch(b.ICmp(EQ, v.Args[1], Zero(I32)), join, divide)
		b.Start(divide)
		quotient := b.Leaving(b.Duplicate(v))
		b.Start(join)
		b.Alloca(I8, 1)
		return b.Phi(skipped, quotient).Named("safe")
	})
	expect(t, m, `
func @f(%n: i32) -> i32 {
entry:
  %0: ptr = alloca of i8 align 1
  jump -> loop
loop:
  %i: i32 = phi i32 0 from entry, %safe from join
  %1: i1 = icmp.eq %n, i32 0
  branch %1 -> join, divide
divide:
  %next: i32 = udiv %i, %n
  jump -> join
join:
  %safe: i32 = phi i32 0 from loop, %next from divide
  %more: i1 = icmp.ult %safe, %n
  branch %more -> loop, done
done:
  return %safe
}`)
}

func TestSplitsKeepThePhisRight(t *testing.T) {
	m := parse(t, countingLoop)
	f := m.Funcs[0]
	more := f.Blocks[1].Values[2]
	f.SplitEdge(f.SplitBefore(more, "test"), 0, "back")
	b := NewBuilder(f)
	b.After(more)
	b.Op(OpBarrier, Void, f.InsertParam(0, Param{Type: I32}, "id"))
	expect(t, m, `
func @f(%id: i32, %n: i32) -> i32 {
entry:
  jump -> loop
loop:
  %i: i32 = phi i32 0 from entry, %next from back
  %next: i32 = udiv %i, %n
  jump -> test
test:
  %more: i1 = icmp.ult %next, %n
  barrier %id
  branch %more -> back, done
done:
  return %next
back:
  jump -> loop
}`)
}

func TestMaterializeReplacesASymbolWithinAConstant(t *testing.T) {
	m := parse(t, `
global @s: i64 space 3 = undef
func @f(%p: ptr3) -> ptr {
entry:
  return ptr (index ptr (spacecast @s), i64 4 of i8)
}`)
	f := m.Funcs[0]
	f.Rewrite(func(b *Builder, v *Value) *Value {
		v.Args[0] = b.Materialize(v.Args[0], func(*Symbol) *Value { return f.Params[0] })
		return v
	})
	expect(t, m, `
global @s: i64 space 3 = undef

func @f(%p: ptr3) -> ptr {
entry:
  %0: ptr = spacecast %p
  %1: ptr = index %0, i64 4 of i8
  return %1
}`)
}

func TestDominatorsAndLoops(t *testing.T) {
	f := parse(t, `
func @f(%c: i1) {
entry:
  jump -> outer
outer:
  branch %c -> inner, left
inner:
  branch %c -> inner, latch
latch:
  branch %c -> outer, right
left:
  jump -> right
right:
  branch %c -> left, done
dead:
  jump -> latch
done:
  return
}`).Funcs[0]
	cfg := NewCFG(f)
	var got []string
	for _, block := range f.Blocks {
		var above []string
		for _, other := range f.Blocks {
			if cfg.Reachable(block) && other != block && cfg.Dominates(other, block) {
				above = append(above, other.Name)
			}
		}
		got = append(got, fmt.Sprint(block.Name, above))
	}
	// left and right form a cycle with two entries, which is no loop.
	for _, loop := range cfg.Loops() {
		got = append(got, fmt.Sprint("loop ", loop.Header.Name, " ", len(loop.Blocks), loop.Parent != nil))
	}
	const want = "entry[], outer[entry], inner[entry outer], latch[entry outer inner], left[entry outer], " +
		"right[entry outer], dead[], done[entry outer right], loop outer 3 false, loop inner 1 true"
	if strings.Join(got, ", ") != want {
		t.Errorf("got %s", strings.Join(got, ", "))
	}
}

func TestLinkResolvesSymbols(t *testing.T) {
	first := parse(t, `
global @count: i32 internal = 1
global @both: i32 weak = 1
global @needed: i32
global @uses: [2 x ptr] = {@count, @needed}`)
	second := parse(t, `
global @count: i32 = 2
global @both: i32 = 2
global @needed: i32 = 2`)
	linker := Linker{Into: NewModule(first.Target)}
	for _, m := range []*Module{first, second} {
		if _, err := linker.Link(m); err != nil {
			t.Fatal(err)
		}
	}
	expect(t, linker.Into, `
global @count.1: i32 internal = 1
global @both: i32 = 2
global @needed: i32 = 2
global @uses: [2 x ptr] = {@count.1, @needed}
global @count: i32 = 2`)

	_, err := linker.Link(second)
	if err == nil || !strings.Contains(err.Error(), "'count' is defined more than once") {
		t.Errorf("got %v", err)
	}
}

func TestLinkTakesAPartToAnotherTarget(t *testing.T) {
	from := parse(t, `
global @unused: i32 = 0
global @s: {ptr1} space 3 internal = undef
func @helper() internal {
entry:
  return
}
func @f(%p: ptr1) at "a.cu":1:2 -> ptr {
entry:
  call @helper() at 3:4
  store %p, ptr (spacecast @s) align 8
  %0: ptr = spacecast %p
  return %0
}`)
	linker := Linker{
		Into:        NewModule(target.NewHost(target.LLVM22, nil)),
		Rename:      func(s *Symbol) string { return "device." + s.Name },
		MapSpace:    func(target.Space) target.Space { return target.Generic },
		OnlyDeclare: func(s *Symbol) bool { return s.Name == "helper" },
	}
	if _, err := linker.LinkReached(from, []*Symbol{from.Lookup("f")}); err != nil {
		t.Fatal(err)
	}
	expect(t, linker.Into, `
global @device.s: {ptr} internal = undef

func @device.f(%p: ptr) at "a.cu":1:2 -> ptr {
entry:
  call @device.helper() at 3:4
  store %p, @device.s align 8
  %0: ptr = bitcast %p
  return %0
}

func @device.helper()`)
}

func TestCloneSharesNothingThatChanges(t *testing.T) {
	m := parse(t, countingLoop)
	clone := m.Funcs[0].Clone("g")
	m.Funcs[0].SplitEdge(m.Funcs[0].Blocks[1], 0, "back")
	m.RemoveFunc(m.Funcs[0])
	expect(t, m, strings.Replace(countingLoop, "@f", "@g", 1))
	if refs := clone.References(); len(refs) != 0 {
		t.Errorf("the clone refers to %v", refs)
	}
}

func TestLayout(t *testing.T) {
	m := parse(t, "global @g: {i8, <3 x f32>, packed {i8, i64}, i24}")
	s := m.Globals[0].Content
	got := []int64{m.OffsetOf(s, 1), m.OffsetOf(s, 2), m.OffsetOf(s, 3), m.SizeOf(s), m.AccessSize(s.Fields[1])}
	if fmt.Sprint(got) != "[16 32 44 48 12]" {
		t.Errorf("got %v", got)
	}
}

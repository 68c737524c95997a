package ir

import (
	"iter"

	"gocc/internal/core/source"
	"gocc/internal/core/target"
)

// A Func is a function or a kernel.
type Func struct {
	Symbol
	Attributes
	Module *Module
	Sig    *Signature
	// Pos is where a function that has a line table starts. Only such a function's positions are ever printed.
	Pos source.Pos
	// scopes are the blocks of the source that its instructions lie in, by their numbers from 1.
	scopes []*Description

	// IsResolved says that AliasOf is not the function itself, but one that the loader calls for its address.
	IsResolved bool

	Params []*Value // of a definition
	// Blocks stand in the order in which they are printed. The first is the entry, which has no predecessor.
	Blocks []*Block

	lastValue, numBlocks int32
	arena                *Arena
}

// Attributes tell the optimizer and the back end how to treat a function.
type Attributes struct {
	Flags FuncFlags
	// Chip and Features are what the function may use. Without them it may use what the back end is told to.
	Chip     string
	Features target.Features
	Launch   Launch
	// Settings are those that only one of LLVM's back ends understands, under its names.
	Settings []Setting
}

// Launch bounds the launches of a kernel. A 0 says nothing.
type Launch struct {
	MaxThreads       int64 // in a block
	MinBlocks        int64 // on a multiprocessor; on AMD's GPUs, waves on an execution unit
	MaxClusterBlocks int64
	MaxRegisters     int64
	Cluster          [3]int64 // its size in blocks
}

// Setting is a name with a value.
type Setting struct{ Name, Value string }

// FuncFlags are the attributes that a function, or one call, has or lacks.
type FuncFlags uint64

// The flags.
const (
	Kernel FuncFlags = 1 << iota
	AlwaysInline
	InlineHint
	NoInline
	NoOptimize
	MinSize
	Cold
	Hot
	MayConverge // it may hold a convergent operation
	NoDuplicate
	NoMerge
	NoTailCall
	MustTailCall // the call takes no stack; a return follows it, and the caller has the same signature
	NoRecurse
	NoReturn
	NoUnwind
	ReturnsTwice
	NoMemory  // it neither reads nor writes any
	OnlyReads // it writes none

	NotBuiltin // it need not behave like the function of the C or C++ library whose name it has
	NoBuiltins // nor need any function that it calls
	NullIsValid
	UniformBlocks // the grid's threads are a multiple of the block's

	NoFloatTraps
	FlushDenormals // those of f32
	FiniteMath     // there are no infinities, NaNs or negative zeros
	UnsafeFloatAtomics
	StrictFloat // it may depend on the rounding mode and on the flags of exceptions

	Naked       // it has no prologue
	HardenLoads // against speculative execution
	UnwindTable
	FramePointer
	ProbeStack     // a large frame touches each of its pages
	ProtectBuffers // these three are the levels of -fstack-protector
	ProtectStrong
	ProtectAll
	CheckAddresses // by AddressSanitizer
)

var funcFlagNames = []string{
	"kernel", "always_inline", "inline_hint", "no_inline", "no_optimize", "min_size", "cold", "hot", "convergent",
	"no_duplicate", "no_merge", "no_tail_call", "must_tail_call", "no_recurse", "no_return", "no_unwind",
	"returns_twice", "no_memory", "only_reads", "not_builtin", "no_builtins", "null_is_valid", "uniform_blocks",
	"no_float_traps", "flush_denormals", "finite_math", "unsafe_float_atomics", "strict_float",
	"naked", "harden_loads", "unwind_table", "frame_pointer", "probe_stack",
	"protect_buffers", "protect_strong", "protect_all", "check_addresses",
}

// Has reports whether any of the flags is set.
func (f FuncFlags) Has(flags FuncFlags) bool { return f&flags != 0 }

// excluded returns the traits that the flags rule out for a call.
func (f FuncFlags) excluded() Traits {
	var traits Traits
	if f.Has(NoMemory) {
		traits |= Reads | Writes
	}
	if f.Has(OnlyReads) {
		traits |= Writes
	}
	if !f.Has(MayConverge) {
		traits |= Convergent
	}
	return traits
}

// A Block is a run of instructions: its phis, then others, and last its terminator.
type Block struct {
	ID     int32 // unique within the function, and below its NumBlocks
	Name   string
	Func   *Func
	Values []*Value
	Succs  []*Block // in the order that the terminator gives them; one may occur twice
}

// Terminator returns the last instruction of a finished block.
func (b *Block) Terminator() *Value { return b.Values[len(b.Values)-1] }

// Phis returns the instructions with which the block starts.
func (b *Block) Phis() []*Value {
	n := 0
	for n < len(b.Values) && b.Values[n].Op == OpPhi {
		n++
	}
	return b.Values[:n]
}

// HasBody reports whether f is neither a declaration nor an alias.
func (f *Func) HasBody() bool { return len(f.Blocks) > 0 }

// NumValues returns a number above the ID of every value in f.
func (f *Func) NumValues() int { return int(f.lastValue) + 1 }

// NumBlocks returns a number above the ID of every block in f.
func (f *Func) NumBlocks() int { return int(f.numBlocks) }

// Values visits the instructions, block by block. The loop must not add or remove any; see Rewrite.
func (f *Func) Values() iter.Seq[*Value] {
	return func(yield func(*Value) bool) {
		for _, block := range f.Blocks {
			for _, v := range block.Values {
				if !yield(v) {
					return
				}
			}
		}
	}
}

// NewBlock returns a block that is not yet among f.Blocks.
func (f *Func) NewBlock(name string) *Block {
	block := &f.memory().blocks.take(1)[0]
	*block = Block{ID: f.numBlocks, Name: name, Func: f}
	f.numBlocks++
	return block
}

// NewValue returns an instruction that is not yet in a block. It copies args.
func (f *Func) NewValue(op Op, t *Type, args ...*Value) *Value {
	arena := f.memory()
	f.lastValue++
	var v *Value
	var room []*Value
	if last := len(arena.spare) - 1; last >= 0 {
		v = arena.spare[last]
		room = v.Args
		arena.spare = arena.spare[:last]
	} else {
		v = &arena.values.take(1)[0]
	}
	if cap(room) < len(args) {
		room = arena.lists.take(len(args))
	}
	*v = Value{Op: op, ID: f.lastValue, Type: t, Args: room[:len(args)]}
	copy(v.Args, args)
	return v
}

// Recycle lets NewValue use the memory of instructions to which nothing refers any more.
func (f *Func) Recycle(dropped []*Value) {
	arena := f.memory()
	arena.spare = append(arena.spare, dropped...)
}

// Renumber makes the IDs of values and blocks dense again, after many have been removed.
func (f *Func) Renumber() {
	f.lastValue = 0
	for _, param := range f.Params {
		f.lastValue++
		param.ID = f.lastValue
	}
	for i, block := range f.Blocks {
		block.ID = int32(i)
		for _, v := range block.Values {
			f.lastValue++
			v.ID = f.lastValue
		}
	}
	f.numBlocks = int32(len(f.Blocks))
}

func (f *Func) memory() *Arena {
	if f.arena == nil {
		f.arena = new(Arena)
	}
	return f.arena
}

// Define gives f its parameters and an empty entry block, in place of any body that it had, and returns a builder
// that stands there. The body lives in the arena, or if that is nil in memory of its own.
func (f *Func) Define(arena *Arena) *Builder {
	f.DropBody()
	f.arena = arena
	f.newParams()
	b := NewBuilder(f)
	b.Start(f.NewBlock("entry"))
	return b
}

func (f *Func) newParams() {
	f.Params = f.memory().lists.take(len(f.Sig.Params))
	for i, param := range f.Sig.Params {
		f.Params[i] = f.NewValue(OpParam, param.Type)
	}
}

// DropBody makes f a declaration.
func (f *Func) DropBody() {
	f.Params = nil
	f.Blocks = nil
	f.lastValue = 0
	f.numBlocks = 0
	f.scopes = nil
	f.arena = nil
}

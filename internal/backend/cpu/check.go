package cpu

import (
	"slices"

	"gocc/internal/core/ir"
)

// checkAccesses shows the runtime every access and fence before it happens, if --check is given.
//
// The runtime also gets the pointer from which the address was derived. It says which allocation is meant, even where
// an index has led into another.
//
//	%q: ptr = index %p, %i of i32
//	store %v, %q align 4      =>    call @gocc.hook_access(%thread, %q, %p, i64 4, i32 17, i32 4, %v, %mark)
//	                                store %v, %q align 4
//
// The extent of a local array is known only here, so that is passed along in the function that declares it.
// The marks, which say whether a value was ever set, are the business of check_unset.go.
func checkAccesses(p *program) {
	if !p.Check {
		return
	}
	retries := retryingFunctions{}
	for _, f := range p.functions {
		c := checker{function: f, peeks: f.findPeeks(retries), marks: f.startMarks()}
		c.users = f.Users()
		f.Rewrite(c.rewrite)
		c.marks.finish()
	}
}

// checker rewrites one function.
type checker struct {
	*function
	users [][]*ir.Value
	peeks map[*ir.Value]bool
	marks *marks
}

func (c *checker) rewrite(b *ir.Builder, v *ir.Value) *ir.Value {
	p := c.program
	accesses := accessesOf(v)
	c.checkFence(b, v)
	for _, a := range accesses {
		c.marks.use(b, v, c.marks.of(a.pointer), mayBePadding)
		c.checkLocal(b, v, a)
	}
	switch len(accesses) {
	case 0:
		c.marks.before(b, v)
	case 1:
		c.checkAccess(b, v, accesses[0])
	default:
		c.checkCopy(b, accesses[1], accesses[0])
	}
	if accesses != nil && !accesses[0].isAtomic {
		allowAnyAlignment(v)
	}
	callsLibrary := c.isUsers && v.Callee() != nil && c.callsLibrary(v)
	if callsLibrary {
		p.noteBase(b, v)
	}

	// A thread learns nothing from an atomic operation whose result it drops, as in atomicAdd(&sum, x);
	dropsResult := v.Type != ir.Void && len(c.users[v.ID]) == 0
	ignoresCallee := dropsResult && callsLibrary && c.effectsOf(v)&(observes|waits) == observes
	if ignoresCallee {
		p.hook(b, "ignore_results", ir.ConstBool(true))
	}
	b.Add(v)
	if ignoresCallee {
		p.hook(b, "ignore_results", ir.ConstBool(false))
	}
	// Only after the read is it sure that the runtime has heard of the write that it saw.
	if len(accesses) == 1 && accesses[0].observes() && !dropsResult {
		p.hook(b, "acquire", accesses[0].pointer)
	}
	if accesses == nil {
		c.marks.after(b, v)
	}
	return v
}

// allowAnyAlignment leaves it to the runtime to object. That excuses a local array which is accessed as vectors, since
// a GPU keeps it in registers:
//
//	int samples[16]; ((int4 *)samples)[i] = ...;
func allowAnyAlignment(v *ir.Value) {
	const neverFaults = 8 // on x86-64
	v.AuxInt = min(v.AuxInt, neverFaults)
	if access := v.Access(); access.FromAlign > neverFaults {
		access.FromAlign = neverFaults
		v.Aux = &access
	}
}

// mayFault reports whether --check may have something to say of an instruction, or of a header's function in it.
func (f *function) mayFault(v *ir.Value) bool {
	return slices.ContainsFunc(accessesOf(v), f.needsCheck) || f.callsLibrary(v)
}

// callsLibrary reports whether an instruction may call a function of the headers or an emulation.
func (f *function) callsLibrary(v *ir.Value) bool {
	return slices.ContainsFunc(f.program.callees(v), func(callee *ir.Func) bool { return !f.program.isUsers(callee) })
}

func (f *function) needsCheck(a access) bool {
	return localOf(a.pointer) == nil || isOffset(a.pointer) && f.isUsers
}

// noteBase tells the runtime where a pointer came from that a function such as atomicAdd is given.
func (p *program) noteBase(b *ir.Builder, call *ir.Value) {
	for _, arg := range call.Args[1:] {
		if isOffset(arg) && localOf(arg) == nil {
			p.hook(b, "note_base", arg, rootOf(arg))
			return
		}
	}
}

// isWithinBlock reports whether other blocks see nothing of an instruction's order or atomicity; see memory.go.
func isWithinBlock(v *ir.Value) bool { return v.Access().Scope == ir.ThreadScope }

// checkFence is for a fence, and for the one that is part of an access which releases.
func (c *checker) checkFence(b *ir.Builder, v *ir.Value) {
	isFence := v.Op == ir.OpFence
	if isFence || v.Access().Order.Releases() && v.Op != ir.OpLoad {
		reachesOtherBlocks := v.Access().Order.Releases() && !isWithinBlock(v)
		c.program.hook(b, "fence", ir.ConstBool(reachesOtherBlocks))
	}
}

// accessFlags are the runtime's AccessFlags.
type accessFlags int

const (
	accessWrites accessFlags = 1 << iota
	accessIsAtomic
	accessIsVolatile
	accessReleases
	accessHasValue
	accessIsWithinBlock
	accessUpdates
)

// flags returns those that an access has in the host's code too.
func (a access) flags() accessFlags {
	var flags accessFlags
	if a.writes {
		flags |= accessWrites
	}
	if a.isAtomic {
		flags |= accessIsAtomic
	}
	// An atomic load or store serves the same ends as a volatile one.
	if a.isVolatile || a.isAtomic && a.reads != a.writes {
		flags |= accessIsVolatile
	}
	return flags
}

func (c *checker) flagsOf(v *ir.Value, a access) accessFlags {
	flags := a.flags()
	isPolled := c.program.polls[v]
	// A volatile access is meant to be atomic if a loop waits on it, or if a header makes it.
	if a.isVolatile && (isPolled || !c.isUsers) || c.peeks[v] {
		flags |= accessIsAtomic
	}
	if a.isAtomic && isPolled {
		flags |= accessIsVolatile
	}
	if a.releases {
		flags |= accessReleases
	}
	if a.isAtomic && isWithinBlock(v) {
		flags |= accessIsWithinBlock
	}
	isExchange := v.Op == ir.OpAtomic && ir.AtomicOp(v.AuxInt) == ir.AtomicExchange
	if a.reads && a.writes && !isExchange {
		flags |= accessUpdates
	}
	return flags
}

// sizeOf returns the bytes of an access, as an i64.
func sizeOf(b *ir.Builder, a access) *ir.Value {
	if a.typ != nil {
		return i64(b.Func.Module.AccessSize(a.typ))
	}
	return resize(b, a.size, ir.I64)
}

func (c *checker) checkLocal(b *ir.Builder, v *ir.Value, a access) {
	local := localOf(a.pointer)
	if local != nil && c.needsCheck(a) && hasFixedSize(local) {
		extent := i64(c.Module.SizeOf(local.AuxType()))
		c.program.hook(b, "access_local", a.pointer, local, sizeOf(b, a), i32(c.flagsOf(v, a)), extent)
	}
}

func (c *checker) checkAccess(b *ir.Builder, v *ir.Value, a access) {
	if localOf(a.pointer) != nil {
		c.marks.accessLocal(b, v, a)
		return
	}
	flags := c.flagsOf(v, a)
	// Two stores of one value are no race.
	value := i64(0)
	if a.stored != nil {
		if word := asWord(b, a.stored); word != nil {
			value = word
			flags |= accessHasValue
		}
	}
	mark := c.program.hook(b, "access", a.pointer, rootOf(a.pointer), sizeOf(b, a), i32(flags), i32(a.align), value,
		orSet(c.marks.ofWritten(v)))
	if a.reads {
		c.marks.noteRead(b, v, mark)
	}
}

func (c *checker) checkCopy(b *ir.Builder, to, from access) {
	if localOf(to.pointer) != nil && localOf(from.pointer) != nil {
		c.marks.copyLocal(b, to, from)
		return
	}
	args := []*ir.Value{sizeOf(b, to)}
	for _, a := range []access{to, from} {
		base, marks := rootOf(a.pointer), ir.Zero(ir.Ptr)
		if base.Op == ir.OpAlloca {
			base = ir.Zero(ir.Ptr)
		}
		if own := c.marks.at(b, a.pointer); own != nil {
			marks = own
		}
		args = append(args, a.pointer, base, i32(a.align), marks)
	}
	c.program.hook(b, "copy", args...)
}

func hasFixedSize(local *ir.Value) bool { return len(local.Args) == 0 }

package ir

// An exception leaves an OpCall straight for the caller. It leaves an OpInvoke for a landing pad:
//
//	  %n: i32 = invoke @parse(%text) -> parsed, failed
//	failed:
//	  %e: {ptr, i32} = landing_pad @__gxx_personality_v0 cleanup
//	  call @unlock()
//	  resume %e

// ExceptionType is that of a landing pad: the unwinder's record of the exception, and a selector.
func (m *Module) ExceptionType() *Type { return m.Struct(Ptr, I32) }

// Invoke is CallAs for a call that unwinds to pad. The builder goes on in a new block, where the call has returned.
func (b *Builder) Invoke(call *Call, pad *Block, callee *Value, args ...*Value) *Value {
	v := b.CallAs(call, callee, args...)
	v.Op = OpInvoke
	v.Flags = 0
	returned := b.Func.NewBlock("invoke.cont")
	v.Block.Succs = []*Block{returned, pad}
	b.block = nil
	b.Start(returned)
	return v
}

// LandingPad starts a block that an exception enters if one of the clauses matches it, or with the flag Cleanup always.
//
// A pointer matches the exceptions of the type that it describes, and a null one matches all. An array of pointers is
// a filter, which matches the exceptions that none of them does, and gives a negative selector.
func (b *Builder) LandingPad(personality *Value, clauses []*Value) *Value {
	return b.Op(OpLandingPad, b.Func.Module.ExceptionType(), append([]*Value{personality}, clauses...)...)
}

// Unwind ends the block with an OpResume, by which an exception goes on to the caller.
func (b *Builder) Unwind(exception *Value) { b.terminate(OpResume, nil, exception) }

// Personality returns the address of the routine that reads the landing pads of f for the unwinder, or nil.
func (f *Func) Personality() *Value {
	for _, block := range f.Blocks {
		if first := block.Values[0]; first.Op == OpLandingPad {
			return first.Args[0]
		}
	}
	return nil
}

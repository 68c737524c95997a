package cpu

import (
	"fmt"
	"strings"

	"gocc/internal/core/ir"
	"gocc/internal/core/target"
)

// CheckHost has the host's code of one file show the runtime its accesses through pointers, for --check. The module
// must have line tables.
//
//	%x: i32 = load %p at 7:3      =>    call @gocc_check_access(%p, i64 4, i32 0, @site)      "sum.cu:7:3"
//	                                    %x: i32 = load %p
//
// The runtime is also told the line of each call of the API or of a header's function, so that it can name where memory
// was allocated or a kernel launched.
func CheckHost(m *ir.Module) {
	functions := m.Funcs
	h := hostChecker{
		module:  m,
		sites:   map[string]*ir.Value{},
		access:  declareForHost(m, "gocc_check_access", ir.Ptr, ir.I64, ir.I32, ir.Ptr),
		observe: declareForHost(m, "gocc_check_observe", ir.Ptr),
		site:    declareForHost(m, "gocc_check_site", ir.Ptr),
	}
	for _, f := range functions {
		if f.HasBody() && !isStub(f) {
			h.isUsers = isUsersCode(f)
			f.Rewrite(h.rewrite)
		}
	}
}

type hostChecker struct {
	module                *ir.Module
	sites                 map[string]*ir.Value
	access, observe, site *ir.Func
	isUsers               bool // of the present function
}

func declareForHost(m *ir.Module, name string, params ...*ir.Type) *ir.Func {
	f := m.NewFunc(name, ir.NewSignature(ir.Void, params...))
	f.Flags = ir.NoUnwind
	return f
}

// isStub reports whether a function only launches a kernel, for a line that is its caller's.
func isStub(f *ir.Func) bool {
	for v := range f.Values() {
		if callee := v.Callee(); callee != nil && strings.HasSuffix(callee.Name, "PopCallConfiguration") {
			return true
		}
	}
	return false
}

func (h *hostChecker) rewrite(b *ir.Builder, v *ir.Value) *ir.Value {
	if h.isUsers && v.Pos != 0 && mayUseRuntime(v.Callee()) {
		b.Call(h.site, h.siteOf(v))
	}
	var observed *ir.Value
	for _, a := range accessesOf(v) {
		if root := rootOf(a.pointer); root.Type != ir.Ptr || root.Op == ir.OpAlloca || root.IsConst() {
			continue
		}
		b.Call(h.access, a.pointer, sizeOf(b, a), i32(a.flags()), h.siteOf(v))
		if a.observes() {
			observed = a.pointer
		}
	}
	h.checkLibraryCall(b, v)
	b.Add(v)
	if observed != nil {
		b.Call(h.observe, observed)
	}
	return v
}

// mayUseRuntime reports whether a function is of the API, or of a header and so has no line of its own.
func mayUseRuntime(callee *ir.Func) bool {
	if callee == nil {
		return false
	}
	if !callee.HasBody() {
		return vendorOf(callee.Name) != ""
	}
	return !isUsersCode(callee) || isStub(callee)
}

// libraryAccess says that a function of the C library reads or writes through an argument.
type libraryAccess struct {
	pointer int
	flags   accessFlags
	factors []int // the arguments whose product is the size; without any, at least one byte
}

func libraryAccessesOf(name string) []libraryAccess {
	switch name {
	case "memcpy", "memmove":
		return []libraryAccess{{1, 0, []int{2}}, {0, accessWrites, []int{2}}}
	case "memset":
		return []libraryAccess{{0, accessWrites, []int{2}}}
	case "memcmp", "bcmp":
		return []libraryAccess{{0, 0, []int{2}}, {1, 0, []int{2}}}
	case "fwrite":
		return []libraryAccess{{0, 0, []int{1, 2}}}
	case "fread":
		return []libraryAccess{{pointer: 0, flags: accessWrites}}
	case "qsort":
		return []libraryAccess{{0, accessWrites, []int{1, 2}}}
	case "strlen", "puts", "fputs":
		return []libraryAccess{{pointer: 0}}
	case "strcmp":
		return []libraryAccess{{pointer: 0}, {pointer: 1}}
	case "strcpy":
		return []libraryAccess{{pointer: 1}, {pointer: 0, flags: accessWrites}}
	}
	return nil
}

func (h *hostChecker) checkLibraryCall(b *ir.Builder, call *ir.Value) {
	callee := call.Callee()
	if callee == nil || callee.HasBody() {
		return
	}
	args := call.Args[1:]
	// A C program may declare such a name in any way.
	has := func(i int, t *ir.Type) bool { return i < len(args) && args[i].Type == t }
	for _, a := range libraryAccessesOf(callee.Name) {
		size := i64(1)
		for _, factor := range a.factors {
			if has(factor, ir.I64) {
				size = b.Apply(ir.OpMul, size, args[factor])
			}
		}
		if has(a.pointer, ir.Ptr) {
			b.Call(h.access, args[a.pointer], size, i32(a.flags), h.siteOf(call))
		}
	}
}

// siteOf returns the text of an instruction's position, or null in a header.
func (h *hostChecker) siteOf(v *ir.Value) *ir.Value {
	if !h.isUsers || v.Pos == 0 {
		return ir.Zero(ir.Ptr)
	}
	text := siteText(h.module, v)
	if h.sites[text] == nil {
		value := ir.ConstData(h.module.Array(ir.I8, int64(len(text))+1), []byte(text))
		g := h.module.NewGlobal(fmt.Sprintf("gocc.site.%d", len(h.sites)), value.Type, target.Generic)
		g.Linkage = ir.Internal
		g.ReadOnly = true
		g.Init = value
		h.sites[text] = g.Addr()
	}
	return h.sites[text]
}

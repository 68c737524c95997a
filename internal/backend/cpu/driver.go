package cpu

// This file is the part of the pass exports that serves CUDA's driver API; see driver/driver.cpp of the runtime.

import (
	"bytes"
	"slices"
	"strings"

	"gocc/internal/core/ir"
	"gocc/internal/toolkit"
)

// WantsDriver reports whether a program needs more than the runtime that it was given, which must then be compiled
// anew with HasDriver. Other programs are spared the time that this takes.
func (in *Input) WantsDriver() bool {
	isProvided := func(name string) bool { return in.Spare[name] != nil || in.Runtime.Lookup(name) != nil }
	isLacking := func(name string) bool {
		return vendorOf(name) != "" && !slices.ContainsFunc(providersOf(name), isProvided) && isInAPI(name)
	}
	return slices.ContainsFunc(in.wanted(), isLacking) || in.loadsDriver()
}

// driverFile starts the name of the driver's library.
const driverFile = "libcuda.so"

// NamesDriver reports whether an object file or an archive holds the name of the driver's library.
func NamesDriver(file []byte) bool { return bytes.Contains(file, []byte(driverFile)) }

// loadsDriver reports whether the host's code may load the driver by itself, as that of libcu++ does.
func (in *Input) loadsDriver() bool {
	isName := func(g *ir.Global) bool {
		return g.IsDefined() && g.Init.Op == ir.OpData && strings.HasPrefix(string(g.Init.Aux.(ir.Text)), driverFile)
	}
	loads := func(host *ir.Module) bool { return host.Lookup("dlopen") != nil }
	hasName := func(host *ir.Module) bool { return slices.ContainsFunc(host.Globals, isName) }
	mayLoad := slices.Contains(in.Undefined, "dlopen") || slices.ContainsFunc(in.Hosts, loads)
	return mayLoad && (in.ObjectsNameDriver || slices.ContainsFunc(in.Hosts, hasName))
}

// LinkerWords returns what the linker needs to know about a program that has the runtime linked in.
func (in *Input) LinkerWords() []string {
	words := []string{
		"-Wl,-z,nodelete", // the runtime's threads never end
		"-Wl,--export-dynamic-symbol=" + runtimePrefix + "*", // code that is loaded later shares the device
	}
	if in.HasDriver && in.loadsDriver() {
		words = append(words, "-Wl,--wrap=dlopen,--wrap=dlsym")
	}
	return words
}

// exportLoader defines what the linker puts in the place of the functions that it wraps.
func (p *program) exportLoader() {
	for _, name := range []string{"dlopen", "dlsym"} {
		p.defineExport("__wrap_"+name, p.runtime("hook_"+name))
	}
}

// driverEntry returns the function behind a symbol of the driver API, or nil if the runtime lacks it.
//
//	func @gocc.context_cuMemAlloc_v2(ptr, i64)    =>    func @entry(%0: ptr, %1: i64) {
//	                                                      kept = hook_enter_driver()
//	                                                      status = hook_check_context()
//	                                                      if status == 0 { status = context_cuMemAlloc_v2(%0, %1) }
//	                                                      return hook_leave_driver(kept, status)
func (p *program) driverEntry(symbol string) *ir.Func {
	if p.driverEntries[symbol] == nil {
		p.driverEntries[symbol] = p.defineDriverEntry(symbol)
	}
	return p.driverEntries[symbol]
}

func (p *program) defineDriverEntry(symbol string) *ir.Func {
	if plain := withoutStreamSuffix(symbol); plain != symbol && p.driverEntry(plain) != nil {
		return p.withOwnStream(symbol, p.driverEntry(plain))
	}
	for _, need := range []string{"host", "driver", "context"} {
		if provider := p.runtime(need + "_" + symbol); provider != nil {
			return p.wrapForDriver(symbol, need, provider)
		}
	}
	return nil
}

func (p *program) wrapForDriver(symbol, need string, provider *ir.Func) *ir.Func {
	b := p.defineInternal(symbol+".checked", provider.Sig)
	permitted, done := b.Func.NewBlock("permitted"), b.Func.NewBlock("done")
	kept := b.Call(p.runtime("hook_enter_driver"))
	refusal := b.Call(p.runtime("hook_check_" + need))
	refused := b.Leaving(refusal)
	b.Branch(b.ICmp(ir.EQ, refusal, i32(0)), permitted, done)
	b.Start(permitted)
	called := b.Leaving(b.Call(provider, b.Func.Params...))
	b.Start(done)
	b.Return(b.Call(p.runtime("hook_leave_driver"), kept, b.Phi(refused, called)))
	return b.Func
}

// driverEntryOrRefusal gives a function that the runtime lacks an entry that says so when it is called.
func (p *program) driverEntryOrRefusal(symbol string) {
	if p.driverEntry(symbol) == nil {
		p.driverEntries[symbol] = p.wrapForDriver(symbol, "host", p.defineUnsupported(symbol))
	}
}

// defineDriverTable lists every function for those that look one up by its name, if the program has any of them.
func (p *program) defineDriverTable() {
	has := func(name string) bool { return p.module.Lookup(runtimePrefix+name) != nil }
	if !has("host_cuGetProcAddress_v2") && !has("hook_dlsym") {
		return
	}
	var rows [][]*ir.Value
	for _, f := range toolkit.DriverFunctions() {
		p.driverEntryOrRefusal(f.Symbol)
		for _, symbol := range slices.Compact([]string{f.Symbol, f.Symbol + f.PerThread}) {
			isPerThread := boolField(symbol != f.Symbol)
			address := p.driverEntry(symbol).Addr()
			rows = append(rows, []*ir.Value{p.text(symbol), p.text(f.Name), i64(f.Release), isPerThread, address})
		}
	}
	table := p.module.Lookup(runtimePrefix + "gocc_driver_functions").Global
	table.Init = p.record(p.table("driver", rows))
	table.Content = table.Init.Type
	table.ReadOnly = true
}

// withContext returns a function of the runtime API that first does to the driver's state what the vendor's would.
func (p *program) withContext(name string, provider *ir.Func) *ir.Func {
	if name[0] == '_' || provider.Sig.Result.Type != ir.I32 {
		return provider
	}
	hook := "hook_enter_runtime"
	if onlyAsks(strings.TrimPrefix(name, vendorOf(name))) {
		hook = "hook_initialize"
	}
	b := p.defineInternal(name+".entered", provider.Sig)
	b.Call(p.runtime(hook))
	b.Return(b.Call(provider, b.Func.Params...))
	return b.Func
}

// onlyAsks reports whether a function of the runtime API, named without its vendor, needs no context.
func onlyAsks(name string) bool {
	const prefixes = "GetDevice DeviceGetAttribute GetLastError PeekAtLastError GetDriverEntryPoint " +
		"DriverGetVersion RuntimeGetVersion Library Ctx DevicePrimaryCtx"
	startsName := func(prefix string) bool { return strings.HasPrefix(name, prefix) }
	return slices.ContainsFunc(strings.Fields(prefixes), startsName)
}

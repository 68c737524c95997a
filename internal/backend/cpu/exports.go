package cpu

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"gocc/headers"
	"gocc/internal/core/ir"
	"gocc/internal/toolkit"
)

// export defines each name that the host's code leaves undefined and the runtime can serve, and refuses each function
// of the API that the runtime lacks. The definitions are weak, so that a program may bring its own.
//
//	func @cudaMalloc(ptr, i64)      =>    func @cudaMalloc(ptr, i64) weak alias @gocc.gpuMalloc
//
// The runtime's gpuX serves as both cudaX and hipX, and its host_NAME as NAME. For cuX, see driver.go.
func export(p *program) {
	switch p.Part {
	case Everything:
		p.exportWhatIsWanted()
	case SharedLibrary:
		p.exportAll()
	}
	if p.HasDriver {
		p.defineDriverTable()
	}
}

// exportAll serves programs that are not known yet. Many name a function that they never call, so one that the
// runtime lacks says so only when it is called, and fails as on a GPU that does not support it.
func (p *program) exportAll() {
	returnsStatus := toolkit.APIFunctions()
	names := slices.Collect(maps.Keys(returnsStatus))
	for _, name := range p.runtimeNames() {
		if rest, isForBoth := strings.CutPrefix(name, "__gpu"); isForBoth {
			names = append(names, "__cuda"+rest, "__hip"+rest)
		} else if rest, isForHost := strings.CutPrefix(name, "host_"); isForHost {
			names = append(names, rest)
		}
	}
	for _, f := range toolkit.DriverFunctions() {
		p.driverEntryOrRefusal(f.Symbol)
		names = append(names, f.Symbol, f.Symbol+f.PerThread)
	}
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		if provider := p.provider(name); provider != nil {
			p.defineExport(name, provider)
		} else if returnsStatus[name] {
			p.defineExport(name, p.defineUnsupported(name))
		}
	}
}

func (p *program) defineUnsupported(name string) *ir.Func {
	b := p.defineInternal(name+".unsupported", ir.NewSignature(ir.I32))
	b.Return(b.Call(p.runtime("hook_unsupported"), p.text(name)))
	return b.Func
}

// wanted returns the names that the host's code leaves undefined.
func (in *Input) wanted() []string {
	wanted := slices.Clone(in.Undefined)
	isDefined := map[string]bool{}
	for _, host := range in.Hosts {
		for _, f := range host.Funcs {
			if f.IsDefined() {
				isDefined[f.Name] = true
			} else {
				wanted = append(wanted, f.Name)
			}
		}
	}
	return slices.DeleteFunc(wanted, func(name string) bool { return isDefined[name] })
}

func (p *program) exportWhatIsWanted() {
	wanted := p.wanted()
	if p.mayConvertSmallFloats() {
		for _, provider := range p.runtimeNames() {
			// LLVM calls functions such as __truncsfhf2, which an older libgcc lacks.
			if name, found := strings.CutPrefix(provider, "host_"); found && strings.HasPrefix(name, "__") {
				wanted = append(wanted, name)
			}
		}
	}
	if p.HasDriver && p.loadsDriver() {
		p.exportLoader()
	}
	isSeen := map[string]bool{}
	for _, name := range wanted {
		if isSeen[name] {
			continue
		}
		isSeen[name] = true
		if provider := p.provider(name); provider != nil {
			p.defineExport(name, provider)
		} else if isInAPI(name) {
			text := fmt.Sprintf("the CPU runtime does not have '%s'", name)
			p.refusals = append(p.refusals, refusal{Problem: Problem{Text: text, HostFunction: name}})
		}
	}
}

func (p *program) mayConvertSmallFloats() bool {
	if p.Undefined != nil {
		return true // nothing is known of an object's code
	}
	for _, host := range p.Hosts {
		if slices.ContainsFunc(host.Funcs, hasSmallFloats) {
			return true
		}
	}
	return slices.ContainsFunc(p.functions, func(f *function) bool { return hasSmallFloats(f.Func) })
}

func hasSmallFloats(f *ir.Func) bool {
	isSmallFloat := func(v *ir.Value) bool { return v.Type.IsFloat() && v.Type.Lane().Bits == 16 }
	for v := range f.Values() {
		if isSmallFloat(v) || slices.ContainsFunc(v.Args, isSmallFloat) {
			return true
		}
	}
	return false
}

// vendorOf returns the prefix by which a name such as cudaMalloc, __hipPushCallConfiguration or cuInit looks like one
// of the API, or "".
func vendorOf(name string) string {
	for _, vendor := range []string{"cuda", "hip", "cu"} {
		rest, found := strings.CutPrefix(strings.TrimPrefix(name, "__"), vendor)
		if found && rest != "" && 'A' <= rest[0] && rest[0] <= 'Z' {
			return vendor
		}
	}
	return ""
}

// isInAPI tells the API's functions from a program's own with names like theirs.
func isInAPI(name string) bool {
	return vendorOf(name) != "" && (name[0] == '_' || headers.Find(withoutStreamSuffix(name)) != nil)
}

// withoutStreamSuffix returns the plain name of a function's form for per-thread default streams.
func withoutStreamSuffix(name string) string {
	for _, suffix := range []string{"_ptds", "_ptsz", "_spt"} {
		name = strings.TrimSuffix(name, suffix)
	}
	return name
}

// providersOf returns the names that the runtime's function for a name may have, the best first.
func providersOf(name string) []string {
	plain := withoutStreamSuffix(name)
	switch vendor := vendorOf(plain); vendor {
	case "cuda", "hip":
		return []string{"host_" + plain, plain, strings.Replace(plain, vendor, "gpu", 1)}
	case "cu":
		return []string{"host_" + plain}
	}
	return []string{"host_" + name}
}

// provider returns the function that a name stands for, or nil.
func (p *program) provider(name string) *ir.Func {
	plain, vendor := withoutStreamSuffix(name), vendorOf(name)
	if p.HasDriver && vendor == "cu" {
		return p.driverEntry(name)
	}
	for _, candidate := range providersOf(name) {
		f := p.runtime(candidate)
		if f == nil {
			continue
		}
		if p.HasDriver && vendor != "" {
			f = p.withContext(plain, f)
		}
		if name != plain {
			f = p.withOwnStream(name, f)
		}
		return f
	}
	return nil
}

// withOwnStream returns a form such as cudaMemset_ptds. It is the plain one, during which stream 0 means the calling
// thread's own.
func (p *program) withOwnStream(name string, plain *ir.Func) *ir.Func {
	choose := p.runtime("hook_choose_per_thread_stream")
	b := p.defineInternal(name+".own", plain.Sig)
	before := b.Call(choose, i32(1))
	status := b.Call(plain, b.Func.Params...)
	b.Call(choose, before)
	b.Return(status)
	return b.Func
}

func (p *program) defineExport(name string, provider *ir.Func) {
	f := p.module.NewFunc(name, provider.Sig)
	f.Linkage = ir.Weak
	f.Section = coldSection
	if provider.Section == hotSection {
		f.Section = hotSection
	}
	f.AliasOf = &provider.Symbol
	p.exports = append(p.exports, f)
}

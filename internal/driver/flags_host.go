package driver

import "gocc/codegen"

// hostFlags steer the code of the host. As with Clang, the device's side takes no notice of them.
func hostFlags() []flag {
	protects := func(which codegen.StackProtector) setter {
		return does(func(o *options) { o.job.Codegen.StackProtector = which })
	}
	flags := []flag{
		{"-fPIC -fpic", bare, inAll, "make it fit for a shared library",
			does(func(o *options) { o.job.Codegen.SharedLibrary = true })},
		// Code that does not depend on its position also works at a fixed one.
		{"-fPIE -fpie -fno-PIC -fno-pic -fno-PIE -fno-pie", bare, inAll, "",
			does(func(o *options) { o.job.Codegen.SharedLibrary = false })},
		{"-fvisibility=", joined, inAll, "HOW: default, or hidden for symbols that no other module sees",
			oneOf("default hidden", func(o *options, v string) { o.job.Codegen.HiddenByDefault = v == "hidden" })},
		{"-fstack-protector", bare, inAll, "check frames that hold buffers; -strong and -all check more",
			protects(codegen.ProtectBuffers)},
		{"-fstack-protector-strong", bare, inAll, "", protects(codegen.ProtectStrong)},
		{"-fstack-protector-all", bare, inAll, "", protects(codegen.ProtectAll)},
		{"-fno-stack-protector", bare, inAll, "", protects(codegen.ProtectNone)},
		{"-fno-omit-frame-pointer", bare, inAll, "keep the frame pointer, for profilers",
			does(func(o *options) { o.job.Codegen.KeepsFramePointer = true })},
		{"-fomit-frame-pointer", bare, inAll, "", does(func(o *options) { o.job.Codegen.KeepsFramePointer = false })},
		{"-fopenmp -fopenmp=libomp -fopenmp=libgomp", bare, inAll, "", refused("gocc does not support OpenMP")},

		// These ask for what the code has anyway.
		{"-msse -msse2 -mfpmath=sse -fno-common -fthreadsafe-statics -fno-openmp", bare, inAll, "", withoutEffect},
		{"-funwind-tables -fasynchronous-unwind-tables", bare, inAll, "", withoutEffect},
		// These allow a shortcut that a compiler need not take, or bear only on speed.
		{"-fno-math-errno -fno-threadsafe-statics -fno-plt -fno-semantic-interposition", bare, inAll, "",
			withoutEffect},
		{"-mtune=", joined, inAll, "", withoutEffect},
	}
	flags = append(flags, onAndOff("visibility-inlines-hidden", "hide inline functions",
		func(o *options) *bool { return &o.job.Codegen.HiddenInlines })...)
	flags = append(flags, onAndOff("stack-clash-protection", "touch each page of a large frame",
		func(o *options) *bool { return &o.job.Codegen.ProbesStack })...)
	flags = append(flags, onAndOff("function-sections", "give each function a section of its own",
		func(o *options) *bool { return &o.job.Build.FunctionSections })...)
	return append(flags, onAndOff("data-sections", "the same for each variable",
		func(o *options) *bool { return &o.job.Build.DataSections })...)
}

// onAndOff returns the flags -fNAME and -fno-NAME.
func onAndOff(name, help string, field func(o *options) *bool) []flag {
	return []flag{
		{"-f" + name, bare, inAll, help, does(func(o *options) { *field(o) = true })},
		{"-fno-" + name, bare, inAll, "", does(func(o *options) { *field(o) = false })},
	}
}

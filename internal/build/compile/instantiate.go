package compile

import (
	"fmt"
	"slices"
	"strings"

	"gocc/codegen"
	"gocc/internal/core/diag"
	"gocc/internal/core/tree"
)

// An instance that is asked for by name is found by the front end itself. The source gets a variable for each,
//
//	auto *__gocc_instance_0 = &reduce<float, 256>;
//
// whose constant value then tells which kernel the name means. The variable is never emitted.
const instancePrefix = "__gocc_instance_"

func isForInstance(v codegen.Variable) bool { return strings.HasPrefix(v.Name, instancePrefix) }

// instantiations returns the text that is put after the source.
func (j *Job) instantiations() string {
	var text strings.Builder
	for i, name := range j.Instantiate {
		fmt.Fprintf(&text, "\n\n__attribute__((device, used)) auto *%s%d = &\n", instancePrefix, i)
		fmt.Fprintf(&text, "#line %d \"<instantiate>\"\n%s;\n", i+1, name)
	}
	return text.String()
}

// kernels lists those of a unit. The instances come last, each under the name by which it was asked for.
func (j *Job) kernels(unit *tree.Unit, diags *diag.List) []codegen.Kernel {
	defined := codegen.Kernels(unit)
	for _, kernel := range defined {
		placeParams(kernel.Params, j.Build.MachineChip())
	}
	var named []codegen.Kernel
	for i, name := range j.Instantiate {
		address := takeInstance(unit, i)
		found := slices.IndexFunc(defined, func(k codegen.Kernel) bool { return k.Func.Address() == address })
		if found < 0 {
			diags.Errorf(0, "'%s' is not a kernel that the source defines", name)
			continue
		}
		kernel := defined[found]
		kernel.Name = name
		named = append(named, kernel)
	}
	unnamed := slices.DeleteFunc(defined, func(k codegen.Kernel) bool {
		return slices.ContainsFunc(named, func(n codegen.Kernel) bool { return n.Func == k.Func })
	})
	return append(unnamed, named...)
}

// takeInstance removes the variable of an instantiation from a unit, and returns what it points to, or nil.
func takeInstance(unit *tree.Unit, index int) *tree.Object {
	name := unit.Names.Intern(fmt.Sprint(instancePrefix, index))
	root := slices.IndexFunc(unit.Roots, func(d tree.Decl) bool { return d.Info().Name == name })
	if root < 0 {
		return nil
	}
	v, isVar := unit.Roots[root].(*tree.Var)
	unit.Roots = slices.Delete(unit.Roots, root, root+1)
	if !isVar || v.Value == nil {
		return nil
	}
	return v.Value.Load(0, v.Type.Size()).Object
}

package conform

import (
	"slices"
	"strings"

	"gocc/headers"
	"gocc/internal/core/lang"
)

// checkBuiltIn forces every declaration of the library in every row of C++,
// and includes each header alone on each vendor's first GPU.
func (o *options) checkBuiltIn(r *report, rows []row) {
	rows = slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return !r.options.CXX })
	isInternal := func(name string) bool { return strings.Contains(name, "__gocc_") }
	includes := slices.DeleteFunc(headers.List("include"), isInternal)
	r.Headers += len(includes)
	r.add(inEachRow(rows, func(row row) []Finding {
		found := o.checkLibrary(row)
		if !isFirstOfItsKind(row, rows) {
			return found
		}
		for _, name := range includes {
			if row.options.Offload == lang.HIP || !strings.HasPrefix(name, "hip/") {
				found = append(found, o.compileHeader(&header{path: headers.Root + "/include/" + name}, row)...)
			}
		}
		return found
	})...)
}

func (o *options) checkLibrary(r row) []Finding {
	config := o.config(r)
	config.Prelude = false
	// A file of the library takes part if its macro is defined.
	for _, file := range headers.List("library") {
		if strings.HasPrefix(file, "cxx20_") && !r.options.HasCXX20() {
			continue
		}
		config.Defines += "#define __gocc_" + strings.TrimSuffix(file, ".h") + "\n"
	}
	return compile(config, headers.Root, "", func(c compilation) []Finding {
		c.CheckLibrary()
		return c.errors(headers.Root)
	})
}

// isFirstOfItsKind reports whether no earlier row has the same language and standard.
func isFirstOfItsKind(r row, rows []row) bool {
	first := slices.IndexFunc(rows, func(other row) bool { return other.options == r.options })
	return rows[first].gpu == r.gpu
}

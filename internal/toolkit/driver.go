package toolkit

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gocc/headers"
)

// DriverFunction is one form of a function of CUDA's driver API.
type DriverFunction struct {
	Symbol    string // such as cuMemcpyHtoD_v2
	Name      string // by which cuGetProcAddress knows it, such as cuMemcpyHtoD
	Release   int    // of CUDA that brought the form; 0 for one that cuda.h no longer declares
	PerThread string // the suffix of its twin for per-thread default streams, if it has one
}

// DriverFunctions lists all that libcuda has.
func DriverFunctions() []DriverFunction {
	header, _ := headers.Read("include/cudaTypedefs.h") // embedded
	typedef := regexp.MustCompile(`__typeof__\((\w+)\)\s+\*PFN_(\w+)_v(\d+)(?:,\s+\*\w+(_pt..))?`)
	var list []DriverFunction
	for _, match := range typedef.FindAllStringSubmatch(header, -1) {
		release, _ := strconv.Atoi(match[3]) // the pattern admits only digits
		f := DriverFunction{Symbol: match[1], Name: match[2], Release: release, PerThread: match[4]}
		// The library keeps a function's first form under its plain name.
		if isFirst := len(list) == 0 || list[len(list)-1].Name != f.Name; isFirst && f.Symbol != f.Name {
			list = append(list, DriverFunction{Symbol: f.Name, Name: f.Name, PerThread: f.PerThread})
		}
		list = append(list, f)
	}
	return slices.Concat(list, []DriverFunction{
		{Symbol: "cuGraphInstantiate", Name: "cuGraphInstantiate"},
		{Symbol: "cuGraphInstantiate_v2", Name: "cuGraphInstantiate"},
		{Symbol: "cuProfilerStart", Name: "cuProfilerStart"},
		{Symbol: "cuProfilerStop", Name: "cuProfilerStop"},
	})
}

// driverSource returns the part of the runtime that follows the others if it is wanted.
func driverSource(compiler string) string {
	return definition("GIVEN_COMPILER", quoteForC(compiler)) +
		definition("DRIVER_ERRORS(each)", eachName("cuda_driver_constants.h", "CUDA_SUCCESS", "CUDA_ERROR_")) +
		pasteIncludes("runtime/driver/driver.cpp")
}

func quoteForC(text string) string {
	var quoted strings.Builder
	for _, b := range []byte(text) {
		quoted.WriteString(`\x` + strconv.FormatUint(uint64(b), 16))
	}
	return `"` + quoted.String() + `"`
}

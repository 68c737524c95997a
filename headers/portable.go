package headers

import (
	"embed"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
)

// The system's compiler reads a header from its first line, and C is not C++. So for a toolkit, the files of library/
// that declare the host's API are put in order, and given what C needs. Those of portable/ stand for the rest.

//go:embed portable
var portableFiles embed.FS

// portableFolder is where a toolkit's include folder has the declarations.
const portableFolder = "gocc/"

// exported gives, for each file of library/ that other compilers can read, those that must come before it.
var exported = map[string][]string{
	"cuda_runtime_constants": {},
	"cuda_runtime_types":     {"cuda_runtime_constants"},
	"cuda_runtime_functions": {"cuda_runtime_types"},
	"cuda_runtime_templates": {"cuda_runtime_functions"},
	"cuda_driver_constants":  {},
	"cuda_driver_types":      {"cuda_driver_constants", "cuda_runtime_types"},
	"cuda_driver_functions":  {"cuda_driver_types"},
	"hip_runtime_constants":  {},
	"hip_runtime_types":      {"hip_runtime_constants"},
	"hip_runtime_functions":  {"hip_runtime_types"},
	"hip_runtime_templates":  {"hip_runtime_functions"},
	"runtime_templates":      {},
	"complex_numbers":        {},
}

// Portable returns the vendors' headers, by their paths in a toolkit's include folder.
// gocc reads its built-in ones through them, and any other compiler gets the host's part of the API.
func Portable() map[string]string {
	headers := map[string]string{}
	for _, name := range List("include") {
		isForAPI := strings.HasPrefix(name, "hip/") || !isStandard(name)
		text := mustRead("include/" + name)
		switch {
		case strings.HasSuffix(name, "rtc.h") && isForAPI: // any compiler can read these as they are
			headers[name] = text
		case isForAPI:
			portable := forOtherCompilers(name, text)
			headers[name] = "#ifdef __gocc__\n" + includeOf(name) + "#else\n" + portable + "#endif\n"
		case strings.HasSuffix(name, "_flags.h") || name == "__gocc_math_constants.h":
			headers[name] = text
		}
	}
	// Build scripts search these files for the numbers.
	headers["cuda_runtime_api.h"] += definitionsIn("cuda_runtime.h", "CUDART_VERSION")
	headers["hip/hip_version.h"] += definitionsIn("hip/hip_runtime.h", "HIP_VERSION")
	for file := range exported {
		headers[portableFolder+file+".h"] = exportedText(file)
	}
	entries, _ := fs.ReadDir(portableFiles, "portable") // embedded
	for _, entry := range entries {
		text, _ := fs.ReadFile(portableFiles, "portable/"+entry.Name())
		headers[portableFolder+entry.Name()] = "#pragma GCC system_header\n" + string(text)
	}
	return headers
}

// definitionsIn returns the lines of a file of include/ that define macros whose names have a prefix.
func definitionsIn(name, prefix string) string {
	return strings.Join(regexp.MustCompile(`#define `+prefix+`.*\n`).FindAllString(mustRead("include/"+name), -1), "")
}

func mustRead(name string) string {
	text, err := fs.ReadFile(files, name)
	if err != nil {
		panic(err)
	}
	return string(text)
}

// forOtherCompilers returns a file of include/ that ends by including what its switches stand for.
func forOtherCompilers(name, text string) string {
	up := strings.Repeat("../", strings.Count(name, "/"))
	include := func(file string) string { return `#include "` + up + portableFolder + file + ".h\"\n" }
	var start, end string
	if strings.HasPrefix(name, "hip/") {
		start = "#define __gocc_is_hip\n"
	}
	switch path.Base(name) {
	case "cuda_fp16.h", "hip_fp16.h":
		end = include("half")
	case "cuda_bf16.h", "hip_bf16.h":
		end = include("bfloat16")
	default:
		for _, match := range regexp.MustCompile(`(?m)^#define __gocc_(\w+)$`).FindAllStringSubmatch(text, -1) {
			file := match[1]
			if _, isExported := exported[file]; isExported {
				end += include(file)
			} else if !slices.Contains([]string{"coordinates", "launch", "vectors"}, file) {
				return "#error only nvcc and hipcc of this toolkit can compile " + name + "\n"
			}
		}
	}
	// What these declare has come with the keywords.
	unportableInclude := regexp.MustCompile(`(?m)^#include "(\.\./)?(__gocc_(attributes|half)|std\w+)\.h"\n`)
	text = unportableInclude.ReplaceAllString(text, "")
	return start + include("vectors") + text + end
}

// exportedText returns a file of library/ as a header.
func exportedText(file string) string {
	sections := strings.Split(mustRead("library/"+file+".h"), "\n\n")
	var text strings.Builder
	text.WriteString("#pragma once\n#pragma GCC system_header\n#include \"vectors.h\"\n")
	for _, earlier := range exported[file] {
		text.WriteString(`#include "` + earlier + ".h\"\n")
	}
	macros := strings.NewReplacer("#include \"shorthand.h\"\n", "", "#pragma once\n", "", "../include/", "../")
	text.WriteString(macros.Replace(sections[0]+"\n") + "\n")

	declarations := strings.Join(inOrderOfUse(file, sections), "\n") + "\n"
	if strings.HasSuffix(file, "_templates") {
		text.WriteString("#ifdef __cplusplus\n" + declarations + "#endif\n")
	} else {
		text.WriteString(alsoForC(declarations))
	}
	// The library's macros are its own in gocc, but here a program would see them.
	ownMacros := regexp.MustCompile(`\b(RUNTIME_|COMPLEX_|ANY_FN|(CUDART|CU|HIP)_PER_THREAD\b)`)
	clangsTraits := regexp.MustCompile(`__(is_integral|is_signed)\((\w+)\)`)
	return clangsTraits.ReplaceAllString(ownMacros.ReplaceAllString(text.String(), "__gocc_$0"), "std::$1<$2>::value")
}

// inOrderOfUse returns the sections after the first, each after those whose names it uses.
func inOrderOfUse(file string, sections []string) (ordered []string) {
	identifier := regexp.MustCompile(`[A-Za-z_]\w*`)
	isSeen := map[int]bool{}
	var visit func(number int)
	visit = func(number int) {
		if isSeen[number] {
			return
		}
		isSeen[number] = true
		for _, name := range identifier.FindAllString(sections[number], -1) {
			for _, place := range Find(name) {
				if place.File == file {
					visit(place.Section)
				}
			}
		}
		ordered = append(ordered, sections[number])
	}
	for number := 1; number < len(sections); number++ {
		visit(number)
	}
	return ordered
}

// alsoForC returns declarations of C++ that use no more than default arguments, constants and tags as types.
func alsoForC(declarations string) string {
	var text strings.Builder
	text.WriteString("#ifndef __cplusplus\n")
	tag := regexp.MustCompile(`\b(struct|union|enum) (?:__align__\(\d+\) )?(\w+) \{`)
	for _, match := range tag.FindAllStringSubmatch(declarations, -1) {
		text.WriteString("typedef " + match[1] + " " + match[2] + " " + match[2] + ";\n")
	}
	text.WriteString("#endif\n")

	defaultArgument := regexp.MustCompile(` = (\w+)([,)])`)
	constant := regexp.MustCompile(`^constexpr auto (\w+) = (\w+);`)
	for line := range strings.Lines(declarations) {
		if strings.HasPrefix(line, "RUNTIME_API") {
			line = defaultArgument.ReplaceAllString(line, " __gocc_default($1)$2")
		}
		text.WriteString(constant.ReplaceAllString(line, "#define $1 $2"))
	}
	return text.String()
}

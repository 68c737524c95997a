package toolkit

import "path/filepath"

// With Clang, CMake links CUDA's relocatable code by itself. It runs nvlink, which lists the units in a header, then
// fatbinary, and then has the compiler make an object of link.stub and that header. A toolkit for the CPU has stand-ins
// for the three: its nvlink lists the objects, and gocc takes the compilation of the stub for -dlink on that list.

const linkStubPath = "bin/crt/link.stub"

// LinkStub returns the path of that source.
func (s Settings) LinkStub() string { return filepath.Join(s.Root, linkStubPath) }

const nvlinkScript = `#!/bin/sh
# Lists the inputs of CMake's device link, for gocc to link when it is given link.stub.
list=/dev/null cubin=
for word; do
  case $word in
    --register-link-binaries=*) list=${word#*=} ;;
    -o=*) cubin=${word#*=} ;;
  esac
done
[ -n "$cubin" ] || { echo "nvlink: this toolkit has no code for a GPU; use nvcc -dlink" >&2; exit 1; }
for word; do
  case $word in
    -*) ;;
    *) printf '"%s"\n' "$word" ;;
  esac
done > "$list" && : > "$cubin"
`

const fatbinaryScript = `#!/bin/sh
# Writes the header that CMake's device link waits for. Nothing reads it.
for word; do
  case $word in
    --embedded-fatbin=*) : > "${word#*=}"; exit ;;
  esac
done
echo "fatbinary: this toolkit has no code for a GPU" >&2
exit 1
`

func addLinkStub(files Files) {
	files["bin/nvlink"] = File{Data: []byte(nvlinkScript), Executable: true}
	files["bin/fatbinary"] = File{Data: []byte(fatbinaryScript), Executable: true}
	files[linkStubPath] = File{Data: []byte("#error only the gocc of this toolkit can compile this file\n")}
}

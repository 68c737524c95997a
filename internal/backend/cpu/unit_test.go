package cpu

import (
	"bytes"
	"reflect"
	"slices"
	"strings"
	"testing"

	"gocc/internal/core/ir"
)

const smallUnit = `target nvptx "sm_80" llvm 22 features "+ptx88,+sm_80"
global @text: [4 x i8] space 4 private read_only = "\x00\xff"

func @k(%n: i32) kernel at "a.cu":1:1 {
entry:
  return at 2:1
}
`

func packSmallUnit(t *testing.T, release string) (Unit, []byte) {
	m, err := ir.Parse(smallUnit)
	if err != nil {
		t.Fatal(err)
	}
	u := Unit{GPU: GPUOf(m.Target), Relocatable: true, Module: m, Kernels: kernelsOf(m)}
	image, err := Pack(u, release)
	if err != nil {
		t.Fatal(err)
	}
	return u, image
}

func TestUnpackGivesWhatWasPacked(t *testing.T) {
	want, image := packSmallUnit(t, "0.2.0")
	units, err := Unpack(slices.Concat([]byte("!<arch>\n"), image, image), "0.2.0")
	if err != nil || len(units) != 2 {
		t.Fatalf("got %d units and %v", len(units), err)
	}
	got := units[1]
	if text := string(ir.Print(got.Module)); text != smallUnit {
		t.Errorf("the module has become:\n%s", text)
	}
	if !bytes.HasPrefix(image, Image(got.Key)) {
		t.Errorf("the image does not name the key %d", got.Key)
	}
	if got.GPU != want.GPU || !got.Relocatable || !reflect.DeepEqual(got.Kernels, want.Kernels) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestUnpackRefuses(t *testing.T) {
	_, image := packSmallUnit(t, "0.2.0")
	_, later := packSmallUnit(t, "0.2.01")
	const otherRelease = "its device code is from another release of gocc; rebuild it"
	for _, c := range []struct{ name, file, want string }{
		{"0.1", "gocc-cpu:7\x00\x00gocc-cpu-unit-1\x00{\"Key\":7,\"IR\":\"; ModuleID\"}\x00", otherRelease},
		{"a later release", string(later), otherRelease},
		{"an archive with both", string(image) + string(later), otherRelease},
		{"a cut object", string(image[:len(image)-10]), "its device code is damaged"},
		{"bad IR", strings.Replace(string(image), "return", "retern", 1), "its device code is damaged"},
	} {
		if _, err := Unpack([]byte(c.file), "0.2.0"); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.name, err, c.want)
		}
	}
}

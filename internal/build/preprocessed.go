package build

import (
	"bytes"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"gocc/internal/build/compile"
)

// Each side of a source may be other text once it is preprocessed. So -E writes them all, in a form in which any
// other reader sees the host's alone:
//
//	the host's text
//	#if 0 /* gocc side sm_80 */
//	the text for that GPU, or nothing if it is the host's
//	#endif /* gocc side */
//
// That compiles to the same object as the source does, with no header at hand. A cache that hashes it also misses no
// change that only a GPU sees.
const (
	sideOpening    = "#if 0 /* gocc side "
	sideOpeningEnd = " */\n"
	sideClosing    = "#endif /* gocc side */\n"
)

// sideName also says whether the code is relocatable, since an old sccache expects the text to show that.
func sideName(job *compile.Job) string {
	if job.Codegen.Relocatable {
		return job.Build.Target.Chip + ", relocatable"
	}
	return job.Build.Target.Chip
}

// withDeviceSides returns the host's preprocessed text with that of each GPU behind it.
func withDeviceSides(host *Step, devices []*Step) []byte {
	hostText := host.Result.Output
	text := hostText
	for _, device := range devices {
		deviceText := device.Result.Output
		if bytes.Equal(deviceText, hostText) {
			deviceText = nil
		}
		opening := sideOpening + sideName(device.Job) + sideOpeningEnd
		text = slices.Concat(text, []byte(opening), deviceText, []byte(sideClosing))
	}
	return text
}

// recognizePreprocessed notes that a source is the output of -E, and gives it the name of the file that it came from.
func (src *source) recognizePreprocessed() {
	extensions := []string{".i", ".ii", ".cui", ".hipi"}
	hasSides := strings.HasSuffix(src.text, sideClosing)
	if !src.Preprocessed && !hasSides && !slices.Contains(extensions, filepath.Ext(src.Path)) {
		return
	}
	src.Preprocessed = true
	if marker, hasMarker := strings.CutPrefix(src.text, "# 1 "); hasMarker {
		quoted, _ := strconv.QuotedPrefix(marker) // without one, the next step fails
		if name, err := strconv.Unquote(quoted); err == nil {
			src.name = name
		}
	}
}

// giveTo makes the source the input of a job, whose target is settled.
func (src *source) giveTo(job *compile.Job) (err error) {
	job.Name = src.name
	job.Text = src.text
	if src.Preprocessed {
		job.Frontend.Preprocessed = true
		job.Text, err = src.sideFor(job)
	}
	return err
}

// sideFor returns the part of preprocessed text that a job reads.
func (src *source) sideFor(job *compile.Job) (string, error) {
	host, _, hasSides := strings.Cut(src.text, sideOpening)
	if !hasSides || job.Build.Target.IsHost() {
		return host, nil
	}
	name := sideName(job)
	_, rest, hasSide := strings.Cut(src.text, sideOpening+name+sideOpeningEnd)
	if !hasSide {
		return "", fmt.Errorf("'%s' was not preprocessed for %s; give the same flags as for -E", src.Path, name)
	}
	if device, _, _ := strings.Cut(rest, sideClosing); device != "" {
		return device, nil
	}
	return host, nil
}

// Package conform is gocc check-headers: it compiles each header alone in every mode that may include it.
package conform

import (
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"
	"sync"

	"gocc/internal/core/pp"
)

// Main runs the subcommand for the given version of gocc, and returns its exit status.
func Main(args []string, stdout, stderr io.Writer, version string) int {
	r, err := run(args, stdout, version)
	if err != nil {
		_, _ = fmt.Fprintf(stderr, "gocc: error: %v\n", err) // there is nowhere else to say it
	}
	if err != nil || len(r.Findings) > 0 {
		return 1
	}
	return 0
}

func run(args []string, stdout io.Writer, version string) (r report, err error) {
	o, err := parseOptions(args)
	if err != nil {
		return r, err
	}
	if o.help {
		_, err = io.WriteString(stdout, usage)
		return r, err
	}
	rows, err := o.matrix()
	if err != nil {
		return r, err
	}
	for _, row := range rows {
		r.Configurations = append(r.Configurations, row.String())
	}
	if o.builtIn {
		o.checkBuiltIn(&r, rows)
	}
	for _, path := range o.headers {
		if err := o.checkHeader(&r, path, rows); err != nil {
			return r, err
		}
	}
	r.sort()
	return r, r.write(stdout, o.format, version)
}

func (o *options) checkHeader(r *report, path string, rows []row) error {
	original, err := pp.Disk{}.Read(path)
	if err != nil {
		return fmt.Errorf("cannot read '%s': %w", path, errors.Unwrap(err))
	}
	if len(original) > pp.FileSizeLimit { // only its start was read, which --fix must not write back
		return fmt.Errorf("'%s' is larger than %d MB", path, pp.FileSizeLimit>>20)
	}
	h := lexHeader(path, original)
	if o.fix {
		text, count := h.withReservedSpellings(rows)
		if count > 0 {
			// Writing in place keeps the file's mode and links.
			if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
				return fmt.Errorf("cannot write '%s': %w", path, errors.Unwrap(err))
			}
			h = lexHeader(path, text)
			r.Fixed += count
		}
	}
	r.Headers++
	written := append(h.plainSpellings(rows), h.asmFindings(rows)...)
	r.add(written...)
	for _, f := range inEachRow(rows, func(row row) []Finding { return o.compileHeader(h, row) }) {
		if !f.repeats(written) {
			r.add(f)
		}
	}
	return nil
}

// inEachRow runs a check for the rows in parallel. It returns the findings in their order, each with its row.
func inEachRow(rows []row, check func(row) []Finding) []Finding {
	results := make([][]Finding, len(rows))
	processors := make(chan struct{}, runtime.GOMAXPROCS(0))
	var workers sync.WaitGroup
	for i, row := range rows {
		processors <- struct{}{}
		workers.Go(func() {
			results[i] = check(row)
			for n := range results[i] {
				results[i][n].Configurations = []string{row.String()}
			}
			<-processors
		})
	}
	workers.Wait()
	return slices.Concat(results...)
}

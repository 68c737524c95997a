package diag

import (
	"cmp"
	"encoding/json"
	"net/url"
	"path/filepath"
	"strings"
	"unicode/utf8"
)

// These are the parts of SARIF 2.1.0 that a compiler needs.
type (
	sarifLog struct {
		Schema  string     `json:"$schema"`
		Version string     `json:"version"`
		Runs    []sarifRun `json:"runs"`
	}
	sarifRun struct {
		Tool struct {
			Driver struct {
				Name    string `json:"name"`
				Version string `json:"version"`
			} `json:"driver"`
		} `json:"tool"`
		ColumnKind string        `json:"columnKind"`
		Results    []sarifResult `json:"results"`
	}
	sarifResult struct {
		Rule      string          `json:"ruleId"`
		Level     string          `json:"level"`
		Message   sarifText       `json:"message"`
		Locations []sarifLocation `json:"locations,omitempty"`
		Related   []sarifLocation `json:"relatedLocations,omitempty"`
	}
	sarifText struct {
		Text string `json:"text"`
	}
	sarifLocation struct {
		ID       int `json:"id,omitzero"`
		Physical struct {
			Artifact struct {
				URI string `json:"uri"`
			} `json:"artifactLocation"`
			Region struct {
				Line   int `json:"startLine"`
				Column int `json:"startColumn"`
			} `json:"region"`
		} `json:"physicalLocation,omitzero"`
		Message sarifText `json:"message,omitzero"`
	}
)

var sarifLevels = [...]string{Note: "note", Remark: "note", Warning: "warning", Error: "error", Fatal: "error"}

// SARIF returns messages as the log of one run of the given version of gocc.
func SARIF(messages []Message, version string) ([]byte, error) {
	run := sarifRun{ColumnKind: "unicodeCodePoints", Results: []sarifResult{}}
	run.Tool.Driver.Name = "gocc"
	run.Tool.Driver.Version = version
	for _, m := range messages {
		level := sarifLevels[m.Severity]
		result := sarifResult{Rule: cmp.Or(m.Option, level), Level: level, Message: sarifText{m.Text}}
		if m.File != "" {
			result.Locations = []sarifLocation{sarifPlace(m)}
		}
		for i, note := range m.Notes {
			related := sarifPlace(note)
			related.ID = i + 1
			related.Message = sarifText{note.Text}
			result.Related = append(result.Related, related)
		}
		run.Results = append(run.Results, result)
	}
	const schema = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/cos02/schemas/sarif-schema-2.1.0.json"
	text, err := json.MarshalIndent(sarifLog{schema, "2.1.0", []sarifRun{run}}, "", "  ")
	return append(text, '\n'), err
}

func sarifPlace(m Message) (at sarifLocation) {
	if m.File == "" {
		return at
	}
	uri := url.URL{Path: filepath.ToSlash(m.File)}
	if filepath.IsAbs(m.File) {
		uri.Scheme = "file"
		uri.Path = "/" + strings.TrimPrefix(uri.Path, "/")
	}
	at.Physical.Artifact.URI = uri.String()
	at.Physical.Region.Line = m.Line
	// SARIF counts characters, where a Location counts bytes.
	at.Physical.Region.Column = 1 + utf8.RuneCountInString(m.SourceLine[:min(m.Column-1, len(m.SourceLine))])
	return at
}

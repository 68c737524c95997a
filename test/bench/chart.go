package main

import (
	"fmt"
	"math"
	"strings"
)

// A bar is how many times faster gocc is than a peer.
type bar struct {
	label string
	ratio float64
}

// chart draws the bars as SVG, on a logarithmic scale that starts at equal speed.
func chart(bars []bar) []byte {
	const (
		width     = 740
		rowHeight = 22
		origin    = 280 // where the bars start, to the right of their labels
		decade    = 170 // the length of a factor of ten
	)
	var svg strings.Builder
	printf := func(format string, args ...any) { fmt.Fprintf(&svg, format, args...) }
	bottom := rowHeight * len(bars)
	printf(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" font-family="sans-serif" font-size="13">
<title>How many times faster gocc is than each peer</title>
<rect width="100%%" height="100%%" fill="white"/>
`, width, bottom+2*rowHeight)
	for i, mark := range []string{"as fast", "10 times", "100 times faster"} {
		x := origin + i*decade
		printf(`<path d="M%d 8V%d" stroke="#bbb"/>`, x, bottom+14)
		printf(`<text x="%d" y="%d" text-anchor="middle">%s</text>`+"\n", x, bottom+30, mark)
	}
	for i, b := range bars {
		top := 10 + i*rowHeight
		baseline := top + 14
		end := origin + int(decade*math.Log10(b.ratio))
		printf(`<text x="8" y="%d">%s</text>`, baseline, b.label)
		printf(`<path d="M%d %dH%d" stroke="#2a6fb0" stroke-width="15"/>`, origin, top+10, end)
		printf(`<text x="%d" y="%d">%.1f</text>`+"\n", max(end, origin)+6, baseline, b.ratio)
	}
	printf("</svg>\n")
	return []byte(svg.String())
}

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
	const rowHeight, origin, decade, width = 22, 280, 170, 740
	var svg strings.Builder
	bottom := rowHeight * len(bars)
	fmt.Fprintf(&svg, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" font-family="sans-serif" font-size="13">
<title>How many times faster gocc is than each peer</title>
<rect width="100%%" height="100%%" fill="white"/>
`, width, bottom+2*rowHeight)
	for i, mark := range []string{"as fast", "10 times", "100 times faster"} {
		fmt.Fprintf(&svg, `<path d="M%d 8V%d" stroke="#bbb"/><text x="%[1]d" y="%[3]d" text-anchor="middle">%s</text>`+"\n", origin+i*decade, bottom+14, bottom+30, mark)
	}
	for i, b := range bars {
		y, end := 10+i*rowHeight, origin+int(decade*math.Log10(b.ratio))
		fmt.Fprintf(&svg, `<text x="8" y="%d">%s</text><path d="M%d %dH%d" stroke="#2a6fb0" stroke-width="15"/><text x="%d" y="%[1]d">%.1[7]f</text>`+"\n",
			y+14, b.label, origin, y+10, end, max(end, origin)+6, b.ratio)
	}
	return []byte(svg.String() + "</svg>\n")
}

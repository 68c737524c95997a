package token

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/runenames"
)

// UniversalCharacter decodes the name at the start of text, which follows a backslash and starts with u, U or N.
// [lex.universal.char]
//
//	\u00e9  \U000000e9  \u{e9}  \N{LATIN SMALL LETTER E WITH ACUTE}
func UniversalCharacter(text string) (r rune, rest string, err error) {
	digits, rest, isDelimited := cutDelimited(text[1:])
	switch {
	case text[0] == 'N' && isDelimited:
		r, err = characterNamed(digits)
		return r, rest, err
	case text[0] == 'N':
		return 0, "", errors.New(`expected a name in braces after \N`)
	case text[0] == 'U' || !isDelimited:
		end := len("u1234")
		if text[0] == 'U' {
			end = len("U12345678")
		}
		if skipDigits(text, 1, 16) < end {
			return 0, "", errors.New("incomplete universal character name")
		}
		digits, rest = text[1:end], text[end:]
	}
	code, err := strconv.ParseUint(digits, 16, 31)
	if err != nil || !utf8.ValidRune(rune(code)) {
		return 0, "", errors.New("invalid universal character")
	}
	return rune(code), rest, nil
}

// cutDelimited splits "{inside}rest". It reports false if text does not start with braces that close on its line.
func cutDelimited(text string) (inside, rest string, ok bool) {
	end := strings.IndexAny(text, "}\n")
	if !strings.HasPrefix(text, "{") || end < 0 || text[end] != '}' {
		return "", text, false
	}
	return text[1:end], text[end+1:], true
}

// controlNames are those of the first 32 characters, which Unicode gives only as aliases.
const controlNames = "NULL,START OF HEADING,START OF TEXT,END OF TEXT,END OF TRANSMISSION,ENQUIRY,ACKNOWLEDGE,ALERT," +
	"BACKSPACE,CHARACTER TABULATION/HORIZONTAL TABULATION,LINE FEED/NEW LINE/END OF LINE," +
	"LINE TABULATION/VERTICAL TABULATION,FORM FEED,CARRIAGE RETURN,SHIFT OUT,SHIFT IN," +
	"DATA LINK ESCAPE,DEVICE CONTROL ONE,DEVICE CONTROL TWO,DEVICE CONTROL THREE,DEVICE CONTROL FOUR," +
	"NEGATIVE ACKNOWLEDGE,SYNCHRONOUS IDLE,END OF TRANSMISSION BLOCK,CANCEL,END OF MEDIUM,SUBSTITUTE,ESCAPE," +
	"INFORMATION SEPARATOR FOUR,INFORMATION SEPARATOR THREE,INFORMATION SEPARATOR TWO,INFORMATION SEPARATOR ONE"

// hangulSyllable finds a syllable by the names of its first consonant, its vowel and its last consonant.
func hangulSyllable(name string) (rune, bool) {
	const lastConsonants = ",G,GG,GS,N,NJ,NH,D,L,LG,LM,LB,LS,LT,LP,LH,M,B,BS,S,SS,NG,J,C,K,T,P,H"
	r := '\uac00'
	for first := range strings.SplitSeq("G,GG,N,D,DD,R,M,B,BB,S,SS,,J,JJ,C,K,T,P,H", ",") {
		for vowel := range strings.SplitSeq("A,AE,YA,YAE,EO,E,YEO,YE,O,WA,WAE,OE,YO,U,WEO,WE,WI,YU,EU,YI,I", ",") {
			for last := range strings.SplitSeq(lastConsonants, ",") {
				if name == first+vowel+last {
					return r, true
				}
				r++
			}
		}
	}
	return 0, false
}

// characterNamed searches Unicode's names in order. Few programs have one, so no index is kept.
func characterNamed(name string) (rune, error) {
	if digits, isIdeograph := strings.CutPrefix(name, "CJK UNIFIED IDEOGRAPH-"); isIdeograph {
		code, err := strconv.ParseUint(digits, 16, 31)
		if err == nil && unicode.Is(unicode.Unified_Ideograph, rune(code)) {
			return rune(code), nil
		}
	}
	if syllable, isHangul := strings.CutPrefix(name, "HANGUL SYLLABLE "); isHangul {
		if r, ok := hangulSyllable(syllable); ok {
			return r, nil
		}
	}
	for r, aliases := range strings.Split(controlNames, ",") {
		if slices.Contains(strings.Split(aliases, "/"), name) {
			return rune(r), nil
		}
	}
	if name == "DELETE" {
		return unicode.MaxASCII, nil
	}
	// Later planes hold only ideographs, tags and selectors.
	const lastNamed, tags, lastTag = 0x2fa1d, 0xe0000, 0xe01ef
	for _, span := range [...][2]rune{{' ', lastNamed}, {tags, lastTag}} {
		for r := span[0]; r <= span[1]; r++ {
			if runenames.Name(r) == name && name != "" && name[0] != '<' {
				return r, nil
			}
		}
	}
	return 0, fmt.Errorf("'%s' is not the name of a Unicode character", name)
}

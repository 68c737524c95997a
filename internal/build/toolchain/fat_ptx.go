package toolchain

import (
	"encoding/binary"
	"strconv"
	"strings"
)

// FatBinaryOfPTX puts images that are all PTX into NVIDIA's container, for a toolkit that has no fatbinary.
func FatBinaryOfPTX(images []Image) []byte {
	const magic, headerSize, entrySize, kindOfPTX, for64BitLinux = 0xba55ed50, 16, 64, 1, 0x11
	var entries []byte
	for _, image := range images {
		// The text ends with a zero, and the next entry is aligned.
		size := (len(image.Code) + 8) &^ 7
		level, _ := strconv.Atoi(strings.Trim(image.Chip, "sm_af")) // the chip has been checked
		header := fatEntry{
			Kind: kindOfPTX, Version: 0x101, HeaderSize: entrySize, Size: uint64(size),
			Level: uint32(level), Flags: for64BitLinux,
		}
		entry := make([]byte, entrySize+size)
		_, _ = binary.Encode(entry, binary.LittleEndian, header) // there is room
		copy(entry[entrySize:], image.Code)
		entries = append(entries, entry...)
	}
	file := binary.LittleEndian.AppendUint32(nil, magic)
	file = binary.LittleEndian.AppendUint16(file, 1) // the version
	file = binary.LittleEndian.AppendUint16(file, headerSize)
	file = binary.LittleEndian.AppendUint64(file, uint64(len(entries)))
	return append(file, entries...)
}

package rtc

import (
	"encoding/binary"
	"errors"
	"io"
	"strings"
)

// A message is a string that holds lists, and a list one that holds strings. A string is its length in 8 bytes, and
// then its bytes. internal/toolkit/rtc has the other side.
const lengthSize = 8

// request is what the library sends for one call.
type request struct {
	job, folder string
	name, text  string
	files       []file // the headers, or the inputs of a link
	expressions []string
	options     []string
}

type file struct{ name, text string }

// status is a result of the vendors' functions.
type status byte

const (
	success          status = 0
	invalidOption    status = 5
	compilationError status = 6
	internalError    status = 11
)

// reply is what comes of a request.
type reply struct {
	status       status
	log          string
	code         []byte // PTX, or AMD's bitcode
	binary       []byte // what a GPU loads
	loweredNames []string
}

var errDamaged = errors.New("the request is not one of this release's libnvrtc or libhiprtc")

func readRequest(from io.Reader) (*request, error) {
	var length int64
	if err := binary.Read(from, binary.LittleEndian, &length); err != nil {
		return nil, err
	}
	// The length is not trusted with memory until the bytes have come.
	var message strings.Builder
	const likelyMost = 1 << 20
	message.Grow(int(min(max(length, 0), likelyMost)))
	if _, err := io.CopyN(&message, from, length); err != nil {
		return nil, errDamaged
	}
	var lists [][]string
	for _, list := range split(message.String()) {
		lists = append(lists, split(list))
	}
	if len(lists) != 5 || len(lists[0]) != 2 || len(lists[1]) != 2 || len(lists[2])%2 != 0 {
		return nil, errDamaged
	}
	head, source, files := lists[0], lists[1], lists[2]
	r := &request{
		job: head[0], folder: head[1], name: source[0], text: source[1], expressions: lists[3], options: lists[4],
	}
	for i := 0; i < len(files); i += 2 {
		r.files = append(r.files, file{files[i], files[i+1]})
	}
	return r, nil
}

// split returns the strings that one holds, as far as they are whole.
func split(text string) (parts []string) {
	for len(text) >= lengthSize {
		length := binary.LittleEndian.Uint64([]byte(text[:lengthSize]))
		text = text[lengthSize:]
		if length > uint64(len(text)) {
			break
		}
		parts = append(parts, text[:length])
		text = text[length:]
	}
	return parts
}

// join returns what a string holds that has some parts.
func join(parts ...[]byte) (joined []byte) {
	for _, part := range parts {
		joined = binary.LittleEndian.AppendUint64(joined, uint64(len(part)))
		joined = append(joined, part...)
	}
	return joined
}

func (r reply) message() []byte {
	var names [][]byte
	for _, name := range r.loweredNames {
		names = append(names, []byte(name+"\x00"))
	}
	outputs := join([]byte{byte(r.status)}, []byte(r.log), r.code, r.binary)
	return join(join(outputs, join(names...)))
}

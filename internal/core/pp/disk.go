package pp

import "os"

// Disk reads files from the file system.
type Disk struct{}

// Read implements Files.
func (Disk) Read(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }() // it was only read
	return ReadSource(file)
}

// Same implements Files.
func (Disk) Same(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(first, second)
}

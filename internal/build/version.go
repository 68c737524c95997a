package build

// Version is gocc's release.
const Version = "0.1.0"

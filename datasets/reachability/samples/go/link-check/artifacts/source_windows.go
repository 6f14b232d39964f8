package main

import (
	"archive/zip"
	"io/fs"
)

// Explorer shows a zip file as a folder, so people expect it to work as one.
func init() {
	sources[".zip"] = func(path string) (fs.FS, error) { return zip.OpenReader(path) }
}

// Command site-pack packs a folder for upload, as zip or tar.
package main

import (
	"bytes"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"log"
	"os"
)

type packer interface {
	Add(name string, data []byte) error
	io.Closer
}

type format struct {
	create func(io.Writer) packer
	count  func([]byte) (int, error) // optional
}

var formats = map[string]format{}

func main() {
	name := flag.String("format", "zip", "zip or tar")
	out := flag.String("o", os.DevNull, "file to write")
	flag.Parse()
	f, ok := formats[*name]
	if !ok || flag.NArg() != 1 {
		log.Fatal("usage: site-pack [-format zip|tar] [-o FILE] DIR")
	}
	var buf bytes.Buffer
	if err := pack(os.DirFS(flag.Arg(0)), f.create(&buf)); err != nil {
		log.Fatal(err)
	}
	if f.count != nil {
		n, err := f.count(buf.Bytes())
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(n, "entries")
	}
	if err := os.WriteFile(*out, buf.Bytes(), 0o644); err != nil {
		log.Fatal(err)
	}
	fmt.Println(buf.Len(), "bytes")
}

func pack(site fs.FS, p packer) error {
	err := fs.WalkDir(site, ".", func(name string, d fs.DirEntry, err error) error {
		if err != nil || d.IsDir() {
			return err
		}
		data, err := fs.ReadFile(site, name)
		if err != nil {
			return err
		}
		return p.Add(name, data)
	})
	if err != nil {
		return err
	}
	return p.Close()
}

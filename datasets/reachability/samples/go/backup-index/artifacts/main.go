// Command backup-index writes an index of the files in tar backups.
package main

import (
	"archive/tar"
	"compress/gzip"
	"crypto/sha256"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"path/filepath"
)

type entry struct {
	Name string
	Size int64
	Sum  string
}

type cursor[H any] interface {
	io.Reader
	Next() (H, error)
}

func each[H any](c cursor[H], visit func(H, io.Reader) error) error {
	for {
		header, err := c.Next()
		if err == io.EOF {
			return nil
		}
		if err == nil {
			err = visit(header, c)
		}
		if err != nil {
			return err
		}
	}
}

func scan(path string, found chan<- entry) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	var r io.Reader = file
	if filepath.Ext(path) == ".gz" {
		if r, err = gzip.NewReader(file); err != nil {
			return err
		}
	}
	return each[*tar.Header](tar.NewReader(r), func(h *tar.Header, body io.Reader) error {
		sum := sha256.New()
		n, err := io.Copy(sum, body)
		found <- entry{h.Name, n, fmt.Sprintf("%x", sum.Sum(nil))}
		return err
	})
}

func main() {
	out := flag.String("o", os.DevNull, "index to write")
	flag.Parse()
	found := make(chan entry)
	go func() {
		defer close(found)
		for _, path := range flag.Args() {
			if err := scan(path, found); err != nil {
				log.Fatalf("%s: %v", path, err)
			}
		}
	}()
	var all index
	for e := range found {
		fmt.Printf("%.12s %8d %s\n", e.Sum, e.Size, e.Name)
		all = append(all, e)
	}
	file, err := os.Create(*out)
	if err != nil {
		log.Fatal(err)
	}
	defer file.Close()
	if err := all.Save(file); err != nil {
		log.Fatal(err)
	}
}

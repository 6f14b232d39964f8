package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"io"
)

func init() {
	formats["zip"] = format{
		create: func(w io.Writer) packer { return zipPacker{zip.NewWriter(w)} },
		count:  countZip,
	}
	formats["tar"] = format{
		create: func(w io.Writer) packer { return tarPacker{tar.NewWriter(w)} },
	}
}

type zipPacker struct{ *zip.Writer }

func (p zipPacker) Add(name string, data []byte) error {
	w, err := p.Create(name)
	if err == nil {
		_, err = w.Write(data)
	}
	return err
}

func countZip(data []byte) (int, error) {
	r, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return 0, err
	}
	for _, file := range r.File {
		body, err := file.Open()
		if err != nil {
			return 0, err
		}
		_, err = io.Copy(io.Discard, body)
		body.Close()
		if err != nil {
			return 0, err
		}
	}
	return len(r.File), nil
}

type tarPacker struct{ *tar.Writer }

func (p tarPacker) Add(name string, data []byte) error {
	err := p.WriteHeader(&tar.Header{Name: name, Mode: 0o644, Size: int64(len(data))})
	if err == nil {
		_, err = p.Write(data)
	}
	return err
}

func countTar(data []byte) (int, error) {
	r := tar.NewReader(bytes.NewReader(data))
	for n := 0; ; n++ {
		if _, err := r.Next(); err == io.EOF {
			return n, nil
		} else if err != nil {
			return n, err
		}
	}
}

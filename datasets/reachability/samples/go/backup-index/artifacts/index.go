package main

import (
	"encoding/gob"
	"io"
	"os/exec"
)

type index []entry

func (x index) Save(w io.Writer) error { return gob.NewEncoder(w).Encode(x) }

func (x *index) Load(r io.Reader) error { return gob.NewDecoder(r).Decode(x) }

// unxz decompresses with the system's xz.
func unxz(r io.Reader) (io.Reader, error) {
	cmd := exec.Command("xz", "-dc")
	cmd.Stdin = r
	out, err := cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	return out, cmd.Start()
}

package main

import (
	"bytes"
	"encoding/gob"
	"net/url"
	"os"
)

type journal struct {
	path     string
	readOnly bool
	data     []byte
}

func openJournal(address string) (*journal, error) {
	u, err := url.Parse(address)
	if err != nil {
		return nil, err
	}
	j := &journal{path: u.Opaque + u.Path, readOnly: u.Query().Get("mode") == "ro"}
	if j.data, err = os.ReadFile(j.path); os.IsNotExist(err) {
		err = nil
	}
	return j, err
}

func appendAll[T any](j *journal, records []T) error {
	buf := bytes.NewBuffer(j.data)
	if err := gob.NewEncoder(buf).Encode(records); err != nil {
		return err
	}
	j.data = buf.Bytes()
	if j.readOnly {
		return nil
	}
	return os.WriteFile(j.path, j.data, 0o644)
}

func readAll[T any](j *journal) (all []T, err error) {
	for r := bytes.NewReader(j.data); r.Len() > 0; {
		var records []T
		if err := gob.NewDecoder(r).Decode(&records); err != nil {
			return nil, err
		}
		all = append(all, records...)
	}
	return all, nil
}

package main

import (
	"database/sql"
	"database/sql/driver"
	"encoding/csv"
	"errors"
	"io"
	"net/url"
	"os"
	"path/filepath"
	"strings"
)

var errReadOnly = errors.New("csv: tables are read-only")

func init() { sql.Register("csv", csvDriver{}) }

type csvDriver struct{}

func (csvDriver) Open(address string) (driver.Conn, error) {
	u, err := url.Parse(address)
	if err != nil {
		return nil, err
	}
	return folder(u.Opaque + u.Path), nil
}

type folder string

func (folder) Close() error              { return nil }
func (folder) Begin() (driver.Tx, error) { return nil, errReadOnly }

func (f folder) Prepare(query string) (driver.Stmt, error) {
	name, ok := strings.CutPrefix(query, "SELECT * FROM ")
	if !ok {
		return nil, errReadOnly
	}
	return table(filepath.Join(string(f), name+".csv")), nil
}

type table string

func (table) Close() error                               { return nil }
func (table) NumInput() int                              { return 0 }
func (table) Exec([]driver.Value) (driver.Result, error) { return nil, errReadOnly }

func (t table) Query([]driver.Value) (driver.Rows, error) {
	file, err := os.Open(string(t))
	if err != nil {
		return nil, err
	}
	r := &records{Closer: file, reader: csv.NewReader(file)}
	r.header, err = r.reader.Read()
	return r, err
}

type records struct {
	io.Closer
	reader *csv.Reader
	header []string
}

func (r *records) Columns() []string { return r.header }

func (r *records) Next(dest []driver.Value) error {
	record, err := r.reader.Read()
	if err != nil {
		return err
	}
	for i := range dest {
		dest[i] = record[i]
	}
	return nil
}

package main

import (
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
)

func init() { sql.Register("print", printer{}) }

// printer is a database that prints what it is sent.
type printer struct{}

func (p printer) Open(string) (driver.Conn, error) { return p, nil }
func (p printer) Begin() (driver.Tx, error)        { return p, say("BEGIN") }
func (printer) Commit() error                      { return say("COMMIT") }
func (printer) Rollback() error                    { return say("ROLLBACK") }
func (printer) Close() error                       { return nil }

func (printer) Prepare(string) (driver.Stmt, error) {
	return nil, errors.New("print: no prepared statements")
}

func (printer) Exec(query string, _ []driver.Value) (driver.Result, error) {
	return driver.ResultNoRows, say(query)
}

func say(statement string) error {
	_, err := fmt.Println(statement + ";")
	return err
}

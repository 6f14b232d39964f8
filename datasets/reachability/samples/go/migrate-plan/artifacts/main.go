// Command migrate-plan prints the statements that a folder of migrations would send.
package main

import (
	"database/sql"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

type migrator struct {
	db   *sql.DB
	lint func(path string) error
}

type option func(*migrator)

// withLinter checks each file with a command before it is applied.
func withLinter(command []string) option {
	return func(m *migrator) {
		m.lint = func(path string) error {
			cmd := exec.Command(command[0], append(command[1:], path)...)
			cmd.Stdout, cmd.Stderr = os.Stderr, os.Stderr
			return cmd.Run()
		}
	}
}

func newMigrator(db *sql.DB, options ...option) *migrator {
	m := &migrator{db: db, lint: func(string) error { return nil }}
	for _, o := range options {
		o(m)
	}
	return m
}

// Version gives the number of the last migration that was applied.
func (m *migrator) Version() (n int, err error) {
	err = m.db.QueryRow("SELECT max(version) FROM migrations").Scan(&n)
	return n, err
}

func (m *migrator) Apply(path string) error {
	if err := m.lint(path); err != nil {
		return err
	}
	text, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	tx, err := m.db.Begin()
	if err != nil {
		return err
	}
	defer tx.Rollback()
	for _, statement := range strings.Split(string(text), ";") {
		if statement = strings.TrimSpace(statement); statement == "" {
			continue
		}
		if _, err := tx.Exec(statement); err != nil {
			return err
		}
	}
	return tx.Commit()
}

func main() {
	linter := flag.String("lint", "", "command that checks a file")
	from := flag.Int("from", 0, "number of migrations to skip")
	flag.Parse()
	var options []option
	if command := strings.Fields(*linter); len(command) > 0 {
		options = append(options, withLinter(command))
	}
	db, err := sql.Open("print", "")
	if err != nil {
		log.Fatal(err)
	}
	m := newMigrator(db, options...)
	paths, _ := filepath.Glob(filepath.Join(flag.Arg(0), "*.sql"))
	for i, path := range paths {
		if i < *from {
			continue
		}
		fmt.Println("--", path)
		if err := m.Apply(path); err != nil {
			log.Fatalf("%s: %v", path, err)
		}
	}
}

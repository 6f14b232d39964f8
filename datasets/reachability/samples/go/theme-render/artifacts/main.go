// Command theme-render renders a JSON page with a theme, which is a folder or a zip file.
package main

import (
	"archive/zip"
	"encoding/json"
	"fmt"
	"html/template"
	"io"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"strings"
)

type page struct {
	Title  string
	Layout string
	Tags   []string
	Body   string
}

func (p page) Paragraphs() []string { return strings.Split(p.Body, "\n\n") }

type renderer interface {
	ExecuteTemplate(w io.Writer, name string, data any) error
}

func openTheme(path string) (fs.FS, error) {
	if filepath.Ext(path) == ".zip" {
		return zip.OpenReader(path)
	}
	return os.DirFS(path), nil
}

func compile(theme fs.FS) (renderer, error) {
	helpers := template.FuncMap{"upper": strings.ToUpper, "join": strings.Join}
	return template.New("theme").Funcs(helpers).ParseFS(theme, "*.html")
}

func readJSON[T any](path string) (value T, err error) {
	data, err := os.ReadFile(path)
	if err == nil {
		err = json.Unmarshal(data, &value)
	}
	return value, err
}

func run(themePath, pagePath string) error {
	theme, err := openTheme(themePath)
	if err != nil {
		return err
	}
	if c, ok := theme.(io.Closer); ok {
		defer c.Close()
	}
	r, err := compile(theme)
	if err != nil {
		return fmt.Errorf("theme %s: %w", themePath, err)
	}
	p, err := readJSON[page](pagePath)
	if err != nil {
		return err
	}
	if p.Layout == "" {
		p.Layout = "page.html"
	}
	return r.ExecuteTemplate(os.Stdout, p.Layout, p)
}

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: theme-render THEME PAGE")
	}
	if err := run(os.Args[1], os.Args[2]); err != nil {
		log.Fatal(err)
	}
}

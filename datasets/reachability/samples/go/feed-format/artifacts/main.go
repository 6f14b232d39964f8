// Command feed-format prints a JSON feed through a template of the user's.
package main

import (
	"encoding/json"
	"log"
	"mime"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"text/template"
	"time"
)

type post struct {
	Title     string
	Link      string
	Published time.Time
}

type feed struct {
	Title string
	Home  *url.URL
	Posts []post
}

var helpers = template.FuncMap{
	"upper":  strings.ToUpper,
	"repeat": strings.Repeat,
	"day":    func(t time.Time) string { return t.Format(time.DateOnly) },
	"header": func(s string) string { return mime.QEncoding.Encode("utf-8", s) },
}

func readFeed(path string) (*feed, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var stored struct {
		Title, Home string
		Posts       []post
	}
	if err := json.Unmarshal(data, &stored); err != nil {
		return nil, err
	}
	home, err := url.Parse(stored.Home)
	return &feed{stored.Title, home, stored.Posts}, err
}

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: feed-format TEMPLATE FEED")
	}
	layout, err := template.New(filepath.Base(os.Args[1])).Funcs(helpers).ParseFiles(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	f, err := readFeed(os.Args[2])
	if err != nil {
		log.Fatal(err)
	}
	if err := layout.Execute(os.Stdout, f); err != nil {
		log.Fatal(err)
	}
}

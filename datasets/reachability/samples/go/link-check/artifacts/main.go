// Command link-check lists the links between Markdown pages that lead nowhere.
package main

import (
	"fmt"
	"io/fs"
	"log"
	"net/url"
	"os"
	"path"
	"regexp"
	"sort"
	"strings"
	"sync"
)

var linkPattern = regexp.MustCompile(`\]\(([^)\s]+)\)`)

var sources = map[string]func(string) (fs.FS, error){
	"": func(dir string) (fs.FS, error) { return os.DirFS(dir), nil },
}

type resolver interface {
	Parse(ref string) (*url.URL, error)
}

func broken(site fs.FS, base resolver, text string) (links []string) {
	for _, match := range linkPattern.FindAllStringSubmatch(text, -1) {
		target, err := base.Parse(match[1])
		if err == nil && target.Host == "" {
			_, err = fs.Stat(site, strings.TrimPrefix(target.Path, "/"))
		}
		if err != nil {
			links = append(links, match[1])
		}
	}
	return links
}

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: link-check SITE")
	}
	open, ok := sources[path.Ext(os.Args[1])]
	if !ok {
		open = sources[""]
	}
	site, err := open(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	var (
		wg    sync.WaitGroup
		mu    sync.Mutex
		found []string
	)
	err = fs.WalkDir(site, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(name) != ".md" {
			return err
		}
		text, err := fs.ReadFile(site, name)
		wg.Add(1)
		go func() {
			defer wg.Done()
			for _, link := range broken(site, &url.URL{Path: "/" + name}, string(text)) {
				mu.Lock()
				found = append(found, name+": "+link)
				mu.Unlock()
			}
		}()
		return err
	})
	wg.Wait()
	if err != nil {
		log.Fatal(err)
	}
	sort.Strings(found)
	fmt.Println(strings.Join(found, "\n"))
}

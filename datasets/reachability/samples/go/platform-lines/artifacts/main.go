// Command platform-lines counts the lines of Go code that each platform compiles.
package main

import (
	"flag"
	"fmt"
	"go/build"
	"go/scanner"
	"go/token"
	"log"
	"os"
	"path/filepath"
	"strings"
	"sync"
)

type set[T comparable] map[T]struct{}

func (s set[T]) add(v T) { s[v] = struct{}{} }

// codeLines counts the lines on which a token starts.
func codeLines(path string) (int, error) {
	source, err := os.ReadFile(path)
	if err != nil {
		return 0, err
	}
	file := token.NewFileSet().AddFile(path, -1, len(source))
	var s scanner.Scanner
	s.Init(file, source, nil, 0)
	lines := set[int]{}
	for pos, tok, _ := s.Scan(); tok != token.EOF; pos, tok, _ = s.Scan() {
		lines.add(file.Line(pos))
	}
	return len(lines), nil
}

func count(dir string, match func(dir, name string) (bool, error)) (total int, err error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return 0, err
	}
	for _, e := range entries {
		if filepath.Ext(e.Name()) != ".go" {
			continue
		}
		if ok, err := match(dir, e.Name()); err != nil {
			return 0, err
		} else if !ok {
			continue
		}
		n, err := codeLines(filepath.Join(dir, e.Name()))
		if err != nil {
			return 0, err
		}
		total += n
	}
	return total, nil
}

func main() {
	list := flag.String("platforms", "linux/amd64,darwin/arm64,windows/amd64", "platforms to count for")
	flag.Parse()
	if flag.NArg() != 1 {
		log.Fatal("usage: platform-lines [-platforms LIST] DIR")
	}
	platforms := strings.Split(*list, ",")
	totals := make([]int, len(platforms))
	var wg sync.WaitGroup
	for i, platform := range platforms {
		context := build.Default
		context.GOOS, context.GOARCH, _ = strings.Cut(platform, "/")
		wg.Add(1)
		go func(total *int) {
			defer wg.Done()
			n, err := count(flag.Arg(0), context.MatchFile)
			if err != nil {
				log.Fatal(err)
			}
			*total = n
		}(&totals[i])
	}
	wg.Wait()
	for i, platform := range platforms {
		fmt.Printf("%-16s %d\n", platform, totals[i])
	}
}

// Command import-move rewrites an import path in Go files and prints the result.
package main

import (
	"bytes"
	"flag"
	"fmt"
	"go/ast"
	"go/parser"
	"go/printer"
	"go/token"
	"html/template"
	"log"
	"strconv"
	"strings"
	"sync"
)

var (
	from   = flag.String("from", "", "import path to replace")
	to     = flag.String("to", "", "its replacement")
	asHTML = flag.Bool("html", false, "print each file as a <pre> element")
)

type mover struct{ from, to string }

func (m mover) Visit(node ast.Node) ast.Visitor {
	spec, ok := node.(*ast.ImportSpec)
	if !ok {
		return m
	}
	path, _ := strconv.Unquote(spec.Path.Value)
	if path == m.from || strings.HasPrefix(path, m.from+"/") {
		spec.Path.Value = strconv.Quote(m.to + path[len(m.from):])
	}
	return nil
}

func rewrite(path string) string {
	fset := token.NewFileSet()
	file, err := parser.ParseFile(fset, path, nil, parser.ParseComments)
	if err != nil {
		log.Fatal(err)
	}
	ast.Walk(mover{*from, *to}, file)
	var buf bytes.Buffer
	style := printer.Config{Mode: printer.UseSpaces | printer.TabIndent, Tabwidth: 8}
	if err := style.Fprint(&buf, fset, file); err != nil {
		log.Fatal(err)
	}
	return buf.String()
}

func parallel[In, Out any](items []In, work func(In) Out) []Out {
	results := make([]Out, len(items))
	var wg sync.WaitGroup
	for i := range items {
		wg.Add(1)
		go func(i int) {
			defer wg.Done()
			results[i] = work(items[i])
		}(i)
	}
	wg.Wait()
	return results
}

func pre(source string) template.HTML {
	return template.HTML("<pre>" + template.HTMLEscapeString(source) + "</pre>")
}

func main() {
	flag.Parse()
	if *from == "" || *to == "" {
		log.Fatal("usage: import-move -from PATH -to PATH [-html] FILE...")
	}
	for _, source := range parallel(flag.Args(), rewrite) {
		if *asHTML {
			fmt.Println(pre(source))
		} else {
			fmt.Print(source)
		}
	}
}

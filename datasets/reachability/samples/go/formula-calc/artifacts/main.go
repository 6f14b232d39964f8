// Command formula-calc works out a sheet of formulas, one "name = formula" to a line.
package main

import (
	"bufio"
	"fmt"
	"go/ast"
	"go/parser"
	"go/printer"
	"go/token"
	"log"
	"math"
	"os"
	"reflect"
	"strconv"
	"strings"
)

var functions = map[string]any{"sqrt": math.Sqrt, "pow": math.Pow, "max": math.Max, "round": math.Round}

var operators = map[token.Token]func(a, b float64) float64{
	token.ADD: func(a, b float64) float64 { return a + b },
	token.SUB: func(a, b float64) float64 { return a - b },
	token.MUL: func(a, b float64) float64 { return a * b },
	token.QUO: func(a, b float64) float64 { return a / b },
}

type sheet map[string]float64

func show(e ast.Expr) string {
	var b strings.Builder
	printer.Fprint(&b, token.NewFileSet(), e)
	return b.String()
}

func (s sheet) eval(e ast.Expr) float64 {
	switch e := e.(type) {
	case *ast.BasicLit:
		if v, err := strconv.ParseFloat(e.Value, 64); err == nil {
			return v
		}
	case *ast.Ident:
		if v, ok := s[e.Name]; ok {
			return v
		}
	case *ast.ParenExpr:
		return s.eval(e.X)
	case *ast.BinaryExpr:
		if op, ok := operators[e.Op]; ok {
			return op(s.eval(e.X), s.eval(e.Y))
		}
	case *ast.CompositeLit: // sum{a, b, c}
		if show(e.Type) == "sum" {
			total := 0.0
			for _, term := range e.Elts {
				total += s.eval(term)
			}
			return total
		}
	case *ast.CallExpr:
		f := reflect.ValueOf(functions[show(e.Fun)])
		if f.IsValid() && f.Type().NumIn() == len(e.Args) {
			var args []reflect.Value
			for _, arg := range e.Args {
				args = append(args, reflect.ValueOf(s.eval(arg)))
			}
			return f.Call(args)[0].Float()
		}
	}
	log.Fatalf("cannot work out %s", show(e))
	return 0
}

func main() {
	values := sheet{"pi": math.Pi}
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		name, formula, ok := strings.Cut(lines.Text(), "=")
		if !ok {
			continue
		}
		e, err := parser.ParseExpr(formula)
		if err != nil {
			log.Fatal(err)
		}
		name = strings.TrimSpace(name)
		values[name] = values.eval(e)
		fmt.Printf("%s = %s = %g\n", name, show(e), values[name])
	}
}

// Command capture-stats summarizes a saved HTTP/1.1 conversation, in which each request is followed by its response.
package main

import (
	"bufio"
	"fmt"
	"io"
	"log"
	"net/http"
	"os"
)

type exchange struct {
	*http.Response
	size int64
}

type observer interface {
	Observe(exchange)
	fmt.Stringer
}

// tally counts exchanges by a key, and skips those that have none.
type tally[K comparable] struct {
	title  string
	key    func(exchange) (K, bool)
	counts map[K]int
}

func by[K comparable](title string, key func(exchange) (K, bool)) observer {
	return &tally[K]{title, key, map[K]int{}}
}

func (t *tally[K]) Observe(e exchange) {
	if k, ok := t.key(e); ok {
		t.counts[k]++
	}
}

func (t *tally[K]) String() string { return fmt.Sprint(t.title, ": ", t.counts) }

func redirect(e exchange) (string, bool) {
	to, err := e.Location()
	if err != nil {
		return "", false
	}
	return to.Path, true
}

func next(r *bufio.Reader) (e exchange, err error) {
	request, err := http.ReadRequest(r)
	if err != nil {
		return e, err
	}
	request.Body.Close()
	if e.Response, err = http.ReadResponse(r, request); err != nil {
		return e, err
	}
	defer e.Body.Close()
	e.size, err = io.Copy(io.Discard, e.Body)
	return e, err
}

func main() {
	observers := []observer{
		by("status", func(e exchange) (int, bool) { return e.StatusCode, true }),
		by("kilobytes", func(e exchange) (int64, bool) { return e.size / 1000, e.size > 0 }),
		by("redirects", redirect),
	}
	r := bufio.NewReader(os.Stdin)
	for {
		e, err := next(r)
		if err == io.EOF {
			break
		} else if err != nil {
			log.Fatal(err)
		}
		for _, o := range observers {
			o.Observe(e)
		}
	}
	for _, o := range observers {
		fmt.Println(o)
	}
}

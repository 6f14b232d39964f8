// Command route-smoke sends a list of requests to a unit converter's handlers, in memory.
package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"strconv"
	"strings"
)

var metres = map[string]float64{"m": 1, "km": 1000, "ft": 0.3048, "mi": 1609.344}

// endpoint answers with its result as JSON.
type endpoint[T any] func(*http.Request) (T, error)

func (e endpoint[T]) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	result, err := e(r)
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	w.Header().Set("Content-Type", "application/json")
	json.NewEncoder(w).Encode(result)
}

func convert(r *http.Request) (float64, error) {
	from, to := metres[r.FormValue("from")], metres[r.FormValue("to")]
	if from == 0 || to == 0 {
		return 0, fmt.Errorf("unknown unit")
	}
	value, err := strconv.ParseFloat(r.FormValue("value"), 64)
	return value * from / to, err
}

func units(*http.Request) (map[string]float64, error) { return metres, nil }

func onlyGet(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodGet {
			w.WriteHeader(http.StatusMethodNotAllowed)
			return
		}
		next.ServeHTTP(w, r)
	})
}

func routes() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("/convert", endpoint[float64](convert))
	mux.Handle("/units", endpoint[map[string]float64](units))
	return onlyGet(mux)
}

func main() {
	handler := routes()
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		words := strings.Fields(lines.Text())
		if len(words) != 3 {
			log.Fatalf("want METHOD PATH STATUS, got %q", lines.Text())
		}
		request, err := http.NewRequest(words[0], words[1], nil)
		if err != nil {
			log.Fatal(err)
		}
		response := httptest.NewRecorder()
		handler.ServeHTTP(response, request)
		if strconv.Itoa(response.Code) != words[2] {
			log.Fatalf("%s: got %d", lines.Text(), response.Code)
		}
		fmt.Println("ok", words[1], strings.TrimSpace(response.Body.String()))
	}
}

// Command word-workers counts words with a pool of workers that it talks to by RPC.
package main

import (
	"flag"
	"fmt"
	"log"
	"net"
	"net/rpc"
	"os"
	"strings"
)

// Job is a text to count.
type Job struct {
	Path string
	Text string
	Fold bool
}

// Counter is the workers' service.
type Counter struct{}

func (Counter) Count(job Job, counts *map[string]int) error {
	if job.Fold {
		job.Text = strings.ToLower(job.Text)
	}
	for _, word := range strings.Fields(job.Text) {
		(*counts)[strings.Trim(word, ".,;")]++
	}
	return nil
}

func startWorkers(n int) ([]*rpc.Client, error) {
	server := rpc.NewServer()
	if err := server.Register(Counter{}); err != nil {
		return nil, err
	}
	clients := make([]*rpc.Client, n)
	for i := range clients {
		near, far := net.Pipe()
		go server.ServeConn(far)
		clients[i] = rpc.NewClient(near)
	}
	return clients, nil
}

func merge[K comparable](into, from map[K]int) {
	for key, n := range from {
		into[key] += n
	}
}

func main() {
	workers := flag.Int("workers", 2, "size of the pool")
	fold := flag.Bool("fold", false, "ignore case")
	method := flag.String("method", "Counter.Count", "method to call for each file")
	flag.Parse()
	if *workers < 1 || flag.NArg() == 0 {
		log.Fatal("usage: word-workers [-workers N] [-fold] FILE...")
	}
	clients, err := startWorkers(*workers)
	if err != nil {
		log.Fatal(err)
	}
	done := make(chan *rpc.Call, flag.NArg())
	for i, path := range flag.Args() {
		text, err := os.ReadFile(path)
		if err != nil {
			log.Fatal(err)
		}
		clients[i%len(clients)].Go(*method, Job{path, string(text), *fold}, new(map[string]int), done)
	}
	total := map[string]int{}
	for range flag.Args() {
		call := <-done
		if call.Error != nil {
			log.Printf("%s: %v", call.Args.(Job).Path, call.Error)
			continue
		}
		merge(total, *call.Reply.(*map[string]int))
	}
	fmt.Println(total)
}

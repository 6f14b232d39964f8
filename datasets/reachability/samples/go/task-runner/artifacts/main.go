// Command task-runner runs a list of chores. Each line names a task and its arguments.
package main

import (
	"archive/tar"
	"archive/zip"
	"bufio"
	"fmt"
	"io"
	"log"
	"os"
	"os/exec"
	"reflect"
	"strings"
)

// Tasks has one method for each task.
type Tasks struct{ out io.Writer }

func (t Tasks) Say(words ...string) error {
	_, err := fmt.Fprintln(t.out, strings.Join(words, " "))
	return err
}

func (t Tasks) Need(program string) error {
	_, err := exec.LookPath(program)
	return err
}

func (t Tasks) List(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	return t.listTar(file)
}

func (t Tasks) listTar(r io.Reader) error {
	archive := tar.NewReader(r)
	for {
		header, err := archive.Next()
		if err == io.EOF {
			return nil
		} else if err != nil {
			return err
		}
		fmt.Fprintln(t.out, header.Name, header.Size)
	}
}

func (t Tasks) listZip(path string) error {
	archive, err := zip.OpenReader(path)
	if err != nil {
		return err
	}
	defer archive.Close()
	for _, file := range archive.File {
		fmt.Fprintln(t.out, file.Name, file.UncompressedSize64)
	}
	return nil
}

func dispatch(tasks any, words []string) error {
	method := reflect.ValueOf(tasks).MethodByName(words[0])
	if !method.IsValid() {
		return fmt.Errorf("no task %q", words[0])
	}
	var args []reflect.Value
	for _, word := range words[1:] {
		args = append(args, reflect.ValueOf(word))
	}
	if kind := method.Type(); !kind.IsVariadic() && kind.NumIn() != len(args) {
		return fmt.Errorf("%s takes %d arguments", words[0], kind.NumIn())
	}
	err, _ := method.Call(args)[0].Interface().(error)
	return err
}

func main() {
	lines := bufio.NewScanner(os.Stdin)
	for n := 1; lines.Scan(); n++ {
		words := strings.Fields(lines.Text())
		if len(words) == 0 {
			continue
		}
		if err := dispatch(Tasks{os.Stdout}, words); err != nil {
			log.Fatalf("line %d: %v", n, err)
		}
	}
}

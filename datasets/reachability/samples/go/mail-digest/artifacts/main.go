// Command mail-digest makes a web page of the subjects and senders of saved messages.
package main

import (
	"html/template"
	"log"
	"mime"
	"net/mail"
	"os"
	"reflect"
	"sort"
	"strings"
)

type summary struct {
	Subject string `header:"Subject" as:"words"`
	Sender  string `header:"From" as:"name"`
	ID      string `header:"Message-Id" as:"id"`
}

var converters = map[string]func(string) (string, error){
	"words": new(mime.WordDecoder).DecodeHeader,
	"id":    func(s string) (string, error) { return strings.Trim(s, "<>"), nil },
	"name": func(s string) (string, error) {
		address, err := mail.ParseAddress(s)
		if err != nil {
			return "", err
		}
		return address.Name, nil
	},
}

var page = template.Must(template.New("digest").Parse(`<ul>
{{range .}}<li onclick="show({{.ID}})">{{.Subject}} ({{.Sender}})</li>
{{end}}</ul>
`))

// bind fills the fields of a struct from the headers that their tags name.
func bind(header mail.Header, target any) error {
	v := reflect.ValueOf(target).Elem()
	for _, field := range reflect.VisibleFields(v.Type()) {
		text, err := converters[field.Tag.Get("as")](header.Get(field.Tag.Get("header")))
		if err != nil {
			return err
		}
		v.FieldByIndex(field.Index).SetString(text)
	}
	return nil
}

func summarize(path string) (s summary, err error) {
	file, err := os.Open(path)
	if err != nil {
		return s, err
	}
	defer file.Close()
	message, err := mail.ReadMessage(file)
	if err == nil {
		err = bind(message.Header, &s)
	}
	return s, err
}

func main() {
	var all []summary
	for _, path := range os.Args[1:] {
		s, err := summarize(path)
		if err != nil {
			log.Fatalf("%s: %v", path, err)
		}
		all = append(all, s)
	}
	sort.Slice(all, func(i, j int) bool { return all[i].Subject < all[j].Subject })
	if err := page.Execute(os.Stdout, all); err != nil {
		log.Fatal(err)
	}
}

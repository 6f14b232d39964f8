// Command notice-preview shows the SMTP dialogue that would deliver a notice.
package main

import (
	"encoding/json"
	"fmt"
	"log"
	"mime"
	"net"
	"net/smtp"
	"net/textproto"
	"os"
	"strings"
)

type notice struct {
	From, Subject, Body string
	To                  []string
}

// answer plays a mail server that accepts everything, and prints what it hears.
func answer(conn net.Conn, done chan<- struct{}) {
	defer close(done)
	text := textproto.NewConn(conn)
	defer text.Close()
	text.PrintfLine("220 preview")
	for {
		line, err := text.ReadLine()
		if err != nil {
			return
		}
		fmt.Println(line)
		switch line {
		case "DATA":
			text.PrintfLine("354 go on")
			body, _ := text.ReadDotLines()
			fmt.Println(strings.Join(body, "\n"))
			text.PrintfLine("250 queued")
		case "QUIT":
			text.PrintfLine("221 bye")
			return
		default:
			text.PrintfLine("250 ok")
		}
	}
}

func deliver(conn net.Conn, n notice) error {
	client, err := smtp.NewClient(conn, "preview")
	if err != nil {
		return err
	}
	defer client.Close()
	if err := client.Mail(n.From); err != nil {
		return err
	}
	for _, to := range n.To {
		if err := client.Rcpt(to); err != nil {
			return err
		}
	}
	w, err := client.Data()
	if err != nil {
		return err
	}
	fmt.Fprintf(w, "From: %s\nSubject: %s\n\n%s\n", n.From, mime.QEncoding.Encode("utf-8", n.Subject), n.Body)
	if err := w.Close(); err != nil {
		return err
	}
	return client.Quit()
}

func main() {
	var n notice
	if err := json.NewDecoder(os.Stdin).Decode(&n); err != nil {
		log.Fatal(err)
	}
	near, far := net.Pipe()
	done := make(chan struct{})
	go answer(far, done)
	if err := deliver(near, n); err != nil {
		log.Fatal(err)
	}
	<-done
}

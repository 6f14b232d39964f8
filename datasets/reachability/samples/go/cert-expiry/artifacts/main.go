// Command cert-expiry says when the certificates in PEM files expire, and lists pending requests.
package main

import (
	"crypto/x509"
	"encoding/pem"
	"flag"
	"fmt"
	"log"
	"os"
	"time"
)

type item interface {
	Describe(now time.Time) string
}

type certificate struct{ *x509.Certificate }

func (c certificate) Describe(now time.Time) string {
	days := int(c.NotAfter.Sub(now).Hours() / 24)
	text := fmt.Sprintf("%s: %d days left", c.Subject.CommonName, days)
	if c.CheckSignatureFrom(c.Certificate) == nil {
		text += " (self-signed)"
	}
	return text
}

type request struct{ *x509.CertificateRequest }

func (r request) Describe(time.Time) string {
	return fmt.Sprintf("%s: requested for %v", r.Subject.CommonName, r.DNSNames)
}

var readers = map[string]func(der []byte) (item, error){}

func register[T any](kind string, parse func([]byte) (T, error), wrap func(T) item) {
	readers[kind] = func(der []byte) (item, error) {
		parsed, err := parse(der)
		return wrap(parsed), err
	}
}

func init() {
	register("CERTIFICATE", x509.ParseCertificate, func(c *x509.Certificate) item { return certificate{c} })
	register("CERTIFICATE REQUEST", x509.ParseCertificateRequest, func(r *x509.CertificateRequest) item { return request{r} })
}

func report(path string, now time.Time) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	for block, rest := pem.Decode(data); block != nil; block, rest = pem.Decode(rest) {
		read, ok := readers[block.Type]
		if !ok {
			continue
		}
		it, err := read(block.Bytes)
		if err != nil {
			return err
		}
		fmt.Println(it.Describe(now))
	}
	return nil
}

func main() {
	day := flag.String("on", time.Now().Format(time.DateOnly), "day to count from")
	flag.Parse()
	now, err := time.Parse(time.DateOnly, *day)
	if err != nil {
		log.Fatal(err)
	}
	for _, path := range flag.Args() {
		if err := report(path, now); err != nil {
			log.Fatalf("%s: %v", path, err)
		}
	}
}

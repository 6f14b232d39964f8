// Command device-trust checks devices' certificates against a site's rules.
package main

import (
	"crypto/x509"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"time"
)

type rule interface {
	Check(*x509.Certificate) error
}

type ruleFunc func(*x509.Certificate) error

func (f ruleFunc) Check(c *x509.Certificate) error { return f(c) }

type issuedBy struct{ options x509.VerifyOptions }

func (r issuedBy) Check(c *x509.Certificate) error {
	_, err := c.Verify(r.options)
	return err
}

func memberOf(site string) rule {
	return ruleFunc(func(c *x509.Certificate) error {
		for _, u := range c.URIs {
			if u.Scheme == "device" && u.Hostname() == site {
				return nil
			}
		}
		return fmt.Errorf("not a device of %s", site)
	})
}

func notAuthority(c *x509.Certificate) error {
	if c.IsCA {
		return errors.New("is an authority")
	}
	return nil
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func main() {
	rootsPath := flag.String("roots", "roots.pem", "trusted authorities")
	site := flag.String("site", "", "site that the devices must belong to")
	day := flag.String("on", time.Now().Format(time.DateOnly), "day to check for")
	flag.Parse()
	roots := x509.NewCertPool()
	if !roots.AppendCertsFromPEM(must(os.ReadFile(*rootsPath))) {
		log.Fatalf("%s holds no certificate", *rootsPath)
	}
	rules := []rule{ruleFunc(notAuthority), issuedBy{x509.VerifyOptions{
		Roots:       roots,
		CurrentTime: must(time.Parse(time.DateOnly, *day)),
		KeyUsages:   []x509.ExtKeyUsage{x509.ExtKeyUsageAny},
	}}}
	if *site != "" {
		rules = append(rules, memberOf(*site))
	}
	for _, path := range flag.Args() {
		c := must(x509.ParseCertificate(must(os.ReadFile(path))))
		var problems []error
		for _, r := range rules {
			problems = append(problems, r.Check(c))
		}
		if err := errors.Join(problems...); err != nil {
			log.Fatalf("%s: %v", path, err)
		}
		fmt.Println(c.Subject.CommonName, "is trusted")
	}
}

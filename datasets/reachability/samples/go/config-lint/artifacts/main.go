// Command config-lint checks a service's JSON settings before they are deployed.
package main

import (
	"encoding/asn1"
	"encoding/json"
	"encoding/pem"
	"errors"
	"fmt"
	"log"
	"net/url"
	"os"
	"reflect"
	"time"
)

type settings struct {
	Name     string    `json:"name"`
	Timeout  duration  `json:"timeout"`
	Upstream endpoint  `json:"upstream"`
	PeerKey  publicKey `json:"peerKey"`
}

type duration time.Duration

func (d *duration) UnmarshalText(text []byte) error {
	parsed, err := time.ParseDuration(string(text))
	*d = duration(parsed)
	return err
}

type endpoint struct{ address *url.URL }

func (e *endpoint) UnmarshalText(text []byte) (err error) {
	if e.address, err = url.ParseRequestURI(string(text)); err != nil {
		return err
	}
	if e.address.Scheme != "https" {
		return errors.New("upstream must use https")
	}
	return nil
}

// Join gives the address of a resource below the endpoint.
func (e endpoint) Join(resource string) string {
	return e.address.ResolveReference(&url.URL{Path: resource}).String()
}

type publicKey struct {
	algorithm asn1.ObjectIdentifier
	bits      int
}

func (k *publicKey) UnmarshalText(text []byte) error {
	block, _ := pem.Decode(text)
	if block == nil || block.Type != "PUBLIC KEY" {
		return errors.New("peerKey is not a public key in PEM")
	}
	var info struct {
		Algorithm []asn1.ObjectIdentifier
		Key       asn1.BitString
	}
	if _, err := asn1.Unmarshal(block.Bytes, &info); err != nil || len(info.Algorithm) == 0 {
		return errors.New("peerKey is not an elliptic-curve key")
	}
	*k = publicKey{info.Algorithm[0], info.Key.BitLength}
	return nil
}

func missing(value any) (names []string) {
	v := reflect.ValueOf(value)
	for i := 0; i < v.NumField(); i++ {
		if v.Field(i).IsZero() {
			names = append(names, v.Type().Field(i).Tag.Get("json"))
		}
	}
	return names
}

func main() {
	decoder := json.NewDecoder(os.Stdin)
	decoder.DisallowUnknownFields()
	var s settings
	if err := decoder.Decode(&s); err != nil {
		log.Fatal(err)
	}
	if names := missing(s); len(names) > 0 {
		log.Fatalf("missing: %v", names)
	}
	fmt.Printf("%s calls %s within %s\n", s.Name, s.Upstream.address.Host, time.Duration(s.Timeout))
	fmt.Printf("peer key: %s, %d bits\n", s.PeerKey.algorithm, s.PeerKey.bits)
}

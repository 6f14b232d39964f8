// Command release-seal signs a release's files with a key that it makes and then forgets.
package main

import (
	"crypto"
	"crypto/ed25519"
	"crypto/rand"
	"crypto/sha256"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
)

type keySource interface {
	Key() (crypto.Signer, error)
}

type freshKey struct{ random io.Reader }

func (k freshKey) Key() (crypto.Signer, error) {
	_, key, err := ed25519.GenerateKey(k.random)
	return key, err
}

type keyFile string

func (path keyFile) Key() (crypto.Signer, error) {
	data, err := os.ReadFile(string(path))
	if err != nil {
		return nil, err
	}
	block, _ := pem.Decode(data)
	if block == nil {
		return nil, errors.New("not a PEM file")
	}
	key, err := x509.ParsePKCS8PrivateKey(block.Bytes)
	if signer, ok := key.(crypto.Signer); ok {
		return signer, nil
	}
	return nil, errors.Join(errors.New("not a signing key"), err)
}

func seal(w io.Writer, source keySource, paths []string) error {
	key, err := source.Key()
	if err != nil {
		return err
	}
	public, err := x509.MarshalPKIXPublicKey(key.Public())
	if err != nil {
		return err
	}
	if err := pem.Encode(w, &pem.Block{Type: "PUBLIC KEY", Bytes: public}); err != nil {
		return err
	}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		signature, err := key.Sign(rand.Reader, data, crypto.Hash(0))
		if err != nil {
			return err
		}
		headers := map[string]string{"File": path, "SHA256": fmt.Sprintf("%x", sha256.Sum256(data))}
		if err := pem.Encode(w, &pem.Block{Type: "SIGNATURE", Headers: headers, Bytes: signature}); err != nil {
			return err
		}
	}
	return nil
}

func main() {
	if len(os.Args) < 2 {
		log.Fatal("usage: release-seal FILE...")
	}
	if err := seal(os.Stdout, freshKey{rand.Reader}, os.Args[1:]); err != nil {
		log.Fatal(err)
	}
}

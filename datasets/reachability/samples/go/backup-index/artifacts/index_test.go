package main

import (
	"bytes"
	"testing"
)

func TestRoundTrip(t *testing.T) {
	var buf bytes.Buffer
	if err := (index{{Name: "a"}}).Save(&buf); err != nil {
		t.Fatal(err)
	}
	var got index
	if err := got.Load(&buf); err != nil || len(got) != 1 {
		t.Fatal(got, err)
	}
}

// +build linux darwin

package text

var Separators = []string{"/", ":"}

//go:build !windows

package text

const Newline = "\n"

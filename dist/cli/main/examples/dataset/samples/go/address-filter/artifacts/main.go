// Command filter prints the addresses among its arguments that may be dialled.
package main

import (
	"go/build/constraint"
	"net/netip"
	"os"
)

type rule interface {
	refuses(address netip.Addr) bool
}

type noLoopback struct{}

func (noLoopback) refuses(address netip.Addr) bool { return address.IsLoopback() }

func mayDial(address netip.Addr, rules []rule) bool {
	for _, each := range rules {
		if each.refuses(address) {
			return false
		}
	}
	return !address.IsMulticast()
}

// Nothing calls this.
func isBuildLine(line string) bool {
	_, err := constraint.Parse(line)
	return err == nil
}

func main() {
	for _, argument := range os.Args[1:] {
		if address, err := netip.ParseAddr(argument); err == nil && mayDial(address, []rule{noLoopback{}}) {
			println(argument)
		}
	}
}

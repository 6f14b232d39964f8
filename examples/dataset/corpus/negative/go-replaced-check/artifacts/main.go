// Command office says whether an address lies in the office network.
package main

import "net/netip"

var office = netip.MustParsePrefix("192.0.2.0/24")

// Deprecated: use inOffice.
func isInternal(address netip.Addr) bool { return address.IsPrivate() || address.IsLoopback() }

func inOffice(address netip.Addr) bool { return office.Contains(address.Unmap()) }

func main() {
	println(inOffice(netip.MustParseAddr("192.0.2.7")))
}

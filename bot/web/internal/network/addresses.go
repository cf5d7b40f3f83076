// Package network finds a computer's addresses on the local network, and limits
// the connections that it takes.
package network

import (
	"cmp"
	"net"
	"net/netip"
	"slices"
	"strings"
)

// URLs returns where other devices may reach a TCP listener, likeliest first.
// If there is no network, that is loopback.
func URLs(listening net.Addr) (urls []string) {
	at, _ := netip.ParseAddrPort(listening.String())
	hosts := []netip.Addr{at.Addr().Unmap()}
	if hosts[0].IsUnspecified() {
		hosts = likeliest(adapters())
	}
	for _, host := range hosts {
		urls = append(urls, "http://"+netip.AddrPortFrom(host, at.Port()).String())
	}
	return urls
}

// An adapter is one address of one of the computer's interfaces.
type adapter struct {
	name    string
	flags   net.Flags
	address netip.Addr
}

// adapters passes over any that cannot be read.
func adapters() (all []adapter) {
	interfaces, _ := net.Interfaces()
	for _, i := range interfaces {
		addresses, _ := i.Addrs()
		for _, a := range addresses {
			if prefix, err := netip.ParsePrefix(a.String()); err == nil {
				all = append(all, adapter{i.Name, i.Flags, prefix.Addr()})
			}
		}
	}
	return all
}

// likeliest keeps the addresses that a pupil could type, and puts the Wi-Fi's first.
func likeliest(all []adapter) (hosts []netip.Addr) {
	all = slices.DeleteFunc(all, func(a adapter) bool {
		return a.flags&net.FlagRunning == 0 || !a.address.Is4() || a.address.IsLoopback()
	})
	slices.SortStableFunc(all, func(a, b adapter) int { return cmp.Compare(a.doubt(), b.doubt()) })
	for _, a := range all {
		hosts = append(hosts, a.address)
	}
	if len(hosts) == 0 {
		return []netip.Addr{netip.AddrFrom4([4]byte{127, 0, 0, 1})}
	}
	return hosts
}

// virtual starts the names of interfaces that lead to containers, virtual machines or a VPN.
var virtual = []string{"docker", "br-", "veth", "virbr", "vbox", "virtualbox", "vmnet", "vmware", "bridge", "tun", "utun", "tap", "wg", "tailscale", "zt"}

// doubt is higher for an address that pupils are less likely to reach.
func (a adapter) doubt() int {
	named := func(start string) bool { return strings.HasPrefix(strings.ToLower(a.name), start) }
	switch {
	case a.address.IsLinkLocalUnicast():
		return 3
	case a.flags&net.FlagPointToPoint != 0 || slices.ContainsFunc(virtual, named):
		return 2
	case !a.address.IsPrivate():
		return 1
	}
	return 0
}

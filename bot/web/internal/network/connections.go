package network

import (
	"net"
	"net/http"
	"net/netip"
	"sync"
)

// A browser opens up to six connections, and a whole school may share one address.
const (
	maxConnections = 4000
	maxPerAddress  = 2000
)

// Limit returns a listener that hangs up on connections beyond the limits. A
// proxy speaks for everyone, so only the total applies to it.
func Limit(l net.Listener, isProxy func(netip.Addr) bool) net.Listener {
	return &limited{Listener: l, isProxy: isProxy, most: maxConnections, mostEach: maxPerAddress, open: map[netip.Addr]int{}}
}

type limited struct {
	net.Listener
	isProxy        func(netip.Addr) bool
	most, mostEach int

	mu    sync.Mutex
	total int
	open  map[netip.Addr]int
}

func (l *limited) Accept() (net.Conn, error) {
	for {
		conn, err := l.Listener.Accept()
		if err != nil {
			return nil, err
		}
		remote, _ := netip.ParseAddrPort(conn.RemoteAddr().String())
		if peer := remote.Addr().Unmap(); l.admit(peer) {
			return &counted{conn, sync.OnceFunc(func() { l.release(peer) })}, nil
		}
		conn.Close()
	}
}

func (l *limited) admit(peer netip.Addr) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.total >= l.most || l.open[peer] >= l.mostEach && !l.isProxy(peer) {
		return false
	}
	l.total++
	l.open[peer]++
	return true
}

func (l *limited) release(peer netip.Addr) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.total--
	if l.open[peer]--; l.open[peer] == 0 {
		delete(l.open, peer)
	}
}

type counted struct {
	net.Conn
	release func()
}

func (c *counted) Close() error {
	c.release()
	return c.Conn.Close()
}

// DropUnusedOnShutdown keeps a server's Shutdown from waiting for connections
// that have sent nothing. Browsers open those in case they need them.
func DropUnusedOnShutdown(server *http.Server) {
	var unused sync.Map
	server.ConnState = func(conn net.Conn, state http.ConnState) {
		if state == http.StateNew {
			unused.Store(conn, true)
		} else {
			unused.Delete(conn)
		}
	}
	server.RegisterOnShutdown(func() {
		for conn := range unused.Range {
			conn.(net.Conn).Close()
		}
	})
}

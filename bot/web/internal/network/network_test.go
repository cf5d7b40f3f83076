package network

import (
	"fmt"
	"io"
	"net"
	"net/netip"
	"testing"
)

func TestTheWiFiComesFirst(t *testing.T) {
	on := func(name, address string, flags net.Flags) adapter {
		return adapter{name, flags, netip.MustParseAddr(address)}
	}
	const up = net.FlagRunning
	all := []adapter{
		on("lo", "127.0.0.1", up), on("eth1", "169.254.3.4", up), on("vEthernet (WSL)", "172.20.0.1", up), on("ppp0", "10.8.0.2", up|net.FlagPointToPoint),
		on("eth0", "192.168.9.9", 0), on("Wi-Fi", "fd00::5", up), on("Wi-Fi", "192.168.1.23", up),
	}
	if got, want := fmt.Sprint(likeliest(all)), "[192.168.1.23 172.20.0.1 10.8.0.2 169.254.3.4]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if got := fmt.Sprint(likeliest(nil)); got != "[127.0.0.1]" {
		t.Errorf("with no network, got %s", got)
	}
}

func TestConnectionsBeyondTheLimitAreClosed(t *testing.T) {
	for _, test := range []struct {
		proxy bool
		want  int
	}{{false, 2}, {true, 3}} {
		plain, err := net.Listen("tcp", "127.0.0.1:0")
		if err != nil {
			t.Fatal(err)
		}
		defer plain.Close()
		l := Limit(plain, func(netip.Addr) bool { return test.proxy }).(*limited)
		l.most, l.mostEach = 3, 2
		accepted := make(chan net.Conn, 10)
		go func() {
			for conn, err := l.Accept(); err == nil; conn, err = l.Accept() {
				accepted <- conn
				fmt.Fprint(conn, "!")
			}
		}()
		served := func() bool {
			conn, err := net.Dial("tcp", l.Addr().String())
			if err != nil {
				t.Fatal(err)
			}
			defer conn.Close()
			_, err = io.ReadFull(conn, make([]byte, 1))
			return err == nil
		}
		for n := range test.want + 1 {
			if got := served(); got != (n < test.want) {
				t.Errorf("proxy %v: connection %d served: %v", test.proxy, n+1, got)
			}
		}
		if (<-accepted).Close(); !served() {
			t.Errorf("proxy %v: closing a connection made no room", test.proxy)
		}
	}
}

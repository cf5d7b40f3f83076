package config

import (
	"fmt"
	"net"
	"net/url"
	"strings"
)

// ClassroomListen is where "referee classroom" listens if web_listen is not set.
const ClassroomListen = "0.0.0.0:8088"

// setWebListen takes a port alone to be on every network, since a classroom is
// for other devices.
func (c *Config) setWebListen(text string) (string, error) {
	if port := strings.TrimPrefix(text, ":"); port != "" && strings.Trim(port, "0123456789") == "" {
		text = net.JoinHostPort("0.0.0.0", port)
	}
	return address(&c.WebListen, ClassroomListen)(text)
}

// setWebURL writes the address as a browser writes its origin.
func (c *Config) setWebURL(text string) (string, error) {
	u, err := url.Parse(strings.ToLower(strings.TrimRight(strings.Trim(text, wrapping), "/")))
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" || u.String() != u.Scheme+"://"+u.Host {
		return "", fmt.Errorf("must be an address with nothing after the host and port, such as https://maths.example.org, not %q", Mask(text))
	}
	c.WebURL = strings.TrimSuffix(u.String(), map[string]string{"http": ":80", "https": ":443"}[u.Scheme])
	return c.WebURL, nil
}

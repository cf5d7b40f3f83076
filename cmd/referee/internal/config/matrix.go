package config

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"strings"
)

func (c *Config) setMatrixURL(text string) (string, error) {
	u, err := url.Parse(strings.Trim(text, wrapping))
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" || u.User != nil || u.RawQuery != "" || u.Fragment != "" {
		return "", fmt.Errorf("must be a homeserver's URL, such as https://matrix.example.org, not %q", Mask(text))
	}
	c.MatrixURL = strings.TrimRight(u.String(), "/")
	return c.MatrixURL, nil
}

func (c *Config) setMatrixToken(text string) (shown string, err error) {
	if c.MatrixToken, err = CleanToken(text); c.MatrixToken == "" {
		return notSet, err
	}
	return hidden, nil
}

// CheckMatrix gives an error if only one of Matrix's two settings is given.
func (c *Config) CheckMatrix() error {
	if (c.MatrixURL == "") != (c.MatrixToken == "") {
		return errors.New("matrix_url and matrix_token go together, and only one is set: run \"referee setup --matrix\"")
	}
	return nil
}

// inviter matches anyone, a server's name, or a user's ID.
var inviter = regexp.MustCompile(`^(\*|(@[^\s:]+:)?([A-Za-z0-9.-]+|\[[0-9A-Fa-f:.]+\])(:[0-9]{1,5})?)$`)

func (c *Config) setMatrixInvitesFrom(text string) (string, error) {
	c.MatrixInvitesFrom = strings.Fields(strings.ReplaceAll(text, ",", " "))
	for _, who := range c.MatrixInvitesFrom {
		if !inviter.MatchString(who) {
			return "", fmt.Errorf("takes servers such as example.org, users such as @ada:example.org, or * for anyone, not %q", Mask(who))
		}
	}
	return cmp.Or(strings.Join(c.MatrixInvitesFrom, ", "), "(its own homeserver)"), nil
}

// SaveMatrix is [SaveToken], for a homeserver and the token of an account there.
func SaveMatrix(file, url, token string) error {
	return save(file, Value{Key: "matrix_url", Text: url}, Value{Key: "matrix_token", Text: token})
}

package roster

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"encoding/base64"
	"math/big"
	"slices"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/width"

	"referee/store"
)

// Alphabet is that of codes. Without vowels it spells no words, and without
// digits it needs only one page of a phone's keyboard.
const Alphabet = "BCDFGHJKMNPQRSTVWXYZ"

// A code's length says what it is for.
const (
	ClassCodeLength = 8
	CardCodeLength  = 12
	LinkCodeLength  = 32
)

// TidyCode reads a code however it was typed: in either case, with any spaces
// and dashes, or with a digit for the letter that it looks like.
func TidyCode(typed string) string {
	lookalikes := map[rune]rune{'2': 'Z', '5': 'S', '6': 'G', '8': 'B', 'U': 'V'}
	return strings.Map(func(r rune) rune {
		if letter, ok := lookalikes[r]; ok {
			return letter
		}
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			return -1
		}
		return r
	}, strings.ToUpper(width.Fold.String(typed)))
}

// Grouped writes a code in groups of four, to be read.
func Grouped(code string) string {
	var groups []string
	for group := range slices.Chunk([]byte(code), 4) {
		groups = append(groups, string(group))
	}
	return strings.Join(groups, "-")
}

// derive returns bytes that nobody can work out without the secret.
func derive(secret string, about ...string) []byte {
	mac := hmac.New(sha256.New, []byte(secret))
	mac.Write([]byte(strings.Join(about, "\x00")))
	return mac.Sum(nil)
}

// spell writes random bytes as a code.
func spell(random []byte, length int) string {
	n, base, digit := new(big.Int).SetBytes(random), big.NewInt(int64(len(Alphabet))), new(big.Int)
	code := make([]byte, length)
	for i := range code {
		n.DivMod(n, base, digit)
		code[i] = Alphabet[digit.Int64()]
	}
	return string(code)
}

func newCode(length int) string { return spell(derive(rand.Text()), length) }

const idLength = 12

// idFrom returns the same ID whenever one form is sent twice, and otherwise a
// fresh one. The nonce is the form's, or "" if it has none.
func idFrom(nonce string, about ...string) string {
	if nonce == "" {
		nonce = rand.Text()
	}
	return strings.ToLower(base32.StdEncoding.EncodeToString(derive(nonce, about...))[:idLength])
}

func isID(text string) bool {
	return len(text) == idLength && strings.Trim(text, "abcdefghijklmnopqrstuvwxyz234567") == ""
}

// hashOf needs no salt or stretching, since no secret here is chosen by a person.
func hashOf(secret string) string {
	sum := sha256.Sum256([]byte(secret))
	return base64.RawURLEncoding.EncodeToString(sum[:])
}

// find returns the index of a secret's credential, or -1 if it has none in force.
func find(credentials []store.Credential, secret string) int {
	hash := hashOf(secret)
	return slices.IndexFunc(credentials, func(c store.Credential) bool { return c.Hash == hash && !expired(c) })
}

func expired(c store.Credential) bool { return !c.Until.IsZero() && time.Now().After(c.Until) }

func unexpired(credentials []store.Credential) []store.Credential {
	return slices.DeleteFunc(slices.Clone(credentials), expired)
}

// keep adds a credential to a list of at most so many. To make room it drops the
// oldest that has never been used, or else the oldest.
func keep(credentials []store.Credential, fresh store.Credential, most int) []store.Credential {
	credentials = unexpired(credentials)
	if len(credentials) >= most {
		i := max(0, slices.IndexFunc(credentials, func(c store.Credential) bool { return !c.Used }))
		credentials = slices.Delete(credentials, i, i+1)
	}
	return append(credentials, fresh)
}

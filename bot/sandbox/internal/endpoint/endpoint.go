// Package endpoint delivers interactions by HTTP, as Discord does once an
// application has an interactions endpoint.
package endpoint

import (
	"bytes"
	"context"
	"crypto/ed25519"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"strconv"
	"sync"
	"time"

	"referee/bot/sandbox/internal/wire"
)

// A Sender signs interactions and posts them. It is safe for concurrent use.
type Sender struct {
	key    ed25519.PrivateKey
	now    func() time.Time
	log    *slog.Logger
	client *http.Client

	mu      sync.Mutex
	url     string
	sending sync.WaitGroup
}

// New returns a sender with a new key, and nowhere to send yet.
func New(now func() time.Time, log *slog.Logger) *Sender {
	_, key, _ := ed25519.GenerateKey(nil) // the system's randomness cannot fail
	return &Sender{key: key, now: now, log: log, client: &http.Client{
		Transport:     &http.Transport{MaxIdleConnsPerHost: 64},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		Timeout:       3 * time.Second,
	}}
}

// PublicKey returns the key that verifies its signatures, in hexadecimal.
func (s *Sender) PublicKey() string { return hex.EncodeToString(s.key.Public().(ed25519.PublicKey)) }

// URL returns where it sends, or "".
func (s *Sender) URL() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.url
}

// SetURL adopts an endpoint, if it answers a ping and refuses a forged one.
func (s *Sender) SetURL(ctx context.Context, url string) error {
	ping := []byte(`{"type":1}`)
	status, body, err := s.post(ctx, url, ping, ping)
	if err != nil {
		return err
	}
	var pong struct{ Type int }
	if status != http.StatusOK || json.Unmarshal(body, &pong) != nil || pong.Type != 1 {
		return fmt.Errorf("a ping got status %d and no pong", status)
	}
	if status, _, err = s.post(ctx, url, ping, nil); err != nil {
		return err
	}
	if status != http.StatusUnauthorized {
		return fmt.Errorf("a wrong signature got status %d, not 401", status)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.url = url
	return nil
}

// Send starts a delivery, and reports whether there is an endpoint for it.
func (s *Sender) Send(in *wire.Interaction) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	url := s.url
	if url == "" {
		return false
	}
	body, err := json.Marshal(in)
	if err != nil {
		panic(err) // an interaction holds only the sandbox's own plain types
	}
	s.sending.Go(func() {
		if status, _, err := s.post(context.Background(), url, body, body); status != http.StatusAccepted {
			s.log.Warn("the bot's endpoint did not take an interaction", "status", status, "err", err)
		}
	})
	return true
}

// post sends a body with the signature of signed.
func (s *Sender) post(ctx context.Context, url string, body, signed []byte) (status int, reply []byte, err error) {
	r, err := http.NewRequestWithContext(ctx, http.MethodPost, url, bytes.NewReader(body))
	if err != nil {
		return 0, nil, err
	}
	stamp := strconv.FormatInt(s.now().Unix(), 10)
	r.Header.Set("Content-Type", "application/json")
	r.Header.Set("X-Signature-Timestamp", stamp)
	r.Header.Set("X-Signature-Ed25519", hex.EncodeToString(ed25519.Sign(s.key, append([]byte(stamp), signed...))))
	response, err := s.client.Do(r)
	if err != nil {
		return 0, nil, err
	}
	defer response.Body.Close()
	reply, err = io.ReadAll(io.LimitReader(response.Body, 1<<10))
	return response.StatusCode, reply, err
}

// Close forgets the endpoint, and waits for the deliveries under way.
func (s *Sender) Close() {
	s.mu.Lock()
	s.url = ""
	s.mu.Unlock()
	s.sending.Wait()
	s.client.CloseIdleConnections()
}

package bot

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"referee/commands"
)

// rest makes calls on Discord's REST API.
type rest struct {
	token   string
	client  *http.Client
	session *discordgo.Session
}

func newREST(token string, base *url.URL) *rest {
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.MaxIdleConnsPerHost = 64
	r := &rest{token: token, client: &http.Client{Timeout: 15 * time.Second, Transport: rebaser{base, transport}}}
	r.session = r.newSession()
	return r
}

func (r *rest) newSession() *discordgo.Session {
	s, _ := discordgo.New("Bot " + r.token) // its error is always nil
	s.Client = r.client
	s.ShouldRetryOnRateLimit, s.MaxRestRetries = false, 0 // do has bounded retries
	s.LogLevel = -1                                       // its logs can hold tokens
	return s
}

func (r *rest) close() { r.client.CloseIdleConnections() }

// A rebaser sends discordgo's requests, whose address and version are fixed,
// to version 10 of the API at base.
type rebaser struct {
	base *url.URL
	*http.Transport
}

func (t rebaser) RoundTrip(request *http.Request) (*http.Response, error) {
	_, path, _ := strings.Cut(strings.TrimPrefix(request.URL.Path, "/api/"), "/")
	target := t.base.JoinPath("v10", path)
	target.Path, target.RawQuery = "/"+strings.TrimPrefix(target.Path, "/"), request.URL.RawQuery
	request = request.Clone(request.Context())
	request.URL, request.Host = target, target.Host
	return t.Transport.RoundTrip(request)
}

// A call is one request to the API.
type call struct {
	doing        string // for errors, in place of the URL
	method, path string
	body         any
	files        []commands.File
	into         any // decodes the response, if there is one

	// bucket names the rate limit that the call shares with others. The routes
	// of an interaction share none.
	bucket string

	// once is set if sending it twice could show twice.
	once bool
}

// Discord's JSON error codes.
const (
	unknownChannel     = 10003
	unknownGuild       = 10004
	unknownMessage     = 10008
	tooManyEdits       = 30046
	openingDMsTooFast  = 40003
	alreadyAnswered    = 40060
	missingPermissions = 50013
	threadArchived     = 50083
)

// An apiError is Discord's refusal of a call.
type apiError struct {
	status, code int
	message      string
}

func (e *apiError) Error() string {
	return fmt.Sprintf("HTTP %d, code %d: %s", e.status, e.code, e.message)
}

func codeOf(err error) int {
	if e, ok := errors.AsType[*apiError](err); ok {
		return e.code
	}
	return 0
}

// do makes a call, and tries again a few times if the fault may pass.
func (r *rest) do(ctx context.Context, c call) error {
	const (
		tries       = 3
		longestWait = 10 * time.Second
	)
	contentType, body, err := c.encode()
	if err != nil {
		return fmt.Errorf("%s: %w", c.doing, err)
	}
	for try := 1; ; try++ {
		wait, err := r.send(ctx, c, contentType, body)
		switch {
		case err == nil, try > 1 && codeOf(err) == alreadyAnswered: // by the try that seemed to fail
			return nil
		case wait == 0 || wait > longestWait || try == tries || sleep(ctx, wait) != nil:
			return fmt.Errorf("%s: %w", c.doing, err)
		}
	}
}

func (c call) encode() (contentType string, body []byte, err error) {
	switch {
	case c.files != nil:
		files := make([]*discordgo.File, len(c.files))
		for i, f := range c.files {
			files[i] = &discordgo.File{Name: f.Name, ContentType: http.DetectContentType(f.Data), Reader: bytes.NewReader(f.Data)}
		}
		return discordgo.MultipartBodyWithJSON(c.body, files)
	case c.body != nil:
		body, err = json.Marshal(c.body)
	}
	return "application/json", body, err
}

// send makes one try. After a fault it says how long to wait before another,
// or 0 if there should be none.
func (r *rest) send(ctx context.Context, c call, contentType string, body []byte) (wait time.Duration, err error) {
	// discordgo never frees a bucket, so calls that need none get a throwaway.
	limiter := r.session.Ratelimiter
	if c.bucket == "" {
		limiter = discordgo.NewRatelimiter()
	}
	response, err := r.session.RequestWithLockedBucket(c.method, discordgo.EndpointAPI+c.path, contentType, body,
		limiter.LockBucket(c.bucket), 0, discordgo.WithContext(ctx))
	if err == nil {
		if c.into != nil && len(response) > 0 {
			err = json.Unmarshal(response, c.into)
		}
		return 0, err
	}

	if limited, ok := errors.AsType[*discordgo.RateLimitError](err); ok {
		return max(limited.RetryAfter, time.Millisecond), errors.New("rate limited")
	}
	if !c.once {
		wait = 200 * time.Millisecond
	}
	if refused, ok := errors.AsType[*discordgo.RESTError](err); ok {
		e := &apiError{status: refused.Response.StatusCode}
		if refused.Message != nil {
			e.code, e.message = refused.Message.Code, refused.Message.Message
		}
		switch {
		case e.status == http.StatusUnauthorized && e.code == 0:
			return 0, ErrBadToken
		case e.status < http.StatusInternalServerError:
			return 0, e
		}
		return wait, e
	}
	if failed, ok := errors.AsType[*url.Error](err); ok {
		err = failed.Err
	}
	return wait, err
}

package bot

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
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
	pace    pace
	client  *http.Client
	session *discordgo.Session
	limits  *limits
	access  accessBook

	failed  func(status, code int)
	revoked func() // is called when the bot's token is refused
}

func newREST(c Config, p pace) (*rest, error) {
	base, err := url.Parse(c.APIURL)
	if err != nil || base.Host == "" {
		return nil, errors.New("the API's address is not a URL")
	}
	if strings.ContainsFunc(c.Token, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return nil, ErrBadToken // it could not even be sent
	}
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.MaxIdleConnsPerHost = 64
	r := &rest{
		token: c.Token, pace: p, limits: newLimits(), access: newAccessBook(), failed: c.Hooks.RESTError, revoked: func() {},
		client: &http.Client{Transport: rebaser{base, transport}},
	}
	s, _ := discordgo.New("Bot " + r.token) // its error is always nil
	s.Client = r.client
	s.ShouldRetryOnRateLimit, s.MaxRestRetries = false, 0 // do has bounded retries
	s.LogLevel = -1                                       // its logs can hold tokens
	r.session = s
	return r, nil
}

func (r *rest) close() { r.client.CloseIdleConnections() }

// A rebaser sends discordgo's requests, whose address and version are fixed,
// to version 10 of the API at base.
type rebaser struct {
	base *url.URL
	*http.Transport
}

// A receipt is what discordgo does not pass on of a response. A [rebaser] fills
// in the one that a request's context holds under receiptKey.
type (
	receipt struct {
		status int
		header http.Header
		body   []byte // of a refusal
	}
	receiptKey struct{}
)

func (t rebaser) RoundTrip(request *http.Request) (*http.Response, error) {
	_, path, _ := strings.Cut(strings.TrimPrefix(request.URL.Path, "/api/"), "/")
	target := t.base.JoinPath("v10", path)
	target.Path, target.RawQuery = "/"+strings.TrimPrefix(target.Path, "/"), request.URL.RawQuery
	request = request.Clone(request.Context())
	request.URL, request.Host = target, target.Host
	response, err := t.Transport.RoundTrip(request)
	if r, ok := request.Context().Value(receiptKey{}).(*receipt); ok && err == nil {
		*r = receipt{status: response.StatusCode, header: response.Header}
		if r.status >= http.StatusMultipleChoices {
			r.body, _ = io.ReadAll(io.LimitReader(response.Body, 1<<20)) // the status will do without it
			_ = response.Body.Close()
			response.Body = http.NoBody
		}
	}
	return response, err
}

// A call is one request to the API.
type call struct {
	doing        string // for errors, in place of the URL
	method, path string
	body         any
	files        []commands.File
	into         any // decodes the response, if there is one

	// bucket names the rate limit that the call shares with others. If it is
	// empty, doing does.
	bucket string

	// token is set if the call is on an interaction's token. Such a call never
	// waits behind another.
	token string

	// once is set if sending it twice could show twice.
	once bool

	// nameField, if set, makes the path of a refused field plainer.
	nameField func(path []string) []string
}

// do makes a call, and tries again a few times if the fault may pass.
func (r *rest) do(ctx context.Context, c call) error {
	const tries = 3
	contentType, body, err := c.encode()
	if err != nil {
		return fmt.Errorf("%s: %w", c.doing, err)
	}
	send := func() (http.Header, error) { return r.send(ctx, c, contentType, body) }
	for try, backoff, mayHaveLanded := 1, r.pace.retry, false; ; try, backoff = try+1, 2*backoff {
		if c.token == "" {
			err = r.limits.within(ctx, cmp.Or(c.bucket, c.doing), send)
		} else {
			_, err = send()
		}
		refusal := refusalIn(err)
		if err == nil || mayHaveLanded && c.foundDone(refusal.code) {
			return nil
		}
		mayHaveLanded = mayHaveLanded || uncertain(err)
		worthTrying := uncertain(err) && !c.once || 0 < refusal.wait && refusal.wait <= longestPause
		if !worthTrying || try == tries || sleep(ctx, cmp.Or(refusal.wait, backoff)) != nil {
			return r.redact(c, err)
		}
	}
}

// foundDone reports whether a refusal shows that an earlier try did the job.
func (c call) foundDone(code int) bool {
	return code == alreadyAnswered || code == unknownMessage && c.method == http.MethodDelete
}

// redact names a failed call. A proxy may quote a request in its answer, so
// even that is cleared of tokens.
func (r *rest) redact(c call, err error) error {
	text := c.doing + ": " + err.Error()
	for _, token := range []string{r.token, c.token} {
		if token != "" && !errors.Is(err, ErrBadToken) {
			text = strings.ReplaceAll(text, token, "(token)")
		}
	}
	return &redactedError{text, err}
}

func (c call) encode() (contentType string, body []byte, err error) {
	switch {
	case len(c.files) > 0:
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

// send makes one try, and returns the header of its response.
func (r *rest) send(ctx context.Context, c call, contentType string, body []byte) (http.Header, error) {
	const slowestLink = 8 << 10 // bytes a second
	try, cancel := context.WithTimeout(ctx, r.pace.response+time.Duration(len(body))*time.Second/slowestLink)
	defer cancel()
	var got receipt
	unlimited := discordgo.NewRatelimiter().LockBucket("")
	response, err := r.session.RequestWithLockedBucket(c.method, discordgo.EndpointAPI+c.path, contentType, body,
		unlimited, 0, discordgo.WithContext(context.WithValue(try, receiptKey{}, &got)))
	if err == nil {
		if c.into != nil && len(response) > 0 {
			err = json.Unmarshal(response, c.into)
		}
		return got.header, err
	}

	if got.status >= http.StatusMultipleChoices {
		refusal := refusalOf(got)
		for i, f := range refusal.fields {
			if c.nameField != nil {
				refusal.fields[i].path = c.nameField(f.path)
			}
		}
		err = refusal
	} else if failed, ok := errors.AsType[*url.Error](err); ok {
		err = failed.Err
	}
	if ctx.Err() == nil {
		refusal := refusalIn(err)
		r.failed(refusal.status, refusal.code)
	}
	if got.status == http.StatusUnauthorized && c.token == "" {
		r.revoked()
		return got.header, ErrBadToken
	}
	return got.header, err
}

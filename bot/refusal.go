package bot

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"
)

// Discord's JSON error codes.
const (
	unknownChannel     = 10003
	unknownGuild       = 10004
	unknownMessage     = 10008
	unknownWebhook     = 10015
	unknownInteraction = 10062
	tooManyEdits       = 30046
	openingDMsTooFast  = 40003
	tooLarge           = 40005
	alreadyAnswered    = 40060
	missingAccess      = 50001
	missingPermissions = 50013
	expiredToken       = 50027
	threadArchived     = 50083
	threadLocked       = 160005
	blockedByAutoMod   = 200000
)

// An apiError is Discord's refusal of a call.
type apiError struct {
	status, code int
	message      string

	// A 429 says how long to wait, and whether every route must.
	wait   time.Duration
	global bool
}

func (e *apiError) Error() string {
	return fmt.Sprintf("HTTP %d, code %d: %s", e.status, e.code, e.message)
}

// refusalOf describes a failed response, given discordgo's error for it. The
// text of that is no use: it may hold the URL, or a proxy's whole error page.
func refusalOf(status int, header http.Header, err error) *apiError {
	e := &apiError{status: status, message: http.StatusText(status)}
	if refused, ok := errors.AsType[*discordgo.RESTError](err); ok && refused.Message != nil {
		e.code, e.message = refused.Message.Code, cmp.Or(refused.Message.Message, e.message)
	}
	if status != http.StatusTooManyRequests {
		return e
	}
	if limited, ok := errors.AsType[*discordgo.RateLimitError](err); ok {
		e.wait = limited.RetryAfter
	}
	e.wait = cmp.Or(e.wait, seconds(header.Get("Retry-After")), time.Second)
	e.global = header.Get("X-RateLimit-Global") != ""
	return e
}

// refusalIn returns the refusal that err wraps, or one of all zeros.
func refusalIn(err error) apiError {
	if e, ok := errors.AsType[*apiError](err); ok {
		return *e
	}
	return apiError{}
}

// final reports whether Discord has said no, and would say so again.
func final(err error) bool {
	status := refusalIn(err).status
	return http.StatusBadRequest <= status && status < http.StatusInternalServerError &&
		status != http.StatusTooManyRequests && status != http.StatusRequestTimeout
}

// uncertain reports whether a call that failed may have taken effect.
func uncertain(err error) bool {
	return err != nil && !final(err) && refusalIn(err).wait == 0 && !errors.Is(err, ErrBadToken)
}

// A redactedError is an error whose text has had tokens taken out.
type redactedError struct {
	text  string
	cause error
}

func (e *redactedError) Error() string { return e.text }
func (e *redactedError) Unwrap() error { return e.cause }

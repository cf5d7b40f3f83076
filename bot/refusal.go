package bot

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"time"
)

// Discord's JSON error codes.
const (
	unknownChannel     = 10003
	unknownGuild       = 10004
	unknownMessage     = 10008
	unknownWebhook     = 10015
	unknownInteraction = 10062
	tooManyCommands    = 30034
	tooManyEdits       = 30046
	openingDMsTooFast  = 40003
	tooLarge           = 40005
	alreadyAnswered    = 40060
	missingAccess      = 50001
	missingPermissions = 50013
	expiredToken       = 50027
	threadArchived     = 50083
	dropsEntryPoint    = 50240
	noSharedServer     = 50278
	threadLocked       = 160005
	blockedByAutoMod   = 200000
)

// An apiError is Discord's refusal of a call.
type apiError struct {
	status, code int
	message      string
	fields       []fieldFault

	// A 429 says how long to wait, and whether every route must.
	wait   time.Duration
	global bool
}

func (e *apiError) Error() string {
	parts := []string{fmt.Sprintf("HTTP %d, code %d: %s", e.status, e.code, e.message)}
	for _, f := range e.fields {
		parts = append(parts, cmp.Or(strings.Join(f.path, "."), "the whole body")+": "+f.message)
	}
	return strings.Join(parts, "; ")
}

// Code returns Discord's JSON error code, or 0.
func (e *apiError) Code() int { return e.code }

// refusalOf describes a failed response. discordgo's error for it is no use: it
// lacks a 429's code, and may hold the URL or a proxy's whole error page.
func refusalOf(got receipt) *apiError {
	var body struct {
		Code       int
		Message    string
		Errors     json.RawMessage
		RetryAfter float64 `json:"retry_after"`
		Global     bool
	}
	_ = json.Unmarshal(got.body, &body) // a proxy's answer need not be JSON
	e := &apiError{
		status: got.status, code: body.Code, message: cmp.Or(body.Message, http.StatusText(got.status)),
		fields: fieldFaults(nil, body.Errors),
	}
	if got.status == http.StatusTooManyRequests && e.code != tooManyEdits {
		e.wait = cmp.Or(time.Duration(body.RetryAfter*float64(time.Second)), seconds(got.header.Get("Retry-After")), time.Second)
		e.global = body.Global || got.header.Get("X-RateLimit-Global") != ""
	}
	return e
}

// A fieldFault is what Discord dislikes about one field of a request.
type fieldFault struct {
	path    []string
	message string
}

// fieldFaults flattens the errors of an invalid body. They mirror the request,
// and have a list "_errors" at each faulty field.
func fieldFaults(path []string, tree json.RawMessage) (faults []fieldFault) {
	var branches map[string]json.RawMessage
	_ = json.Unmarshal(tree, &branches) // anything else names no field
	for _, key := range slices.Sorted(maps.Keys(branches)) {
		var leaves []struct{ Message string }
		if key != "_errors" || json.Unmarshal(branches[key], &leaves) != nil {
			faults = append(faults, fieldFaults(append(slices.Clip(path), key), branches[key])...)
		}
		for _, leaf := range leaves {
			faults = append(faults, fieldFault{path, leaf.Message})
		}
	}
	return faults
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
	refusal := refusalIn(err)
	return http.StatusBadRequest <= refusal.status && refusal.status < http.StatusInternalServerError &&
		refusal.wait == 0 && refusal.status != http.StatusRequestTimeout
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

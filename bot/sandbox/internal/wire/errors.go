package wire

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"
)

// An Error is a refusal, in the shape of Discord's error bodies.
type Error struct {
	Status  int    `json:"-"`
	Code    int    `json:"code"`
	Message string `json:"message"`
	// RetryAfter is in seconds, and comes with status 429.
	RetryAfter float64 `json:"retry_after,omitempty"`
	// Fields mirrors the request, with a list "_errors" at each faulty field.
	Fields map[string]any `json:"errors,omitempty"`

	faults []string // Fields, flattened for people
}

func (e *Error) Error() string {
	return strings.Join(append([]string{fmt.Sprintf("%s (%d)", e.Message, e.Code)}, e.faults...), "; ")
}

func refusal(status, code int, message string) *Error {
	return &Error{Status: status, Code: code, Message: message}
}

// The refusals that name no field.
var (
	ErrUnauthorized       = refusal(http.StatusUnauthorized, 0, "401: Unauthorized")
	ErrNoRoute            = refusal(http.StatusNotFound, 0, "404: Not Found")
	ErrInternal           = refusal(http.StatusInternalServerError, 0, "500: Internal Server Error")
	ErrUnknownApplication = refusal(http.StatusNotFound, 10002, "Unknown Application")
	ErrUnknownChannel     = refusal(http.StatusNotFound, 10003, "Unknown Channel")
	ErrUnknownGuild       = refusal(http.StatusNotFound, 10004, "Unknown Guild")
	ErrUnknownMessage     = refusal(http.StatusNotFound, 10008, "Unknown Message")
	ErrUnknownWebhook     = refusal(http.StatusNotFound, 10015, "Unknown Webhook")
	ErrUnknownInteraction = refusal(http.StatusNotFound, 10062, "Unknown interaction")
	ErrTooManyCreates     = refusal(http.StatusBadRequest, 30034, "Max number of daily application command creates has been reached (200)")
	ErrTooLarge           = refusal(http.StatusRequestEntityTooLarge, 40005, "Request entity too large")
	ErrAlreadyAnswered    = refusal(http.StatusBadRequest, 40060, "Interaction has already been acknowledged.")
	ErrMissingAccess      = refusal(http.StatusForbidden, 50001, "Missing Access")
	ErrEmptyMessage       = refusal(http.StatusBadRequest, 50006, "Cannot send an empty message")
	ErrDMsClosed          = refusal(http.StatusForbidden, 50007, "Cannot send messages to this user")
	ErrMissingPermissions = refusal(http.StatusForbidden, 50013, "Missing Permissions")
	ErrWrongChannelType   = refusal(http.StatusBadRequest, 50024, "Cannot execute action on this channel type")
	ErrExpiredToken       = refusal(http.StatusUnauthorized, 50027, "Invalid Webhook Token")
	ErrBadRecipient       = refusal(http.StatusBadRequest, 50033, "Invalid Recipient(s)")
	ErrThreadArchived     = refusal(http.StatusBadRequest, 50083, "Thread is archived")
	ErrBadJSON            = refusal(http.StatusBadRequest, 50109, "The request body contains invalid JSON.")
	ErrDropsEntryPoint    = refusal(http.StatusBadRequest, 50240, "You cannot remove this app's Entry Point command in a bulk update operation.")
	ErrReplyNeedsHistory  = refusal(http.StatusForbidden, 160002, "Cannot reply without permission to read message history")
	ErrThreadLocked       = refusal(http.StatusForbidden, 160005, "Thread is locked")
)

// TooManyEdits returns error 30046, which has the status of a rate limit.
func TooManyEdits(wait time.Duration) error {
	e := refusal(http.StatusTooManyRequests, 30046, "Maximum number of edits to messages older than 1 hour reached.")
	e.RetryAfter = wait.Seconds()
	return e
}

// Invalid returns error 50035 for the one field at a dotted path.
func Invalid(path, code, message string) error {
	return check(func(f field) { f.at(strings.Split(path, ".")...).fail(code, message) })
}

// Decode reads a request's JSON into v.
func Decode(data []byte, v any) error {
	err := json.Unmarshal(data, v)
	if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return Invalid(mistyped.Field, "MODEL_TYPE_CONVERT", "Value "+mistyped.Value+" has the wrong type.")
	}
	if err != nil {
		return ErrBadJSON
	}
	return nil
}

// A field is a place in a request, at which faults can be reported.
type field struct {
	path   []string
	report *Error
}

// check returns error 50035 with every fault that inspect reports, or nil.
func check(inspect func(root field)) error {
	report := refusal(http.StatusBadRequest, 50035, "Invalid Form Body")
	report.Fields = map[string]any{}
	inspect(field{report: report})
	if len(report.faults) == 0 {
		return nil
	}
	return report
}

func (f field) at(keys ...string) field {
	return field{slices.Concat(f.path, keys), f.report}
}

func (f field) item(i int) field { return f.at(strconv.Itoa(i)) }

func (f field) fail(code, message string) {
	node := f.report.Fields
	for _, key := range f.path {
		if key == "" {
			continue
		}
		child, ok := node[key].(map[string]any)
		if !ok {
			child = map[string]any{}
			node[key] = child
		}
		node = child
	}
	list, _ := node["_errors"].([]any)
	node["_errors"] = append(list, map[string]string{"code": code, "message": message})
	f.report.faults = append(f.report.faults, strings.Join(f.path, ".")+": "+message)
}

func (f field) missing() { f.fail("BASE_TYPE_REQUIRED", "This field is required") }

func (f field) notAChoice(value any) {
	f.fail("BASE_TYPE_CHOICES", fmt.Sprintf("Value %v is not allowed here.", value))
}

// count checks the length of a list.
func (f field) count(n, least, most int) {
	switch {
	case least <= n && n <= most:
	case least == 0:
		f.fail("BASE_TYPE_MAX_LENGTH", fmt.Sprintf("Must be %d or fewer in length.", most))
	default:
		f.fail("BASE_TYPE_BAD_LENGTH", fmt.Sprintf("Must be between %d and %d in length.", least, most))
	}
}

// text checks the length of a string, and returns it.
func (f field) text(s string, least, most int) int {
	n := utf8.RuneCountInString(s)
	if least > 0 && strings.TrimSpace(s) == "" {
		f.missing()
	} else {
		f.count(n, least, most)
	}
	return n
}

func (f field) number(n, least, most int) {
	switch {
	case n < least:
		f.fail("NUMBER_TYPE_MIN", fmt.Sprintf("int value should be greater than or equal to %d.", least))
	case n > most:
		f.fail("NUMBER_TYPE_MAX", fmt.Sprintf("int value should be less than or equal to %d.", most))
	}
}

// A nameSet holds names that must differ from each other.
type nameSet map[string]bool

// unique adds name to seen, and fails if it was there.
func (f field) unique(seen nameSet, name, code string) {
	if seen[name] {
		f.fail(code, fmt.Sprintf("%q is already used.", name))
	}
	seen[name] = true
}

package rest

import (
	"errors"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"strings"

	"referee/bot/sandbox/internal/wire"
	"referee/bot/sandbox/internal/world"
)

// A request is a call whose body has been taken apart.
type request struct {
	*http.Request
	payload []byte // the JSON body, or the part payload_json
	uploads []wire.Upload
}

func (r *request) read() error {
	if r.ContentLength == 0 {
		return nil
	}
	body := http.MaxBytesReader(nil, r.Body, wire.MaxRequestSize)
	var err error
	switch kind, params, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); kind {
	case "application/json":
		r.payload, err = io.ReadAll(body)
	case "multipart/form-data":
		err = r.readParts(multipart.NewReader(body, params["boundary"]))
	default:
		return wire.Invalid("", "CONTENT_TYPE_INVALID", `Expected "Content-Type" to be application/json or multipart/form-data.`)
	}
	if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return wire.ErrTooLarge
	}
	if err != nil {
		return wire.Invalid("", "BODY_UNREADABLE", err.Error())
	}
	for _, u := range r.uploads {
		if len(u.Data) > wire.MaxFileSize {
			return wire.ErrTooLarge
		}
	}
	return nil
}

func (r *request) readParts(parts *multipart.Reader) error {
	for {
		part, err := parts.NextPart()
		if err == io.EOF { //nolint:errorlint // a wrapped EOF is a body cut short
			return nil
		}
		if err != nil {
			return err
		}
		data, err := io.ReadAll(part)
		if err != nil {
			return err
		}
		switch name := part.FormName(); {
		case name == "payload_json":
			r.payload = data
		case strings.HasPrefix(name, "files[") && part.FileName() != "":
			index := wire.ParseID(strings.Trim(name[len("files"):], "[]"))
			r.uploads = append(r.uploads, wire.Upload{Index: index, Filename: part.FileName(), Data: data})
		default:
			return errors.New("a part is neither payload_json nor a named file in files[n]")
		}
	}
}

// decode reads the JSON of the request, if it has any, into v.
func (r *request) decode(v any) error {
	if r.payload == nil {
		return nil
	}
	return wire.Decode(r.payload, v)
}

// id returns the ID in a segment of the path.
func (r *request) id(segment string) wire.ID {
	if r.PathValue(segment) == "@original" {
		return world.Original
	}
	return wire.ParseID(r.PathValue(segment))
}

func (r *request) call(status int) Call {
	c := Call{Method: r.Method, Path: strings.TrimPrefix(r.URL.Path, prefix), Body: r.payload, Status: status}
	for _, u := range r.uploads {
		c.Files = append(c.Files, u.Data)
	}
	return c
}

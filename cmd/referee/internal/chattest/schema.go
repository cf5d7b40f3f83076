package chattest

import (
	"bytes"
	"errors"
	"fmt"
	"net/url"
	"os"
	"strings"
	"sync"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
)

const (
	schemaVariable = "REFEREE_OPENAPI"
	schemaURL      = "urn:discord:openapi"
)

// A Schema is Discord's OpenAPI description. It is safe for concurrent use.
type Schema struct {
	paths map[string]any

	mu       sync.Mutex
	compiler *jsonschema.Compiler // compiles each route when first asked, and remembers it
}

// NewSchema returns the description in the file named by $REFEREE_OPENAPI, and
// skips the test if that is not set.
func NewSchema(tb testing.TB) *Schema {
	tb.Helper()
	s, err := LoadSchema()
	if err != nil {
		tb.Fatal(err)
	}
	if s == nil {
		tb.Skip("set " + schemaVariable + " to the openapi.json of discord/discord-api-spec to check requests against it")
	}
	return s
}

// LoadSchema returns the description in the file named by $REFEREE_OPENAPI, or
// nil if that is not set. The file is read once in a process.
func LoadSchema() (*Schema, error) { return loadSchema() }

var loadSchema = sync.OnceValues(func() (*Schema, error) {
	name := os.Getenv(schemaVariable)
	if name == "" {
		return nil, nil
	}
	s, err := readSchema(name)
	if err != nil {
		return nil, fmt.Errorf("read $%s: %w", schemaVariable, err)
	}
	return s, nil
})

func readSchema(name string) (*Schema, error) {
	data, err := os.ReadFile(name)
	if err != nil {
		return nil, err
	}
	doc, err := jsonschema.UnmarshalJSON(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	s := &Schema{paths: object(doc, "paths"), compiler: jsonschema.NewCompiler()}
	if s.paths == nil {
		return nil, errors.New("it describes no routes")
	}
	if err := applyExceptions(object(doc, "components", "schemas")); err != nil {
		return nil, err
	}
	s.compiler.DefaultDraft(jsonschema.Draft2020)
	return s, s.compiler.AddResource(schemaURL, doc)
}

// applyExceptions corrects the description where Discord's documentation
// disagrees with it.
func applyExceptions(schemas map[string]any) error {
	exceptions := []struct {
		schema, property string
		types            []any
	}{
		// The documentation makes a set of permissions a string, not an integer.
		{"ApplicationCommandUpdateRequest", "default_member_permissions", []any{"string", "null"}},
		// Its examples number an upload with an integer, not only a snowflake's string.
		{"MessageAttachmentRequest", "id", []any{"string", "integer"}},
	}
	for _, e := range exceptions {
		properties := object(schemas, e.schema, "properties")
		if properties[e.property] == nil {
			return fmt.Errorf("it has no %s.%s", e.schema, e.property)
		}
		properties[e.property] = map[string]any{"type": e.types, "pattern": "^[0-9]+$"}
	}
	return nil
}

// object returns the JSON object that keys lead to, or nil.
func object(v any, keys ...string) map[string]any {
	node, _ := v.(map[string]any)
	for _, key := range keys {
		node, _ = node[key].(map[string]any)
	}
	return node
}

// Check reports whether Discord has a route, such as POST /channels/1/messages,
// and whether body fits it. For a multipart request, body is its payload_json.
func (s *Schema) Check(method, path string, body []byte) error {
	path, _, _ = strings.Cut(strings.TrimPrefix(path, "/api/v10"), "?")
	verb := strings.ToLower(method)
	route := s.route(verb, path)
	if route == "" {
		return fmt.Errorf("%s %s: Discord has no such route", method, path)
	}
	if err := s.checkBody(verb, route, body); err != nil {
		return fmt.Errorf("%s %s: %w", method, route, err)
	}
	return nil
}

// route returns the template that fits path with the fewest parameters.
func (s *Schema) route(verb, path string) (best string) {
	for template := range s.paths {
		closer := best == "" || strings.Count(template, "{") < strings.Count(best, "{")
		if closer && fits(template, path) && object(s.paths, template, verb) != nil {
			best = template
		}
	}
	return best
}

func fits(template, path string) bool {
	for template != "" && path != "" {
		var want, got string
		want, template, _ = strings.Cut(template, "/")
		got, path, _ = strings.Cut(path, "/")
		if want != got && !strings.HasPrefix(want, "{") {
			return false
		}
	}
	return template == path
}

func (s *Schema) checkBody(verb, route string, body []byte) error {
	if object(s.paths, route, verb, "requestBody", "content", "application/json") == nil {
		if len(body) > 0 {
			return errors.New("the route takes no JSON")
		}
		return nil
	}
	value, err := jsonschema.UnmarshalJSON(bytes.NewReader(body))
	if err != nil {
		return fmt.Errorf("the body is not JSON: %w", err)
	}
	pointer := "#/paths/" + url.PathEscape(strings.ReplaceAll(route, "/", "~1")) + "/" + verb + "/requestBody/content/application~1json/schema"
	s.mu.Lock()
	schema, err := s.compiler.Compile(schemaURL + pointer)
	s.mu.Unlock()
	if err != nil {
		return err
	}
	return schema.Validate(value)
}

package classroom

import (
	"bytes"
	"crypto/rand"
	"encoding/json"
	"html"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"regexp"
	"strings"

	"referee/commands"
)

// A User is one device, and whoever is signed in on it. A path that it is given
// is within their class, or from the root if it starts with two slashes.
type User struct {
	ID, Name string
	Class    string
	Client   *http.Client
	Header   http.Header // sent with every request

	teacher bool
	school  *School
}

// Stranger returns a device on which nobody is signed in.
func (s *School) Stranger() *User {
	jar, _ := cookiejar.New(nil) // never fails
	transport := new(http.Transport)
	s.tb.Cleanup(transport.CloseIdleConnections)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.devices = append(s.devices, transport)
	return &User{Client: &http.Client{Jar: jar, Transport: transport}, Header: http.Header{}, school: s}
}

// Via returns the same device, as it reaches another server of the same store.
func (u *User) Via(other *School) *User {
	moved := *u
	moved.school = other
	return &moved
}

// Enter types a code or pastes a link on the first page.
func (u *User) Enter(code string) Response {
	u.school.tb.Helper()
	page := u.Post("//enter", url.Values{"code": {code}})
	if page.Find(`data-person="(\w+)"`) != "" {
		u.learn(page, "")
	}
	return page
}

// learn reads who the user is from a page of their class.
func (u *User) learn(page Response, name string) {
	u.school.tb.Helper()
	u.ID, u.Class = page.Find(`data-person="(\w+)"`), page.Find(`data-base="/c/(\w+)"`)
	if page.Status != http.StatusOK || u.ID == "" {
		u.school.tb.Fatalf("%s did not get in: %d at %s\n%s", name, page.Status, page.URL, page.Body)
	}
	me := u.Get("/me")
	u.Name, u.teacher = me.Find(`class="bar-me"[^>]*><bdi>(.*?)</bdi>`), strings.Contains(me.Body, `/people"`)
}

// URL returns the whole address of a path.
func (u *User) URL(path string) string {
	if fromRoot, ok := strings.CutPrefix(path, "//"); ok {
		return u.school.URL + "/" + fromRoot
	}
	return u.school.URL + "/c/" + u.Class + path
}

// Cookie returns the cookie that signs the user in, or nil.
func (u *User) Cookie() *http.Cookie {
	root, err := url.Parse(u.school.URL)
	u.school.check(err)
	for _, cookie := range u.Client.Jar.Cookies(root) {
		if cookie.Name == "referee" {
			return cookie
		}
	}
	return nil
}

// A Response is the last one, after any redirects.
type Response struct {
	Status int
	Header http.Header
	URL    *url.URL
	Body   string
}

// Find returns the first group of a pattern's first match in the body, as text, or "".
func (r Response) Find(pattern string) string {
	if match := regexp.MustCompile(pattern).FindStringSubmatch(r.Body); match != nil {
		return html.UnescapeString(match[1])
	}
	return ""
}

// Get fetches a page.
func (u *User) Get(path string) Response {
	u.school.tb.Helper()
	return u.send(http.MethodGet, path, "", nil)
}

// Post sends a form.
func (u *User) Post(path string, form url.Values) Response {
	u.school.tb.Helper()
	return u.send(http.MethodPost, path, "application/x-www-form-urlencoded", []byte(form.Encode()))
}

// PostJSON sends a value.
func (u *User) PostJSON(path string, value any) Response {
	u.school.tb.Helper()
	body, err := json.Marshal(value)
	u.school.check(err)
	return u.send(http.MethodPost, path, "application/json", body)
}

func (u *User) send(method, path, contentType string, body []byte) Response {
	u.school.tb.Helper()
	response := u.Open(method, path, contentType, body)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	u.school.check(err)
	return Response{response.StatusCode, response.Header, response.Request.URL, string(text)}
}

// Open makes a request, and leaves its response for the caller to read and close.
func (u *User) Open(method, path, contentType string, body []byte) *http.Response {
	u.school.tb.Helper()
	request, err := http.NewRequestWithContext(u.school.tb.Context(), method, u.URL(path), bytes.NewReader(body))
	u.school.check(err)
	if request.Header = u.Header.Clone(); contentType != "" {
		request.Header.Set("Content-Type", contentType)
	}
	request.Host = u.Header.Get("Host")
	response, err := u.Client.Do(request)
	u.school.check(err)
	return response
}

// Request returns a request from the user, with nothing yet asked.
func (u *User) Request() commands.Request {
	return commands.Request{ID: rand.Text(), User: u.ID, Name: u.Name, Guild: u.Class, Channel: u.Class, Manager: u.teacher}
}

// Command gives a command straight to the service. Its options come in pairs.
func (u *User) Command(name string, options ...string) commands.Reply {
	r := u.Request()
	r.Command, r.Options = name, map[string]string{}
	for i := 0; i < len(options); i += 2 {
		r.Options[options[i]] = options[i+1]
	}
	return u.handle(r)
}

// Press gives a press on a control straight to the service.
func (u *User) Press(control string, values ...string) commands.Reply {
	r := u.Request()
	r.Control, r.Values = control, values
	return u.handle(r)
}

func (u *User) handle(r commands.Request) commands.Reply {
	ctx := u.school.tb.Context()
	reply := u.school.Service.Handle(ctx, r)
	if reply.Sent != nil {
		reply.Sent(ctx, r.ID, nil)
	}
	return reply
}

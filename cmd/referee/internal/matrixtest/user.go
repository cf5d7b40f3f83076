package matrixtest

import (
	"bytes"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"
)

// Password is every user's.
const Password = "correct horse battery"

// An Object is some JSON.
type Object = map[string]any

// A User is an account, and a client that shows it what it has been sent. It is
// for one goroutine. A method that fails ends the test.
type User struct {
	ID, Name, Token string

	// Invitations are the rooms that the user has been invited to, and has not joined.
	Invitations []string

	tb     testing.TB
	server *Homeserver
	since  string
	events []*Event
}

// Register makes a user with a display name, and an ID that is theirs alone.
func (h *Homeserver) Register(tb testing.TB, name string) *User {
	tb.Helper()
	u := &User{Name: name, tb: tb, server: h}
	made := u.Call("POST", "/register", Object{"username": "u" + strings.ToLower(rand.Text()[:10]), "password": Password, "auth": Object{"type": "m.login.dummy"}})
	u.ID, u.Token = fmt.Sprint(made["user_id"]), fmt.Sprint(made["access_token"])
	u.Call("PUT", "/profile/"+u.ID+"/displayname", Object{"displayname": name})
	return u
}

// Call makes a request that must succeed.
func (u *User) Call(method, path string, body any) (answer Object) {
	u.tb.Helper()
	if status := u.Try(method, path, body, &answer); status != http.StatusOK {
		u.tb.Fatalf("%s: %s %s gave %d %v", u.Name, method, path, status, answer)
	}
	return answer
}

// Try makes a request, waiting out any rate limit, and returns its status.
func (u *User) Try(method, path string, body, answer any) int {
	u.tb.Helper()
	for ; ; time.Sleep(100 * time.Millisecond) {
		encoded, err := json.Marshal(body)
		u.must(err)
		req, err := http.NewRequest(method, u.server.URL+"/_matrix/client/v3"+path, bytes.NewReader(encoded))
		u.must(err)
		req.Header.Set("Authorization", "Bearer "+u.Token)
		resp, err := http.DefaultClient.Do(req)
		u.must(err)
		text, err := io.ReadAll(resp.Body)
		resp.Body.Close()
		if u.must(err); resp.StatusCode != http.StatusTooManyRequests {
			u.must(json.Unmarshal(text, answer))
			return resp.StatusCode
		}
	}
}

func (u *User) must(err error) {
	u.tb.Helper()
	if err != nil {
		u.tb.Fatal(err)
	}
}

// NewRoom makes a private room, with any further fields of the request.
func (u *User) NewRoom(fields Object) string {
	u.tb.Helper()
	if fields["preset"] == nil {
		fields["preset"] = "private_chat"
	}
	return fmt.Sprint(u.Call("POST", "/createRoom", fields)["room_id"])
}

// Invite invites another user to a room.
func (u *User) Invite(room string, other *User) {
	u.tb.Helper()
	u.Call("POST", "/rooms/"+room+"/invite", Object{"user_id": other.ID})
}

// Join joins a room.
func (u *User) Join(room string) {
	u.tb.Helper()
	u.Call("POST", "/rooms/"+room+"/join", Object{})
	u.Invitations = slices.DeleteFunc(u.Invitations, func(r string) bool { return r == room })
}

// Send sends an event, and returns its ID.
func (u *User) Send(room, kind string, content Object) string {
	u.tb.Helper()
	return fmt.Sprint(u.Call("PUT", "/rooms/"+room+"/send/"+kind+"/"+rand.Text(), content)["event_id"])
}

// Say sends some text.
func (u *User) Say(room, text string) string {
	u.tb.Helper()
	return u.Send(room, "m.room.message", Object{"msgtype": "m.text", "body": text})
}

// Reply answers an event, with the quotation that older clients add.
func (u *User) Reply(to *Event, text string) string {
	u.tb.Helper()
	quoted := "> <" + to.Sender + "> " + strings.ReplaceAll(to.Content.Body, "\n", "\n> ") + "\n\n"
	return u.Send(to.Room, "m.room.message", Object{"msgtype": "m.text", "body": quoted + text, "m.relates_to": Object{"m.in_reply_to": Object{"event_id": to.ID}}})
}

// React puts a reaction on an event.
func (u *User) React(to *Event, key string) string {
	u.tb.Helper()
	return u.Send(to.Room, "m.reaction", Object{"m.relates_to": Object{"rel_type": "m.annotation", "event_id": to.ID, "key": key}})
}

// Sync reads what is new, and waits so long for something to be.
func (u *User) Sync(wait time.Duration) {
	u.tb.Helper()
	var news struct {
		Next  string `json:"next_batch"`
		Rooms struct {
			Join   map[string]struct{ Timeline struct{ Events []*Event } }
			Invite Object
		}
	}
	query := url.Values{"since": {u.since}, "timeout": {fmt.Sprint(wait.Milliseconds())}, "filter": {`{"room":{"timeline":{"limit":5000}}}`}}
	if status := u.Try("GET", "/sync?"+query.Encode(), nil, &news); status != http.StatusOK {
		u.tb.Fatalf("%s: sync gave %d", u.Name, status)
	}
	u.since = news.Next
	for room := range news.Rooms.Invite {
		if !slices.Contains(u.Invitations, room) {
			u.Invitations = append(u.Invitations, room)
		}
	}
	for room, joined := range news.Rooms.Join {
		for _, e := range joined.Timeline.Events {
			e.Room = room
			u.receive(e)
		}
	}
}

func (u *User) find(id string) *Event {
	if i := slices.IndexFunc(u.events, func(e *Event) bool { return e.ID == id }); i >= 0 {
		return u.events[i]
	}
	return new(Event)
}

func (u *User) receive(e *Event) {
	if u.find(e.ID).ID != "" {
		return
	}
	u.events = append(u.events, e)
	switch to := e.Content.RelatesTo; {
	case e.Type == "m.room.redaction":
		u.find(e.Redacts).Deleted = true
	case to.Type == "m.annotation":
		u.find(to.Event).Reactions = append(u.find(to.Event).Reactions, to.Key)
	case to.Type == "m.replace" && e.Content.New != nil:
		original := u.find(to.Event)
		original.Content.Body, original.Content.HTML, original.Edits = e.Content.New.Body, e.Content.New.HTML, original.Edits+1
	}
}

// History returns every event that the user has been sent, oldest first. That
// includes the edits, and whatever was deleted after they read it.
func (u *User) History() []*Event { return u.events }

// Messages returns what a client now shows of one sender's messages in a room.
func (u *User) Messages(room string, from *User) []*Event {
	return slices.DeleteFunc(slices.Clone(u.events), func(e *Event) bool {
		return e.Room != room || e.Sender != from.ID || e.Content.Type == "" || e.Deleted || e.Content.New != nil
	})
}

// Await syncs until something holds.
func (u *User) Await(what string, holds func() bool) {
	u.tb.Helper()
	for deadline := time.Now().Add(Patience); !holds(); u.Sync(200 * time.Millisecond) {
		if time.Now().After(deadline) {
			u.tb.Fatalf("%s waited in vain for %s, and sees:\n%s", u.Name, what, Transcript(u.events))
		}
	}
}

// Sees waits for a message in a room that has every part in its plain text, and
// returns the latest such.
func (u *User) Sees(room string, from *User, parts ...string) (found *Event) {
	u.tb.Helper()
	u.Await(fmt.Sprintf("%q", parts), func() bool {
		for _, e := range u.Messages(room, from) {
			if e.Content.URL == "" && e.Says(parts...) {
				found = e
			}
		}
		return found != nil
	})
	return found
}

// Accept waits for an invitation, and joins the room.
func (u *User) Accept() string {
	u.tb.Helper()
	u.Await("an invitation", func() bool { return len(u.Invitations) > 0 })
	room := u.Invitations[0]
	u.Join(room)
	return room
}

package chattest_test

import (
	"bytes"
	"fmt"
	"image"
	"image/gif"
	"image/png"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"
	"go.uber.org/goleak"

	"referee/bot/sandbox"
	"referee/cmd/referee/internal/chattest"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// object is a piece of a request that discordgo has no adequate type for.
type object = map[string]any

// A toy is a bot with which to take counters from a pile. Its buttons carry
// all its state.
type toy struct {
	t       *testing.T
	session *discordgo.Session
	app     string
}

// startToy starts a sandbox and connects a toy to it. If Discord's OpenAPI
// description is at hand, every request must fit it.
func startToy(t *testing.T, config sandbox.Config) (*sandbox.Server, *chattest.Chat) {
	schema, err := chattest.LoadSchema()
	if err != nil {
		t.Fatal(err)
	}
	if schema != nil {
		// Checking is slow at first, so it waits until no user does.
		config.Observe = func(c sandbox.Call) {
			t.Cleanup(func() {
				if err := schema.Check(c.Method, c.Path, c.Body); err != nil {
					t.Error(err)
				}
			})
		}
	}
	config.Starters = []string{"/play 21", "/say Hello, **world**"}
	server, err := sandbox.Start(config)
	if err != nil {
		t.Fatal(err)
	}
	session, err := discordgo.New("Bot " + server.Token())
	if err != nil {
		t.Fatal(err)
	}
	session.Client = &http.Client{Transport: redirect(server.APIURL())}
	session.ShouldReconnectOnError = false
	session.SyncEvents = true
	t.Cleanup(func() {
		if err := server.Close(); err != nil {
			t.Error(err)
		}
		_ = session.Close() // its connection has been cut
	})

	b := &toy{t: t, session: session}
	session.AddHandler(func(_ *discordgo.Session, r *discordgo.Ready) { b.app = r.Application.ID })
	session.AddHandler(func(_ *discordgo.Session, i *discordgo.InteractionCreate) { b.handle(i.Interaction) })
	if err := session.Open(); err != nil {
		t.Fatal(err)
	}
	b.send(http.MethodPut, "applications/"+b.app+"/commands", []object{
		{"name": "play", "description": "Take counters from a pile", "options": []object{
			{"type": 3, "name": "pile", "description": "How many counters", "required": true, "autocomplete": true},
			{"type": 6, "name": "opponent", "description": "Whom to challenge"},
			{"type": 3, "name": "level", "description": "How well the bot plays", "choices": []object{
				{"name": "easy", "value": "easy"}, {"name": "hard", "value": "hard"},
			}},
		}},
		{"name": "say", "description": "Repeat some text, with ¶ for a new line", "options": []object{
			{"type": 3, "name": "text", "description": "What to say", "required": true},
		}},
		{"name": "class", "description": "Start a thread, and hand out files", "options": []object{
			{"type": 8, "name": "teachers", "description": "Who teaches it", "required": true},
			{"type": 7, "name": "under", "description": "Where it meets", "required": true},
		}},
		{"name": "hint", "description": "Think, and then answer privately"},
		{"name": "ponder", "description": "Think for ever"},
		{"name": "report", "description": "Send a card and a file by DM"},
	})
	return server, chattest.Open(t, server.URL())
}

// redirect sends all of discordgo's requests to an API's base.
type redirect string

func (base redirect) RoundTrip(r *http.Request) (_ *http.Response, err error) {
	r = r.Clone(r.Context())
	if r.URL, err = url.Parse(string(base) + "/v10" + strings.TrimPrefix(r.URL.RequestURI(), "/api/v9")); err != nil {
		return nil, err
	}
	r.Host = ""
	return http.DefaultTransport.RoundTrip(r)
}

func (b *toy) send(method, path string, body any, files ...*discordgo.File) {
	var err error
	if len(files) == 0 {
		_, err = b.session.Request(method, discordgo.EndpointAPI+path, body)
	} else if kind, data, _ := discordgo.MultipartBodyWithJSON(body, files); data != nil {
		bucket := discordgo.NewRatelimiter().LockBucket("")
		_, err = b.session.RequestWithLockedBucket(method, discordgo.EndpointAPI+path, kind, data, bucket, 0)
	}
	if err != nil && b.t.Context().Err() == nil {
		b.t.Errorf("toy: %s %s: %v", method, path, err)
	}
}

func (b *toy) answer(i *discordgo.Interaction, kind int, data object, files ...*discordgo.File) {
	b.send(http.MethodPost, "interactions/"+i.ID+"/"+i.Token+"/callback", object{"type": kind, "data": data}, files...)
}

func (b *toy) editOriginal(i *discordgo.Interaction, data object, files ...*discordgo.File) {
	b.send(http.MethodPatch, "webhooks/"+b.app+"/"+i.Token+"/messages/@original", data, files...)
}

func (b *toy) handle(i *discordgo.Interaction) {
	switch data := i.Data.(type) {
	case discordgo.ApplicationCommandInteractionData:
		b.command(i, data)
	case discordgo.MessageComponentInteractionData:
		b.press(i, data)
	case discordgo.ModalSubmitInteractionData:
		typed := data.Components[0].(*discordgo.ActionsRow).Components[0].(*discordgo.TextInput).Value
		b.answer(i, 7, board(typed, ""), picture(typed))
	}
}

func (b *toy) command(i *discordgo.Interaction, data discordgo.ApplicationCommandInteractionData) {
	var text, note string
	if len(data.Options) > 0 {
		text, _ = data.Options[0].Value.(string)
	}
	switch {
	case i.Type == discordgo.InteractionApplicationCommandAutocomplete:
		b.answer(i, 8, object{"choices": []object{{"name": text + "1 counters", "value": text + "1"}}})
	case data.Name == "play":
		if data.Resolved != nil {
			for _, u := range data.Resolved.Users {
				note = "\n" + u.Mention() + ", you are challenged."
			}
		}
		b.answer(i, 4, board(text, note), picture(text))
	case data.Name == "say":
		b.answer(i, 4, object{"content": strings.ReplaceAll(text, "¶", "\n")})
	case data.Name == "ponder":
		b.answer(i, 5, nil)
	case data.Name == "hint":
		b.answer(i, 5, object{"flags": 64})
		b.editOriginal(i, object{"content": "Leave a multiple of **4**."})
	case data.Name == "report":
		b.report(i)
	case data.Name == "class":
		given := map[string]string{}
		for _, o := range data.Options {
			given[o.Name] = fmt.Sprint(o.Value)
		}
		b.class(i, data.Resolved.Roles[given["teachers"]], given["under"])
	}
}

func (b *toy) class(i *discordgo.Interaction, teachers *discordgo.Role, channel string) {
	thread, err := b.session.ThreadStart(channel, "Year 8", discordgo.ChannelTypeGuildPublicThread, 60)
	if err != nil {
		b.t.Error(err)
		return
	}
	var replay bytes.Buffer
	if err := gif.Encode(&replay, image.NewGray(image.Rect(0, 0, 40, 30)), nil); err != nil {
		b.t.Error(err)
	}
	text := fmt.Sprintf("%s meet in %s. One of them: %t.", teachers.Mention(), thread.Mention(), slices.Contains(i.Member.Roles, teachers.ID))
	b.answer(i, 4, object{"content": text},
		&discordgo.File{Name: "replay.gif", Reader: &replay},
		&discordgo.File{Name: "marks.csv", Reader: strings.NewReader("name,wins\nZoë,2\n")},
		&discordgo.File{Name: "notes.txt", Reader: strings.NewReader("<script>alert(1)</script>")})
}

func (b *toy) report(i *discordgo.Interaction) {
	dm, err := b.session.UserChannelCreate(i.Member.User.ID)
	if err == nil {
		_, err = b.session.ChannelMessageSendComplex(dm.ID, &discordgo.MessageSend{
			Embeds: []*discordgo.MessageEmbed{{
				Title: "Your results", Description: "Two *wins*.", Fields: []*discordgo.MessageEmbedField{{Name: "Rating", Value: "1612"}},
			}},
			Files: []*discordgo.File{{Name: "results.csv", Reader: strings.NewReader("game,wins\npile,2\n")}},
		})
	}
	b.answer(i, 4, object{"content": fmt.Sprint("Sent, with error ", err), "flags": 64})
}

func (b *toy) press(i *discordgo.Interaction, data discordgo.MessageComponentInteractionData) {
	switch verb, left, _ := strings.Cut(data.CustomID, " "); verb {
	case "leave":
		b.answer(i, 7, board(left, ""), picture(left))
	case "refill":
		b.answer(i, 6, nil)
		b.editOriginal(i, board(data.Values[0], ""), picture(data.Values[0]))
	case "form":
		b.answer(i, 9, object{"custom_id": "set", "title": "Set the pile", "components": []object{
			row(object{"type": 4, "custom_id": "n", "style": 1, "label": "Counters", "max_length": 2, "placeholder": "1 to 30"}),
		}})
	default:
		b.answer(i, 4, object{"content": "Unknown: " + data.CustomID, "flags": 64})
	}
}

func row(controls ...object) object { return object{"type": 1, "components": controls} }

func board(pile, note string) object {
	n, _ := strconv.Atoi(pile)
	var buttons []object
	for take := 1; take <= 3; take++ {
		buttons = append(buttons, object{
			"type": 2, "style": 1, "label": strconv.Itoa(take), "custom_id": fmt.Sprint("leave ", n-take), "disabled": take > n,
		})
	}
	return object{
		"content":     fmt.Sprintf("### Counters\n**%d** left.%s\n-# Take 1 to 3.", n, note),
		"attachments": []object{{"id": "0", "filename": "board.png", "description": pile + " counters"}},
		"components": []object{
			row(append(buttons, object{"type": 2, "style": 2, "label": "Set…", "custom_id": "form"})...),
			row(object{"type": 3, "custom_id": "refill", "placeholder": "Refill", "options": []object{
				{"label": "Small", "value": "5"}, {"label": "Large", "value": "30", "description": "A long game"},
			}}),
		},
	}
}

func picture(pile string) *discordgo.File {
	n, _ := strconv.Atoi(pile)
	img := &image.Gray{Pix: bytes.Repeat([]byte{240}, 800*640), Stride: 800, Rect: image.Rect(0, 0, 800, 640)}
	for i := range min(n, 30) {
		for y := range 90 {
			clear(img.Pix[img.PixOffset(60+i%6*118, 45+i/6*115+y):][:90])
		}
	}
	var data bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.NoCompression}).Encode(&data, img); err != nil {
		panic(err)
	}
	return &discordgo.File{Name: "board.png", ContentType: "image/png", Reader: &data}
}

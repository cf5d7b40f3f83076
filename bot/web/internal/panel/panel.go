// Package panel shows any message of package commands as a piece of a page: its
// text, its pictures, its controls and its downloads. Its script makes the
// controls work, and shows the answers.
package panel

import (
	"bytes"
	"context"
	"embed"
	"encoding/base64"
	"encoding/json"
	"html/template"
	"image/gif"
	"net/http"
	"slices"
	"strings"
	"sync"

	"referee/bot/web/internal/markup"
	"referee/bot/web/internal/picture"
	"referee/bot/web/internal/site"
	"referee/commands"
)

//go:embed static panel.html
var files embed.FS

var templates = sync.OnceValue(func() *template.Template { return template.Must(template.ParseFS(files, "panel.html")) })

// Mount serves the script and its styles.
func Mount(s *site.Site) { s.Assets("panel", files) }

// ReadPress fills a request in with the press that the script has posted.
func ReadPress(from *http.Request, r commands.Request) commands.Request {
	r.Control, r.Message = from.PostFormValue("control"), from.PostFormValue("notice")
	r.Values, r.OnPrivate = from.PostForm["value"], from.PostFormValue("private") != ""
	return r
}

// An Answer is a reply, as the script takes it.
type Answer struct {
	Match   string `json:"match,omitempty"`   // go to this match's page
	Shown   bool   `json:"shown,omitempty"`   // the class's pages show the outcome by themselves
	Replace bool   `json:"replace,omitempty"` // it takes the place of the panel that was pressed
	Refused bool   `json:"refused,omitempty"`
	Reload  bool   `json:"reload,omitempty"` // the page around it is out of date

	HTML template.HTML `json:"html"`
}

// Of returns the answer that shows a reply, which then counts as sent.
func Of(ctx context.Context, reader markup.Reader, reply commands.Reply) Answer {
	if reply.Sent != nil {
		defer reply.Sent(ctx, "", nil)
	}
	answer := Answer{Match: reply.Message.Match, Shown: reply.Mode == commands.Public, Replace: reply.Mode == commands.Replace, Refused: reply.Refused}
	if reply.Form != nil {
		answer.HTML = execute("form", struct {
			*commands.Form
			Reader markup.Reader
			Send   string
		}{reply.Form, reader, reader.Language.T("Send")})
		return answer
	}
	p := panelOf(reader, reply.Message)
	p.Private = true
	answer.HTML = execute("panel", p)
	return answer
}

// Own returns a message that only its reader sees. The reply to a press may take its place.
func Own(reader markup.Reader, m commands.Message) template.HTML {
	return Of(context.Background(), reader, commands.Reply{Message: m}).HTML
}

// Shared returns a message that others see too. Notice is its ID, if it has one.
func Shared(reader markup.Reader, m commands.Message, notice string) template.HTML {
	p := panelOf(reader, m)
	p.Notice = notice
	return execute("panel", p)
}

func execute(name string, data any) template.HTML {
	var html strings.Builder
	if err := templates().ExecuteTemplate(&html, name, data); err != nil {
		panic(err) // the templates are ours, and writing to memory cannot fail
	}
	return template.HTML(html.String())
}

// A panel is the data of the template of that name.
type panel struct {
	Reader    markup.Reader
	Private   bool
	Notice    string
	Text      string
	Pictures  []shownPicture
	Downloads []download
	Rows      []commands.Row
}

type shownPicture struct {
	*picture.Picture
	URL  template.URL
	JSON string // set if it can be touched
}

type download struct {
	Name, Label string
	URL         template.URL
}

func panelOf(reader markup.Reader, m commands.Message) panel {
	p := panel{Reader: reader, Text: m.Text}
	onPicture := map[string]bool{}
	for _, file := range m.Files {
		pic := picture.Of(file)
		if pic == nil {
			data := "data:application/octet-stream;base64," + base64.StdEncoding.EncodeToString(file.Data)
			p.Downloads = append(p.Downloads, download{file.Name, reader.Language.T("Save {file}", "file", file.Name), template.URL(data)})
			if size, err := gif.DecodeConfig(bytes.NewReader(file.Data)); err == nil {
				film := &picture.Picture{Alt: file.Alt, Width: size.Width, Height: size.Height}
				p.Pictures = append(p.Pictures, shownPicture{Picture: film, URL: template.URL(data)})
			}
			continue
		}
		shown := shownPicture{Picture: pic, URL: template.URL(pic.Src)}
		if len(file.Targets)+len(file.Pieces) > 0 {
			text, _ := json.Marshal(pic) // it holds only strings and numbers
			shown.JSON = string(text)
		}
		for _, target := range file.Targets {
			onPicture[target.Control] = true
		}
		p.Pictures = append(p.Pictures, shown)
	}
	const few = 5 // so many choices are buttons as well
	if p.Rows = m.Rows; len(onPicture) > few {
		p.Rows = slices.DeleteFunc(slices.Clone(m.Rows), func(row commands.Row) bool { return isNeedless(row, onPicture) })
	}
	return p
}

// isNeedless reports whether a row offers only what the picture does.
func isNeedless(row commands.Row, onPicture map[string]bool) bool {
	if row.List != nil {
		return !slices.ContainsFunc(row.List.Items, func(item commands.Item) bool { return !onPicture[item.Value] })
	}
	onlyHere := func(b commands.Button) bool { return !b.Disabled && !onPicture[b.ID] }
	return !slices.ContainsFunc(row.Buttons, onlyHere)
}

// ListsAreAll reports whether the panel has nothing but its lists, and at most a way back.
func (p panel) ListsAreAll() bool {
	buttons := 0
	for _, row := range p.Rows {
		buttons += len(row.Buttons)
	}
	return len(p.Pictures) == 0 && buttons <= 1
}

// Class names the CSS class of a style of button.
func (panel) Class(style commands.Style) string {
	return map[commands.Style]string{commands.Bold: "primary", commands.Agree: "agree", commands.Danger: "danger"}[style]
}

package say

import (
	"cmp"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/text/language"
)

// A writer puts one text into words.
type writer struct {
	language *Language
	markup   *Markup
	out      strings.Builder
}

func (w *writer) text(t Text) {
	n := w.markup.chosen(t).node
	if n == nil {
		return
	}
	switch n.Kind {
	case kindTemplate:
		found := w.language.translation(n.Text)
		w.template(found.template, found.tag, n)
	case kindMarked:
		w.out.WriteString(cmp.Or(w.language.translate(n.Text), n.Text))
	case kindNumber:
		w.number(n.Number)
	case kindUser:
		w.out.WriteString(apply(w.markup.User, n.Text))
	case kindPlace:
		w.out.WriteString(apply(w.markup.Place, n.Text))
	case kindRole:
		w.out.WriteString(apply(w.markup.Role, n.Text))
	case kindTime:
		w.out.WriteString(w.markup.time(time.Unix(n.Number, 0)))
	case kindWrapped:
		w.out.WriteString(n.Text)
		w.joined("", n.Parts)
		w.out.WriteString(n.Text)
	case kindJoined:
		w.joined(n.Text, n.Parts)
	case kindSentences, kindCommas, kindAnd, kindOr:
		w.text(list(n.Kind, w.markup.spoken(n.Parts)))
	case kindSmall:
		w.out.WriteString(apply(w.markup.Small, w.language.Write(Joined("", n.Parts...), *w.markup)))
	case kindCapital:
		text := w.language.Write(Joined("", n.Parts...), *w.markup)
		_, first := utf8.DecodeRuneInString(text)
		w.out.WriteString(strings.ToTitle(text[:first]) + text[first:])
	case kindHeading:
		w.out.WriteString(strings.Repeat("#", int(min(max(n.Number, 1), 6))) + " ")
		w.joined("", n.Parts)
	default:
		w.out.WriteString(n.Text)
	}
}

func (w *writer) template(t template, tag language.Tag, args *node) {
	for _, p := range t {
		switch {
		case p.argument == "":
			w.out.WriteString(p.literal)
		case p.cases == nil:
			w.text(args.argument(p.argument))
		default:
			w.template(p.choose(args.argument(p.argument), tag), tag, args)
		}
	}
}

// choose returns the case of a plural or a select that suits a value.
func (p piece) choose(value Text, tag language.Tag) template {
	var keys [2]string
	switch n := value.node; {
	case n == nil:
	case p.plural && n.Kind == kindNumber:
		keys = [2]string{"=" + strconv.FormatInt(n.Number, 10), category(tag, n.Number)}
	case !p.plural:
		keys[0] = n.Text
	}
	for _, key := range keys {
		if t, ok := p.cases[key]; ok {
			return t
		}
	}
	return p.cases["other"]
}

func (w *writer) joined(separator string, parts []Text) {
	for i, part := range w.markup.spoken(parts) {
		if i > 0 {
			w.out.WriteString(separator)
		}
		w.text(part)
	}
}

// list spells a list out in templates, so that each language joins it in its own way.
func list(k kind, items []Text) Text {
	var all Text
	for i, item := range items {
		switch last := i == len(items)-1; {
		case i == 0:
			all = item
		case k == kindSentences:
			all = T("{sentence} {next}", "sentence", all, "next", item)
		case k == kindAnd && last:
			all = T("{items} and {last}", "items", all, "last", item)
		case k == kindOr && last:
			all = T("{items} or {last}", "items", all, "last", item)
		default:
			all = T("{items}, {next}", "items", all, "next", item)
		}
	}
	return all
}

func (w *writer) number(n int64) {
	digits, negative := strings.CutPrefix(strconv.FormatInt(n, 10), "-")
	if negative {
		w.out.WriteString("−")
	}
	if len(digits) <= 4 {
		w.out.WriteString(digits)
		return
	}
	first := (len(digits)-1)%3 + 1
	grouped := Plain(digits[:first])
	for i := first; i < len(digits); i += 3 {
		grouped = T("{thousands},{units}", "thousands", grouped, "units", digits[i:i+3])
	}
	w.text(grouped)
}

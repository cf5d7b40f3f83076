package wire

import (
	"encoding/json"
	"errors"
	"strconv"
	"strings"
	"testing"
)

// A limit is a body that grows with n. It must pass at most, and one past that
// must be refused for the field at path alone.
type limit struct {
	name string
	most int
	path string
	body func(n int) string
}

// long fills each * of a template with n characters, each of several bytes.
func long(template string) func(int) string {
	return func(n int) string { return strings.ReplaceAll(template, "*", strings.Repeat("é", n)) }
}

// many fills the * of a template with n items, in which # is their number.
func many(template, item string) func(int) string {
	return func(n int) string {
		items := make([]string, n)
		for i := range items {
			items[i] = strings.ReplaceAll(item, "#", strconv.Itoa(i))
		}
		return strings.Replace(template, "*", strings.Join(items, ","), 1)
	}
}

// A fault is a body that must be refused for the field at path alone.
type fault struct{ name, path, body string }

func testChecks[Request any](t *testing.T, check func(*Request) error, limits []limit, faults []fault) {
	judge := func(body string) error {
		var r Request
		if err := Decode([]byte(body), &r); err != nil {
			return err
		}
		return check(&r)
	}
	for _, tt := range limits {
		if err := judge(tt.body(tt.most)); err != nil {
			t.Errorf("%s at its limit: %v", tt.name, err)
		}
		faults = append(faults, fault{tt.name, tt.path, tt.body(tt.most + 1)})
	}
	for _, tt := range faults {
		t.Run(tt.name, func(t *testing.T) {
			err := judge(tt.body)
			if e, ok := errors.AsType[*Error](err); !ok || len(e.faults) != 1 || !strings.HasPrefix(e.faults[0], tt.path+": ") {
				t.Errorf("got %v, want one fault at %q", err, tt.path)
			}
		})
	}
}

func TestMessageChecks(t *testing.T) {
	const (
		control = "components.0.components.0"
		button  = `{"type":2,"style":1,"label":"a","custom_id":"b#"}`
		option  = `{"label":"a","value":"#"}`
	)
	row := func(controls string) string { return `{"components":[{"type":1,"components":[` + controls + `]}]}` }
	menu := func(fields string) string { return row(`{"type":3,"custom_id":"s",` + fields + `}`) }
	embed := func(fields string) string { return `{"embeds":[{` + fields + `}]}` }
	testChecks(t, (*MessageRequest).Check, []limit{
		{"content", 2000, "content", long(`{"content":"*"}`)},
		{"nonce", 25, "nonce", long(`{"nonce":"*"}`)},
		{"alt text", 1024, "attachments.0.description", long(`{"attachments":[{"id":0,"description":"*"}]}`)},
		{"attachments", 10, "attachments", many(`{"attachments":[*]}`, `{"id":#}`)},
		{"pinged users", 100, "allowed_mentions.users", many(`{"allowed_mentions":{"users":[*]}}`, `"#"`)},
		{"embeds", 10, "embeds", many(`{"embeds":[*]}`, `{"title":"a"}`)},
		{"embed title", 256, "embeds.0.title", long(embed(`"title":"*"`))},
		{"embed author", 256, "embeds.0.author.name", long(embed(`"author":{"name":"*"}`))},
		{"embed description", 4096, "embeds.0.description", long(embed(`"description":"*"`))},
		{"embed footer", 2048, "embeds.0.footer.text", long(embed(`"footer":{"text":"*"}`))},
		{"embed fields", 25, "embeds.0.fields", many(embed(`"fields":[*]`), `{"name":"a","value":"b"}`)},
		{"field name", 256, "embeds.0.fields.0.name", long(embed(`"fields":[{"name":"*","value":"b"}]`))},
		{"field value", 1024, "embeds.0.fields.0.value", long(embed(`"fields":[{"name":"a","value":"*"}]`))},
		{"embeds together", 3000, "embeds", long(`{"embeds":[{"description":"*"},{"description":"*"}]}`)},
		{"rows", 5, "components", many(`{"components":[*]}`, `{"type":1,"components":[`+button+`]}`)},
		{"buttons", 5, "components.0.components", many(row("*"), button)},
		{"label", 80, control + ".label", long(row(`{"type":2,"style":1,"label":"*","custom_id":"b"}`))},
		{"custom_id", 100, control + ".custom_id", long(row(`{"type":2,"style":1,"emoji":{"name":"🌼"},"custom_id":"*"}`))},
		{"url", 512 - len("https://"), control + ".url", long(row(`{"type":2,"style":5,"label":"a","url":"https://*"}`))},
		{"options", 25, control + ".options", many(menu(`"options":[*]`), option)},
		{"placeholder", 150, control + ".placeholder", long(menu(`"placeholder":"*","options":[` + option + `]`))},
		{"option label", 100, control + ".options.0.label", long(menu(`"options":[{"label":"*","value":"a"}]`))},
		{"option value", 100, control + ".options.0.value", long(menu(`"options":[{"label":"a","value":"*"}]`))},
		{"option description", 100, control + ".options.0.description", long(menu(`"options":[{"label":"a","value":"a","description":"*"}]`))},
	}, []fault{
		{"mistyped content", "content", `{"content":5}`},
		{"parsed and listed", "allowed_mentions", `{"allowed_mentions":{"parse":["users"],"users":["1"]}}`},
		{"empty embed", "embeds.0.description", embed("")},
		{"button outside a row", "components.0.type", `{"components":[` + button + `]}`},
		{"empty row", "components.0.components", row("")},
		{"repeated custom_id", "components.0.components.1.custom_id", row(button + "," + button)},
		{"select with company", control, row(`{"type":3,"custom_id":"s","options":[` + option + `]},` + button)},
		{"url and custom_id", control, row(`{"type":2,"style":5,"label":"a","custom_id":"b","url":"https://a.example"}`)},
		{"link without a url", control + ".url", row(`{"type":2,"style":5,"label":"a"}`)},
		{"link to a script", control + ".url", row(`{"type":2,"style":5,"label":"a","url":"javascript://a"}`)},
		{"blank button", control + ".label", row(`{"type":2,"style":1,"custom_id":"b"}`)},
		{"emoji by name", control + ".emoji.name", row(`{"type":2,"style":1,"custom_id":"b","emoji":{"name":":x:"}}`)},
		{"input on a message", control + ".type", row(`{"type":4}`)},
		{"repeated value", control + ".options.1.value", menu(`"options":[` + option + "," + option + `]`)},
		{"more picks than options", control + ".max_values", menu(`"max_values":2,"options":[` + option + `]`)},
	})
}

func TestModalChecks(t *testing.T) {
	const input = "data.components.0.components.0"
	row := func(fields string) string {
		return `{"type":1,"components":[{"type":4,"style":1,"custom_id":"i#",` + fields + `}]}`
	}
	modal := func(title, rows string) string {
		return `{"type":9,"data":{"custom_id":"m","title":"` + title + `","components":[` + rows + `]}}`
	}
	plain := row(`"label":"a"`)
	testChecks(t, func(c *Callback) error { return c.Check(Question{Type: Typed}) }, []limit{
		{"title", 45, "data.title", long(modal("*", plain))},
		{"inputs", 5, "data.components", many(modal("t", "*"), plain)},
		{"label", 45, input + ".label", long(modal("t", row(`"label":"*"`)))},
		{"value", 4000, input + ".value", long(modal("t", row(`"label":"a","value":"*"`)))},
		{"placeholder", 100, input + ".placeholder", long(modal("t", row(`"label":"a","placeholder":"*"`)))},
	}, []fault{
		{"no inputs", "data.components", modal("t", "")},
		{"empty row", "data.components.0.components", modal("t", `{"type":1}`)},
		{"empty label", "data.components.0.component", modal("t", `{"type":18}`)},
		{"choices for a command", "type", `{"type":8}`},
		{"deferred update of nothing", "type", `{"type":6}`},
	})
}

func TestChoiceChecks(t *testing.T) {
	const choices = `{"type":8,"data":{"choices":[*]}}`
	one := func(choice string) string { return strings.Replace(choices, "*", choice, 1) }
	testChecks(t, func(c *Callback) error { return c.Check(Question{Type: Completing, Focused: StringOption}) }, []limit{
		{"choices", 25, "data.choices", many(choices, `{"name":"a","value":"b"}`)},
		{"name", 100, "data.choices.0.name", long(one(`{"name":"*","value":"b"}`))},
		{"value", 100, "data.choices.0.value", long(one(`{"name":"a","value":"*"}`))},
	}, []fault{
		{"number for a string", "data.choices.0.value", one(`{"name":"a","value":1}`)},
		{"a message", "type", `{"type":4}`},
	})
}

func TestCommandChecks(t *testing.T) {
	with := func(options string) string { return `[{"name":"a","description":"d","options":[` + options + `]}]` }
	option := func(fields string) string { return `{"name":"o#","description":"d",` + fields + `}` }
	hundred := strings.Repeat("x", 100)
	bulky := option(`"type":3,"choices":[` + many("*", `{"name":"`+hundred+`","value":"`+hundred+`"}`)(5) + `]`)
	first := func(fields string) string { return strings.ReplaceAll(option(fields), "#", "") }
	testChecks(t, func(cs *Commands) error { return cs.Check() }, []limit{
		{"commands", 100, "", many("[*]", `{"name":"c#","description":"d"}`)},
		{"name", 32, "0.name", long(`[{"name":"*","description":"d"}]`)},
		{"description", 100, "0.description", long(`[{"name":"a","description":"*"}]`)},
		{"options", 25, "0.options", many(with("*"), option(`"type":3`))},
		{"size in all", 7, "0", many(with("*"), bulky)},
	}, []fault{
		{"capital letter", "0.name", `[{"name":"Play","description":"d"}]`},
		{"space", "0.name", `[{"name":"a b","description":"d"}]`},
		{"repeated name", "1.name", many("[*]", `{"name":"c","description":"d"}`)(2)},
		{"required last", "0.options.1", with(first(`"type":3`) + `,{"name":"p","description":"d","type":3,"required":true}`)},
		{"subcommand among options", "0.options.1.type", with(first(`"type":3`) + `,{"name":"p","description":"d","type":1}`)},
		{"option straight in a group", "0.options.0.options.0.type", with(first(`"type":2,"options":[` + first(`"type":3`) + `]`))},
		{"subcommand of a subcommand", "0.options.0.options.0.type", with(first(`"type":1,"options":[` + first(`"type":1`) + `]`))},
		{"choices and autocomplete", "0.options.0.autocomplete", with(first(`"type":3,"autocomplete":true,"choices":[{"name":"a","value":"b"}]`))},
		{"autocomplete of a user", "0.options.0.autocomplete", with(first(`"type":6,"autocomplete":true`))},
	})
}

func TestErrorBody(t *testing.T) {
	got, err := json.Marshal(Invalid("embeds.0", "CODE", "Why."))
	const want = `{"code":50035,"message":"Invalid Form Body","errors":{"embeds":{"0":{"_errors":[{"code":"CODE","message":"Why."}]}}}}`
	if err != nil || string(got) != want {
		t.Errorf("got %s, %v; want %s", got, err, want)
	}
}

package bot

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"referee/commands"
)

func TestARejectedRegistrationNamesTheField(t *testing.T) {
	f := newFixture(t)
	f.fail(object{"route": "PUT /applications", "status": 400, "field": "0.options.1.description"})
	f.launch()
	first := commands.Commands()[0]
	want := fmt.Sprintf("/%s.options.%s.description: This is not allowed here.", first.Name, first.Options[1].Name)
	if err := f.stopped(); err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("it stopped with %v, want %q", err, want)
	}
}

func TestRegistrationOutlastsAPassingFault(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]object{
		"503 on reading":         {"route": "GET /applications/{app}", "status": 503, "times": 7},
		"503 on writing":         {"route": "PUT /applications", "status": 503, "times": 7},
		"503 on the application": {"route": "GET /applications/@me", "status": 503, "times": 3},
		"a new entry point":      {"route": "PUT /applications", "status": 400, "code": 50240},
		"the day's limit":        {"route": "PUT /applications", "status": 400, "code": 30034},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			f.fail(fault)
			f.start().answers()
			f.want("connected false", 0)
		})
	}
}

func TestTheBotAnswersWhileRegistrationIsDown(t *testing.T) {
	f := newFixture(t).start()
	f.stop()
	f.must(f.stopped())
	f.pace.reconnect = usualPace.reconnect
	f.fail(object{"route": "GET /applications/{app}", "status": 503, "times": 1000})
	f.launch()
	f.await("could not be registered", 1)
	f.answers()
}

func TestAnEntryPointCommandIsKept(t *testing.T) {
	f := newFixture(t)
	r, err := newREST(f.config.withDefaults(), f.pace)
	f.must(err)
	defer r.close()
	launch := object{"type": 4, "name": "launch", "description": "Launch an activity", "handler": 2}
	f.must(r.do(t.Context(), call{method: http.MethodPut, path: registry, body: []object{launch}}))

	f.start().start().answers()
	f.want("call PUT", 2) // the second start changes nothing
	var kept []struct{ Handler int }
	f.must(r.do(t.Context(), call{method: http.MethodGet, path: registry, into: &kept}))
	if len(kept) != len(commands.Commands())+1 || kept[len(kept)-1].Handler != 2 {
		t.Errorf("the commands are %v", kept)
	}
}

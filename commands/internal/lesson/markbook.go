package lesson

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/commands/internal/lesson/evidence"
	"referee/rules"
	"referee/rules/say"
	"referee/store"
)

// Where these have a text, it is a pupil.
const (
	verbMarkbook   chat.Verb = "LM" // page n of a lesson's grid
	verbPupilMarks chat.Verb = "LP"
	verbCell       chat.Verb = "LC" // step n
	verbSeePaper   chat.Verb = "LQ" // picture n of the attempt that is its stamp
	verbDownload   chat.Verb = "LD"
)

// termLessons is how many of a teacher's latest lessons their markbook holds.
const termLessons = 100

func (s *service) markbookFeature() core.Feature {
	return core.Feature{
		Commands: []chat.Command{{
			Name: "markbook", About: say.T("See how your pupils have done in your lessons and homework"), Anywhere: true,
			Run: func(ctx context.Context, r chat.Request) (chat.Reply, error) {
				return s.pressMarkbook(ctx, r, chat.Control{})
			},
		}},
		Verbs: core.VerbTable{
			verbMarkbook:   s.pressMarkbook,
			verbPupilMarks: s.pressPupilMarks,
			verbCell:       s.pressCell,
			verbSeePaper:   s.pressSeePaper,
			verbDownload:   s.pressDownload,
		},
	}
}

// readsMarks reports whether a user may read a lesson's marks, and what its pupils
// wrote. To manage a server is not enough, since it may hold several teachers' classes.
func (s *service) readsMarks(r chat.Request, l *store.Lesson) bool {
	return r.Guild == l.Guild && (r.User == l.Teacher || r.Manager && s.Platform().ServerIsClass)
}

var errNotYourClass = rules.RefuseWith(say.T("Only a class's own teacher can read its marks."))

// term lists the lessons and homework whose marks a user may read, oldest first.
func (s *service) term(ctx context.Context, r chat.Request) (term []class, err error) {
	all, err := s.Store.EveryLesson(ctx, r.Guild)
	all = slices.DeleteFunc(all, func(l *store.Lesson) bool {
		// A lesson that nobody came to has no marks, and neither has one that ended before any were kept.
		return !s.readsMarks(r, l) || l.Over && (len(l.Desks) == 0 || l.Created.IsZero() && !slices.ContainsFunc(l.Games, func(g store.LessonGame) bool { return g.Marked }))
	})
	slices.SortStableFunc(all, func(a, b *store.Lesson) int { return a.Created.Compare(b.Created) })
	for _, stored := range all[max(len(all)-termLessons, 0):] {
		l, err := s.read(stored)
		if err != nil {
			return nil, err
		}
		term = append(term, l)
	}
	return term, err
}

var errEmptyMarkbook = rules.RefuseWith(say.T("Your markbook here is empty. It fills with the work from each `/lesson` and `/homework` that you set."))

// A namedWork is a row of a markbook.
type namedWork struct {
	*store.Work
	name string // plain text
}

// rowsOf returns the work of a lesson's pupils, by name. Homework also lists those
// who have not started it.
func (s *service) rowsOf(ctx context.Context, l class) ([]namedWork, error) {
	works, err := s.currentWorks(ctx, l)
	if err == nil && isHomework(l.Lesson) {
		var absent []string
		absent, err = s.absentFrom(ctx, l)
		works = append(works, chat.Each(absent, func(pupil string) *store.Work { return &store.Work{Pupil: pupil} })...)
	}
	rows := chat.Each(works, func(w *store.Work) namedWork { return namedWork{w, s.plainName(ctx, l.Guild, w.Pupil)} })
	slices.SortFunc(rows, byName)
	return rows, err
}

func byName(a, b namedWork) int {
	return cmp.Or(strings.Compare(strings.ToLower(a.name), strings.ToLower(b.name)), strings.Compare(a.Pupil, b.Pupil))
}

// plainName is a pupil's name or, if that has not been learned, their ID.
func (s *service) plainName(ctx context.Context, guild, pupil string) string {
	if member, err := s.Store.Member(ctx, guild, pupil); err == nil && member.Name != "" {
		return member.Name
	}
	return s.Platform().Bare(pupil)
}

// pressMarkbook shows a page of one lesson's grid: the latest, unless the control names one.
func (s *service) pressMarkbook(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	const pageRows = 15
	term, err := s.term(ctx, r)
	if err != nil {
		return chat.Reply{}, err
	}
	if len(term) == 0 {
		return chat.Reply{}, errEmptyMarkbook
	}
	l := term[len(term)-1]
	if i := slices.IndexFunc(term, func(l class) bool { return l.ID == c.Subject }); i >= 0 {
		l = term[i]
	}
	rows, err := s.rowsOf(ctx, l)
	if err != nil {
		return chat.Reply{}, err
	}
	page := min(c.N, max(len(rows)-1, 0)/pageRows)
	shown := rows[page*pageRows : min(len(rows), (page+1)*pageRows)]
	text := chat.Lines{say.Heading(3, say.Dotted(say.T("Markbook"), l.heading())), say.Small(s.setOn(ctx, l))}
	text.Add(l.grid(shown)...)
	var m chat.Message
	if len(shown) > 0 {
		m.Rows = append(m.Rows, chat.ListRow(say.T("Open a pupil's marks"), chat.Each(shown, func(row namedWork) chat.Item {
			return chat.Item{Label: say.Plain(row.name), Value: l.cell(verbPupilMarks, row.Pupil, 0).String()}
		})))
	}
	var others []chat.Item
	for _, other := range slices.Backward(term) {
		if other.ID != l.ID && len(others) < s.Platform().Limits.ListItems {
			others = append(others, chat.Item{Label: other.title(say.Plain), Detail: s.setOn(ctx, other), Value: other.control(verbMarkbook, 0).String()})
		}
	}
	if others != nil {
		m.Rows = append(m.Rows, chat.ListRow(say.T("Another lesson or homework"), others))
	}
	m.Rows = slices.Concat(m.Rows, chat.PageRows(l.control(verbMarkbook, 0), page, (page+1)*pageRows < len(rows)),
		chat.ButtonRows(l.control(verbTeacherView, 0).Button(say.T("Teacher's view"), chat.Plain), downloadButton()))
	m.Text = text.Text()
	return chat.Panel(r, m), nil
}

// setOn is the day on which a lesson was set, if that is known.
func (s *service) setOn(ctx context.Context, l class) say.Text {
	days, err := s.CalendarOf(ctx, l.Guild)
	if err != nil || l.Created.IsZero() {
		return say.Text{}
	}
	return say.Date(days.Local(l.Created))
}

func (l class) cell(v chat.Verb, pupil string, step int) chat.Control {
	return chat.Control{Verb: v, Subject: l.ID, N: step, Text: pupil}
}

// grid lists the steps, and then each pupil after a symbol for each step.
func (l class) grid(rows []namedWork) (text chat.Lines) {
	for i, step := range l.steps {
		text.Add(chat.After(strconv.Itoa(i+1)+".", label(step, 24)))
	}
	used := map[evidence.Standing]bool{}
	for _, row := range rows {
		var symbols strings.Builder
		for i, step := range l.steps {
			standing := l.summary(row.Work, i).Standing
			symbol, _ := describe(standing, step)
			used[standing] = true
			symbols.WriteString(symbol)
		}
		text.Add(chat.After(symbols.String(), typed(row.name, 28)))
	}
	if len(rows) == 0 {
		text.Add(say.T("Nobody has joined yet."))
	}
	var key []say.Text
	for _, s := range standings {
		if used[s.Standing] {
			key = append(key, chat.After(s.symbol, s.name))
		}
	}
	text.Add(say.Small(key...))
	return text
}

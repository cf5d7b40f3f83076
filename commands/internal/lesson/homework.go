package lesson

import (
	"context"
	"slices"
	"strings"
	"time"

	"referee/commands/internal/calendar"
	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/rules"
	"referee/rules/say"
	"referee/rules/timetext"
	"referee/store"
)

const (
	maxHomework = 10 // open in one channel

	usualDays, mostDays = 7, 120 // until it is due

	// lateWork is how long homework stays open after it was due.
	lateWork = 14 * core.OneDay
)

func (s *service) homeworkCommand() chat.Command {
	return chat.Command{Name: "homework", About: say.T("Set tasks for pupils to do at their own pace, or open the ones that are set"), Public: true, Run: s.runHomework, Options: []chat.Option{
		s.gamesOption(),
		{Name: "due", About: say.T("A day such as friday, or a date (in a week, unless you say)"), Suggest: s.suggestDue},
		levelOption(),
		titleOption(),
	}}
}

// runHomework is /homework.
func (s *service) runHomework(ctx context.Context, r chat.Request) (chat.Reply, error) {
	if len(r.Options) == 0 {
		return s.listHomework(ctx, r)
	}
	open, err := s.homeworkIn(ctx, r)
	if err != nil {
		return chat.Reply{}, err
	}
	if len(open) >= maxHomework {
		return chat.Reply{}, rules.RefuseWith(say.T("{n} sets of homework are open here, which is the most there can be. Close one first, from its **Teacher's view**.", "n", maxHomework))
	}
	days, err := s.CalendarOf(ctx, r.Guild)
	if err != nil {
		return chat.Reply{}, err
	}
	due, err := readDue(r.Options["due"], days, time.Now())
	if err != nil {
		return chat.Reply{}, err
	}
	return s.create(ctx, r, &store.Lesson{OwnPace: true, Due: due.UTC(), Lapses: s.GameTime().Add(time.Until(due) + lateWork).UTC()})
}

// readDue reads when homework is due. A day lasts until its midnight, and a
// weekday is the next one after today.
func readDue(text string, days calendar.Calendar, now time.Time) (time.Time, error) {
	today, word := days.Day(now), strings.ToLower(strings.TrimSpace(text))
	for _, filler := range []string{"by ", "on ", "in "} {
		word = strings.TrimPrefix(word, filler)
	}
	ahead, named := map[string]int{"": usualDays, "today": 0, "tomorrow": 1}[word]
	for n := 1; n <= 7 && !named && len(word) >= 3; n++ {
		ahead, named = n, strings.HasPrefix(strings.ToLower(today.AddDate(0, 0, n).Weekday().String()), word)
	}
	day, dated := timetext.Date(word)
	length, unit := timetext.Duration(word)
	switch {
	case named:
		day = today.AddDate(0, 0, ahead)
	case unit >= core.OneDay && length%core.OneDay == 0:
		day = today.Add(length)
	}
	due := now.Add(length)
	if dated || !day.IsZero() {
		due = days.End(day).Add(-time.Second)
	}
	if !due.After(now) || due.After(now.AddDate(0, 0, mostDays+1)) {
		return due, rules.RefuseWith(say.Paged(say.T("`due` is a day such as `friday`, a date such as `{date}` or a time such as `3d`, within the next {n} days, and not {typed}.",
			"date", today.AddDate(0, 0, usualDays).Format(time.DateOnly), "n", mostDays, "typed", rules.Quoted(text)),
			say.T("Homework can be due today, or within the next {n} days. Choose another day.", "n", mostDays)))
	}
	return due, nil
}

// suggestDue offers the coming days, which need no English to pick.
func (s *service) suggestDue(ctx context.Context, r chat.Request, text string) []chat.Item {
	days, err := s.CalendarOf(ctx, r.Guild)
	if text != "" || err != nil {
		return nil
	}
	items := make([]chat.Item, 2*usualDays)
	for i := range items {
		day := days.Today().AddDate(0, 0, i+1)
		items[i] = chat.Item{Label: say.Dotted(say.Plain(day.Format(time.DateOnly)), say.Date(day)), Value: day.Format(time.DateOnly)}
	}
	return items
}

// homeworkIn lists the homework that is open where a request was made, soonest due first.
func (s *service) homeworkIn(ctx context.Context, r chat.Request) ([]*store.Lesson, error) {
	running, err := s.Store.LessonsIn(ctx, r.Guild, r.Channel)
	running = slices.DeleteFunc(running, func(l *store.Lesson) bool { return !isHomework(l) })
	slices.SortFunc(running, func(a, b *store.Lesson) int { return a.Due.Compare(b.Due) })
	return running, err
}

// listHomework privately leads to each homework that is open: to a pupil's own
// tasks, or to the teacher's view.
func (s *service) listHomework(ctx context.Context, r chat.Request) (chat.Reply, error) {
	open, err := s.homeworkIn(ctx, r)
	if err != nil {
		return chat.Reply{}, err
	}
	if len(open) == 0 {
		return chat.Privately(say.T("No homework is set here. A teacher sets some with `/homework games:poison due:friday`.")), nil
	}
	var text chat.Lines
	var buttons []chat.Button
	for i, stored := range open {
		l, err := s.read(stored)
		if err != nil {
			return chat.Reply{}, err
		}
		c, press := l.control(verbTasks, 0), s.pressTasks
		if r.User == l.Teacher {
			c.Verb, press = verbTeacherView, s.pressTeacherView
		}
		if len(open) == 1 {
			return press(ctx, r, c)
		}
		text.Add(chat.Placed(i+1, say.Dotted(l.title(func(title string) say.Text { return typed(title, maxTitle) }), s.dueLine(ctx, l))))
		buttons = append(buttons, c.Button(say.Number(i+1), chat.Plain))
	}
	return chat.Privately(text.Text(), buttons...), nil
}

// dueLine says when homework is due, by the server's clocks.
func (s *service) dueLine(ctx context.Context, l class) say.Text {
	days, err := s.CalendarOf(ctx, l.Guild)
	if !isHomework(l.Lesson) || err != nil {
		return say.Text{}
	}
	return say.T("Due: {date} ({when})", "date", say.DateAndTime(days.Local(l.Due)), "when", say.Time(l.Due))
}

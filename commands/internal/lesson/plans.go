package lesson

import (
	"context"
	"slices"
	"strings"
	"unicode/utf8"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/commands/internal/lesson/plan"
	"referee/rules"
	"referee/rules/say"
	"referee/store"
)

const (
	// The subject of these two is a lesson.
	verbAskPlanName chat.Verb = "Lv?"
	verbSavePlan    chat.Verb = "Lv"

	// The subject of these is the digest of a plan's name. It is looked for only
	// among the plans of whoever presses.
	verbPlan        chat.Verb = "Lz" // with no subject, it lists them
	verbTeachPlan   chat.Verb = "Lzl"
	verbAskPlansDue chat.Verb = "Lzh?"
	verbSetPlan     chat.Verb = "Lzh"
	verbDeletePlan  chat.Verb = "Lzx" // asks first, unless n is 1
)

const (
	maxPlans    = 25
	maxPlanName = 40

	// savedPrefix goes before a name, so that no word of the name is taken for an option.
	savedPrefix = "plan: "
)

func (s *service) plansFeature() core.Feature {
	return core.Feature{
		Commands: []chat.Command{{Name: "plans", About: say.T("Save the steps of a lesson to use again, or see the ones that you have saved"), Anywhere: true, Run: s.runPlans, Options: []chat.Option{
			{Name: "name", About: say.T("What to call the plan")},
			s.gamesOption(),
		}}},
		Verbs: core.VerbTable{
			verbAskPlanName: s.pressAskPlanName,
			verbSavePlan:    s.pressSavePlan,
			verbPlan:        s.pressPlan,
			verbTeachPlan:   s.pressPlan,
			verbAskPlansDue: s.pressPlan,
			verbSetPlan:     s.pressPlan,
			verbDeletePlan:  s.pressPlan,
		},
	}
}

// planKey is the same for two names that differ only in case and spacing.
func planKey(name string) string {
	return chat.IDFrom(strings.ToLower(strings.Join(strings.Fields(name), " ")))
}

func planWithKey(plans *store.Plans, key string) int {
	return slices.IndexFunc(plans.Saved, func(p store.Plan) bool { return planKey(p.Name) == key })
}

// readPlan reads a request's games option, and gives its name if it is a saved plan.
func (s *service) readPlan(ctx context.Context, r chat.Request) (steps []plan.Step, savedAs string, err error) {
	plans, err := s.Store.Plans(ctx, r.User)
	if err != nil {
		return nil, "", err
	}
	text := r.Options["games"]
	name, named := strings.CutPrefix(text, savedPrefix)
	switch i := planWithKey(plans, planKey(name)); {
	case i >= 0:
		steps, err = plan.Read(s.Games, plans.Saved[i].Steps, core.NewRand())
		return steps, plans.Saved[i].Name, err
	case named:
		return nil, "", errNoSuchPlan
	}
	steps, err = plan.ReadTyped(s.Games, text, core.NewRand(), func(setup string) string { return s.RespellSetup(ctx, r, setup) })
	return steps, "", err
}

var errNoSuchPlan = rules.RefuseWith(say.T("You have no plan of that name. `/plans` lists yours."))

// runPlans is /plans.
func (s *service) runPlans(ctx context.Context, r chat.Request) (chat.Reply, error) {
	name := r.Options["name"]
	if r.Options["games"] == "" {
		c := chat.Control{Verb: verbPlan}
		if name != "" {
			c.Subject = planKey(name)
		}
		return s.pressPlan(ctx, r, c)
	}
	steps, _, err := s.readPlan(ctx, r)
	if err != nil {
		return chat.Reply{}, err
	}
	return s.savePlan(ctx, r, name, steps)
}

func (s *service) pressAskPlanName(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	_, err := s.loadToTeach(ctx, r, c)
	return chat.Reply{Form: &chat.Form{ID: c.With(verbSavePlan).String(), Title: say.T("Save the plan"), Fields: []chat.Field{{Label: say.T("What to call the plan")}}}}, err
}

func (s *service) pressSavePlan(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	l, err := s.loadToTeach(ctx, r, c)
	if err != nil {
		return chat.Reply{}, err
	}
	r.OnPrivate = false // the teacher's view stays
	return s.savePlan(ctx, r, strings.Join(r.Values, " "), l.steps)
}

// savePlan keeps some steps under a name. It never overwrites other steps.
func (s *service) savePlan(ctx context.Context, r chat.Request, name string, steps []plan.Step) (chat.Reply, error) {
	saved := store.Plan{Name: strings.Join(strings.Fields(name), " "), Steps: plan.Spell(steps)}
	if typed(name, maxPlanName).IsZero() || utf8.RuneCountInString(saved.Name) > maxPlanName {
		return chat.Reply{}, rules.RefuseWith(say.T("A plan needs a name, of 1 to {n} characters.", "n", maxPlanName))
	}
	if _, err := plan.Read(s.Games, name, core.NewRand()); err == nil {
		return chat.Reply{}, rules.RefuseWith(say.T("{name} is a lesson already, so choose another name for your plan.", "name", rules.Quoted(name)))
	}
	_, err := s.revisePlans(ctx, r, func(plans *store.Plans) error {
		switch i := planWithKey(plans, planKey(name)); {
		case i >= 0 && plans.Saved[i].Steps == saved.Steps:
			return core.ErrUnchanged
		case i >= 0:
			return rules.RefuseWith(say.T("You have another plan called {name}. Choose a new name, or delete that one from `/plans`.", "name", rules.Quoted(name)))
		case len(plans.Saved) >= maxPlans:
			return rules.RefuseWith(say.T("You have {n} plans, which is the most that I keep. Delete one from `/plans` first.", "n", maxPlans))
		}
		plans.Saved = slices.Insert(plans.Saved, 0, saved)
		return nil
	})
	if err != nil {
		return chat.Reply{}, err
	}
	return s.showPlan(r, saved, say.T("Saved. You will find it in `/plans`, and among the suggestions of `/lesson` and `/homework`."))
}

func (s *service) revisePlans(ctx context.Context, r chat.Request, act func(*store.Plans) error) (*store.Plans, error) {
	load := func() (*store.Plans, error) { return s.Store.Plans(ctx, r.User) }
	return core.Revise(ctx, s, r.ID, load, func(plans *store.Plans, _ *store.Change) error { return act(plans) })
}

// pressPlan lists a teacher's plans, or shows, uses or deletes one.
func (s *service) pressPlan(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	plans, err := s.Store.Plans(ctx, r.User)
	if err != nil {
		return chat.Reply{}, err
	}
	i := planWithKey(plans, c.Subject)
	switch {
	case c.Subject == "":
		return listPlans(r, plans), nil
	case i < 0:
		return chat.Reply{}, errNoSuchPlan
	}
	r.Options = map[string]string{"games": savedPrefix + plans.Saved[i].Name, "due": strings.Join(r.Values, " ")}
	switch c.Verb {
	case verbTeachPlan, verbSetPlan:
		if _, err := s.Admit(ctx, r); err != nil {
			return chat.Reply{}, err
		}
		if c.Verb == verbSetPlan {
			return s.runHomework(ctx, r)
		}
		return s.runLesson(ctx, r)
	case verbAskPlansDue:
		return chat.Reply{Form: &chat.Form{ID: c.With(verbSetPlan).String(), Title: say.T("Set it as homework"), Fields: []chat.Field{{Label: say.T("When is it due?"), Example: "friday"}}}}, nil
	case verbDeletePlan:
		return s.deletePlan(ctx, r, c)
	default:
		return s.showPlan(r, plans.Saved[i], say.Text{})
	}
}

func (s *service) deletePlan(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	if c.N == 0 {
		return chat.Confirm(say.T("Delete this plan? Lessons that were made from it stay."), say.T("Yes, delete it"), c), nil
	}
	plans, err := s.revisePlans(ctx, r, func(plans *store.Plans) error {
		plans.Saved = slices.DeleteFunc(plans.Saved, func(p store.Plan) bool { return planKey(p.Name) == c.Subject })
		return nil
	})
	if err != nil {
		return chat.Reply{}, err
	}
	return listPlans(r, plans), nil
}

func listPlans(r chat.Request, plans *store.Plans) chat.Reply {
	if len(plans.Saved) == 0 {
		return chat.Panel(r, chat.Message{Text: say.T("You have no saved plans. Press **Save the plan** in a lesson's **Teacher's view**.")})
	}
	items := chat.Each(plans.Saved, func(p store.Plan) chat.Item {
		return chat.Item{Label: say.Plain(p.Name), Detail: say.Plain(p.Steps), Value: chat.Control{Verb: verbPlan, Subject: planKey(p.Name)}.String()}
	})
	return chat.Panel(r, chat.Message{
		Text: say.T("You have {n, plural, one {# saved plan} other {# saved plans}}.", "n", len(items)),
		Rows: []chat.Row{chat.ListRow(say.T("Open a plan"), items)},
	})
}

func (s *service) showPlan(r chat.Request, saved store.Plan, remark say.Text) (chat.Reply, error) {
	steps, err := plan.Read(s.Games, saved.Steps, core.NewRand())
	text := chat.Lines{say.Heading(3, typed(saved.Name, 2*maxPlanName))}
	for i, step := range steps {
		text.Add(chat.Placed(i+1, label(step, 80)))
	}
	// A plan that can no longer be read can still be deleted.
	unreadable, err := chat.RefusalIn(err)
	text.Add(unreadable, remark)
	c := chat.Control{Subject: planKey(saved.Name)}
	return chat.Panel(r, chat.Message{Text: text.Text(), Rows: chat.ButtonRows(
		chat.Control{Verb: verbPlan}.Button(say.T("My plans"), chat.Plain),
		c.With(verbTeachPlan).Button(say.T("Teach it now"), chat.Bold),
		c.With(verbAskPlansDue).Button(say.T("Set it as homework"), chat.Plain),
		c.With(verbDeletePlan).Button(say.T("Delete"), chat.Danger),
	)}), err
}

// suggestLessons offers the teacher's own plans, and then the ready-made ones.
func (s *service) suggestLessons(ctx context.Context, r chat.Request, text string) (items []chat.Item) {
	if plans, err := s.Store.Plans(ctx, r.User); err == nil {
		for _, p := range plans.Saved {
			if strings.Contains(strings.ToLower(savedPrefix+p.Name), strings.ToLower(text)) {
				items = append(items, chat.Item{Label: say.Plain(savedPrefix + p.Name), Value: savedPrefix + p.Name})
			}
		}
	}
	var numbers, options bool
	if game, err := s.Games.Find(text); err == nil {
		numbers, options = core.SpelledOut(game, text)
	}
	if numbers || options || strings.ContainsAny(text, "0123456789;,:") {
		return slices.Insert(items, 0, chat.Item{Label: say.Plain(text), Value: text})
	}
	for _, g := range s.Games.Search(text) {
		if g.Course != nil {
			steps := strings.ReplaceAll(strings.Join(g.Course, "; "), g.Name+" ", "")
			about := say.T("{game}: {steps}", "game", chat.Title(g), "steps", steps)
			items = append(items, chat.Item{Label: say.Dotted(say.Plain(g.Name), about), Value: g.Name})
		}
	}
	return items
}
